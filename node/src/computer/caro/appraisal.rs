//! How good a move looks at a glance.

use std::cmp::Reverse;

use parlor_protocol::games::Side;
use rand::{Rng, RngExt};

use super::field::{Field, SIDE};
use super::shape::Shape;

/// What the side gains by marking a cell.
pub(super) fn gain(field: &Field, side: Side, cell: usize) -> u32 {
    let worth = |shape| match shape {
        Shape::Nothing => 0,
        Shape::Two => 20,
        Shape::OpenTwo => 60,
        Shape::Three => 70,
        Shape::OpenThree => 130,
        Shape::Four => 130,
        Shape::OpenFour => 1_000,
        Shape::Five => 10_000,
    };
    field.shapes(side, cell).into_iter().map(worth).sum()
}

/// What a move gains and what it denies the opponent. Attack counts for more, or games would be drawn.
pub(super) fn appeal(field: &Field, side: Side, cell: usize) -> u32 {
    3 * gain(field, side, cell) + 2 * gain(field, side.other(), cell)
}

/// Sorts cells best first, after raising each one's worth by up to `whim` percent so that games differ.
pub(super) fn rank(cells: &mut [usize], worth: impl Fn(usize) -> u32, whim: u32, random: &mut impl Rng) {
    cells.sort_by_cached_key(|&cell| {
        Reverse((worth(cell) + room(cell)) * random.random_range(100..=100 + whim))
    });
}

/// A small pull away from the edges, which is all that the first move has to go by.
fn room(cell: usize) -> u32 {
    let inset = |line: usize| line.min(SIDE - 1 - line).min(5) as u32;
    3 * (inset(cell / SIDE) + inset(cell % SIDE))
}
