//! The rooms and classes that a machine remembers.
//!
//! Whoever can read the data folder can enter them, so a shared machine should forget them.

use std::path::Path;

use parlor_protocol::ClassCode;
use parlor_storage::accounts::rooms::{self, Entry};

use crate::{Error, Folder, Room};

/// One more forgets the one that was entered longest ago.
const MAX_ROOMS: usize = 64;

/// What a machine remembers.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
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

/// Reads a data folder's rooms.
pub fn remembered(folder: &Path) -> Result<Remembered, Error> {
    let stored = rooms::read(folder)?;
    let rooms = Vec::from_iter(stored.rooms.into_iter().map(room));
    Ok(Remembered { last: rooms.first().filter(|_| stored.returns).cloned(), rooms })
}

/// Notes that the game has entered a room, or with `None` the open LAN.
pub fn remember(folder: &Folder, room: Option<&Room>) -> Result<(), Error> {
    Ok(rooms::change(folder, |stored| {
        stored.returns = room.is_some();
        if let Some(room) = room {
            let code = room.class_code().map(ToString::to_string);
            stored.rooms.retain(|other| other.key != *room.key());
            stored.rooms.insert(0, Entry { name: room.name().clone(), key: *room.key(), code });
            stored.rooms.truncate(MAX_ROOMS);
        }
    })?)
}

/// Forgets how to enter these rooms. Their records stay, since this may be their only copy.
pub fn forget(folder: &Folder, forgotten: &[Room]) -> Result<(), Error> {
    let stays = |entry: &Entry| forgotten.iter().all(|room| *room.key() != entry.key);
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
