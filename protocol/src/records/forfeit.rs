//! The record of giving a match up.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::MatchId;
use crate::PlayerId;

/// A player's word that they lost a match by leaving it. It counts only beside that match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Forfeit {
    /// Who left.
    pub player: PlayerId,
    /// When the match began, in seconds since 1970.
    pub at: u32,
    /// The match.
    pub match_id: MatchId,
}
