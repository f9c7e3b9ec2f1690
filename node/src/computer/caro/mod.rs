//! The computer's caro. `easy` and `normal` go by how a move looks; `hard` also searches runs of threats.

mod appraisal;
mod field;
mod shape;
#[cfg(test)]
mod tests;
mod threats;

use std::time::{Duration, Instant};

use parlor_protocol::games::Side;
use parlor_protocol::games::caro::Board;
use parlor_protocol::games::marks::Marks;
use rand::{Rng, RngExt};

use self::appraisal::{appeal, gain, rank};
use self::field::Field;
use self::shape::Shape;
use self::threats::forced_win;
use super::level::Level;

/// How often `easy` looks at the opponent's marks, and `normal` answers an open three.
const EASY_LOOKS: f64 = 0.5;
const NORMAL_BLOCKS: f64 = 0.9;
/// The share of cells that `easy` considers at all.
const EASY_NOTICES: f64 = 0.6;
/// By how many percent each level may overrate a move.
const EASY_WHIM: u32 = 400;
const NORMAL_WHIM: u32 = 30;
const HARD_WHIM: u32 = 10;

/// The marks that `hard` may try: for its own win, for the opponent's after one move, and after all moves.
const ATTACK_NODES: u32 = 40_000;
const NODES_PER_DEFENCE: u32 = 15_000;
const DEFENCE_NODES: u32 = 100_000;
/// Counting nodes makes a seed repeat its game. The clock cuts in only on a slow or busy machine.
const TIME_GUARD: Duration = Duration::from_millis(800);

pub(super) fn choose(board: &Board, level: Level, random: &mut impl Rng) -> Option<usize> {
    if board.verdict().is_some() {
        return None;
    }
    let deadline = Instant::now() + TIME_GUARD;
    let mut field = Field::new(board);
    let side = board.turn();
    match level {
        Level::Easy => easy(&field, side, random),
        Level::Normal => normal(&field, side, random),
        Level::Hard | Level::Perfect => hard(&mut field, side, Some(deadline), random),
    }
}

fn easy(field: &Field, side: Side, random: &mut impl Rng) -> Option<usize> {
    let looks = random.random_bool(EASY_LOOKS);
    let worth = |cell| if looks { appeal(field, side, cell) } else { gain(field, side, cell) };
    let mut cells: Vec<_> = field.free().collect();
    rank(&mut cells, worth, EASY_WHIM, random);
    cells.iter().find(|_| random.random_bool(EASY_NOTICES)).or(cells.first()).copied()
}

fn normal(field: &Field, side: Side, random: &mut impl Rng) -> Option<usize> {
    let alert = random.random_bool(NORMAL_BLOCKS);
    let worth = |cell| match field.best(side.other(), cell) {
        Shape::OpenFour if !alert => gain(field, side, cell),
        _ => appeal(field, side, cell),
    };
    let mut cells = playable(field, side);
    rank(&mut cells, worth, NORMAL_WHIM, random);
    field.five(side).or(cells.first().copied())
}

fn hard(field: &mut Field, side: Side, deadline: Option<Instant>, random: &mut impl Rng) -> Option<usize> {
    if let Some(win) = forced_win(field, side, &mut { ATTACK_NODES }, deadline) {
        return Some(win.cell);
    }
    let mut cells = playable(field, side);
    rank(&mut cells, |cell| appeal(field, side, cell), HARD_WHIM, random);
    // A four that doesn't win only puts a danger off, yet looks safe. It is also worth more kept for later.
    cells.sort_by_key(|&cell| {
        field.best(side, cell) >= Shape::Four && field.best(side.other(), cell) < Shape::OpenFour
    });
    safest(field, side, &cells, deadline)
}

/// The first move after which the opponent has no forced win in sight, or else the one that loses slowest.
fn safest(field: &mut Field, side: Side, cells: &[usize], deadline: Option<Instant>) -> Option<usize> {
    let mut spent = 0;
    let mut slowest = None;
    for &cell in cells {
        let mut nodes = NODES_PER_DEFENCE;
        field.toggle(side, cell);
        let loss = forced_win(field, side.other(), &mut nodes, deadline);
        field.toggle(side, cell);
        let Some(loss) = loss else {
            return Some(cell);
        };
        if slowest.is_none_or(|(_, length)| loss.length > length) {
            slowest = Some((cell, loss.length));
        }
        spent += NODES_PER_DEFENCE - nodes;
        if spent >= DEFENCE_NODES {
            break;
        }
    }
    slowest.map(|(cell, _)| cell)
}

/// The answers to the opponent's four, or every free cell if there is no four or no answer.
fn playable(field: &Field, side: Side) -> Vec<usize> {
    let stops = field.stops(side);
    if stops.is_empty() { field.free().collect() } else { stops }
}
