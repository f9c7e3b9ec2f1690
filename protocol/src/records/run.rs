//! The record of a game of 2048.

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::Nonce;
use crate::PlayerId;
use crate::games::twenty48::{Moves, Size};
use crate::identity::Domain;

/// A game of 2048. It holds no score: that is whatever its moves replay to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Run {
    /// Who played it.
    pub player: PlayerId,
    /// When it ended, in seconds since 1970.
    pub at: u32,
    /// The epoch of the player's profile then.
    pub epoch: u32,
    /// Whether a program played it.
    pub bot: bool,
    /// The board's size.
    pub size: Size,
    /// Whether it used undo or a hint.
    pub assisted: bool,
    /// With the player's key, this gives the tiles.
    pub nonce: Nonce,
    /// The time played, on the player's word.
    pub seconds: u32,
    /// Every move.
    pub moves: Moves,
}

/// What a [`Run`] replays to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Who played it.
    pub player: PlayerId,
    /// The epoch that it belongs to.
    pub epoch: u32,
    /// Whether a program played it.
    pub bot: bool,
    /// The board's size.
    pub size: Size,
    /// Whether it used undo or a hint.
    pub assisted: bool,
    /// The final score.
    pub score: u64,
    /// The number of moves.
    pub steps: usize,
}

impl Run {
    /// The seed of the tiles. The player's key is in it, so a run is worthless under another name.
    pub fn seed(player: PlayerId, nonce: Nonce) -> [u8; 32] {
        Domain::Tiles.hash(&[&player.0, &nonce.0])
    }
}
