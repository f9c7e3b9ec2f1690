//! The levels that every game shares.

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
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
        match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Hard => "hard",
            Level::Perfect => "perfect",
        }
    }
}

/// How a computer player is set up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    pub(super) level: Level,
    /// The length of sequence that it recalls exactly half the time, in place of its level's.
    pub(super) span: Option<u8>,
}
