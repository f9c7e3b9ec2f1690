//! `parlor engine`, other programs' engines, and `parlor spar`.

use std::os::unix::fs::PermissionsExt;

use parlor_simulations::lan::{Machine, parlor};
use serde_json::json;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/example_bot.py");

/// Writes a shell script, and gives its path.
fn program(machine: &Machine, name: &str, text: &str) -> String {
    let path = machine.home().join(name);
    std::fs::write(&path, format!("#!/bin/sh\n{text}\n")).expect("it is written");
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).expect("it can be run");
    path.display().to_string()
}

/// An engine that starts well, and then does that at its first move.
fn faulty(machine: &Machine, fault: &str) -> String {
    let text =
        format!("while read -r line; do case $line in START*) echo OK;; BEGIN*|DONE*) {fault};; esac; done");
    program(machine, "pbrain-faulty", &text)
}

fn ours(machine: &Machine) -> String {
    program(machine, "pbrain-parlor", &format!("exec '{}' engine", parlor().display()))
}

#[test]
fn the_engine_speaks_on_its_pipes_and_ends_when_it_is_told() {
    let mut engine = Machine::local().start(&["engine"]);
    engine.write(b"START 20\r\nINFO timeout_turn 50\r\n\r\nBOARD\r\n0,0,2\r\n1,0,2\r\n2,0,2\r\n3,0,2\r\nDONE\r\n\xff\r\nABOUT\r\nEND\r\n");
    assert_eq!([(); 3].map(|()| engine.line()), ["OK", "4,0", "ERROR the line is not UTF-8"]);
    assert!(engine.line().starts_with("name=\"Parlor\""));
    assert_eq!(engine.exit(), Some(0));
}

#[test]
fn an_engine_spars_with_the_example_bot_and_a_level_with_another() {
    let machine = Machine::local();
    let printed = machine.run(&["spar", &ours(&machine), EXAMPLE, "--games=2", "--ms=20"]);
    assert!(printed.stderr.ends_with("loss\nloss\n") && !printed.stderr.contains("forfeits"), "{printed:?}");
    assert!(printed.ok().contains("example_bot.py: 2 won, 0 drawn, 0 lost\n"));
    let printed = machine.run(&["spar", "hard", "perfect", "--game=tictactoe", "--games=4"]).ok();
    assert_eq!(
        printed,
        "hard against perfect: 0 won, 4 drawn, 0 lost\nhard scores 50.0% ± 24.5 (95% confidence)\n"
    );
}

#[test]
fn what_cannot_spar_is_refused_and_an_illegal_move_forfeits() {
    let machine = Machine::local();
    machine.run(&["spar", "easy", "Hard"]).fails(1, "The levels are easy, casual");
    machine.run(&["spar", "easy", &program(&machine, "idle", "true")]).fails(1, "must run `parlor api`");
    machine.run(&["spar", "easy", &ours(&machine), "--game=tictactoe"]).fails(1, "only caro");
    let script = program(&machine, "wild", r#"yes '{"cmd": "move", "cell": 9}' | parlor api >/dev/null"#);
    let printed = machine.run(&["spar", &script, "easy", "--game=tictactoe", "--games=2"]);
    assert!(printed.stderr.contains("forfeits game 2. It played 9, which is no free cell."), "{printed:?}");
    assert!(printed.ok().contains("0 won, 0 drawn, 2 lost"));
}

#[test]
fn a_bot_outlives_an_engine_that_fails_and_plays_with_one_that_works() {
    let (here, there) = (Machine::local(), Machine::local());
    there.create_bot("Robo");
    there.run(&["bot", "--as=Robo", "--engine=nowhere"]).fails(1, "can't be used as a Gomocup engine");
    let bot = there.start(&["bot", "--as=Robo", "--engine", &faulty(&there, "exit")]);
    let mut an = here.player("An", &["--peer", &bot.address()]);
    let id = an.expect(json!({"event": "player", "name": "Robo"}))["id"].take();
    // The program is started afresh for each match, so it can be another each time.
    let mut play = || {
        an.send(json!({"cmd": "challenge", "to": id, "game": "caro"}));
        let mark = if an.wait("started")["first"] == true { "X" } else { "O" };
        loop {
            let mut event = an.wait_until("a turn", |it| it["event"] == "turn" || it["event"] == "ended").1;
            let Some(board) = event["board"].as_str() else { return event["outcome"].take() };
            let last = event["last"].as_u64().map(|cell| &board[cell as usize..][..1]);
            assert!(event["mark"] == mark && last != Some(mark) && last != Some("."), "{event}");
            an.send(json!({"cmd": "move", "cell": board.find('.')}));
        }
    };
    for fault in ["exit", ":", "echo 15,0", "yes MESSAGE", "printf 'ERROR %s\\r' \"no $PARLOR_PASSWORD.\""] {
        faulty(&there, fault);
        assert_eq!(play(), "aborted", "{fault}");
    }
    std::fs::rename(ours(&there), there.home().join("pbrain-faulty")).unwrap();
    assert_eq!(play(), "loss");
    bot.signal("INT");
    let errors = bot.finish().stderr;
    for cause in ["It has stopped.", "no answer in time", "It played 15,0", "It said: no ."] {
        assert!(errors.contains(cause), "{cause}: {errors}");
    }
}
