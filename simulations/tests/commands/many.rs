//! Several players on one node, with `--as` repeated.

use parlor_simulations::lan::{Api, Machine, Pair, converge};
use serde_json::{Value, json};

const THREE: [&str; 6] = ["--as", "An", "--as", "Bình", "--as", "Chi"];

fn household() -> Machine {
    let machine = Machine::local();
    for name in ["An", "Bình", "Chi"] {
        machine.create_bot(name);
    }
    machine
}

/// Has An challenge Bình, and gives them by side.
fn start(node: &mut Api) -> [&'static str; 2] {
    node.send(json!({"cmd": "challenge", "as": "an", "to": "Bình", "game": "tictactoe"}));
    let invite = node.expect(json!({"event": "invited", "as": "Bình", "from": "An"}))["invite"].take();
    node.send(json!({"cmd": "accept", "as": "Bình", "invite": invite}));
    let started = node.expect(json!({"event": "started", "as": "An", "opponent": "Bình"}));
    if started["first"] == true { ["An", "Bình"] } else { ["Bình", "An"] }
}

fn play(node: &mut Api, seats: [&str; 2], moves: std::ops::Range<usize>) {
    for at in moves {
        node.expect(json!({"event": "turn", "as": seats[at % 2]}));
        node.send(json!({"cmd": "move", "as": seats[at % 2], "cell": Pair::X_WINS[at]}));
    }
}

fn outcomes(node: &mut Api, seats: [&str; 2]) -> [Value; 2] {
    seats.map(|name| node.expect(json!({"event": "ended", "as": name}))["outcome"].take())
}

#[test]
fn each_players_events_carry_their_name_and_the_nodes_come_once() {
    let machine = household();
    let mut node = machine.api(&THREE);
    let names = node.ready["players"].as_array().unwrap().iter().map(|player| &player["name"]);
    assert!(names.eq(["An", "Bình", "Chi"].iter()), "{}", node.ready);
    assert_eq!(node.ready["id"], node.ready["players"][0]["id"]);
    let rows = node.take("player");
    assert!(
        rows.len() == 3 && rows.iter().all(|row| row.get("as").is_none() && row["status"] == "online"),
        "{rows:?}"
    );

    let seats = start(&mut node);
    node.send(json!({"cmd": "watch", "as": "Chi", "player": "An"}));
    play(&mut node, seats, 0..5);
    assert_eq!(outcomes(&mut node, seats), ["win", "loss"]);
    node.expect(json!({"event": "watching", "as": "Chi", "over": true}));
    assert_eq!(node.ask(json!({"cmd": "status", "as": "Chi"}), "status").get("as"), None);

    for (command, says) in
        [(json!({"cmd": "resign"}), "with `as`"), (json!({"cmd": "resign", "as": "Dũng"}), "names no player")]
    {
        let error = node.ask(command, "error");
        assert!(error["message"].as_str().unwrap().contains(says), "{error}");
    }
    assert_eq!(node.ask(json!({"cmd": "resign", "as": "Chi"}), "error")["as"], "Chi");
}

#[test]
fn one_player_sees_no_change() {
    let machine = Machine::local();
    let mut node = machine.player("An", &[]);
    assert_eq!(node.ready.get("players"), None);
    let error = node.ask(json!({"cmd": "resign", "as": 7}), "error");
    assert_eq!(error, json!({"event": "error", "message": "there is no match"}));
}

#[test]
fn a_match_within_a_node_and_one_beyond_it_both_resume_after_a_kill() {
    let (machine, elsewhere) = (household(), Machine::local());
    let mut dung = elsewhere.player("Dũng", &[]);
    let address = dung.address();
    let arguments = [&THREE[..], &["--peer", &address]].concat();
    let mut node = machine.api(&arguments);
    let seats = start(&mut node);
    play(&mut node, seats, 0..3);
    dung.expect(json!({"event": "player", "name": "Chi"}));
    dung.send(json!({"cmd": "challenge", "to": "Chi", "game": "caro"}));
    let invite = node.expect(json!({"event": "invited", "as": "Chi"}))["invite"].take();
    node.send(json!({"cmd": "accept", "as": "Chi", "invite": invite}));
    node.expect(json!({"event": "started", "as": "Chi"}));
    node.expect(json!({"event": "turn", "as": seats[1]}));

    node.process.signal("KILL");
    node.process.exit();
    dung.wait("interrupted");
    let mut node = machine.api(&arguments);
    dung.expect(json!({"event": "started", "resumed": true}));
    play(&mut node, seats, 3..5);
    assert_eq!(outcomes(&mut node, seats), ["win", "loss"]);
    assert_eq!(converge([&mut node, &mut dung]), 5);
    node.quit();
    assert_eq!(dung.outcome(), "aborted");
}

#[test]
fn several_bots_play_each_other_in_a_tournament() {
    let (machine, elsewhere) = (household(), Machine::local());
    let mut organiser = elsewhere.player("Cô", &[]);
    let _bots =
        machine.start(&[&["bot", "--tournaments", "--peer", &organiser.address()], &THREE[..]].concat());
    organiser.send(json!({"cmd": "tournament.open", "format": "round_robin", "game": "tictactoe"}));
    organiser.wait_until("three entrants", |event| {
        event["open"][0]["entrants"].as_array().is_some_and(|all| all.len() == 3)
    });
    organiser.send(json!({"cmd": "tournament.start"}));
    organiser.expect(json!({"event": "tournament", "over": true}));
}

#[test]
fn an_account_named_twice_or_under_another_password_is_named() {
    let machine = household();
    machine.run(&["api", "--as", "An", "--as", "AN"]).fails(1, "names An twice");
    let mut change = machine.command(&["account", "passwd", "Chi"]);
    change.env("PARLOR_NEW_PASSWORD", "Another-passw0rd");
    parlor_simulations::lan::Process::start(change).finish().ok();
    for command in ["api", "bot"] {
        machine.run(&[&[command], &THREE[..]].concat()).fails(1, "Chi has another password");
    }
}
