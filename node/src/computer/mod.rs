//! Computer players: one module a game, and the bot that plays them over the network.

mod bot;
mod caro;
pub mod hint;
mod memory;
mod tictactoe;

pub use bot::Bot;
use parlor_protocol::games::Position;
use rand::Rng;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Careless.
    Easy,
    /// Like a person.
    #[default]
    Normal,
    /// As well as it can, but with a good person's memory.
    Hard,
    /// As well as it can. It never loses at tic-tac-toe, and forgets nothing.
    Perfect,
}

impl Level {
    /// Every level.
    pub const ALL: &[Level] = &[Level::Easy, Level::Normal, Level::Hard, Level::Perfect];

    /// Its name in flags.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard", "perfect"][self as usize]
    }
}

/// The cell that the computer marks, in a board game that isn't over. It may think for a second.
pub fn choose(position: &Position, level: Level, random: &mut impl Rng) -> Option<usize> {
    match position {
        Position::TicTacToe(board) => tictactoe::choose(board, level, random),
        Position::Caro(board) => caro::choose(board, level, random),
        _ => None,
    }
}
