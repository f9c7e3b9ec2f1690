//! Matches that version 0.1.1 stored, in which leaving lost nothing. They keep their outcomes.
//!
//! Two data folders hold a resignation, a match that broke off, one that broke off when it was
//! decided, and the journal of one that was still being played.

use std::path::{Path, PathBuf};

use parlor_simulations::lan::{Machine, Process};
use serde_json::{Value, json};

use super::assert_covers;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1-endings").join(name)
}

fn machine_of(player: &str) -> Machine {
    let machine = Machine::local();
    machine.copy_data_from(&fixture(player));
    machine
}

#[test]
fn every_result_keeps_its_outcome() {
    let text = std::fs::read_to_string(fixture("expected.json")).expect("it is in the repository");
    let expected: Value = serde_json::from_str(&text).expect("it is JSON");
    for machine in ["an", "binh"].map(machine_of) {
        let mut results = machine.command(&["results", "--bots", "--format", "json"]);
        results.env("TZ", "UTC");
        let results = serde_json::from_str(&Process::start(results).finish().ok()).expect("it is JSON");
        assert_covers(&results, &expected["results"]);
        assert_covers(&json!(machine.board(&[])), &expected["board"]);
    }
}

#[test]
fn a_match_that_was_being_played_goes_on_where_it_stood() {
    let machines = ["an", "binh"].map(machine_of);
    let mut an = machines[0].api(&["--as", "An"]);
    let mut binh = machines[1].api(&["--as", "Binh", "--peer", &an.address()]);
    let is_an_first = an.expect(json!({"event": "started", "resumed": true}))["first"] == true;
    let (x, o) = if is_an_first { (&mut an, &mut binh) } else { (&mut binh, &mut an) };
    assert_eq!(x.wait("turn")["board"], "O...X....");
    x.send(json!({"cmd": "move", "cell": 8}));
    o.expect(json!({"event": "turn", "board": "O...X...X"}));
    o.send(json!({"cmd": "move", "cell": 1}));
    x.expect(json!({"event": "turn", "board": "OO..X...X"}));
    x.send(json!({"cmd": "move", "cell": 3}));
    o.expect(json!({"event": "turn", "board": "OO.XX...X"}));
    o.send(json!({"cmd": "move", "cell": 2}));
    assert_eq!([x.outcome(), o.outcome()], ["loss", "win"]);
}
