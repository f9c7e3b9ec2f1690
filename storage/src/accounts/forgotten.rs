//! The replica of a room that a machine has forgotten, sealed under the room's key.
//!
//! It may be the only copy, so it isn't erased. Left as it was, it would give its names, its results
//! and a class's code to the next person at the machine.
//!
//! `room-ID.sealed` is a row of frames, each after its length. They hold the replica's file in
//! order, and an empty one ends it.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::sealed::{Magic, Sealed, frame, unframe};
use crate::error::{At, Error, SetAside};
use crate::store::{self, snapshot};
use crate::{Folder, disk};

const FORGOTTEN: Magic = b"PARLORfg";
const PIECE_BYTES: u64 = 1 << 20;

fn path(root: &Path, room: &str) -> PathBuf {
    root.join(format!("room-{room}.sealed"))
}

fn lock(room_key: &[u8; 32]) -> [u8; 32] {
    blake3::derive_key("parlor forgotten room 1", room_key)
}

/// Whether a room's records wait to be unsealed.
pub fn is_sealed(root: &Path, room: &str) -> bool {
    path(root, room).exists() && !store::path(root, Some(room)).exists()
}

/// Seals a replica that no node has open. It is removed only once its sealed copy is on the disk.
pub fn seal(folder: &Folder, room: &str, room_key: &[u8; 32]) -> Result<(), Error> {
    folder.check()?;
    let (plain, sealed) = (store::path(folder.path(), Some(room)), path(folder.path(), room));
    if !plain.exists() {
        return Ok(());
    }
    let mut replica = File::open(&plain).at(&plain)?;
    disk::replace_with(&sealed, |file, _| {
        for number in 0_u64.. {
            let mut piece = Vec::new();
            (&mut replica).take(PIECE_BYTES).read_to_end(&mut piece).at(&plain)?;
            let framed = frame(FORGOTTEN, &Sealed::new(&lock(room_key), &piece, &number.to_be_bytes()));
            file.write_all(&(framed.len() as u64).to_be_bytes()).at(&sealed)?;
            file.write_all(&framed).at(&sealed)?;
            if piece.is_empty() {
                break;
            }
        }
        Ok(())
    })?;
    drop(replica);
    snapshot::remove(folder, Some(room))?;
    disk::remove(&plain)
}

/// Puts a sealed replica back, if there is one. One that is damaged stays where it is.
pub fn unseal(folder: &Folder, room: &str, room_key: &[u8; 32]) -> Result<(), Error> {
    let (plain, sealed) = (store::path(folder.path(), Some(room)), path(folder.path(), room));
    if !is_sealed(folder.path(), room) {
        return Ok(());
    }
    folder.check()?;
    let mut frames = BufReader::new(File::open(&sealed).at(&sealed)?);
    disk::replace_with(&plain, |file, _| {
        for number in 0_u64.. {
            let piece = next_frame(&mut frames, &sealed)?.open(&lock(room_key), &number.to_be_bytes());
            let piece = piece.ok_or_else(|| Error::Damaged(sealed.clone()))?;
            if piece.is_empty() {
                break;
            }
            file.write_all(&piece).at(&plain)?;
        }
        Ok(())
    })?;
    drop(frames);
    disk::remove(&sealed)
}

/// Moves a sealed replica that is damaged out of the way.
pub fn set_aside(folder: &Folder, room: &str) -> Result<SetAside, Error> {
    disk::set_aside(&path(folder.path(), room))
}

fn next_frame(file: &mut impl Read, path: &Path) -> Result<Sealed, Error> {
    let mut read = || -> io::Result<Vec<u8>> {
        let (mut length, mut bytes) = ([0; 8], Vec::new());
        file.read_exact(&mut length)?;
        file.take(u64::from_be_bytes(length).min(2 * PIECE_BYTES)).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    match read() {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(Error::Damaged(path.to_owned())),
        bytes => unframe(FORGOTTEN, &bytes.at(path)?, path),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_replica_of_several_pieces_comes_back_whole_and_a_cut_one_is_set_aside() {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder::lock(root.path()).unwrap();
        let (plain, sealed) = (store::path(root.path(), Some("a")), path(root.path(), "a"));
        let content = b"Nguyen Van An ".repeat(100_000);
        fs::write(&plain, &content).unwrap();
        seal(&folder, "a", &[1; 32]).unwrap();
        let bytes = fs::read(&sealed).unwrap();
        assert!(!plain.exists() && !bytes.windows(6).any(|bytes| bytes == b"Nguyen"));
        unseal(&folder, "a", &[1; 32]).unwrap();
        assert!(fs::read(&plain).unwrap() == content && !sealed.exists());

        fs::remove_file(&plain).unwrap();
        fs::write(&sealed, &bytes[..bytes.len() - 1]).unwrap();
        assert!(matches!(unseal(&folder, "a", &[1; 32]), Err(Error::Damaged(_))));
        assert!(set_aside(&folder, "a").unwrap().0.exists());
        assert!(!plain.exists());
    }
}
