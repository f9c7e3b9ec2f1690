//! Accounts: a folder each, with a `key` file and a `vault` file.
//!
//! Every change is one rename, so an interruption leaves the old state or the new. A folder
//! with no `key` is no account, and deleting puts a tombstone in the key's place.

#[cfg(test)]
mod fuzz;
mod sealed;
#[cfg(test)]
mod tests;
mod vault;

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use parlor_protocol::records::{Claim, Profile, Verified};
use parlor_protocol::{Name, PlayerId, SecretKey};
pub use sealed::room_key;
use sealed::{Magic, Sealed, Stretch, decode, encode, frame, random, unframe};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
pub use vault::{Kept, SavedGame, Vault};
use zeroize::Zeroizing;

use crate::error::{At, Error, SetAside};
use crate::{Folder, Password, disk};

const KEY: Magic = b"PARLORky";
const VAULT: Magic = b"PARLORVT";
const EXPORT: Magic = b"PARLORXA";
const MAX_FILE_BYTES: u64 = 256 << 20;

/// What anyone at the machine may know of an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Account {
    /// Its key.
    pub player: PlayerId,
    /// Its name.
    pub name: Name,
    /// Whether a program plays it.
    pub bot: bool,
    /// When it was made, in seconds since 1970.
    pub created: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum KeyFile {
    Locked(Locked),
    /// The signed profile that says so, which is published at every start.
    Deleted(ByteBuf),
}

#[derive(Clone, Serialize, Deserialize)]
struct Locked {
    account: Account,
    stretch: Stretch,
    seed: Sealed,
}

#[derive(Serialize, Deserialize)]
struct Export {
    key: Locked,
    /// The vault, and the records that come with it.
    contents: Sealed,
}

/// The accounts of a data folder.
#[derive(Debug, Default)]
pub struct Listing {
    /// By name.
    pub accounts: Vec<Account>,
    pub tombstones: Vec<Verified>,
    /// The key files that can't be read.
    pub unreadable: Vec<Error>,
}

/// An account whose password has been given.
#[derive(Clone, Debug)]
pub struct Unlocked {
    pub account: Account,
    pub key: SecretKey,
    folder: Folder,
}

fn home(root: &Path, player: PlayerId) -> PathBuf {
    root.join("accounts").join(format!("{player:.32}"))
}

/// Reads one of the folder's own files, where anything unexpected is damage.
fn load<T: DeserializeOwned>(magic: Magic, path: &Path) -> Result<Option<T>, Error> {
    match disk::read(path, MAX_FILE_BYTES).and_then(|bytes| unframe(magic, &bytes, path)) {
        Err(Error::Io(_, error))
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        Err(Error::Foreign(path)) => Err(Error::Damaged(path)),
        loaded => loaded.map(Some),
    }
}

pub fn list(root: &Path) -> Result<Listing, Error> {
    let (mut listing, path) = (Listing::default(), root.join("accounts"));
    let entries = match fs::read_dir(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(listing),
        entries => entries.at(&path)?,
    };
    for entry in entries {
        let file = entry.at(&path)?.path().join("key");
        match load(KEY, &file) {
            Ok(Some(KeyFile::Locked(locked))) => listing.accounts.push(locked.account),
            Ok(Some(KeyFile::Deleted(record))) => match tombstone(root, &file, &record) {
                Some(record) => listing.tombstones.push(record),
                None => listing.unreadable.push(Error::Damaged(file)),
            },
            Ok(None) => {}
            Err(error) => listing.unreadable.push(error),
        }
    }
    listing.accounts.sort_by_cached_key(|account| (account.name.folded(), account.player));
    Ok(listing)
}

/// Only a deletion in its own account's folder will do, since [`sweep`] erases that folder.
fn tombstone(root: &Path, file: &Path, bytes: &[u8]) -> Option<Verified> {
    Verified::check(bytes).ok().filter(|record| {
        matches!(record.claim(), Claim::Profile(Profile { player, card: None, .. })
            if file.starts_with(home(root, *player)))
    })
}

/// Erases what an interrupted deletion left behind.
pub fn sweep(folder: &Folder, tombstone: &Verified) -> Result<(), Error> {
    for &player in tombstone.claim().signers() {
        let home = home(folder.path(), player);
        for entry in fs::read_dir(&home).at(&home)? {
            let path = entry.at(&home)?.path();
            if !path.ends_with("key") {
                disk::remove(&path)?;
            }
        }
    }
    Ok(())
}

impl Locked {
    fn new(account: &Account, key: &SecretKey, password: &Password) -> Locked {
        let stretch = Stretch::with_salt(random());
        let lock = stretch.key(password).expect("our own costs are within the caps");
        let seed = Sealed::new(&lock, &*key.seed(), &encode(account));
        Locked { account: account.clone(), stretch, seed }
    }

    fn open(&self, folder: &Folder, password: &Password, path: &Path) -> Result<Unlocked, Error> {
        let damaged = || Error::Damaged(path.to_owned());
        let lock = self.stretch.key(password).ok_or_else(damaged)?;
        let seed = self.seed.open(&lock, &encode(&self.account)).ok_or(Error::WrongPassword)?;
        let key = SecretKey::from_seed(seed[..].try_into().map_err(|_| damaged())?);
        if key.player() != self.account.player {
            return Err(damaged());
        }
        Ok(Unlocked { account: self.account.clone(), key, folder: folder.clone() })
    }
}

