//! The levels that every game shares.

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Careless.
    Easy,
    Casual,
    /// Like a person.
    #[default]
    Normal,
    Club,
    /// It looks ahead, never loses at tic-tac-toe, and has a good person's memory.
    Hard,
    Expert,
    Master,
    /// As well as it can. It forgets nothing.
    Perfect,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: &[Level] = &[
        Level::Easy,
        Level::Casual,
        Level::Normal,
        Level::Club,
        Level::Hard,
        Level::Expert,
        Level::Master,
        Level::Perfect,
    ];

    /// Its name in flags.
    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Casual => "casual",
            Level::Normal => "normal",
            Level::Club => "club",
            Level::Hard => "hard",
            Level::Expert => "expert",
            Level::Master => "master",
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
