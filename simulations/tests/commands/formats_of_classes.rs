//! The files and kinds of record that came after 0.1.0, which every later release must open whole.
//!
//! The real program wrote this teacher's folder, and it is never made again. It holds a class that has been
//! recovered, its seats, a void match, a closed arena, an account that roams, a guest and a remembered room.
//! Release 0.1.1 exported the class's records and An's account from it.

use std::path::{Path, PathBuf};

use parlor_simulations::lan::{Class, Machine};
use parlor_simulations::web::WebHost;
use serde_json::{Value, json};

use super::assert_covers;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1-class").join(name)
}

fn teachers_laptop() -> (Machine, Value) {
    let text = std::fs::read_to_string(fixture("expected.json")).expect("it is in the repository");
    let expected: Value = serde_json::from_str(&text).expect("it is JSON");
    let mut machine = Machine::local();
    machine.copy_data_from(&fixture("data"));
    machine.set_secret(expected["code"].as_str().expect("it is a text"));
    (machine, expected)
}

#[test]
fn the_class_and_its_arena_open_whole() {
    let (machine, mut expected) = teachers_laptop();
    // The changelog names this field as gone.
    expected["tournament"].as_object_mut().unwrap().remove("takes_rulings");
    assert!(Class::print(&machine, &["verify"]).contains(", 0 invalid"));
    assert!(machine.run(&["rooms", "list"]).ok().contains(expected["code"].as_str().unwrap()));
    // An's account is on this machine only as a copy that roams.
    let mut an = Class::enter(&machine, "An", &["--offline"]);
    assert_eq!(an.stands("seated")["name"], "Lê An");
    assert_eq!(an.status()["digest"], expected["full_digest"]);
    let arena = json!({"cmd": "tournament.show", "tournament": expected["tournament"]["tournament"]});
    for (command, event) in [
        (json!({"cmd": "class.show"}), "class"),
        (json!({"cmd": "leaderboard"}), "leaderboard"),
        (json!({"cmd": "results"}), "results"),
        (arena, "tournament"),
    ] {
        assert_covers(&an.ask(command, event), &expected[event]);
    }
}

#[test]
fn a_guests_cookie_and_the_join_code_still_work() {
    let (machine, expected) = teachers_laptop();
    let host = WebHost::start(&machine, &Class::ROOM);
    assert_eq!(host.entrance, expected["entrance"]);
    let mut browser = host.browser();
    browser.cookies = serde_json::from_value(expected["cookies"].clone()).unwrap();
    browser.open("/account").wait(expected["guest"].as_str().unwrap());
}

#[test]
fn the_exported_class_and_account_import_whole() {
    let (_, expected) = teachers_laptop();
    let mut machine = Machine::local();
    machine.set_secret(expected["code"].as_str().unwrap());
    Class::print(&machine, &["import", &fixture("records.txt").to_string_lossy()]);
    assert!(Class::print(&machine, &["verify"]).contains("23 valid, 0 invalid"));
    Class::print(&machine, &["account", "import", &fixture("An.parlor").to_string_lossy()]);
    let mut an = Class::enter(&machine, "An", &["--offline"]);
    assert_eq!(an.stands("seated")["name"], "Lê An");
    for (command, event) in [("class.show", "class"), ("leaderboard", "leaderboard"), ("results", "results")]
    {
        assert_covers(&an.ask(json!({"cmd": command}), event), &expected[event]);
    }
}
