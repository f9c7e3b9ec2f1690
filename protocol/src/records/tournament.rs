//! The records of a tournament: its start, and rulings on players who don't play.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::Nonce;
use crate::codec::encode;
use crate::games::Setup;
use crate::identity::{Domain, Signature};
use crate::limits::{ARENA_ENTRANTS, ENTRANTS};
use crate::{PlayerId, SecretKey};

fixed_bytes! {
    /// A tournament: the start of its plan's hash.
    pub TournamentId, 16
}

/// How a tournament's players are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// Everyone plays everyone once.
    RoundRobin,
    /// The loser of each pairing is out.
    Knockout,
    /// For a set time, whoever is free plays. It starts by an [`Arena`](super::Arena), and never by a
    /// [`Tournament`].
    Arena,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[Format::RoundRobin, Format::Knockout, Format::Arena];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Format::RoundRobin => "round_robin",
            Format::Knockout => "knockout",
            Format::Arena => "arena",
        }
    }

    /// How many players it starts with, and how many it takes.
    pub fn entrants(self) -> RangeInclusive<usize> {
        if self == Format::Arena { ARENA_ENTRANTS } else { ENTRANTS }
    }
}

/// What an organiser proposes, and each entrant signs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Plan {
    /// The game and its options.
    pub setup: Setup,
    /// How players are paired.
    pub format: Format,
    /// Who opened it, starts it and gives walkovers.
    pub organiser: PlayerId,
    /// When it opened, in seconds since 1970.
    pub at: u32,
    /// Makes it distinct.
    pub nonce: Nonce,
}

impl Plan {
    /// The tournament's id.
    pub fn id(&self) -> TournamentId {
        TournamentId(Domain::Plan.hash(&[&encode(self)]))
    }
}

/// A tournament that has started. Its signatures are the organiser's, then each entrant's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Tournament {
    /// What was agreed.
    pub plan: Plan,
    /// Who plays, in ascending order.
    pub entrants: Vec<PlayerId>,
}

impl Tournament {
    /// A player's word that they enter a tournament.
    pub(crate) fn entry(key: &SecretKey, id: TournamentId) -> Signature {
        key.sign(Domain::Entry, &id.0)
    }
}

/// Ties a match to a tournament, in its terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Fixture {
    /// The tournament.
    pub tournament: TournamentId,
    /// How often these two have already played in it, after draws or interruptions.
    pub attempt: u8,
}

/// The word that a player is absent from a tournament. A result that was played stands anyway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Ruling {
    /// Who says so. Only the organiser's word and the player's own count.
    pub signer: PlayerId,
    /// When, in seconds since 1970.
    pub at: u32,
    /// The tournament.
    pub tournament: TournamentId,
    /// Who is absent.
    pub player: PlayerId,
    /// From which round, counted from 0.
    pub round: u8,
    /// Whether they withdraw from every later round too. Otherwise it is a walkover.
    pub withdrawal: bool,
}
