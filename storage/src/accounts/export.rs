//! An account in one file, to take to another machine.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::sealed::{Sealed, frame, unframe};
use super::{Account, EXPORT, KEY, KeyFile, Locked, MAX_FILE_BYTES, Unlocked, Vault, load};
use crate::error::Error;
use crate::{Folder, Password, disk};

const UTF_16_MARKS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];

#[derive(Serialize, Deserialize)]
struct Export {
    key: Locked,
    /// The vault, and the records that come with it.
    contents: Sealed,
}

/// Whether a file that starts with these bytes is an exported account.
pub(crate) fn is_export(start: &[u8]) -> bool {
    start.starts_with(EXPORT)
}

impl Unlocked {
    /// Writes the account to a new file, which its password unlocks.
    pub fn export(&self, path: &Path, vault: &Vault, room: &str, records: Vec<Vec<u8>>) -> Result<(), Error> {
        if path.metadata().is_ok_and(|file| file.len() > 0 || !file.is_file()) {
            return Err(Error::Exists(path.to_owned()));
        }
        disk::replace(path, &self.exported(vault, room, records)?)
    }

    /// What [`Unlocked::export`] writes.
    pub fn exported(&self, vault: &Vault, room: &str, records: Vec<Vec<u8>>) -> Result<Vec<u8>, Error> {
        let records = BTreeMap::from([(room, Vec::from_iter(records.into_iter().map(ByteBuf::from)))]);
        self.pack(vault, records)
    }

    /// Exports the account into a folder, with no records, and gives the file. That has the key in
    /// its name, so all that it can replace is this account's last such copy.
    pub fn rescue(&self, folder: &Path, vault: &Vault) -> Result<PathBuf, Error> {
        let path = folder.join(format!("{}-{:.8}.parlor", self.account.name, self.account.player));
        disk::replace(&path, &self.pack(vault, BTreeMap::new())?)?;
        Ok(path)
    }

    fn pack(&self, vault: &Vault, records: BTreeMap<&str, Vec<ByteBuf>>) -> Result<Vec<u8>, Error> {
        // The `roaming` file stays behind, and a data folder that has gone can't say.
        let vault = Vault { roamed: vault.roamed || self.has_roamed().unwrap_or(false), ..vault.clone() };
        let export = Export { key: self.latest_lock()?, contents: self.seal(EXPORT, &(vault, records)) };
        Ok(frame(EXPORT, &export))
    }
}

/// An exported account that has been read and unlocked, and not yet written here.
pub struct Import {
    key: Locked,
    unlocked: Unlocked,
    pub(super) vault: Vault,
    /// The records that came with it, by room, which nobody has checked.
    pub records: BTreeMap<String, Vec<ByteBuf>>,
}

impl Import {
    pub fn read(folder: &Folder, path: &Path, password: &Password) -> Result<Import, Error> {
        let bytes = disk::read(path, MAX_FILE_BYTES)?;
        if UTF_16_MARKS.iter().any(|mark| bytes.starts_with(mark)) {
            return Err(Error::SavedAsText(path.to_owned()));
        }
        let Export { key, contents } = unframe(EXPORT, disk::without_blank_start(&bytes), path)?;
        let unlocked = key.open(folder, password, path)?;
        let (vault, records) = unlocked.unseal(EXPORT, &contents, path)?;
        Ok(Import { key, unlocked, vault, records })
    }

    pub fn account(&self) -> &Account {
        &self.unlocked.account
    }

    /// Adds the account to the folder. If its key there is damaged, this mends it.
    pub fn install(self) -> Result<Unlocked, Error> {
        let Import { key, unlocked, vault, .. } = self;
        let path = unlocked.file("key");
        let name = key.account.name.to_string();
        match load(KEY, &path) {
            Ok(Some(KeyFile::Locked(_))) => return Err(Error::AlreadyHere(name)),
            Ok(Some(KeyFile::Deleted(_))) => return Err(Error::Deleted(name)),
            Ok(None) => unlocked.create_home()?,
            Err(Error::Damaged(_)) => drop(disk::set_aside(&path)?),
            Err(error) => return Err(error),
        }
        // A vault that outlived its key is at least as new as the export's.
        if unlocked.vault()?.0 == Vault::default() {
            unlocked.save(&vault)?;
        }
        unlocked.replace("key", &frame(KEY, &KeyFile::Locked(key)))?;
        Ok(unlocked)
    }
}
