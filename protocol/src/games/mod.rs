//! The rules of the games. A match game is a module here and a line in each list below.

pub mod caro;
pub mod marks;
pub mod memory;
pub mod tictactoe;
pub mod twenty48;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

/// A game that two players play as a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Three in a row on 3×3.
    TicTacToe,
    /// Five in a row on 15×15.
    Caro,
    /// Typing back a sequence that has vanished.
    Memory,
}

impl Game {
    /// Every match game.
    pub const ALL: &[Game] = &[Game::TicTacToe, Game::Caro, Game::Memory];

    /// Its name in records, flags and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Game::TicTacToe => "tictactoe",
            Game::Caro => "caro",
            Game::Memory => "memory",
        }
    }

    /// The game with that [`Game::name`].
    pub fn named(name: &str) -> Option<Game> {
        Game::ALL.iter().copied().find(|game| game.name() == name)
    }

    /// Whether its own board ranks by recall points, and not by match points.
    pub(crate) fn ranks_by_recall(self) -> bool {
        self == Game::Memory
    }

    /// The game with its default options.
    pub fn setup(self) -> Setup {
        match self {
            Game::TicTacToe => Setup::TicTacToe,
            Game::Caro => Setup::Caro,
            Game::Memory => Setup::Memory(memory::Options::default()),
        }
    }
}

/// A game with its options: what a challenge names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Spec", try_from = "Spec")]
#[non_exhaustive]
pub enum Setup {
    /// Tic-tac-toe, which has no options.
    TicTacToe,
    /// Caro, which has no options.
    Caro,
    /// The memory game.
    Memory(memory::Options),
}

impl Setup {
    /// The game that it sets up.
    pub fn game(self) -> Game {
        match self {
            Setup::TicTacToe => Game::TicTacToe,
            Setup::Caro => Game::Caro,
            Setup::Memory(_) => Game::Memory,
        }
    }

    /// The position before the first step. All of a match's chance comes from `seed`.
    pub fn start(self, seed: &[u8; 32]) -> Position {
        match self {
            Setup::TicTacToe => Position::TicTacToe(tictactoe::Board::default()),
            Setup::Caro => Position::Caro(caro::Board::default()),
            Setup::Memory(options) => Position::Memory(memory::Table::new(options, seed)),
        }
    }
}

/// Changed rules will be a new version beside this one, so that old records still replay.
pub(crate) const RULES_VERSION: u16 = 1;

/// A [`Setup`] as it is written, which may name a game from a later release.
#[derive(Clone, Debug, Serialize_tuple, Deserialize_tuple)]
#[doc(hidden)]
pub struct Spec {
    pub game: String,
    pub version: u16,
    #[serde(with = "serde_bytes")]
    pub options: Vec<u8>,
}

impl From<Setup> for Spec {
    fn from(setup: Setup) -> Spec {
        let options = match setup {
            Setup::Memory(options) => options.to_bytes().to_vec(),
            _ => Vec::new(),
        };
        Spec { game: setup.game().name().to_owned(), version: RULES_VERSION, options }
    }
}

impl TryFrom<Spec> for Setup {
    type Error = &'static str;

    fn try_from(spec: Spec) -> Result<Setup, Self::Error> {
        let setup = match Game::named(&spec.game).filter(|_| spec.version == RULES_VERSION) {
            Some(Game::Memory) => memory::Options::from_bytes(&spec.options).map(Setup::Memory),
            game => game.filter(|_| spec.options.is_empty()).map(Game::setup),
        };
        setup.ok_or("unknown game, rules or options")
    }
}

/// The state of a match game. It is always one that legal steps lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Position {
    /// A tic-tac-toe board.
    TicTacToe(tictactoe::Board),
    /// A caro board.
    Caro(caro::Board),
    /// The rounds of a memory match.
    Memory(memory::Table),
}

impl Position {
    /// The board, if this is a game of marks on a grid.
    pub fn marks(&self) -> Option<&dyn marks::Marks> {
        match self {
            Position::TicTacToe(board) => Some(board),
            Position::Caro(board) => Some(board),
            Position::Memory(_) => None,
        }
    }

    /// The board to play on, if this is a game of marks on a grid.
    pub fn marks_mut(&mut self) -> Option<&mut dyn marks::Marks> {
        match self {
            Position::TicTacToe(board) => Some(board),
            Position::Caro(board) => Some(board),
            Position::Memory(_) => None,
        }
    }

    pub(crate) fn rules(&self) -> &dyn Rules {
        match self {
            Position::TicTacToe(board) => board,
            Position::Caro(board) => board,
            Position::Memory(table) => table,
        }
    }

    pub(crate) fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            Position::TicTacToe(board) => board,
            Position::Caro(board) => board,
            Position::Memory(table) => table,
        }
    }
}

/// All that the engine and the records know of a game. Steps alternate, first seat first.
pub(crate) trait Rules {
    /// The step that a player's action stands for. It may still be illegal.
    fn step_for(&self, action: &Action) -> Result<Vec<u8>, Illegal>;
    /// Makes the next step, or changes nothing.
    fn apply(&mut self, step: &[u8]) -> Result<(), Illegal>;
    /// The result, once the game is played out.
    fn played_out(&self) -> Option<Verdict>;
    /// The result of a match that stops here, if it is already certain.
    fn decided(&self) -> Option<Verdict>;
    /// How the next step is timed.
    fn pace(&self) -> Pace;
    /// Each seat's recall points so far.
    fn recall(&self) -> [Points; 2] {
        Default::default()
    }
}

/// How a game's steps are timed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pace {
    /// One player acts at a time, and forfeits when this limit passes.
    Turns(Duration),
    /// Both act at once on a prompt, two steps to a round.
    Rounds { review: Duration, countdown: Duration, show: Duration, answer: Duration },
}

/// What a player does on their turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Marks a cell, counted from 0, row by row.
    Mark(usize),
    /// Answers a round.
    Answer(String),
}

/// Why a step can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
    /// The step belongs to another game.
    #[error("this game has no such step")]
    Foreign,
}

/// One of a match's two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seat {
    /// Makes the first step, and plays X.
    First = 0,
    /// Plays O.
    Second = 1,
}

impl Seat {
    /// Both seats, in the order of play.
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    /// The seat that makes the next step after this many.
    pub fn after(steps: usize) -> Seat {
        Seat::BOTH[steps % 2]
    }

    /// The opponent's seat.
    pub fn other(self) -> Seat {
        Seat::after(self as usize + 1)
    }
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// That seat won.
    Won(Seat),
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
