//! The rows of a form that each choose one of a few values.

use parlor_protocol::games::memory::{self, Alphabet, Mode};
use parlor_protocol::games::party::Kind;
use parlor_protocol::games::{Game, Setup};
use parlor_protocol::records::Format;
use serde::{Deserialize, Serialize};

/// Something that can be chosen. Its kind says which row it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Game(Game),
    Mode(Mode),
    Alphabet(Alphabet),
    Format(Format),
    /// The length of an arena or a race.
    Minutes(u64),
    /// Whether an organiser enters their own tournament.
    Plays(bool),
    Party(Kind),
    /// The sequences of a party.
    Rounds(usize),
    /// 0 is none.
    Teams(u8),
    BySpeed(bool),
    AccentsCount(bool),
    /// Whether a party's rounds wait for its leader.
    Waits(bool),
}

/// One row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub values: Vec<Value>,
    pub chosen: Value,
}

impl Choice {
    pub(super) fn of<T: Copy>(kind: fn(T) -> Value, all: &[T], chosen: T) -> Choice {
        Choice { values: all.iter().copied().map(kind).collect(), chosen: kind(chosen) }
    }
}

/// The game that a player last chose, and the options that they last chose for each.
#[derive(Clone, Copy, Debug)]
pub struct Preferred {
    pub game: Game,
    memory: memory::Options,
}

impl Default for Preferred {
    fn default() -> Preferred {
        Preferred { game: Game::TicTacToe, memory: memory::Options::default() }
    }
}

impl Preferred {
    /// That game, with those options.
    pub fn setup(self, game: Game) -> Setup {
        match game {
            Game::Memory => Setup::Memory(self.memory),
            Game::TicTacToe | Game::Caro => game.setup(),
        }
    }

    /// The rows for one game's options.
    pub fn options(self, game: Game) -> Vec<Choice> {
        match game {
            Game::Memory => vec![
                Choice::of(Value::Mode, Mode::ALL, self.memory.mode),
                Choice::of(Value::Alphabet, Alphabet::ALL, self.memory.alphabet),
            ],
            Game::TicTacToe | Game::Caro => Vec::new(),
        }
    }

    /// The row for the game, and then those for its options.
    pub fn choices(self) -> Vec<Choice> {
        [vec![Choice::of(Value::Game, Game::ALL, self.game)], self.options(self.game)].concat()
    }

    /// Takes a value of one of those rows, and ignores any other.
    pub(super) fn choose(&mut self, value: Value) {
        match value {
            Value::Game(game) => self.game = game,
            Value::Mode(mode) => self.memory.mode = mode,
            Value::Alphabet(alphabet) => self.memory.alphabet = alphabet,
            _ => {}
        }
    }
}
