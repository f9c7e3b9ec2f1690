//! The API's commands and events for the lobby and matches.

use parlor_simulations::lan::{Api, Machine, Pair};
use serde_json::{Value, json};

use crate::two_players;

#[track_caller]
fn refuses(node: &mut Api, command: Value, saying: &str) {
    let message = node.ask(command, "error")["message"].to_string();
    assert!(message.contains(saying), "{message}");
}

#[test]
fn a_bad_line_gets_one_error_and_the_node_goes_on() {
    let machine = Machine::local();
    let mut node = machine.api(&[]);
    assert_eq!(node.ready["id"], Value::Null);
    let (long, deep) = ("x".repeat(1 << 20), "[".repeat(60_000));
    let lines = [
        "hello",
        "[]",
        "null",
        "{}",
        r#"{"cmd": 7}"#,
        r#"{"cmd": "dance"}"#,
        r#"{"cmd": "status"} {"cmd": "status"}"#,
        r#"{"cmd": "move"}"#,
        r#"{"cmd": "move", "cell": -1}"#,
        r#"{"cmd": "move", "cell": 1e99}"#,
        r#"{"cmd": "move", "cell": 0}"#,
        r#"{"cmd": "accept", "invite": "nonsense"}"#,
        r#"{"cmd": "challenge", "to": "Nobody", "game": "tictactoe"}"#,
        r#"{"cmd": "2048.move", "dir": "left"}"#,
        r#"{"cmd": "2048.new", "size": 3}"#,
        r#"{"cmd": "2048.new", "size": 11}"#,
        r#"{"cmd": "2048.new", "board": []}"#,
        r#"{"cmd": "2048.new", "board": [[2, 2], [2]]}"#,
        r#"{"cmd": "2048.new", "board": [[3,0,0,0], [0,0,0,0], [0,0,0,0], [0,0,0,0]]}"#,
        &long,
        &deep,
    ];
    for line in lines.map(str::as_bytes).into_iter().chain([&b"\xff\xfe"[..]]) {
        node.process.write(&[line, b"\n"].concat());
        assert_eq!(node.take("error").len(), 1, "{:.80}", String::from_utf8_lossy(line));
    }
    node.process.write("\n\r\n\u{feff}{\"cmd\": \"status\", \"later\": 1}\r\n".as_bytes());
    let status = node.wait("status");
    assert!(status["records"] == 0 && status["peers"] == 0 && status["digest"].is_string(), "{status}");
    assert!(node.take("error").is_empty());
    node.quit();
}

#[test]
fn every_command_before_the_end_of_stdin_is_answered() {
    let machine = Machine::local();
    let mut process = machine.start(&["api", "--offline"]);
    process.write("{\"cmd\": \"resign\"}\n".repeat(20_000).as_bytes());
    process.write(b"{\"cmd\": \"status\"}");
    let printed = process.finish().ok();
    assert_eq!(["ready", "error", "status"].map(|kind| printed.matches(kind).count()), [1, 20_000, 1]);
}

#[test]
fn a_challenge_is_declined_withdrawn_or_accepted() {
    let (_machines, mut an, mut binh) = two_players();
    let seen = an.sees(&binh.id(), "online");
    assert!(seen["name"] == "Binh" && seen["points"] == 0, "{seen}");
    refuses(&mut an, json!({"cmd": "challenge", "to": "Binh", "game": "chess"}), "`game` must be");
    refuses(
        &mut an,
        json!({"cmd": "challenge", "to": "Binh", "game": "memory", "mode": "x"}),
        "`mode` must be",
    );
    refuses(&mut an, json!({"cmd": "challenge", "to": "An", "game": "caro"}), "no player");
    refuses(&mut an, json!({"cmd": "withdraw"}), "no such challenge");

    let challenge = json!({"cmd": "challenge", "to": "bINH", "game": "tictactoe"});
    an.send(challenge.clone());
    let invited = binh.expect(json!({"event": "invited", "from": "An", "id": an.id(), "game": "tictactoe"}));
    refuses(&mut an, challenge.clone(), "already have a challenge");
    binh.send(json!({"cmd": "decline", "invite": invited["invite"]}));
    assert_eq!(an.wait("declined")["reason"], "declined");

    an.send(challenge);
    let invite = binh.wait("invited")["invite"].take();
    an.send(json!({"cmd": "withdraw"}));
    assert_eq!(binh.wait("withdrawn")["invite"], invite);
    refuses(&mut binh, json!({"cmd": "accept", "invite": invite}), "no such challenge");

    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    refuses(pair.o, json!({"cmd": "move", "cell": 0}), "not your turn");
    pair.play(&[0]);
    for command in [
        json!({"cmd": "move", "cell": 0}),
        json!({"cmd": "move", "cell": 9}),
        json!({"cmd": "answer", "text": "1"}),
    ] {
        refuses(pair.o, command, "");
    }
    let Pair { x, o, .. } = pair.play_out();
    o.expect(json!({"event": "player", "id": x.id(), "points": 1, "status": "online"}));

    o.send(json!({"cmd": "rematch"}));
    let invite = x.wait("invited")["invite"].take();
    x.send(json!({"cmd": "accept", "invite": invite}));
    let loser = o.id();
    assert_eq!(Pair::started(x, o).x.id(), loser, "a rematch swaps sides");
}

