//! What the games of X and O on a grid have in common.

use super::rules::{About, Action, Illegal, Rules, Side, Verdict};

/// A square board on which two sides take turns to mark cells, counted from 0, row by row.
pub trait Marks {
    /// The number of cells along an edge.
    fn width(&self) -> usize;
    /// The cells marked so far, in order.
    fn moves(&self) -> &[u8];
    /// Whose mark is in a cell.
    fn mark(&self, cell: usize) -> Option<Side>;
    /// The cells of the row that won, or none.
    fn winning_line(&self) -> Vec<usize>;
    /// The result, once the game is over.
    fn verdict(&self) -> Option<Verdict>;
    /// Marks a cell for the side whose turn it is.
    fn play(&mut self, cell: usize) -> Result<(), Illegal>;

    /// The side whose turn it is.
    fn turn(&self) -> Side {
        Side::after(self.moves().len())
    }

    /// The board as `X`, `O` and `.`, row after row.
    fn text(&self) -> String {
        let letter = |cell| match self.mark(cell) {
            Some(Side::First) => 'X',
            Some(Side::Second) => 'O',
            None => '.',
        };
        (0..self.width() * self.width()).map(letter).collect()
    }
}

/// What a game of marks adds to be played over the network.
pub(super) trait MatchMarks: Marks {
    const ABOUT: About;

    /// The side that can force a win soon enough for an interrupted match to count as won.
    fn forced_winner(&self) -> Option<Side>;

    /// The check that comes before every move.
    fn allow(&self, cell: usize) -> Result<(), Illegal> {
        match self.verdict() {
            Some(_) => Err(Illegal::Over),
            None if cell >= self.width() * self.width() => Err(Illegal::OffBoard),
            None if self.mark(cell).is_some() => Err(Illegal::Taken),
            None => Ok(()),
        }
    }
}

impl<Board: MatchMarks> Rules for Board {
    fn about() -> About {
        Board::ABOUT
    }

    fn step_for(&self, action: &Action) -> Result<Vec<u8>, Illegal> {
        match *action {
            Action::Mark(cell) => Ok(vec![u8::try_from(cell).map_err(|_| Illegal::OffBoard)?]),
            Action::Answer(_) => Err(Illegal::Foreign),
        }
    }

    fn next_side(&self) -> Side {
        self.turn()
    }

    fn apply(&mut self, step: &[u8]) -> Result<(), Illegal> {
        match *step {
            [cell] => self.play(cell.into()),
            _ => Err(Illegal::Foreign),
        }
    }

    fn legal_actions(&self) -> Vec<Action> {
        let cells = 0..self.width() * self.width();
        cells.filter(|cell| self.allow(*cell).is_ok()).map(Action::Mark).collect()
    }

    fn steps(&self) -> usize {
        self.moves().len()
    }

    fn played_out(&self) -> Option<Verdict> {
        self.verdict()
    }

    fn decided(&self) -> Option<Verdict> {
        self.verdict().or_else(|| self.forced_winner().map(Verdict::Won))
    }
}
