//! The board of parties, a party's report, and practising what was missed.

use parlor_node::app::Place;
use parlor_protocol::engine::Command;
use parlor_protocol::games::party::{Kind, Reply};
use parlor_protocol::testing::{PlayedParty, choice_task, key, typed_task};

use super::rig::{LONG, MAI, ME, Rig, WALL};

impl Rig {
    /// Mai gets both questions right, and the other player neither.
    fn open_report(&mut self, leader: usize, other: usize) {
        let [mai, other] = [MAI, other].map(|who| who as u64);
        let typed = |text: &str| Reply::Text(text.to_owned());
        let party = PlayedParty::new(&key(leader as u64), Kind::Questions, WALL, [mai, other])
            .round(
                choice_task("7 × 8?", &["54", "56"], 1),
                [(mai, Reply::Choice(1)), (other, Reply::Choice(0))],
            )
            .round(typed_task("Thủ đô?", "Hà Nội"), [(mai, typed("hà nội"))])
            .ended();
        self.command(ME, Command::Publish(party.records()));
        self.wait(2_000);
        self.app.cx.go(Place::PartyReport(party.id()));
        self.wait(2_000);
    }

    /// The words of the first line that has that text, without any frame.
    fn line_with(&mut self, text: &str) -> String {
        let screen = self.screen();
        println!("{screen}"); // LOOK
        let line =
            screen.lines().find(|line| line.contains(text)).unwrap_or_else(|| panic!("no {text}: {screen}"));
        Vec::from_iter(line.split(['│', '►', ' ']).filter(|word| !word.is_empty())).join(" ")
    }
}

#[test]
fn the_organiser_reads_each_students_answers_and_voids_the_party() {
    let mut rig = Rig::in_class();
    rig.hold_lesson();
    rig.open_report(ME, LONG);
    assert_eq!(rig.line_with("7 × 8?"), "1 7 × 8? 56 50%");
    rig.press("→");
    assert_eq!(rig.line_with("Hoàng Long"), "1 Nguyễn Hoàng Long ×– 0/2");
    rig.press("⏎");
    assert_eq!(rig.line_with("7 × 8?"), "1 7 × 8? × 54");
    rig.press("⎋e");
    rig.sees("10A-party-2027-01-15");
    rig.press("⎋v");
    rig.sees("out of the gradebook?");
    rig.press("y");
    rig.wait(2_000);
    rig.sees("taken off the board");
    rig.press("v");
    rig.wait(2_000);
    rig.lacks("taken off the board");
    rig.press("⎋b←");
    assert!(rig.line_with("Phương Mai").ends_with("Mai 1 1 1 1"));
}

#[test]
fn a_player_sees_their_own_answers_and_practises_those_missed() {
    let mut rig = Rig::in_lobby();
    rig.open_report(LONG, ME);
    assert_eq!(rig.line_with("7 × 8?"), "1 7 × 8? × 54");
    rig.lacks("Most missed");
    rig.press("r");
    assert_eq!(rig.line_with("56"), "2 56");
    rig.press("1");
    assert_eq!(rig.line_with("Right answer"), "Right answer: 56");
    rig.press("⏎hà nội⏎");
    rig.sees("1 of 2 right");
    rig.press("⏎2⏎");
    rig.sees("Well done!");
}