#[test]
fn crossed_challenges_make_one_match_and_a_third_player_is_turned_away() {
    let (_machines, mut an, mut binh) = two_players();
    let third = Machine::local();
    let mut chi = third.player("Chi", &["--peer", &an.address()]);
    an.sees(&binh.id(), "online");
    binh.sees(&an.id(), "online");
    an.send(json!({"cmd": "challenge", "to": "Binh", "game": "tictactoe"}));
    binh.send(json!({"cmd": "challenge", "to": "An", "game": "tictactoe"}));
    let pair = Pair::started(&mut an, &mut binh);
    chi.sees(&pair.x.id(), "playing");
    chi.send(json!({"cmd": "challenge", "to": pair.x.id(), "game": "caro"}));
    chi.wait_until("refusal", |event| event["event"] == "error" || event["reason"] == "busy");
    pair.play_out();
    assert!(an.take("started").is_empty() && binh.take("started").is_empty());
}

#[test]
fn memory_is_scored_round_by_round() {
    let (machines, mut an, mut binh) = two_players();
    an.sees(&binh.id(), "online");
    an.send(
        json!({"cmd": "challenge", "to": "Binh", "game": "memory", "mode": "ladder", "alphabet": "letters"}),
    );
    let invite = binh.wait("invited")["invite"].take();
    binh.send(json!({"cmd": "accept", "invite": invite}));
    for (round, length) in (1..).zip([4, 6, 8, 10, 12]) {
        let shown = an.expect(json!({"event": "show", "round": round, "ms": 1000 + 400 * length}));
        assert_eq!(binh.wait("show")["sequence"], shown["sequence"]);
        let sequence = shown["sequence"].as_str().unwrap();
        an.send(json!({"cmd": "answer", "text": format!(" {} ", sequence.to_lowercase())}));
        binh.send(json!({"cmd": "answer", "text": sequence[..2]}));
        an.expect(
            json!({"event": "round", "round": round, "exact": true, "correct": length, "points": 2 * length}),
        );
        binh.expect(json!({"event": "round", "round": round, "exact": false, "correct": 2, "points": 0}));
    }
    assert_eq!([an.outcome(), binh.outcome()], ["win", "loss"]);
    assert_eq!(machines[1].board(&["--game", "memory"])[0]["points"], 80);
    assert_eq!(machines[1].board(&[])[0]["points"], 1);
}

#[test]
fn caro_is_won_by_five_and_has_its_own_board() {
    let (machines, mut an, mut binh) = two_players();
    let mut pair = Pair::start(&mut an, &mut binh, "caro");
    pair.play(&[0, 220, 16, 221, 32, 222, 48, 223]);
    pair.x.send(json!({"cmd": "move", "cell": 64}));
    assert_eq!([pair.x.outcome(), pair.o.outcome()], ["win", "loss"]);
    assert_eq!(machines[0].board(&["--game", "caro"])[0]["id"], pair.x.id());
    assert!(machines[0].board(&["--game", "tictactoe"]).is_empty());
    assert_eq!(machines[0].run(&["leaderboard", "--format", "json"]).ok(), "[]\n", "bots aren't people");
}
