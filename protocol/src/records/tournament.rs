//! The record that starts a tournament, in any format.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::Nonce;
use crate::codec::encode;
use crate::games::Setup;
use crate::identity::{Domain, Signature};
use crate::limits::{ARENA_ENTRANTS, ARENA_LENGTHS, ENTRANTS};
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
    /// For a set time, whoever is free plays.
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

/// A tournament that has started.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Tournament {
    /// What was agreed.
    pub plan: Plan,
    /// Who plays, in ascending order. An arena names nobody, since anyone can join it later.
    pub entrants: Vec<PlayerId>,
    /// How long it runs, if it is an arena.
    pub seconds: Option<u32>,
}

/// The body of a tournament's record, which its organiser signs.
#[derive(Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Start {
    pub(crate) tournament: Tournament,
    /// Each entrant's [`Tournament::entry`].
    pub(crate) entries: Vec<Signature>,
}

impl Start {
    pub(super) fn has_every_entry(&self) -> bool {
        let (id, entrants) = (self.tournament.plan.id(), &self.tournament.entrants);
        let mut pairs = entrants.iter().zip(&self.entries);
        entrants.len() == self.entries.len()
            && pairs.all(|(player, entry)| player.signed(Domain::Entry, &id.0, entry))
    }
}

impl Tournament {
    pub(crate) fn length(&self) -> Option<Duration> {
        self.seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }

    pub(crate) fn is_valid(&self) -> bool {
        match self.plan.format {
            Format::Arena => {
                self.entrants.is_empty() && self.length().is_some_and(|it| ARENA_LENGTHS.contains(&it))
            }
            Format::RoundRobin | Format::Knockout => {
                self.seconds.is_none()
                    && ENTRANTS.contains(&self.entrants.len())
                    && self.entrants.is_sorted_by(|one, other| one < other)
            }
        }
    }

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
