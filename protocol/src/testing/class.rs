//! A made-up class, whose code nobody has to stretch.

use std::sync::Arc;

use crate::identity::Domain;
use crate::records::{Charter, Nonce, Roaming, Verified};
use crate::replica::{ClassAct, ClassRefusal, Replica};
use crate::{Name, RecoveryCode, RoomId, SecretKey, Venue};

pub const ROOM: RoomId = RoomId([10; 8]);

pub fn recovery_code() -> RecoveryCode {
    RecoveryCode::new([9; 16])
}

/// The charter of a class in Hanoi.
pub fn charter(founder: &SecretKey, at: u32) -> Verified {
    let name = Name::new("10A").expect("it is a name");
    Charter::sign(founder, at, name, 7 * 60, recovery_code().public(), [8; 32])
        .expect("the offset is a time zone's")
}

pub fn class_venue(charter: &Verified) -> Venue {
    let id = charter.id();
    Venue::Class(ROOM, Arc::new(move |record| record.id() == id))
}

/// The records of an act, on a machine with that replica.
pub fn act(
    replica: &Replica,
    key: &SecretKey,
    now: u32,
    act: ClassAct,
) -> Result<Vec<Verified>, ClassRefusal> {
    let mut last = Domain::Coin.hash(&[&replica.digest().0, &now.to_be_bytes()]);
    let mut nonce = || {
        last = Domain::Coin.hash(&[&last]);
        Nonce(last)
    };
    replica.sign_act(ROOM, key, now, &mut nonce, act)
}

pub fn roaming_copy(key: &SecretKey, room: RoomId, version: u64) -> Verified {
    let copy = Roaming { player: key.player(), at: 1, room, version, lock: Some(vec![1, 2, 3].into()) };
    copy.sign(key).expect("the lock is small")
}
