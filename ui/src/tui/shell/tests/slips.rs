//! Double presses, keys that are held down, and keys that were meant for something else.

use crossterm::event::Event as Input;
use parlor_protocol::RealName;
use parlor_protocol::engine::{Command, Stage};
use parlor_protocol::games::Setup;
use parlor_protocol::games::memory::{Alphabet, Mode, Options};
use parlor_protocol::replica::{ClassAct, Outcome, WhichSeat};

use super::rig::{LONG, MAI, ME, Rig, keys, player};

/// The gap within a double press.
const DOUBLE: u64 = 180;

fn twice(rig: &mut Rig, events: Vec<Input>) {
    rig.send(events.clone());
    rig.screen();
    rig.send_after(DOUBLE, events);
    rig.wait(250);
}

/// A key goes down, starts to repeat after that delay, and comes up after that time.
fn hold(rig: &mut Rig, key: &str, delay: u64, time: u64) {
    rig.send(keys(key));
    rig.send_after(delay, keys(key));
    for _ in 0..(time - delay) / 33 {
        rig.send_after(33, keys(key));
    }
    rig.wait(250);
}

fn in_a_match() -> Rig {
    let mut rig = Rig::in_lobby();
    rig.start_match(Setup::TicTacToe);
    rig
}

fn outcome(rig: &Rig) -> Option<Outcome> {
    rig.app.cx.view().own_match().unwrap().ended.map(|ended| ended.outcome)
}

/// Long and Mai wait for seats, and the list of them is open.
fn two_waiting() -> Rig {
    let mut rig = Rig::in_class();
    for (who, name) in [(LONG, "Lê Long"), (MAI, "Trần Mai")] {
        rig.in_class_as(who, ClassAct::Ask(RealName::new(name).unwrap()));
    }
    rig.press("k");
    rig.sees("Waiting 2");
    rig
}

#[test]
fn a_double_press_on_resign_leaves_the_question_open() {
    let mut rig = in_a_match();
    rig.play([ME, LONG], &[0, 4]);
    twice(&mut rig, keys("⎋"));
    rig.sees("Cancel");
    rig.press("n");
    let resign = rig.click_on("Resign");
    twice(&mut rig, vec![resign]);
    rig.sees("Cancel");
    assert_eq!(outcome(&rig), None);
    // A different key is no slip, however soon it comes.
    rig.send_after(60, keys("y"));
    assert_eq!(outcome(&rig), Some(Outcome::Loss));
}

#[test]
fn a_double_press_or_a_held_key_admits_one_student() {
    let slips: [fn(&mut Rig); 3] = [
        |rig| twice(rig, keys("⏎")),
        |rig| hold(rig, "⏎", 500, 1_500),
        |rig| {
            let admit = rig.click_on("Enter Admit");
            twice(rig, vec![admit]);
        },
    ];
    for slip in slips {
        let mut rig = two_waiting();
        slip(&mut rig);
        rig.sees("Seats 1");
    }
}

#[test]
fn a_teacher_who_presses_twice_a_second_admits_them_all() {
    let mut rig = two_waiting();
    rig.press("⏎");
    rig.send_after(500, keys("⏎"));
    rig.wait(130);
    rig.sees("Seats 2");
}

#[test]
fn a_double_press_on_void_does_not_undo_it() {
    let mut rig = Rig::in_class();
    for (who, name) in [(LONG, "Lê Long"), (MAI, "Trần Mai")] {
        rig.in_class_as(ME, ClassAct::Admit(player(who), RealName::new(name).unwrap(), WhichSeat::Own));
    }
    rig.command(LONG, Command::Challenge(player(MAI), Setup::TicTacToe));
    rig.accept_as(MAI);
    rig.play([LONG, MAI], &[0, 3, 1, 4, 2]);
    rig.wait(3_000);
    rig.press("k→→→");
    twice(&mut rig, keys("v"));
    rig.sees("Count again");
}

#[test]
fn a_double_press_neither_wipes_a_finished_board_nor_plays_on_the_new_one() {
    let mut rig = Rig::in_lobby();
    rig.press("vm1346←←↓");
    twice(&mut rig, keys("⏎"));
    rig.sees("Enter New game");
    twice(&mut rig, keys("⏎"));
    rig.sees("X to move");
}

#[test]
fn enter_that_is_held_to_hide_a_sequence_sends_no_answer() {
    // The delays of Windows at its quickest, its usual and its slowest, and of X11.
    for (delay, time) in [(250, 700), (500, 700), (1_000, 3_000), (660, 680)] {
        let mut rig = Rig::in_lobby();
        rig.start_match(Setup::Memory(Options::new(Mode::Duel, Alphabet::Digits)));
        rig.wait_for(Stage::Show);
        hold(&mut rig, "⏎", delay, time);
        assert_eq!(rig.view().stage, Stage::Answer, "{delay} {time}");
        rig.send_after(1_200, keys("⏎"));
        rig.wait(250);
        assert_eq!(rig.view().stage, Stage::Answered, "{delay} {time}");
    }
}

#[test]
fn a_line_of_chat_plays_no_move_in_a_match_that_begins_under_it() {
    let mut rig = Rig::in_lobby();
    rig.command(ME, Command::Challenge(player(LONG), Setup::TicTacToe));
    rig.press("c");
    rig.wait(500);
    rig.press("hi");
    rig.accept_as(LONG);
    if rig.view().stage != Stage::OurTurn {
        rig.play([ME, LONG], &[0]);
    }
    let steps = rig.view().position.steps();
    for key in keys(" all 5 of you⏎") {
        rig.send_after(300, vec![key]);
    }
    assert_eq!(rig.view().position.steps(), steps);
    rig.send_after(800, keys("5"));
    assert_eq!(rig.view().position.steps(), steps + 1);
}

#[test]
fn a_reply_is_taken_the_moment_that_the_opponent_has_moved() {
    let mut rig = in_a_match();
    if rig.view().stage == Stage::OurTurn {
        rig.play([ME, LONG], &[8]);
    }
    rig.wait(1_000);
    rig.play([ME, LONG], &[0]);
    let steps = rig.view().position.steps();
    rig.send_after(40, keys("⏎"));
    assert_eq!(rig.view().position.steps(), steps + 1);
}

#[test]
fn the_question_about_leaving_changes_with_the_facts_and_ignores_an_answer_to_the_old_one() {
    let mut rig = in_a_match();
    rig.play([ME, LONG], &[0]);
    rig.press("⎋");
    rig.sees("won't count");
    rig.wait(1_000);
    rig.play([ME, LONG], &[4]);
    rig.lacks("won't count");
    rig.send_after(100, keys("y"));
    assert_eq!(outcome(&rig), None);
    rig.send_after(1_200, keys("y"));
    assert_eq!(outcome(&rig), Some(Outcome::Loss));
}

#[test]
fn a_challenge_that_takes_the_place_of_another_is_not_accepted_for_it() {
    let mut rig = Rig::in_lobby();
    for who in [LONG, MAI] {
        rig.command(who, Command::Challenge(player(ME), Setup::TicTacToe));
        rig.wait(1_000);
    }
    rig.command(LONG, Command::Withdraw);
    rig.send_after(100, keys("^"));
    assert!(!rig.app.cx.view().is_playing());
    rig.send_after(1_200, keys("^"));
    assert_eq!(rig.view().opponent.id, player(MAI));
}
