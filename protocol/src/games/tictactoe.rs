//! Tic-tac-toe: 3×3, X first, three in a row wins.

use super::marks::{Marks, MatchMarks};
use super::rules::{About, Illegal, Side, Verdict};

const CELLS: usize = 9;
/// The rows, columns and diagonals, one bit a cell.
const LINES: [u16; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
/// An interrupted match is won by a player who can force a win within this many steps.
const DECIDING_STEPS: u8 = 3;

/// A tic-tac-toe position. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    marks: [u16; 2],
    moves: [u8; CELLS],
    count: u8,
}

impl Board {
    /// Each cell that can be marked, in order, with the board that marking it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (usize, Board)> {
        (0..CELLS).filter_map(|cell| {
            let mut next = *self;
            next.play(cell).ok().map(|()| (cell, next))
        })
    }

    fn line_of(&self, side: Side) -> Option<u16> {
        let marks = self.marks[side as usize];
        LINES.into_iter().find(|line| line & !marks == 0)
    }

    fn can_force(&self, side: Side, steps: u8) -> bool {
        if let Some(verdict) = self.verdict() {
            return verdict == Verdict::Won(side);
        }
        let wins = |(_, next): (usize, Board)| next.can_force(side, steps - 1);
        match self.turn() == side {
            _ if steps == 0 => false,
            true => self.successors().any(wins),
            false => self.successors().all(wins),
        }
    }
}

impl Marks for Board {
    fn width(&self) -> usize {
        3
    }

    fn moves(&self) -> &[u8] {
        &self.moves[..self.count.into()]
    }

    fn mark(&self, cell: usize) -> Option<Side> {
        let holds = |side: &Side| cell < CELLS && self.marks[*side as usize] >> cell & 1 == 1;
        Side::BOTH.into_iter().find(holds)
    }

    fn winning_line(&self) -> Vec<usize> {
        let line = self.line_of(self.turn().other()).unwrap_or(0);
        (0..CELLS).filter(|cell| line >> cell & 1 == 1).collect()
    }

    fn verdict(&self) -> Option<Verdict> {
        let last = self.turn().other();
        match self.line_of(last) {
            Some(_) => Some(Verdict::Won(last)),
            None => (usize::from(self.count) == CELLS).then_some(Verdict::Drawn),
        }
    }

    fn play(&mut self, cell: usize) -> Result<(), Illegal> {
        self.allow(cell)?;
        self.marks[self.turn() as usize] |= 1 << cell;
        self.moves[usize::from(self.count)] = cell as u8;
        self.count += 1;
        Ok(())
    }
}

impl MatchMarks for Board {
    const ABOUT: About = About { name: "tictactoe", in_rounds: false, thrown_within: 6 };

    fn forced_winner(&self) -> Option<Side> {
        let forces = |side: &Side| self.can_force(*side, DECIDING_STEPS);
        Side::BOTH.into_iter().find(forces)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::games::reference_data;

    fn walk(board: Board, visit: &mut impl FnMut(&Board)) {
        visit(&board);
        for (_, next) in board.successors() {
            walk(next, visit);
        }
    }

    fn after(moves: &[usize]) -> Board {
        let mut board = Board::default();
        for &cell in moves {
            board.play(cell).unwrap();
        }
        board
    }

    #[test]
    fn the_known_counts_hold() {
        let (mut games, mut positions) = ([0; 3], BTreeSet::new());
        walk(Board::default(), &mut |board| {
            positions.insert(board.marks);
            match board.verdict() {
                Some(Verdict::Won(side)) => games[side as usize] += 1,
                Some(Verdict::Drawn) => games[2] += 1,
                None => {}
            }
        });
        assert_eq!(games, [131_184, 77_904, 46_080]);
        assert_eq!(games.iter().sum::<u32>(), 255_168);
        assert_eq!(positions.len(), 5_478);
    }

    /// The endgames are David W. Aha's, UCI Machine Learning Repository, 1991, CC BY 4.0.
    #[test]
    #[ignore = "needs the reference data: set PARLOR_REFERENCE_DATA to its folder"]
    fn agrees_with_the_published_endgames() {
        let table = reference_data::read("tic-tac-toe-endgames.csv");
        let published = table.lines().map(|line| {
            let (cells, class) = line.rsplit_once(',').unwrap();
            let cells = cells.replace(',', "").replace('b', ".").to_uppercase();
            (cells, class == "positive")
        });
        let mut ours = BTreeMap::new();
        walk(Board::default(), &mut |board| {
            if let Some(verdict) = board.verdict() {
                ours.insert(board.text(), verdict == Verdict::Won(Side::First));
            }
        });
        assert_eq!(ours.len(), 958);
        assert_eq!(ours, published.collect());
    }

    #[test]
    fn an_illegal_move_changes_nothing() {
        let mut board = after(&[4]);
        assert_eq!(board.play(4), Err(Illegal::Taken));
        assert_eq!(board.play(9), Err(Illegal::OffBoard));
        assert_eq!(board.play(usize::MAX), Err(Illegal::OffBoard));
        assert_eq!(board, after(&[4]));
        let mut won = after(&[0, 3, 1, 4, 2]);
        assert_eq!(won.play(5), Err(Illegal::Over));
        assert_eq!(won.winning_line(), [0, 1, 2]);
    }

    #[test]
    fn a_win_counts_as_forced_within_three_steps_only() {
        assert_eq!(after(&[0, 3, 1, 4]).forced_winner(), Some(Side::First));
        assert_eq!(after(&[0, 1, 4, 8, 6]).forced_winner(), Some(Side::First));
        assert_eq!(after(&[0, 1, 4, 8]).forced_winner(), Some(Side::First));
        assert_eq!(after(&[0, 1, 4]).forced_winner(), None);
        assert_eq!(after(&[0, 3, 1, 4, 8]).forced_winner(), Some(Side::Second));
    }
}