impl Unlocked {
    pub fn create(
        folder: &Folder,
        name: Name,
        bot: bool,
        password: &Password,
        created: u32,
    ) -> Result<Unlocked, Error> {
        let key = SecretKey::from_seed(&Zeroizing::new(random()));
        let account = Account { player: key.player(), name, bot, created };
        let unlocked = Unlocked { account, key, folder: folder.clone() };
        disk::create_folder(&home(folder.path(), unlocked.account.player))?;
        unlocked.set_password(password)?;
        Ok(unlocked)
    }

    pub fn open(folder: &Folder, player: PlayerId, password: &Password) -> Result<Unlocked, Error> {
        let path = home(folder.path(), player).join("key");
        locked(&path)?.open(folder, password, &path)
    }

    fn file(&self, name: &str) -> PathBuf {
        home(self.folder.path(), self.account.player).join(name)
    }

    /// It comes from the signing key, so a new password rewrites only the key file.
    fn vault_key(&self) -> Zeroizing<[u8; 32]> {
        Zeroizing::new(blake3::derive_key("parlor vault 1", &*self.key.seed()))
    }

    fn seal(&self, magic: Magic, value: &impl Serialize) -> Sealed {
        Sealed::new(&self.vault_key(), &Zeroizing::new(encode(value)), magic)
    }

    fn unseal<T: DeserializeOwned>(&self, magic: Magic, sealed: &Sealed, path: &Path) -> Result<T, Error> {
        let value = sealed.open(&self.vault_key(), magic).and_then(|bytes| decode(&bytes));
        value.ok_or_else(|| Error::Damaged(path.to_owned()))
    }

    pub fn set_password(&self, password: &Password) -> Result<(), Error> {
        let locked = Locked::new(&self.account, &self.key, password);
        disk::replace(&self.file("key"), &frame(KEY, &KeyFile::Locked(locked)))
    }

    /// Reads the vault. A damaged one is set aside, so that the player can still sign in.
    pub fn vault(&self) -> Result<(Vault, Option<SetAside>), Error> {
        let path = self.file("vault");
        let open =
            |sealed: Option<Sealed>| sealed.map(|sealed| self.unseal(VAULT, &sealed, &path)).transpose();
        match load(VAULT, &path).and_then(open) {
            Err(Error::Damaged(_)) => Ok((Vault::default(), Some(disk::set_aside(&path)?))),
            vault => Ok((vault?.unwrap_or_default(), None)),
        }
    }

    pub fn save(&self, vault: &Vault) -> Result<(), Error> {
        disk::replace(&self.file("vault"), &frame(VAULT, &self.seal(VAULT, vault)))
    }

    /// Erases the account, and gives the record that tells every peer.
    pub fn delete(&self, at: u32) -> Result<Verified, Error> {
        let tombstone = Profile::sign(&self.key, at, None);
        let file = KeyFile::Deleted(tombstone.bytes().to_vec().into());
        disk::replace(&self.file("key"), &frame(KEY, &file))?;
        if let Err(error) = sweep(&self.folder, &tombstone) {
            tracing::warn!(%error, "the next start erases the rest of a deleted account");
        }
        Ok(tombstone)
    }

    /// Writes the account to a new file, which its password unlocks.
    pub fn export(&self, path: &Path, vault: &Vault, room: &str, records: Vec<Vec<u8>>) -> Result<(), Error> {
        if path.metadata().is_ok_and(|file| file.len() > 0 || !file.is_file()) {
            return Err(Error::Exists(path.to_owned()));
        }
        let records = BTreeMap::from([(room, Vec::from_iter(records.into_iter().map(ByteBuf::from)))]);
        let export =
            Export { key: locked(&self.file("key"))?, contents: self.seal(EXPORT, &(vault, records)) };
        disk::replace(path, &frame(EXPORT, &export))
    }
}

fn locked(path: &Path) -> Result<Locked, Error> {
    match load(KEY, path)? {
        Some(KeyFile::Locked(locked)) => Ok(locked),
        _ => Err(Error::Io(path.to_owned(), ErrorKind::NotFound.into())),
    }
}

/// An exported account that has been read and unlocked, and not yet written here.
pub struct Import {
    key: Locked,
    unlocked: Unlocked,
    vault: Vault,
    /// The records that came with it, by room, which nobody has checked.
    pub records: BTreeMap<String, Vec<ByteBuf>>,
}

impl Import {
    pub fn read(folder: &Folder, path: &Path, password: &Password) -> Result<Import, Error> {
        let Export { key, contents } = unframe(EXPORT, &disk::read(path, MAX_FILE_BYTES)?, path)?;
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
        let (path, name) = (unlocked.file("key"), key.account.name.to_string());
        match load(KEY, &path) {
            Ok(Some(KeyFile::Locked(_))) => return Err(Error::AlreadyHere(name)),
            Ok(Some(KeyFile::Deleted(_))) => return Err(Error::Deleted(name)),
            Ok(None) => disk::create_folder(&home(unlocked.folder.path(), key.account.player))?,
            Err(Error::Damaged(_)) => drop(disk::set_aside(&path)?),
            Err(error) => return Err(error),
        }
        // A vault that outlived its key is at least as new as the export's.
        if unlocked.vault()?.0 == Vault::default() {
            unlocked.save(&vault)?;
        }
        disk::replace(&path, &frame(KEY, &KeyFile::Locked(key)))?;
        Ok(unlocked)
    }
}
