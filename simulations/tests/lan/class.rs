//! A whole class on one relay.

use parlor_simulations::lan::{Lan, Pair, converge};
use serde_json::{Value, json};

const CLASS: usize = 60;
/// As many as one player's node feeds.
const SPECTATORS: usize = 48;

#[test]
fn one_relay_carries_thirty_matches_at_once_and_then_a_final_that_the_class_watches() {
    let lan = Lan::new(CLASS + 1);
    (0..CLASS).for_each(|host| lan.host(host).firewall_like_windows());
    let machines = Vec::from_iter((0..=CLASS).map(|host| lan.host(host).machine()));
    let mut relay = machines[CLASS].api(&[]);
    let mut class =
        Vec::from_iter((0..CLASS).map(|number| machines[number].player(&format!("P{number}"), &[])));
    converge(&mut class);

    let (couples, _) = class.as_chunks_mut();
    let mut pairs =
        Vec::from_iter(couples.iter_mut().map(|[one, other]| Pair::start(one, other, "tictactoe")));
    for pair in &mut pairs {
        pair.play(&Pair::X_WINS[..2]);
        assert_eq!([&pair.x.status()["relayed"], &pair.o.status()["relayed"]], [1, 1]);
    }
    for pair in pairs {
        pair.play_out();
    }

    let ([one, _, other], audience) = class.split_first_chunk_mut().expect("there are three");
    let mut pair = Pair::start(one, other, "tictactoe");
    let audience = &mut audience[..SPECTATORS];
    for spectator in audience.iter_mut() {
        spectator.send(json!({"cmd": "watch", "player": pair.x.id()}));
    }
    pair.play(&Pair::X_WINS[..2]);
    for spectator in audience.iter_mut() {
        // Sixty nodes on two cores can take longer to connect than a spectator waits.
        let is_news = |event: &Value| {
            event["event"] == "no_path" || (event["event"] == "watching" && event["board"] == "X..O.....")
        };
        while spectator.wait_until("feed", is_news).1["event"] != "watching" {
            spectator.send(json!({"cmd": "watch", "player": pair.x.id()}));
        }
    }
    pair.play_out();
    assert_eq!(converge(class.iter_mut().chain([&mut relay])), (CLASS + CLASS / 2 + 1) as u64);
    assert_eq!(relay.status()["peers"], CLASS);
}
