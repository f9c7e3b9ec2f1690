//! What a machine knows of the classes whose codes have been replaced, in a `room-ID.code` each.

use std::fs;
use std::path::{Path, PathBuf};

use parlor_protocol::{CodeProof, CodeRank, RoomId};
use serde::{Deserialize, Serialize};

use super::load;
use super::sealed::{Magic, Sealed, decode, encode, frame};
use crate::error::Error;
use crate::{Folder, disk};

const CODE: Magic = b"PARLORcd";

/// A proof gives its code away, so it is kept only under the key that the code stretches to.
#[derive(Clone, Serialize, Deserialize)]
pub struct SealedProof(Sealed);

/// A class's latest code. A code is named by the hash of its key, as a room is.
#[derive(Clone, Serialize, Deserialize)]
pub struct Latest {
    pub code: RoomId,
    pub rank: CodeRank,
    pub proof: SealedProof,
    /// The codes that this machine has had between the first and this one.
    pub replaced: Vec<RoomId>,
}

fn lock(room_key: &[u8; 32]) -> [u8; 32] {
    blake3::derive_key("parlor code proof 1", room_key)
}

impl SealedProof {
    pub fn new(proof: &CodeProof, room_key: &[u8; 32]) -> SealedProof {
        SealedProof(Sealed::new(&lock(room_key), proof.bytes(), CODE))
    }

    pub fn open(&self, room_key: &[u8; 32]) -> Option<CodeProof> {
        CodeProof::check(&self.0.open(&lock(room_key), CODE)?)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        encode(self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<SealedProof> {
        decode(bytes)
    }
}

fn path(root: &Path, class: RoomId) -> PathBuf {
    root.join(format!("room-{class}.code"))
}

/// Whether a class's first code has been replaced. Even a damaged file says that much.
pub fn is_replaced(root: &Path, class: RoomId) -> bool {
    path(root, class).exists()
}

/// A damaged file counts as none, since any other machine of the class has the same proof.
pub fn read(root: &Path, class: RoomId) -> Result<Option<Latest>, Error> {
    match load(CODE, &path(root, class)) {
        Err(Error::Damaged(_)) => Ok(None),
        loaded => loaded,
    }
}

/// The class that has this code, or has had it since its first.
pub fn find(root: &Path, code: RoomId) -> Result<Option<(RoomId, Latest)>, Error> {
    let class_in = |name: &str| name.strip_prefix("room-")?.strip_suffix(".code")?.parse().ok();
    let entries = fs::read_dir(root).into_iter().flatten().flatten();
    for class in entries.filter_map(|entry| class_in(entry.file_name().to_str()?)) {
        if let Some(latest) = read(root, class)?
            && (latest.code == code || latest.replaced.contains(&code))
        {
            return Ok(Some((class, latest)));
        }
    }
    Ok(None)
}

pub fn write(folder: &Folder, class: RoomId, latest: &Latest) -> Result<(), Error> {
    folder.check()?;
    disk::replace(&path(folder.path(), class), &frame(CODE, latest))
}
