//! Accounts that sign in on any machine of a room.

use parlor_simulations::lan::{Api, Class, Finished, Machine, PASSWORD, Process, converge};
use serde_json::json;

const ROOM: [&str; 2] = Class::ROOM;
const NEW_PASSWORD: &str = "Mới-toanh-2";

fn member() -> Machine {
    let mut machine = Machine::local();
    machine.set_secret("bí mật");
    machine
}

/// A node that keeps the room's records, and the machine of An, whose account roams.
fn keeper_and_an() -> (Machine, Api, Machine, String) {
    let (kept, own) = (member(), member());
    let mut keeper = kept.api(&ROOM);
    let mut an = own.player("An", &[&ROOM[..], &["--peer", &keeper.address()]].concat());
    an.ask(json!({"cmd": "roam", "on": true}), "roaming");
    converge([&mut keeper, &mut an]);
    let id = an.id();
    an.quit();
    (kept, keeper, own, id)
}

/// Has a machine meet the keeper, with nobody signed in.
fn visit(machine: &Machine, keeper: &mut Api) {
    let mut node = machine.api(&[&ROOM[..], &["--peer", &keeper.address()]].concat());
    converge([keeper, &mut node]);
    node.quit();
}

fn sign_in(machine: &Machine, password: &str) -> Finished {
    let mut command = machine.command(&[&["api", "--as", "an", "--offline"], &ROOM[..]].concat());
    command.env("PARLOR_PASSWORD", password);
    Process::start(command).finish()
}

#[test]
fn an_account_signs_in_on_a_wiped_machine_even_after_the_keeper_restarts() {
    let (kept, keeper, _own, id) = keeper_and_an();
    keeper.quit();
    let (mut keeper, wiped) = (kept.api(&ROOM), member());
    assert_eq!(Class::enter(&member(), "AN", &["--peer", &keeper.address()]).id(), id);
    visit(&wiped, &mut keeper);
    sign_in(&wiped, NEW_PASSWORD).fails(1, "rong password");
    assert_eq!(wiped.run(&["account", "list"]).ok(), "");
    assert!(sign_in(&wiped, PASSWORD).ok().contains(&id));
}

#[test]
fn a_copy_is_in_no_export_and_never_on_the_open_lan() {
    let (kept, mut keeper, own, _) = keeper_and_an();
    assert_eq!(keeper.status()["records"], 2);
    Class::print(&kept, &["export", "room.txt"]);
    assert_eq!(std::fs::read_to_string(kept.home().join("room.txt")).unwrap().lines().count(), 3);
    assert_eq!(own.api(&["--as", "An"]).status()["records"], 1);
    let mut elsewhere = own.api(&["--as", "An", "--room", "Club"]);
    assert_eq!(elsewhere.status()["records"], 1);
    elsewhere.quit();
    own.run(&["account", "roam", "An"]).fails(1, "only in a private room");
}

#[test]
fn a_new_password_follows_to_where_the_account_has_been_even_if_it_was_set_outside_the_room() {
    let (_kept, mut keeper, own, _) = keeper_and_an();
    let lab = member();
    visit(&lab, &mut keeper);
    sign_in(&lab, PASSWORD).ok();
    let mut passwd = lab.command(&["account", "passwd", "An"]);
    passwd.env("PARLOR_NEW_PASSWORD", NEW_PASSWORD);
    Process::start(passwd).finish().ok();
    visit(&lab, &mut keeper);
    for machine in [own, member()] {
        visit(&machine, &mut keeper);
        sign_in(&machine, PASSWORD).fails(1, "rong password");
        sign_in(&machine, NEW_PASSWORD).ok();
    }
}

#[test]
fn a_deletion_follows_too() {
    let (_kept, mut keeper, own, _) = keeper_and_an();
    let lab = member();
    visit(&lab, &mut keeper);
    Class::print(&lab, &["account", "delete", "An", "--yes"]);
    visit(&lab, &mut keeper);
    assert_eq!(keeper.status()["records"], 1);
    visit(&own, &mut keeper);
    sign_in(&own, PASSWORD).fails(1, "deleted on another machine");
    assert_eq!(own.run(&["account", "list"]).ok(), "");
}

#[test]
fn an_account_that_has_stopped_roaming_reaches_no_new_machine() {
    let (_kept, mut keeper, own, _) = keeper_and_an();
    Class::print(&own, &["account", "roam", "An", "--off"]);
    visit(&own, &mut keeper);
    let wiped = member();
    visit(&wiped, &mut keeper);
    sign_in(&wiped, PASSWORD).fails(1, "no account");
    sign_in(&own, PASSWORD).ok();
}

#[test]
fn an_organiser_roams_in_no_room_and_one_who_roams_founds_no_class() {
    let mut laptop = Machine::local();
    Class::found(&mut laptop);
    for room in [ROOM[1], "Club"] {
        laptop.run(&["account", "roam", "Teacher", "--room", room]).fails(1, "organiser");
    }
    laptop.create_bot("An");
    let allowed = laptop.run(&["account", "roam", "An", "--room", "Club"]);
    assert!(
        allowed.stderr.contains("guess at the password") && allowed.stderr.contains("new account"),
        "{allowed:?}"
    );
    laptop.run(&["class", "create", "10B", "--as", "An"]).fails(1, "Organise with a new account");
}

/// Has a machine meet the keeper of another room, signed in as An.
fn in_club(machine: &Machine, password: &str, keeper: &mut Api) {
    let mut command = machine.command(&["api", "--as", "An", "--room", "Club", "--peer", &keeper.address()]);
    command.env("PARLOR_PASSWORD", password);
    let mut node = Api::new(Process::start(command));
    converge([keeper, &mut node]);
    node.quit();
}

#[test]
fn a_room_that_missed_a_new_password_never_brings_the_old_one_back() {
    let (_kept, mut keeper, own, _) = keeper_and_an();
    let (clubhouse, lab) = (member(), member());
    let mut club = clubhouse.api(&["--room", "Club"]);
    visit(&lab, &mut keeper);
    let mut passwd = lab.command(&[&["account", "passwd", "An"], &ROOM[..]].concat());
    passwd.env("PARLOR_NEW_PASSWORD", NEW_PASSWORD);
    Process::start(passwd).finish().ok();
    visit(&lab, &mut keeper);
    // This machine hasn't heard, so the club gets a later copy, under the old password.
    own.run(&["account", "roam", "An", "--room", "Club"]).ok();
    in_club(&own, PASSWORD, &mut club);

    for _ in 0..2 {
        in_club(&lab, NEW_PASSWORD, &mut club);
    }
    visit(&lab, &mut keeper);
    for machine in [&lab, &member()] {
        visit(machine, &mut keeper);
        sign_in(machine, PASSWORD).fails(1, "rong password");
        sign_in(machine, NEW_PASSWORD).ok();
    }
    // The club has been put right too.
    in_club(&member(), NEW_PASSWORD, &mut club);
}

#[test]
fn an_account_that_has_roamed_founds_no_class_after_stopping_or_from_an_export() {
    let (own, elsewhere) = (member(), member());
    own.create_bot("An");
    own.run(&["account", "roam", "An", "--room", "Club"]).ok();
    let file = own.home().join("An.parlor");
    own.run(&["account", "export", "An", file.to_str().unwrap()]).ok();
    elsewhere.run(&["account", "import", file.to_str().unwrap()]).ok();
    own.run(&["account", "roam", "An", "--room", "Club", "--off"]).ok();
    for machine in [own, elsewhere] {
        machine.run(&["class", "create", "10B", "--as", "An"]).fails(1, "Organise with a new account");
    }
}
