//! What the screens show of a class's students.

use parlor_node::classes::Progress;
use parlor_protocol::RealName;
use parlor_protocol::engine::Command;
use parlor_protocol::games::Setup;
use parlor_protocol::records::{Lesson, Nonce};
use parlor_protocol::replica::ClassAct;

use super::rig::{LONG, MAI, ME, Rig, player};

const MAIS_NAME: &str = "Tôn Nữ Thị Anh Thư Nguyệt Ánh Hồng Ngọc Bích Vân Phương Mai";

impl Rig {
    /// Two students are on the roll and present, and Long beats Mai.
    pub(super) fn hold_lesson(&mut self) {
        let roll = [(LONG, "Nguyễn Hoàng Long"), (MAI, MAIS_NAME)];
        let roll = roll.map(|(who, name)| (player(who), RealName::new(name).unwrap()));
        self.in_class_as(ME, ClassAct::Enrol(roll.into()));
        let mut lesson = Lesson::new(Nonce([1; 16]), (self.app.cx.surroundings.wall_clock)(), "code");
        lesson.present = [LONG, MAI].map(player).into();
        self.in_class_as(ME, ClassAct::Lesson(lesson));
        self.command(LONG, Command::Challenge(player(MAI), Setup::TicTacToe));
        self.accept_as(MAI);
        self.play([LONG, MAI], &[0, 3]);
        self.command(MAI, Command::Resign);
        self.wait(2_000);
    }
}

#[test]
fn a_students_page_leads_the_organiser_to_their_lessons_and_back() {
    let mut rig = Rig::in_class();
    rig.hold_lesson();
    rig.press("k→⏎l");
    rig.sees("Nguyễn Hoàng Long · Lessons");
    rig.sees("Present at 1 of 1");
    let screen = rig.screen();
    let row = screen.lines().find(|line| line.contains("2027-01-15")).unwrap();
    assert_eq!(Vec::from_iter(row.split_whitespace().skip(4).take(4)), ["Yes", "1", "1", "1"], "{screen}");
    rig.press("⎋");
    rig.sees("Head to head");
}

#[test]
fn a_students_lessons_are_for_them_and_the_organiser_alone() {
    let mut rig = Rig::in_class();
    rig.hold_lesson();
    let is_shown_to = |viewer: Option<usize>| {
        Progress::read(&rig.app.cx.node, player(LONG), viewer.map(player)).unwrap().is_some()
    };
    assert_eq!([Some(ME), Some(LONG), Some(MAI), None].map(is_shown_to), [true, true, false, false]);
}

#[test]
fn a_name_that_does_not_fit_loses_its_start_and_follows_a_renaming() {
    let mut rig = Rig::in_class();
    rig.hold_lesson();
    for keys in ["", "b"] {
        rig.press(keys);
        rig.sees("Nguyễn Hoàng Long");
        rig.sees("Phương Mai");
        rig.lacks("Tôn Nữ");
    }
    let renamed = RealName::new(&MAIS_NAME.replace("Mai", "Lan")).unwrap();
    rig.in_class_as(ME, ClassAct::Rename(player(MAI), renamed));
    rig.sees("Phương Lan");
}
