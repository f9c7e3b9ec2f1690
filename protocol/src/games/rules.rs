//! What a match game is: the one trait that it implements, and the words that all games share.

use serde::{Deserialize, Serialize};

/// All that the engine and the records know of a game.
pub(crate) trait Rules {
    /// What holds for every match of the game.
    fn about() -> About
    where
        Self: Sized;
    /// The step that a player's action stands for. It may still be illegal.
    fn step_for(&self, action: &Action) -> Result<Vec<u8>, Illegal>;
    /// The side that makes the next step.
    fn next_side(&self) -> Side;
    /// Makes the next step, or changes nothing.
    fn apply(&mut self, step: &[u8]) -> Result<(), Illegal>;
    /// What [`Position::legal_actions`](super::Position::legal_actions) gives.
    fn legal_actions(&self) -> Vec<Action>;
    /// How many steps both players have seen.
    fn steps(&self) -> usize;
    /// The result, once the game is played out.
    fn played_out(&self) -> Option<Verdict>;
    /// The result of a match that stops here, if it is already certain.
    fn decided(&self) -> Option<Verdict>;
}

/// What holds for every match of a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct About {
    /// Its name in records, flags and JSON.
    pub(crate) name: &'static str,
    /// Whether both players act at once, in rounds of two steps.
    pub(crate) in_rounds: bool,
    /// A match that is won within this many steps looks thrown, since its loser hardly resisted.
    pub(crate) thrown_within: u16,
}

/// What a player does on their turn.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Marks a cell, counted from 0, row by row.
    Mark(usize),
    /// Answers a round.
    Answer(String),
}

/// Why a step can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The board has no such cell.
    #[error("that cell is not on the board")]
    OffBoard,
    /// The cell has a mark.
    #[error("that cell is taken")]
    Taken,
    /// The step belongs to another game, or to the other side.
    #[error("this game has no such step")]
    Foreign,
}

/// One of a match's two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// Makes the first step, and plays X.
    First = 0,
    /// Plays O.
    Second = 1,
}

impl Side {
    /// Both sides, in the order of play.
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    /// The side that makes the next step after this many, where the two take turns.
    pub fn after(steps: usize) -> Side {
        Side::BOTH[steps % 2]
    }

    /// The opponent's side.
    pub fn other(self) -> Side {
        Side::after(self as usize + 1)
    }
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// That side won.
    Won(Side),
    /// Neither did.
    Drawn,
}

/// Match points or recall points, which come in halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    /// Twice the points.
    pub halves: u32,
}

impl std::fmt::Display for Points {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let half = if self.halves % 2 == 1 { ".5" } else { "" };
        f.pad(&format!("{}{half}", self.halves / 2))
    }
}
