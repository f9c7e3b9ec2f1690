//! The private rooms that a machine remembers.

use std::path::Path;

use parlor_protocol::Name;
use serde::{Deserialize, Serialize};

use super::load;
use super::sealed::{Magic, frame};
use crate::error::Error;
use crate::{Folder, disk};

const ROOMS: Magic = b"PARLORrm";
const FILE: &str = "rooms";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Remembered {
    /// The latest to be entered first.
    pub rooms: Vec<Entry>,
    /// Whether the game was last in the first of them, and not on the open LAN.
    pub returns: bool,
}

/// A room's secret isn't kept, since people reuse passwords. A class's code is nobody's password.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub name: Name,
    #[serde(with = "serde_bytes")]
    pub key: [u8; 32],
    pub code: Option<String>,
}

pub fn read(root: &Path) -> Result<Remembered, Error> {
    Ok(load(ROOMS, &root.join(FILE))?.unwrap_or_default())
}

/// A damaged file has nothing that can be read, and is replaced. One from a later release stays.
pub fn change(folder: &Folder, change: impl FnOnce(&mut Remembered)) -> Result<(), Error> {
    folder.check()?;
    let path = folder.path().join(FILE);
    let mut remembered = match read(folder.path()) {
        Err(Error::Damaged(_)) => Remembered::default(),
        read => read?,
    };
    change(&mut remembered);
    match remembered.rooms.is_empty() {
        true if path.exists() => disk::remove(&path),
        true => Ok(()),
        false => disk::replace(&path, &frame(ROOMS, &remembered)),
    }
}
