//! What one click starts for everyone who is in.

use std::time::{Duration, Instant};

use parlor_simulations::web::{Tab, control, marked};

use super::*;

/// Takes the first free cell at each turn, so that whoever starts wins, and taps nothing else.
pub(super) fn play_on(tab: &mut Tab) {
    let view = tab.view();
    let free = (0..9).find(|cell| !view.contains(&marked(*cell)));
    if let Some(cell) = free.filter(|_| view.contains("data-turn=")) {
        tab.play(cell);
    }
}

pub(super) fn play_until(students: &mut [Guest], what: &str, mut holds: impl FnMut() -> bool) {
    until(what, || {
        students.iter_mut().for_each(|student| play_on(&mut student.tab));
        holds()
    });
}

pub(super) fn points(laptop: &Machine) -> f64 {
    Desk::points(laptop, ROOM).iter().map(|(_, points)| points).sum()
}

fn play_to_the_end(format: &str, matches: f64) {
    let (laptop, mut desk, mut students) = lesson([AN, BINH, CHI, NAM]);
    let mut projector = desk.browser.clone().open("/projector");
    desk.tab.tap(&format!("run {format}"));
    play_until(&mut students, "there is a champion", || projector.view().contains("id=\"champion\""));
    until("every match has counted", || points(&laptop) == matches);
    desk.tab.offers("run ");
}

#[test]
fn a_knockout_starts_with_no_join_and_plays_on_by_itself() {
    play_to_the_end("knockout", 3.0);
}

#[test]
fn so_does_a_round_robin() {
    play_to_the_end("round_robin", 6.0);
}

#[test]
fn an_arena_pairs_again_takes_a_latecomer_and_ends_when_the_teacher_says() {
    let (laptop, mut desk, students) = lesson([AN, BINH, CHI]);
    let mut students = Vec::from(students);
    desk.tab.tap("run arena");
    play_until(&mut students, "a second match has counted", || points(&laptop) >= 2.0);
    let mut browser = desk.host.browser();
    browser.tap_name(&desk.host.entrance, NAM).is(303, "");
    let mut late = browser.open("/");
    play_until(&mut students, "the latecomer is paired", || late.view().contains("data-cell="));
    desk.tab.confirm("end_activity");
    desk.tab.offers("run ");
}

#[test]
fn the_teacher_plays_only_if_she_asks_to() {
    let (_laptop, mut desk, [mut an]) = lesson([AN]);
    desk.tab.tap("run arena");
    desk.tab.wait("That needs at least 2 players");
    desk.tab.tap("choose plays true");
    desk.tab.tap("run arena");
    Table::of(&mut desk.tab, &mut an.tab).play(&Pair::X_WINS);
    assert!(an.tab.wait("class=\"result").contains("Cô Lan"));
}

#[test]
fn a_student_who_changes_phone_keeps_their_place_in_a_knockout() {
    let (laptop, mut desk, mut students) = lesson([AN, BINH, CHI, NAM]);
    let mut projector = desk.browser.clone().open("/projector");
    desk.tab.tap("run knockout");
    students[0].tab.wait("data-cell=");
    let mut browser = desk.host.browser();
    let waiting = browser.tap_name(&desk.host.entrance, AN).header("location").to_owned();
    desk.tab.tap("let_back ");
    students[0].tab = browser.wait_to_be_let_in(&waiting);
    students[0].tab.wait("data-cell=");
    play_until(&mut students, "there is a champion", || projector.view().contains("id=\"champion\""));
    until("every match has counted", || points(&laptop) == 3.0);
}

#[test]
#[ignore = "takes three minutes"]
fn a_round_robin_ends_when_its_time_is_up() {
    let (_laptop, mut desk, _students) = lesson([AN, BINH, CHI, NAM, THAO]);
    desk.tab.tap("choose minutes 3");
    let start = Instant::now();
    desk.tab.tap("run round_robin");
    desk.tab.offers("end_activity");
    // Nobody moves, so each match is aborted and none is ever decided.
    while control(desk.tab.view(), "end_activity").is_some() && start.elapsed().as_secs() < 200 {
        _ = desk.tab.next_within(Duration::from_secs(1));
    }
    assert!((179..190).contains(&start.elapsed().as_secs()), "{:?}", start.elapsed());
}
