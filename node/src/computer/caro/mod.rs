//! The computer's caro: an engine, the levels that are made of it, and Gomocup's protocol from both ends.

mod appraisal;
mod brain;
pub mod engine;
mod gomocup;
mod levels;
mod openings;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use parlor_protocol::games::caro::Board;
use parlor_protocol::games::marks::Marks;
use rand::Rng;

pub use self::brain::{Brain, BrainError};
use self::engine::weights::Weights;
use self::engine::{Field, Rule};
pub use self::gomocup::Gomocup;
pub use self::openings::balanced_opening;
use super::level::Level;

pub const SIZE: usize = 15;
/// Counting nodes makes a seed repeat its game. The clock cuts in only on a slow or busy machine.
const TIME_GUARD: Duration = Duration::from_millis(800);

/// The field after those moves on a board of [`SIZE`], whose cells count from 0, row by row.
pub fn field_after(rule: Rule, moves: &[u8]) -> Field {
    let mut field = Field::new(SIZE, rule, Weights::trained());
    for cell in moves.iter().map(|cell| usize::from(*cell)) {
        field.cell(cell % SIZE, cell / SIZE).into_iter().for_each(|cell| field.play(cell));
    }
    field
}

pub(super) fn choose(board: &Board, level: Level, random: &mut impl Rng) -> Option<usize> {
    if board.verdict().is_some() {
        return None;
    }
    let deadline = Instant::now() + TIME_GUARD;
    let mut field = field_after(Rule::CARO, board.moves());
    let (x, y) = levels::choose(&mut field, level, Some(deadline), random)?.place();
    Some(y * SIZE + x)
}
