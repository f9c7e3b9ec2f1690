//! The record of a party: who plays, in which teams, and whether it was ended early.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::Nonce;
use crate::codec::encode;
use crate::games::party::Kind;
use crate::identity::{Domain, Signature};
use crate::limits::{MAX_TITLE_CHARS, PARTY_PLAYERS, PARTY_TEAMS};
use crate::text::is_plain;
use crate::{PlayerId, SecretKey};

fixed_bytes! {
    /// A party: the start of its plan's hash.
    pub PartyId, 16
}

/// What every record of a party names it by, so that each says who must have signed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct PartyPlan {
    pub kind: Kind,
    pub leader: PlayerId,
    /// When it opened, in seconds since 1970. All its records bear this date.
    pub at: u32,
    /// Makes it distinct.
    pub nonce: Nonce,
}

impl PartyPlan {
    pub fn id(&self) -> PartyId {
        PartyId(Domain::Party.hash(&[&encode(self)]))
    }
}

/// Its leader signs one at the start, and another whenever any of it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Party {
    pub(crate) plan: PartyPlan,
    /// Rises with each, and the highest holds.
    pub(crate) version: u32,
    pub(crate) title: Option<String>,
    /// In ascending order.
    pub(crate) members: Vec<Member>,
    /// The rounds that it had, if it didn't end with its last.
    pub(crate) ended_after: Option<usize>,
    /// Whether its leader has taken it off the boards.
    pub(crate) is_void: bool,
}

/// A player of a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Member {
    pub(crate) player: PlayerId,
    /// From 0.
    pub(crate) team: Option<u8>,
    /// Their word that they join, so that nobody is on a table unasked.
    pub(crate) entry: Signature,
}

impl Member {
    pub(crate) fn entry(key: &SecretKey, party: PartyId) -> Signature {
        key.sign(Domain::Joining, &party.0)
    }

    pub(crate) fn has_joined(&self, party: PartyId) -> bool {
        self.player.signed(Domain::Joining, &party.0, &self.entry)
    }
}

impl Party {
    pub(super) fn is_valid(&self) -> bool {
        self.title.as_ref().is_none_or(|title| is_plain(title, MAX_TITLE_CHARS))
            && self.members.len() <= *PARTY_PLAYERS.end()
            && self.members.is_sorted_by(|one, next| one.player < next.player)
            && self
                .members
                .iter()
                .all(|it| it.player != self.plan.leader && it.team < Some(*PARTY_TEAMS.end()))
    }

    pub(super) fn has_every_entry(&self) -> bool {
        let id = self.plan.id();
        self.members.iter().all(|member| member.has_joined(id))
    }
}
