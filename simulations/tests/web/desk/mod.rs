//! The teacher's desk under `parlor teach`, and the students who tap their names.

mod activities;
mod classes;
mod matches;
mod names;
mod question_sets;
mod roll;
mod rules;
mod sharing;

use parlor_simulations::lan::{Machine, Pair, until};
use parlor_simulations::web::{Desk, Guest, Table};

const CLASS: &str = "10/3";
/// What `--room` calls it.
const ROOM: &str = "103";
const AN: &str = "Lê Văn An";
const BINH: &str = "Vũ Thanh Bình";
const CHI: &str = "Đỗ Kim Chi";
const NAM: &str = "Lê Hoàng Nam";
const THAO: &str = "Nguyễn Thị Phương Thảo";
const ROLL: [&str; 5] = [AN, BINH, CHI, NAM, THAO];

/// A class with no roll yet.
fn founded() -> (Machine, Desk) {
    let laptop = Machine::local();
    let mut desk = Desk::open(None, &laptop);
    desk.begin(CLASS);
    (laptop, desk)
}

/// A lesson of the class of [`ROLL`], which these have joined.
fn lesson<const COUNT: usize>(names: [&str; COUNT]) -> (Machine, Desk, [Guest; COUNT]) {
    let (laptop, mut desk) = founded();
    desk.enrol(&ROLL);
    desk.start_lesson();
    let students = names.map(|name| desk.student(name));
    desk.counts(COUNT, ROLL.len());
    (laptop, desk, students)
}

fn beat(winner: &mut Guest, loser: &mut Guest) {
    Table::start(winner, loser, "tictactoe");
    let cells: &[usize] =
        if winner.tab.view().contains("data-turn=") { &Pair::X_WINS } else { &[0, 3, 1, 4, 8, 5] };
    Table::of(&mut winner.tab, &mut loser.tab).play(cells);
    winner.tab.offers("sequel");
    loser.tab.offers("sequel");
}

/// Waits until these, in the order of their names' bytes, are all who have points.
#[track_caller]
fn have_points(laptop: &Machine, expected: &[(&str, f64)]) {
    until(&format!("the points are {expected:?}"), || {
        Desk::points(laptop, ROOM)
            .iter()
            .map(|(name, points)| (name.as_str(), *points))
            .eq(expected.iter().copied())
    });
}
