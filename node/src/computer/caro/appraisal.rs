//! How good a move looks at a glance, to someone who doesn't look ahead.

use rand::{Rng, RngExt};

use super::engine::{Cell, Field, Shape};

/// What the side gains by marking a cell.
pub(super) fn gain(field: &Field, side: usize, cell: Cell) -> u32 {
    let worth = |shape| match shape {
        Shape::Dead | Shape::One | Shape::OpenOne => 0,
        Shape::Two => 20,
        Shape::OpenTwo | Shape::WideTwo => 60,
        Shape::Three => 70,
        Shape::OpenThree | Shape::WideThree | Shape::Four => 130,
        Shape::OpenFour => 1_000,
        Shape::Five => 10_000,
    };
    field.shapes(side, cell).into_iter().map(worth).sum()
}

/// What a move gains and what it denies the opponent. Attack counts for more, or games would be drawn.
pub(super) fn appeal(field: &Field, cell: Cell) -> u32 {
    3 * gain(field, field.mover(), cell) + 2 * gain(field, 1 - field.mover(), cell)
}

/// The best of those cells, after raising each one's worth by up to `whim` percent so that games differ.
pub(super) fn favourite(
    field: &Field,
    cells: impl IntoIterator<Item = Cell>,
    worth: impl Fn(Cell) -> u32,
    whim: u32,
    random: &mut impl Rng,
) -> Option<Cell> {
    // A small pull away from the edges is all that the first move has to go by.
    let inset = |line: usize| line.min(field.size() - 1 - line).min(5) as u32;
    let room = |(x, y)| 3 * (inset(x) + inset(y));
    cells
        .into_iter()
        .max_by_key(|cell| (worth(*cell) + room(cell.place())) * random.random_range(100..=100 + whim))
}
