//! The kinds of party.

use serde::{Deserialize, Serialize};

/// What a party plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Questions,
    Memory,
    #[serde(rename = "2048")]
    Race,
}

impl Kind {
    pub const ALL: &[Kind] = &[Kind::Questions, Kind::Memory, Kind::Race];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Kind::Questions => "questions",
            Kind::Memory => "memory",
            Kind::Race => "2048",
        }
    }
}
