//! Where a replica is, which decides the records that belong in it.

use std::fmt;
use std::sync::Arc;

use crate::RoomId;
use crate::records::{Claim, Set, Verified};

/// Whether a charter is the one that a class's code derives from. It stretches the charter, and so is slow.
type CharterTest = Arc<dyn Fn(&Verified) -> bool + Send + Sync>;

/// Where a replica is.
#[derive(Clone, Default)]
pub enum Venue {
    /// In no room.
    #[default]
    OpenLan,
    /// A private room.
    Room(RoomId),
    /// A private room whose secret is a class's code.
    Class(RoomId, CharterTest),
}

impl Venue {
    pub(crate) fn room(&self) -> Option<RoomId> {
        match self {
            Venue::OpenLan => None,
            Venue::Room(room) | Venue::Class(room, _) => Some(*room),
        }
    }

    pub(crate) fn keeps(&self, set: Set) -> bool {
        match set {
            Set::Class => matches!(self, Venue::Class(..)),
            Set::Roaming => self.room().is_some(),
            Set::Profiles
            | Set::Forfeits
            | Set::Attendances
            | Set::Matches(_)
            | Set::Runs
            | Set::Tournaments(_)
            | Set::Absences
            | Set::Arenas(_)
            | Set::Events
            | Set::Parties => true,
        }
    }

    /// Whether a record that names its room names this one. A charter can't, so this says little of one.
    pub(crate) fn may_hold(&self, claim: &Claim) -> bool {
        self.keeps(claim.set()) && claim.room().is_none_or(|room| Some(room) == self.room())
    }

    /// Whether a record belongs here. For a charter that takes as long as checking a password.
    pub fn holds(&self, record: &Verified) -> bool {
        match (record.claim(), self) {
            (Claim::Charter(_), Venue::Class(_, is_ours)) => is_ours(record),
            (claim, _) => self.may_hold(claim),
        }
    }
}

impl fmt::Debug for Venue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Venue({:?})", self.room())
    }
}
