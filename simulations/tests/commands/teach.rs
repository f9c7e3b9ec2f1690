//! `parlor teach`: starting it, and stopping it.

use parlor_simulations::lan::{Machine, until};
use parlor_simulations::web::{Desk, Guest};

fn lesson(laptop: &Machine) -> (Desk, Guest) {
    let mut desk = Desk::open(None, laptop);
    desk.begin("10/3");
    desk.enrol(&["Lê Văn An", "Vũ Thanh Bình"]);
    desk.start_lesson();
    let an = desk.student("Lê Văn An");
    desk.counts(1, 2);
    (desk, an)
}

#[test]
fn the_first_line_is_the_desks_address_and_a_second_start_prints_it_again() {
    let laptop = Machine::local();
    let mut desk = Desk::open(None, &laptop);
    let address = format!("http://{}{}", desk.host.address, desk.host.secret_path);
    assert_eq!(desk.host.printed, [address.as_str()]);
    assert_eq!(laptop.run(&["teach", "--no-open"]).ok().trim_end(), address);
    desk.begin("10/3");
    assert_eq!(laptop.run(&["teach", "--no-open"]).ok().trim_end(), address);
    desk.host.process.signal("INT");
    assert_eq!(desk.host.process.exit(), Some(0));
}

#[test]
fn sigterm_stops_it_with_no_question_and_ends_the_lesson() {
    let laptop = Machine::local();
    let (desk, _an) = lesson(&laptop);
    desk.host.process.signal("TERM");
    let stopped = desk.host.process.finish();
    assert_eq!((stopped.status, stopped.stderr.as_str()), (Some(0), ""));
    let class = Desk::class(&laptop, &Desk::room(&laptop, "103")).unwrap();
    assert!(matches!(&class.lessons[..], [lesson] if lesson.until.is_some() && lesson.present.len() == 1));
    let listed = laptop.run(&["account", "list"]);
    assert_eq!(listed.stderr, Machine::local().run(&["account", "list"]).stderr);
    listed.ok();
}

#[test]
fn ctrl_c_asks_first_while_a_student_is_connected() {
    let laptop = Machine::local();
    let (mut desk, mut an) = lesson(&laptop);
    desk.host.process.signal("INT");
    until("it asks", || desk.host.process.errors().contains("Students connected: 1."));
    an.tab.go("/boards");
    desk.host.process.signal("INT");
    assert_eq!(desk.host.process.exit(), Some(0));
}
