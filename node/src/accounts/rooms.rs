//! The rooms and classes that a machine remembers.

use std::path::Path;

use parlor_protocol::{ClassCode, CodeProof, RoomId};
use parlor_storage::accounts::rooms::{self, Entry};
use parlor_storage::accounts::{class_code, codes, forgotten};

use crate::{Error, FileError, Folder, Room, SetAside};

/// One more forgets the one that was entered longest ago.
const MAX_ROOMS: usize = 64;

/// What a machine remembers.
#[derive(Clone, Debug, Default)]
pub struct Remembered {
    /// The latest to be entered first.
    pub rooms: Vec<Room>,
    /// Where the game was last. `None` is the open LAN.
    pub last: Option<Room>,
}

fn room(Entry { name, key, code }: Entry) -> Room {
    let code = code.and_then(|code| ClassCode::read(&name, &code).ok());
    Room::with_key(name, key.into(), code)
}

fn entry(room: &Room) -> Entry {
    Entry { name: room.name().clone(), key: *room.key(), code: room.class_code().map(ToString::to_string) }
}

/// The room that a secret opens on this machine. It only reads.
///
/// A code that this machine knows to be replaced opens nothing, since the replica here has newer records.
/// A new code fails with [`Error::CodeUnproved`] until [`follow`](crate::class_codes::follow) has been called.
pub fn recognise(folder: &Path, room: Room) -> Result<Room, Error> {
    match room.class_code().map(ClassCode::is_first) {
        None => Ok(room),
        Some(true) if codes::is_replaced(folder, room.key_id()) => Err(Error::CodeReplaced),
        Some(true) => Ok(room),
        Some(false) => match codes::find(folder, room.key_id())? {
            Some((_, latest)) if latest.code != room.key_id() => Err(Error::CodeReplaced),
            Some((class, latest)) => {
                let proof = latest.proof.open(room.key()).ok_or(Error::CodeUnproved)?;
                Ok(room.proved(class, proof))
            }
            None => Err(Error::CodeUnproved),
        },
    }
}

/// Brings back the records of a [recognised](recognise) room, if it was forgotten. It gives where they
/// were kept if they turned out damaged.
pub fn unseal(folder: &Folder, room: &Room) -> Result<Option<SetAside>, Error> {
    if !is_forgotten(folder.path(), room) {
        return Ok(None);
    }
    match forgotten::unseal(folder, room.id(), sealer(room).key()) {
        Err(FileError::Damaged(_) | FileError::Foreign(_)) => {
            Ok(Some(forgotten::set_aside(folder, room.id())?))
        }
        unsealed => Ok(unsealed.map(|()| None)?),
    }
}

/// The room whose key seals this one's records. For a class it is that of its first code, which every
/// later code leads back to. Under a later code's own key they would be lost when that code is replaced.
fn sealer(room: &Room) -> Room {
    room.proof().map_or_else(|| room.clone(), first_of_class)
}

/// A class under its first code. It takes as long as two passwords.
pub(super) fn first_of_class(proof: &CodeProof) -> Room {
    Room::of_class(proof.name().clone(), &class_code(proof.name(), proof.charter()))
}

/// Whether a room's records can be read only after [`unseal`].
pub fn is_forgotten(folder: &Path, room: &Room) -> bool {
    forgotten::is_sealed(folder, room.id())
}

/// Reads a data folder's rooms.
pub fn remembered(folder: &Path) -> Result<Remembered, Error> {
    let stored = rooms::read(folder)?;
    let rooms = Vec::from_iter(stored.rooms.into_iter().map(|entry| recognise(folder, room(entry)).ok()));
    let last = rooms.first().filter(|_| stored.returns).cloned().flatten();
    Ok(Remembered { last, rooms: rooms.into_iter().flatten().collect() })
}

/// Notes that the game has entered a room, or with `None` the open LAN.
pub fn remember(folder: &Folder, room: Option<&Room>) -> Result<(), Error> {
    Ok(rooms::change(folder, |stored| {
        stored.returns = room.is_some();
        if let Some(room) = room {
            stored.rooms.retain(|other| other.key != *room.key());
            stored.rooms.insert(0, entry(room));
            stored.rooms.truncate(MAX_ROOMS);
        }
    })?)
}

/// Notes where the game is. Anyone at the machine can enter a room that it remembers, so a new one is
/// remembered only if it is a class, which shows nothing without a seat.
pub fn note_entry(folder: &Folder, room: Option<&Room>) -> Result<(), Error> {
    let known = remembered(folder.path()).unwrap_or_default().rooms;
    remember(folder, room.filter(|room| room.class_code().is_some() || known.contains(room)))
}

/// Remembers a class's new code in the place of any of these earlier ones.
pub(crate) fn replace(folder: &Folder, earlier: &[RoomId], new: &Room) -> Result<(), Error> {
    Ok(rooms::change(folder, |stored| {
        for old in stored.rooms.iter_mut().filter(|old| earlier.contains(&room((*old).clone()).key_id())) {
            *old = entry(new);
        }
    })?)
}

/// Forgets how to enter these rooms, in none of which a node may be running. Their records may be the
/// only copy, so they are sealed until the secret is next given.
pub fn forget(folder: &Folder, rooms: &[Room]) -> Result<(), Error> {
    for room in rooms {
        forgotten::seal(folder, room.id(), sealer(room).key())?;
    }
    let stays = |entry: &Entry| rooms.iter().all(|room| *room.key() != entry.key);
    Ok(rooms::change(folder, |stored| {
        stored.returns &= stored.rooms.first().is_some_and(stays);
        stored.rooms.retain(stays);
    })?)
}

#[cfg(test)]
mod tests {
    use parlor_protocol::Name;

    use super::*;

    fn named(name: &str, byte: u8) -> Room {
        Room::with_key(Name::new(name).unwrap(), [byte; 32].into(), None)
    }

    #[test]
    fn the_game_returns_to_the_last_room_unless_it_has_left_or_forgotten_it() {
        let dir = tempfile::tempdir().unwrap();
        let folder = Folder::lock(dir.path()).unwrap();
        let (club, class) = (named("Club", 1), named("10A", 2));
        let read = || remembered(dir.path()).map(|read| (read.rooms, read.last)).unwrap();
        for room in [&class, &club, &class] {
            remember(&folder, Some(room)).unwrap();
        }
        assert_eq!(read(), (vec![class.clone(), club.clone()], Some(class.clone())));
        forget(&folder, std::slice::from_ref(&class)).unwrap();
        assert_eq!(read(), (vec![club.clone()], None));
        remember(&folder, Some(&club)).unwrap();
        remember(&folder, None).unwrap();
        assert_eq!(read(), (vec![club.clone()], None));
        forget(&folder, &[club]).unwrap();
        assert!(!dir.path().join("rooms").exists());
    }
}
