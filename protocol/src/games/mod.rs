//! The rules of the games. A match game is a module that implements `Rules`, and a line in each
//! list of this file. No match here has a wildcard, so the compiler names every list that lacks it.

pub mod caro;
pub(crate) mod clock;
pub mod marks;
pub mod memory;
pub mod party;
#[cfg(test)]
pub(crate) mod reference_data;
mod rules;
#[cfg(test)]
mod tests;
pub mod tictactoe;
pub mod twenty48;

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use self::rules::About;
pub(crate) use self::rules::Rules;
pub use self::rules::{Action, Illegal, Points, Side, Verdict};

/// A game that two players play as a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

    fn about(self) -> About {
        match self {
            Game::TicTacToe => tictactoe::Board::about(),
            Game::Caro => caro::Board::about(),
            Game::Memory => memory::Table::about(),
        }
    }

    /// Its name in records, flags and JSON.
    pub fn name(self) -> &'static str {
        self.about().name
    }

    /// The game with that [`Game::name`].
    pub fn named(name: &str) -> Option<Game> {
        Game::ALL.iter().copied().find(|game| game.name() == name)
    }

    /// Whether its own board ranks by recall points, and not by match points.
    pub(crate) fn ranks_by_recall(self) -> bool {
        self == Game::Memory
    }

    pub(crate) fn thrown_within(self) -> u16 {
        self.about().thrown_within
    }

    /// The game under its latest rules, with its default options.
    pub fn setup(self) -> Setup {
        match self {
            Game::TicTacToe => Setup::TicTacToe,
            Game::Caro => Setup::Caro,
            Game::Memory => Setup::Memory(memory::Options::default()),
        }
    }
}

/// A game under one version of its rules, with its options: what a challenge names.
///
/// A variant's rules never change, since stored matches replay by them. New rules are a new variant
/// with the next number in its [`Spec`], which [`Game::setup`] then gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Spec", try_from = "Spec")]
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

/// A [`Setup`] as it is written, which may name no game that is known.
#[derive(Clone, Debug, Serialize_tuple, Deserialize_tuple)]
pub struct Spec {
    pub game: String,
    pub version: u16,
    #[serde(with = "serde_bytes")]
    pub options: Vec<u8>,
}

impl From<Setup> for Spec {
    fn from(setup: Setup) -> Spec {
        let (version, options) = match setup {
            Setup::TicTacToe | Setup::Caro => (1, Vec::new()),
            Setup::Memory(options) => (1, options.to_bytes().to_vec()),
        };
        Spec { game: setup.game().name().to_owned(), version, options }
    }
}

impl TryFrom<Spec> for Setup {
    type Error = &'static str;

    fn try_from(spec: Spec) -> Result<Setup, Self::Error> {
        let setup = match (Game::named(&spec.game), spec.version, &spec.options[..]) {
            (Some(Game::TicTacToe), 1, []) => Some(Setup::TicTacToe),
            (Some(Game::Caro), 1, []) => Some(Setup::Caro),
            (Some(Game::Memory), 1, options) => memory::Options::from_bytes(options).map(Setup::Memory),
            _ => None,
        };
        setup.ok_or("unknown game, rules or options")
    }
}

/// The state of a match game. It is always one that legal steps lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    /// A tic-tac-toe board.
    TicTacToe(tictactoe::Board),
    /// A caro board.
    Caro(caro::Board),
    /// The rounds of a memory match.
    Memory(memory::Table),
}

impl Position {
    /// The game that it is a position of.
    pub fn game(&self) -> Game {
        match self {
            Position::TicTacToe(_) => Game::TicTacToe,
            Position::Caro(_) => Game::Caro,
            Position::Memory(_) => Game::Memory,
        }
    }

    /// What the player to act may do. It is empty just when the game is over.
    ///
    /// Where any text is an answer, it lists one for each number of characters right, from the
    /// blank answer to the exact one.
    pub fn legal_actions(&self) -> Vec<Action> {
        self.rules().legal_actions()
    }

    /// Makes the next step, or changes nothing.
    pub fn play(&mut self, action: &Action) -> Result<(), Illegal> {
        let step = self.rules().step_for(action)?;
        self.rules_mut().apply(&step)
    }

    /// How many steps both players have seen. A round's two count once both are in.
    pub fn steps(&self) -> usize {
        self.rules().steps()
    }

    /// The side whose turn it is, or `None` in a game where both act at once.
    pub fn turn(&self) -> Option<Side> {
        (!self.game().about().in_rounds).then(|| self.rules().next_side())
    }

    /// The result, once the game is played out.
    pub fn verdict(&self) -> Option<Verdict> {
        self.rules().played_out()
    }

    /// The board as `X`, `O` and `.`, row after row, if the game has one.
    pub fn board_text(&self) -> Option<String> {
        self.marks().map(|board| board.text())
    }

    /// The board, if this is a game of marks on a grid.
    pub fn marks(&self) -> Option<&dyn marks::Marks> {
        match self {
            Position::TicTacToe(board) => Some(board),
            Position::Caro(board) => Some(board),
            Position::Memory(_) => None,
        }
    }

    /// Makes a step that names its side, or changes nothing.
    pub(crate) fn apply(&mut self, side: Side, step: &[u8]) -> Result<(), Illegal> {
        if side != self.rules().next_side() {
            return Err(Illegal::Foreign);
        }
        self.rules_mut().apply(step)
    }

    /// Each side's recall points, which only the memory game gives.
    pub(crate) fn recall(&self) -> [Points; 2] {
        match self {
            Position::Memory(table) => table.recall(),
            Position::TicTacToe(_) | Position::Caro(_) => Default::default(),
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
