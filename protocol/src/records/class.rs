//! The records that a class is made of.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{MatchId, Nonce, PartyId, TournamentId};
use crate::identity::Domain;
use crate::{Name, PlayerId, RealName, RoomId};

/// The record that founds a class. The class's code derives from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Charter {
    pub(crate) organiser: PlayerId,
    pub(crate) at: u32,
    pub(crate) name: Name,
    /// The minutes that the class's days are ahead of UTC's.
    pub(crate) utc_offset: i16,
    /// The public half of the recovery code.
    pub(crate) recovery: PlayerId,
    /// All else can be guessed, so this is what keeps the code secret.
    #[serde(with = "serde_bytes")]
    pub(crate) nonce: [u8; 32],
}

impl Charter {
    /// The class's name.
    pub fn name(&self) -> &Name {
        &self.name
    }
}

/// The recovery code's word that a class has a new organiser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Succession {
    pub(crate) recovery: PlayerId,
    pub(crate) at: u32,
    pub(crate) room: RoomId,
    /// Rises with each, and the highest holds.
    pub(crate) generation: u32,
    pub(crate) organiser: PlayerId,
}

/// A player asks for a seat in a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Request {
    pub(crate) player: PlayerId,
    pub(crate) at: u32,
    pub(crate) room: RoomId,
    /// Rises each time that they ask.
    pub(crate) version: u32,
    pub(crate) name: RealName,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) pick: Option<Pick>,
}

/// A seat that someone has picked from the roll, at a machine that isn't the organiser's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Pick {
    pub(crate) seat: Nonce,
    /// Shows that its player knows the lesson's code, and is of no use to any other.
    pub(crate) proof: Nonce,
}

impl Pick {
    pub(crate) fn new(seat: Nonce, player: PlayerId, code: &str) -> Pick {
        Pick { seat, proof: Nonce(Domain::Lesson.hash(&[&player.0, code.as_bytes()])) }
    }
}

/// One meeting of a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Lesson {
    pub id: Nonce,
    /// In seconds since 1970, by the organiser's clock.
    pub from: u32,
    /// `None` until it has been ended.
    pub until: Option<u32>,
    /// Catches a typo in its code, and is too short to give that away.
    check: u16,
    /// The accounts that have come. Each counts for its seat.
    pub present: BTreeSet<PlayerId>,
}

impl Lesson {
    /// One that starts now, under that code.
    pub fn new(id: Nonce, from: u32, code: &str) -> Lesson {
        Lesson { id, from, until: None, check: Lesson::check_of(id, code), present: BTreeSet::new() }
    }

    fn check_of(id: Nonce, code: &str) -> u16 {
        u16::from_le_bytes(Domain::Lesson.hash(&[&id.0, code.as_bytes()]))
    }

    /// Whether that seems to be its code.
    pub fn takes(&self, code: &str) -> bool {
        self.check == Lesson::check_of(self.id, code)
    }

    /// Gives it another code.
    pub fn set_code(&mut self, code: &str) {
        self.check = Lesson::check_of(self.id, code);
    }
}

/// What the organiser allows and asks of the class just now. The default is how a class begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClassRules {
    /// Whether every screen and clock stands still.
    pub paused: bool,
    /// The names of the games that students may not start.
    pub barred: BTreeSet<String>,
    /// Whether students may open tournaments.
    pub open_events: bool,
    /// The tournament that everyone who is in plays, without being asked.
    pub activity: Option<TournamentId>,
}

/// What a class and its organiser are called, where an account's name or a room's can't spell that.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Titles {
    pub class: Option<RealName>,
    pub organiser: Option<RealName>,
}

/// An organiser's word on one subject. It counts only while its signer is the organiser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct ClassRuling {
    pub(crate) signer: PlayerId,
    pub(crate) at: u32,
    pub(crate) room: RoomId,
    /// Above that of all the signer's rulings that their machine had seen. No clock is trusted.
    pub(crate) version: u64,
    pub(crate) says: Says,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Says {
    Seat(Box<Seating>),
    Removed(PlayerId, bool),
    Void(MatchId, bool),
    Chat(bool),
    /// Gives an open match to that player, or with `None` takes that back.
    Award(MatchId, Option<PlayerId>),
    /// The ids of the seats on the roll, in its order.
    Roll(Vec<Nonce>),
    Lesson(Box<Lesson>),
    Rules(Box<ClassRules>),
    Titles(Box<Titles>),
    /// Takes over a party that an earlier organiser led, and says whether it is void.
    Party(PartyId, bool),
}

/// What a ruling is about. A later one on the same subject replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Subject {
    Chat,
    Seat(Nonce),
    Removed(PlayerId),
    Void(MatchId),
    Award(MatchId),
    Roll,
    Lesson(Nonce),
    Rules,
    Titles,
    Party(PartyId),
}

/// All that there is to one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Seating {
    pub(crate) id: Nonce,
    pub(crate) name: RealName,
    pub(crate) holder: PlayerId,
    pub(crate) silenced: bool,
    pub(crate) former: Vec<Former>,
    /// Matches of former accounts that count though their dates are too late, since the organiser
    /// had seen them by then.
    pub(crate) late: Vec<MatchId>,
}

/// An account that once held a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Former {
    pub(crate) player: PlayerId,
    /// Its matches count for the seat if they are dated before this.
    pub(crate) until: u32,
    /// The version of its last request by then, so that only a later one shows as waiting.
    pub(crate) asked: u32,
}

impl Says {
    pub(crate) fn subject(&self) -> Subject {
        match self {
            Says::Seat(seating) => Subject::Seat(seating.id),
            Says::Removed(player, _) => Subject::Removed(*player),
            Says::Void(id, _) => Subject::Void(*id),
            Says::Chat(_) => Subject::Chat,
            Says::Award(id, _) => Subject::Award(*id),
            Says::Roll(_) => Subject::Roll,
            Says::Lesson(lesson) => Subject::Lesson(lesson.id),
            Says::Rules(_) => Subject::Rules,
            Says::Titles(_) => Subject::Titles,
            Says::Party(id, _) => Subject::Party(*id),
        }
    }
}
