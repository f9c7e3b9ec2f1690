//! The open LAN and its private rooms, and where each machine is.
//!
//! Keys and file names are the real ones. What stands for libp2p's private network is that two
//! nodes connect only if their keys are equal.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use parlor_node::{Password, Room};
use parlor_protocol::records::{Charter, Verified};
use parlor_protocol::{Name, RecoveryCode, RoomId, SecretKey, Venue, testing};
use parlor_storage::accounts::class_code;
use rand::{Rng, RngExt};

use super::plan::Bug;

/// The class is founded by the owner of the first machine.
pub(super) static CHARTER: LazyLock<Verified> = LazyLock::new(|| charter(&testing::key(0), 1_800_000_000));

fn name() -> Name {
    Name::new("10A").expect("it is a name")
}

pub(super) fn recovery_code() -> RecoveryCode {
    RecoveryCode::new([7; 16])
}

pub(super) fn charter(founder: &SecretKey, at: u32) -> Verified {
    Charter::sign(founder, at, name(), 7 * 60, recovery_code().public(), [7; 32])
        .expect("the offset is a time zone's")
}

/// Where a node runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Open,
    Class,
    /// The class's name with a mistyped secret, which is a room of its own.
    Mistyped,
}

impl Place {
    pub(super) const ALL: [Place; 3] = [Place::Open, Place::Class, Place::Mistyped];

    fn room(self) -> Option<&'static Room> {
        static CLASS: LazyLock<Room> =
            LazyLock::new(|| Room::of_class(name(), &class_code(&name(), CHARTER.id())));
        static MISTYPED: LazyLock<Room> = LazyLock::new(|| Room::new(name(), &Password::new("bí mật")));
        match self {
            Place::Open => None,
            Place::Class => Some(&CLASS),
            Place::Mistyped => Some(&MISTYPED),
        }
    }

    pub(super) fn room_id(self) -> Option<RoomId> {
        self.room().map(|room| room.id().parse().expect("a room's id is one"))
    }

    /// The real one, but that it knows the charter without stretching it at every start.
    pub(super) fn venue(self, bug: Option<Bug>) -> Venue {
        match Room::venue(self.room()) {
            Venue::Class(room, _) if bug == Some(Bug::TakesAnyCharter) => {
                Venue::Class(room, Arc::new(|_| true))
            }
            Venue::Class(room, _) => Venue::Class(room, Arc::new(|record| record.id() == CHARTER.id())),
            other => other,
        }
    }

    /// The file that holds its replica.
    pub(super) fn file(self, bug: Option<Bug>) -> PathBuf {
        let room = self.room().filter(|_| bug != Some(Bug::SharesOneReplica));
        parlor_storage::store::path(Path::new(""), room.map(Room::id))
    }

    pub(super) fn admits(self, other: Place, bug: Option<Bug>) -> bool {
        self.room() == other.room() || bug == Some(Bug::SkipsRoomKey)
    }
}

/// Where a machine is, and has been.
pub(super) struct Itinerary {
    /// The place of its latest run.
    pub(super) place: Place,
    /// The place of its next.
    pub(super) next: Place,
    pub(super) visited: BTreeSet<Place>,
    pub(super) wanders: bool,
}

impl Itinerary {
    pub(super) fn staying(place: Place) -> Itinerary {
        Itinerary { place, next: place, visited: [place].into(), wanders: false }
    }

    /// A cheat stays put, since any member can copy what they have seen to another room.
    pub(super) fn any(honest: bool, random: &mut impl Rng) -> Itinerary {
        Itinerary { wanders: honest && random.random_bool(0.6), ..Itinerary::staying(any_place(random)) }
    }

    /// Goes where it is bound, as its node starts.
    pub(super) fn arrive(&mut self) -> Place {
        self.place = self.next;
        self.visited.insert(self.place);
        self.place
    }

    /// Whether its node runs there, or will when it next starts.
    pub(super) fn is_bound_for(&self, place: Place) -> bool {
        self.next == place
    }
}

pub(super) fn any_place(random: &mut impl Rng) -> Place {
    Place::ALL[random.random_range(0..5) / 2]
}
