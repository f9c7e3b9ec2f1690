//! What the search needs of a board, and how a plain grid provides it.

use std::hash::{DefaultHasher, Hasher};

use parlor_protocol::games::twenty48::{Direction, Grid};

use super::appraisal;

/// A position that the search can play on.
pub(super) trait Board: Copy {
    /// How many moves to try between looks at the clock: about ten microseconds' worth or more.
    const MOVES_PER_LOOK: u64;

    /// The board after a move, or `None` if nothing moved.
    fn slid(&self, direction: Direction) -> Option<Self>;

    /// For each empty cell, the board with a 2 there and the board with a 4.
    fn spawns(&self) -> impl Iterator<Item = (Self, Self)>;

    /// The position's worth without looking ahead. Higher is better.
    fn worth(&self) -> i64;

    /// The worth of the best of the four moves, or `None` if the board is stuck. The search spends
    /// most of its time here, so a board may have a faster way.
    fn best_worth(&self) -> Option<i64> {
        let moves = Direction::ALL.into_iter();
        moves.filter_map(|to| Some(self.slid(to)?.worth())).max()
    }

    /// What the memo knows the board by. Two boards that share a key could at worst spoil a hint.
    fn key(&self) -> u64;
}

impl Board for Grid {
    const MOVES_PER_LOOK: u64 = 128;

    fn slid(&self, direction: Direction) -> Option<Grid> {
        let mut after = *self;
        after.slide(direction).map(|_| after)
    }

    fn spawns(&self) -> impl Iterator<Item = (Grid, Grid)> {
        let with = |cell, exponent| {
            let mut grid = *self;
            grid.set_exponent(cell, exponent);
            grid
        };
        let cells = self.exponents().iter().enumerate();
        cells.filter(|&(_, &exponent)| exponent == 0).map(move |(cell, _)| (with(cell, 1), with(cell, 2)))
    }

    fn worth(&self) -> i64 {
        appraisal::grid(self)
    }

    fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        hasher.write(self.exponents());
        hasher.finish()
    }
}
