//! The record of who was there when a match broke off.

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::MatchId;
use crate::PlayerId;

/// A player's word on a match that was neither played out nor forfeited. It counts only beside that match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Attendance {
    /// Whose word it is.
    pub player: PlayerId,
    /// When the match began, in seconds since 1970.
    pub at: u32,
    /// The match.
    pub match_id: MatchId,
    /// What they say.
    pub word: Word,
}

/// What a player says of a match that broke off. Of two from one player, the later in this list stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Word {
    /// They were there, so no claim against them wins.
    Stayed,
    /// They were there, and the opponent left after this many steps.
    Claims(u16),
    /// They left. A host signs this for a guest who didn't come back.
    Left,
}
