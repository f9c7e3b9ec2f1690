//! What an account keeps to itself.

use std::collections::{BTreeMap, BTreeSet};

use parlor_protocol::PlayerId;
use parlor_protocol::games::twenty48::{Moves, Size};
use parlor_protocol::records::Nonce;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Vault {
    /// The epoch of the account's profile, and the profile's time once it has been reset.
    pub epoch: u32,
    pub reset_at: Option<u32>,
    pub game: Option<SavedGame>,
    pub history: Vec<Kept>,
    /// The best signed 2048 runs, by the room that they were played in; "" is the open LAN.
    pub runs: BTreeMap<String, Vec<ByteBuf>>,
    /// Offline wins, losses and draws, by game and mode.
    pub tallies: BTreeMap<String, [u32; 3]>,
    /// The best memory span, by alphabet.
    pub spans: BTreeMap<String, usize>,
    /// The board games that are being played on one device, by game.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub boards: BTreeMap<String, SavedBoard>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<SavedPractice>,
    pub muted: BTreeSet<PlayerId>,
    /// Whether the account has been any class's organiser, after which it never roams.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub organiser: bool,
    /// Whether the account had roamed before it was exported, after which it never organises.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub roamed: bool,
}

/// A board game against the computer, or for two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedBoard {
    pub level: String,
    pub two_players: bool,
    /// Whether the computer has started.
    pub second: bool,
    pub moves: Vec<usize>,
}

/// A run of memory practice. Its sequence isn't kept, so none is shown twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedPractice {
    pub alphabet: String,
    pub span: usize,
    pub misses: u8,
}

/// A game of 2048 in progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub size: Size,
    pub nonce: Nonce,
    /// The position that it started from, if it is a study.
    pub study: Option<Vec<Vec<u64>>>,
    pub moves: Moves,
    pub millis: u64,
    pub undo: bool,
    pub assisted: bool,
}

/// A finished game of 2048 that the player chose to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    /// When it ended, in seconds since 1970.
    pub at: u32,
    /// The board's size.
    pub size: Size,
    /// The final score.
    pub score: u64,
    /// The number of moves.
    pub steps: usize,
    /// The time played.
    pub seconds: u32,
    /// Whether it used undo or a hint.
    pub assisted: bool,
}
