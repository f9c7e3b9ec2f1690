//! A node of many players beside a node of the release.

use parlor_simulations::lan::{Api, Lan, Machine, Process, converge};
use serde_json::{Value, json};

const BOTS: usize = 200;

fn machines() -> (Lan, Machine, Machine) {
    let lan = Lan::new(2).expect("a mixed LAN needs network namespaces");
    let (old, new) = (lan.host(0).machine().with_release(), lan.host(1).machine());
    (lan, old, new)
}

fn words(arguments: &[String]) -> Vec<&str> {
    arguments.iter().map(String::as_str).collect()
}

/// Plays the first free cell until `stop` says so or the match ends. Gives the last event.
fn play(player: &mut Api, stop: impl Fn(&str) -> bool) -> Value {
    loop {
        let (_, event) =
            player.wait_until("turn", |event| event["event"] == "turn" || event["event"] == "ended");
        match event["board"].as_str() {
            Some(board) if !stop(board) => player.send(json!({"cmd": "move", "cell": board.find('.')})),
            _ => return event,
        }
    }
}

fn wait_for_all(player: &mut Api, arguments: &[String]) {
    for argument in arguments {
        player.expect(
            json!({"event": "player", "name": argument.trim_start_matches("--as="), "status": "online"}),
        );
    }
}

fn kill(process: &mut Process) {
    process.signal("KILL");
    process.exit();
}

#[test]
#[ignore = "needs a release: run scripts/check-release.sh"]
fn two_hundred_bots_and_the_release_play_through_a_kill_and_agree() {
    let (_lan, old, new) = machines();
    let names = new.create_bots(BOTS);
    let start = || new.start(&[&["bot", "--tournaments"], &words(&names)[..]].concat());
    let (mut an, mut bots) = (old.player("An", &[]), start());
    wait_for_all(&mut an, &names);
    for opponent in ["B0", "B199", "B77"] {
        an.send(json!({"cmd": "challenge", "to": opponent, "game": "tictactoe"}));
        an.expect(json!({"event": "started", "opponent": opponent}));
        assert_ne!(play(&mut an, |_| false)["outcome"], "unfinished");
    }

    // The bots that get into this play each other, while the release plays one that didn't.
    an.send(json!({"cmd": "tournament.open", "format": "knockout", "game": "tictactoe"}));
    an.wait_until("a full field", |event| {
        event["open"][0]["entrants"].as_array().is_some_and(|all| all.len() >= 64)
    });
    an.send(json!({"cmd": "tournament.start"}));
    let entrants = an.wait("tournament")["standings"].take();
    let is_free = |name: &String| entrants.as_array().into_iter().flatten().all(|row| row["name"] != *name);
    let free = (0..BOTS).map(|number| format!("B{number}")).find(is_free).expect("most are");
    an.send(json!({"cmd": "challenge", "to": free, "game": "tictactoe"}));
    let board = play(&mut an, |board| board.matches('.').count() <= 7)["board"].take();
    kill(&mut bots);
    an.wait("interrupted");
    an.take("player");
    let mut bots = start();
    an.expect(json!({"event": "started", "resumed": true}));
    an.send(json!({"cmd": "move", "cell": board.as_str().and_then(|board| board.find('.'))}));
    assert_ne!(play(&mut an, |_| false)["outcome"], "unfinished");

    // Unlocking them all takes longer than one wait may.
    while an.wait("tournament")["over"] != true {}
    kill(&mut bots);
    let records = converge([&mut an, &mut new.api(&[])]);
    assert!(records > (1 + BOTS + 4 + 32) as u64, "{records}");
    assert_eq!(old.board(&[]), new.plain_board(&[]));
    let log = std::fs::read_to_string(old.data().join("parlor.log")).expect("it keeps a log");
    assert!(log.contains("match ended") && !log.contains("cut off"), "{log}");
}

#[test]
#[ignore = "needs a release: run scripts/check-release.sh"]
fn the_release_is_seated_only_with_the_player_it_challenged_and_watches_the_right_match() {
    let (_lan, old, new) = machines();
    let names = new.create_bots(5);
    let (mut an, mut node) = (old.player("An", &[]), new.api(&words(&names)));
    wait_for_all(&mut an, &names);
    node.expect(json!({"event": "player", "name": "An"}));

    an.send(json!({"cmd": "challenge", "to": "B0", "game": "tictactoe"}));
    let invite = node.expect(json!({"event": "invited", "as": "B0"}))["invite"].take();
    for rival in ["B1", "B2", "B3", "B4"] {
        node.send(json!({"cmd": "challenge", "as": rival, "to": "An", "game": "tictactoe"}));
        node.expect(json!({"event": "declined", "as": rival, "reason": "busy"}));
    }
    node.send(json!({"cmd": "accept", "as": "B0", "invite": invite}));
    assert_eq!(an.wait("started")["opponent"], "B0");
    an.ask(json!({"cmd": "resign"}), "ended");

    for (one, other, game) in [("B1", "B2", "tictactoe"), ("B3", "B4", "caro")] {
        node.send(json!({"cmd": "challenge", "as": one, "to": other, "game": game}));
        let invite = node.expect(json!({"event": "invited", "as": other}))["invite"].take();
        node.send(json!({"cmd": "accept", "as": other, "invite": invite}));
        node.expect(json!({"event": "started", "as": other}));
    }
    for (player, game) in [("B4", "caro"), ("B1", "tictactoe")] {
        assert_eq!(an.ask(json!({"cmd": "watch", "player": player}), "watching")["game"], game);
    }
}
