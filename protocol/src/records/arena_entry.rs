//! The record by which a player joins an arena, and signs off from it.

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{MatchId, TournamentId};
use crate::PlayerId;

/// A player's word that they are in an arena, or that they have done with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct ArenaEntry {
    pub(crate) player: PlayerId,
    pub(crate) at: u32,
    pub(crate) tournament: TournamentId,
    /// Rises with each of theirs.
    pub(crate) version: u32,
    /// How many entrants they found on joining, or 0 if they entered before the start. When too many
    /// join at once, the lowest are in.
    pub(crate) place: u16,
    pub(crate) phase: Phase,
    /// Once they have done: the matches that they had finished by then, ascending.
    pub(crate) counted: Vec<MatchId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    In,
    /// They can join again.
    Left,
    /// The time was up by their clock.
    Finished,
}

impl ArenaEntry {
    /// Whether they have done, and that match isn't among those that they count.
    pub(crate) fn leaves_out(&self, id: MatchId) -> bool {
        self.phase != Phase::In && self.counted.binary_search(&id).is_err()
    }
}
