//! `parlor bot`, and the example bot in the docs.

use parlor_simulations::lan::{Api, Machine, Process, parlor};
use serde_json::{Value, json};

/// Plays the first free cell, or answers nothing, and gives the outcome.
fn play_badly(node: &mut Api, opponent: &str, game: &str) -> Value {
    let id = node.expect(json!({"event": "player", "name": opponent, "bot": true}))["id"].take();
    node.send(json!({"cmd": "challenge", "to": id, "game": game}));
    loop {
        let of_the_match = |event: &Value| event["event"] != "player";
        let mut event = node.wait_until("news of the match", of_the_match).1;
        match event["event"].as_str() {
            Some("turn") => node.send(
                json!({"cmd": "move", "cell": event["board"].as_str().and_then(|board| board.find('.'))}),
            ),
            Some("show") => node.send(json!({"cmd": "answer", "text": ""})),
            Some("ended") => return event["outcome"].take(),
            Some("error" | "declined") => panic!("{event}"),
            _ => {}
        }
    }
}

#[test]
fn the_built_in_bot_beats_a_careless_player_at_every_game() {
    let (here, there) = (Machine::local(), Machine::local());
    there.create_bot("Robo");
    let mut bot = there.start(&["bot", "--as", "Robo", "--level", "perfect"]);
    let mut an = here.player("An", &["--peer", &bot.address()]);
    for game in ["tictactoe", "memory", "caro"] {
        assert_eq!(play_badly(&mut an, "Robo", game), "loss", "{game}");
    }
    bot.signal("INT");
    assert_eq!(bot.exit(), Some(0));
    assert_eq!(there.board(&[])[0]["wins"], 3);
}

/// The file is as release 0.1.1 had it, which must go on playing. Before changing it, keep a copy as a
/// fixture, and have that play here too.
#[test]
fn the_example_bot_of_the_release_plays_every_game_to_its_end() {
    assert_eq!(include_str!("../../../docs/example_bot.py").replace('\r', "").len(), 1440, "it has changed");
    let (here, there) = (Machine::local(), Machine::local());
    there.create_bot("Robo");
    let mut an = here.player("An", &[]);
    let mut command = there.program("python3");
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/example_bot.py"));
    command.args(["--as", "Robo", "--no-mdns", "--listen", "127.0.0.1:0", "--peer", &an.address()]);
    let folders = std::env::split_paths(&std::env::var_os("PATH").unwrap()).collect::<Vec<_>>();
    let folders = parlor().parent().map(ToOwned::to_owned).into_iter().chain(folders);
    command.env("PATH", std::env::join_paths(folders).unwrap());
    let bot = Process::start(command);
    for game in ["memory", "tictactoe", "caro"] {
        let theirs = match play_badly(&mut an, "Robo", game).as_str().unwrap() {
            "loss" => "win",
            "win" if game != "memory" => "loss",
            "draw" if game != "memory" => "draw",
            other => panic!("{other} at {game}"),
        };
        assert_eq!(bot.line(), theirs);
    }
    // Not SIGINT, which Python goes on ignoring if the tests were started in the background.
    bot.signal("TERM");
    an.expect(json!({"event": "player", "name": "Robo", "status": "offline"}));
}
