//! Files of format version 1, which every later release must open whole.
//!
//! The real program wrote them, and they are never made again: if a test here fails, mend the
//! code or add a migration. They hold every kind of record of 0.1.0, a room, a deleted account, a saved
//! game, a muted player and an interrupted match.

use std::path::{Path, PathBuf};

use parlor_node::{Config, Folder, Node, Password, Session};
use parlor_simulations::lan::{Machine, PASSWORD};
use serde_json::{Value, json};

use super::{assert_covers, digest};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1").join(name)
}

fn expected() -> Value {
    let text = std::fs::read_to_string(fixture("expected.json")).expect("it is in the repository");
    serde_json::from_str(&text).expect("it is JSON")
}

fn with_the_data_folder() -> Machine {
    let machine = Machine::local();
    machine.copy_data_from(&fixture("data"));
    machine
}

fn assert_boards(machine: &Machine) {
    for (game, rows) in expected()["boards"].as_object().expect("it is an object") {
        assert_eq!(json!(machine.plain_board(&["--game", game])), *rows, "{game}");
    }
}

fn assert_vault(machine: &Machine) {
    let mut config = Config::new(Folder::lock(machine.data()).expect("no node is running"));
    config.offline = true;
    let node = Node::start(config).expect("it starts");
    let [an, chi] =
        ["An", "Chi"].map(|name| node.query(move |replica| replica.players_named(name)).expect("it runs"));
    let session = Session::unlock(&node, an[0], &Password::new(PASSWORD)).expect("the password is right");
    let game = session.saved_game().expect("a game is in progress");
    assert_eq!(
        json!({"board": game.grid().rows(), "score": game.score(), "steps": game.steps()}),
        expected()["game"]
    );
    assert_eq!(session.achievements().len(), 2);
    assert!(chi.into_iter().all(|chi| session.is_muted(chi)));
}

#[test]
fn the_data_folder_opens_whole() {
    let (mut machine, expected) = (with_the_data_folder(), expected());
    assert!(machine.run(&["verify"]).ok().contains(&format!("{} valid, 0 invalid", expected["records"])));
    assert!(machine.run(&["doctor", "--offline"]).ok().contains("accounts: 2"));
    assert_eq!(digest(&machine), expected["digest"]);
    assert_boards(&machine);
    assert_vault(&machine);
    machine.set_secret("chalk");
    assert_eq!(json!(machine.board(&["--game", "2048", "--room", "10A1"])), expected["room"]);

    let mut an = machine.api(&["--as", "An", "--offline"]);
    an.expect(json!({"event": "started", "opponent": "Binh", "resumed": true}));
    let show = json!({"cmd": "tournament.show", "tournament": expected["tournament"]["tournament"]});
    assert_covers(&an.ask(show, "tournament"), &expected["tournament"]);
    an.send(json!({"cmd": "resign"}));
    assert_eq!(an.outcome(), "unfinished");
}

#[test]
fn the_file_of_records_imports_whole() {
    let machine = Machine::local();
    machine.run(&["import", &fixture("records.txt").to_string_lossy()]).ok();
    assert_eq!(digest(&machine), expected()["digest"]);
    assert_boards(&machine);
}

#[test]
fn the_exported_account_imports_whole() {
    let machine = Machine::local();
    machine.run(&["account", "import", &fixture("An.parlor").to_string_lossy()]).ok();
    assert_boards(&machine);
    assert_vault(&machine);
}
