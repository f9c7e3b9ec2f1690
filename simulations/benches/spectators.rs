//! What twenty spectators cost the players: `cargo bench --workspace --bench spectators`.
//!
//! All nodes are real processes on 127.0.0.1. A move is timed from its command to the opponent's
//! event. Matches with and without spectators alternate, so that both meet the same machine.

use std::time::{Duration, Instant};

use parlor_simulations::lan::{Api, Machine, Pair, build_parlor};
use serde_json::{Value, json};

const SPECTATORS: usize = 20;
const MATCHES: usize = 3;
/// The first four rows of caro, on which these moves make no five in a row.
const MOVES: usize = 60;
/// Far quicker than people play, but long enough for each step to go out to the audience.
const THINKING: Duration = Duration::from_millis(80);

fn marks(event: &Value) -> Option<usize> {
    event["board"].as_str().map(|board| board.matches(['X', 'O']).count())
}

fn play(an: &mut Api, binh: &mut Api, audience: &mut [Api]) -> Vec<Duration> {
    let Pair { x, o, .. } = Pair::start(an, binh, "caro");
    let mut players = [x, o];
    // All at one player, which is the worst case.
    let host = players[0].id();
    for spectator in audience.iter_mut() {
        spectator.sees(&host, "playing");
        spectator.send(json!({"cmd": "watch", "player": host}));
        spectator.wait_until("the empty board", |event| marks(event) == Some(0));
    }
    let time = |cell: usize| {
        std::thread::sleep(THINKING);
        let start = Instant::now();
        players[cell % 2].send(json!({"cmd": "move", "cell": cell}));
        players[1 - cell % 2].wait_until("the move", |event| marks(event) == Some(cell + 1)).0 - start
    };
    let times = (0..MOVES).map(time).collect();
    players[0].send(json!({"cmd": "resign"}));
    assert_eq!(players.map(Api::outcome), ["loss", "win"]);
    for spectator in audience {
        spectator.wait_until("the end", |event| event["over"] == true && marks(event) == Some(MOVES));
        spectator.take("watching");
    }
    times
}

fn main() {
    build_parlor();
    let machines = Vec::from_iter((0..SPECTATORS + 2).map(|_| Machine::local()));
    let mut an = machines[0].player("An", &[]);
    let peer = ["--peer", &an.address()];
    let mut binh = machines[1].player("Binh", &peer);
    let mut audience = Vec::from_iter(machines[2..].iter().map(|machine| machine.api(&peer)));
    let mut times = [(0, Vec::new()), (SPECTATORS, Vec::new())];
    for _ in 0..MATCHES {
        for (count, times) in &mut times {
            times.extend(play(&mut an, &mut binh, &mut audience[..*count]));
        }
    }
    let medians = times.map(|(count, mut times)| {
        times.sort();
        let [p50, p90] = [50, 90].map(|percent| times[times.len() * percent / 100]);
        println!("{count:2} spectators: p50 {p50:.2?}, p90 {p90:.2?}, of {} moves", times.len());
        p50
    });
    println!("ratio of medians: {:.2}", medians[1].div_duration_f64(medians[0]));
}
