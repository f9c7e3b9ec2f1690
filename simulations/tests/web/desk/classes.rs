//! The first run, and changing class.

use parlor_simulations::lan::{Class, Machine, PASSWORD, Process};
use parlor_simulations::web::{Desk, after};

use super::*;

#[test]
fn changing_class_keeps_the_desks_address_and_the_projector_follows() {
    let (_laptop, mut desk) = founded();
    desk.enrol(&ROLL);
    desk.add_class("9A");
    desk.enrol(&["Hà Minh", "Tạ Quang"]);
    let mut beamer = desk.browser.clone();
    let mut projector = beamer.open("/projector");
    assert!(!projector.wait("No lesson is open just now").contains("class=\"qr"));
    desk.start_lesson();
    projector.wait("class=\"qr");
    let mut minh = desk.student("Hà Minh");
    projector.wait("Hà Minh");
    desk.counts(1, 2);

    desk.tab.press(CLASS);
    desk.tab.wait("End the lesson of 9A");
    desk.tab.tap("yes");
    desk.follow();
    assert!(!desk.tab.wait(THAO).contains("Hà Minh"));
    minh.tab.wait_closed();
    assert!(!minh.browser.has_joined());
    projector.wait_closed();
    let mut projector = beamer.reconnect("/projector");
    projector.wait("No lesson is open just now");
    desk.start_lesson();
    let _an = desk.student(AN);
    assert!(!projector.wait(AN).contains("Hà Minh"));
}

#[test]
fn a_class_is_renamed_and_two_cannot_share_a_title() {
    let (laptop, mut desk) = founded();
    desk.tab.tap("adding true");
    desk.tab.fill("add $", &[("class", CLASS)]);
    desk.tab.wait("You have a class called 10/3 already");
    desk.tab.fill("rename $title", &[("title", "11/3")]);
    desk.tab.wait("Class 11/3");
    desk.host.process.signal("TERM");
    assert_eq!(desk.host.process.exit(), Some(0));
    Desk::open(None, &laptop).tab.wait("Class 11/3");
}

#[test]
fn one_recovery_code_takes_back_both_classes_and_is_shown_until_it_is_saved() {
    let (laptop, mut desk) = founded();
    desk.enrol(&ROLL);
    desk.add_class("9A");
    desk.enrol(&["Hà Minh", "Tạ Quang"]);
    let is_code = |word: &&str| word.len() == 35 && word.split('-').all(|group| group.len() == 5);
    let code =
        desk.tab.wait("recovery code").split(['<', '>']).find(is_code).expect("it is shown").to_owned();
    assert!(after(desk.tab.view(), "href=\"data:")[0].contains(&code.replace('-', "%2D")));
    desk.tab.confirm("code_is_saved");
    desk.tab.wait_gone(&code);
    desk.host.process.signal("TERM");
    desk.host.process.exit();

    laptop.create_bot("Heir");
    for (room, seats) in [(ROOM, "Seats: 5"), ("9A", "Seats: 2")] {
        let mut recover = Desk::command(
            &laptop,
            &Desk::room(&laptop, room),
            &["class", "recover", "--as", "Heir", "--offline"],
        );
        recover.env("PARLOR_RECOVERY_CODE", &code);
        assert!(Process::start(recover).finish().ok().contains(seats));
    }
}

#[test]
fn a_teacher_with_an_account_brings_her_class_and_needs_its_password_once() {
    let mut laptop = Machine::local();
    Class::found(&mut laptop);
    let mut desk = Desk::open(None, &laptop);
    desk.tab.fill("adopt", &[("account", "Teacher"), ("password", "Wrong-one-1")]);
    desk.tab.wait("Wrong password");
    desk.tab.fill("adopt", &[("account", "Teacher"), ("password", PASSWORD)]);
    desk.follow();
    desk.enrol(&ROLL);
    drop(desk);
    let mut desk = Desk::open(None, &laptop);
    assert!(desk.tab.wait(THAO).contains(Class::ROOM[1]));
}

#[test]
fn the_first_run_refuses_a_class_with_no_title() {
    let laptop = Machine::local();
    let mut desk = Desk::open(None, &laptop);
    desk.tab.fill("begin", &[("name", "Cô Lan"), ("class", " ")]);
    desk.tab.wait("id=\"problem\"");
}

#[test]
fn quitting_at_the_desk_asks_first() {
    let (_laptop, mut desk, [mut an]) = lesson([AN]);
    desk.tab.tap("stop");
    desk.tab.offers("yes");
    an.tab.go("/boards");
    desk.tab.tap("yes");
    assert_eq!(desk.host.process.exit(), Some(0));
}
