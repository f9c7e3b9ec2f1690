//! Accounts: a folder each, with a `key` file, a `vault` file and perhaps a `roaming` file.
//!
//! Every change is one rename, so an interruption leaves the old state or the new. A folder
//! with no `key` is no account, and deleting puts a tombstone in the key's place.

pub mod codes;
pub mod desk;
mod export;
pub mod forgotten;
#[cfg(test)]
mod frozen;
#[cfg(test)]
mod fuzz;
pub mod guests;
mod pass;
pub mod question_sets;
pub mod roaming;
pub mod rooms;
mod sealed;
#[cfg(test)]
mod tests;
mod vault;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::UNIX_EPOCH;

pub use export::Import;
pub(crate) use export::is_export;
use parlor_protocol::records::{Claim, Profile, Verified};
use parlor_protocol::{Name, PlayerId, SecretKey};
pub use pass::Pass;
use sealed::{Magic, Sealed, Stretch, decode, encode, frame, random, unframe};
pub use sealed::{class_code, replacement_code, room_key};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
pub use vault::{Kept, SavedBoard, SavedGame, SavedPractice, Vault};
use zeroize::Zeroizing;

use crate::error::{At, Error, SetAside};
use crate::{Folder, Password, disk};

const KEY: Magic = b"PARLORky";
const VAULT: Magic = b"PARLORVT";
const EXPORT: Magic = b"PARLORXA";
const MAX_FILE_BYTES: u64 = 256 << 20;

/// What anyone at the machine may know of an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Locked {
    account: Account,
    stretch: Stretch,
    seed: Sealed,
    /// Rises with each new password, and is at least the time of that change. It is 0 for an
    /// account's first password, and for any that a release without this field has set.
    #[serde(default, skip_serializing_if = "is_zero")]
    changed: u64,
}

fn is_zero(number: &u64) -> bool {
    *number == 0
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
    /// What holds its `accounts` folder: the data folder itself, or a guest book in it.
    root: PathBuf,
    /// What its key file held, so that the account can still be saved when that file has gone. A
    /// guest has no such file before they choose a password.
    locked: Arc<Mutex<Option<Locked>>>,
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
    let mut listing = Listing::default();
    let path = root.join("accounts");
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
pub fn sweep(root: &Path, tombstone: &Verified) -> Result<(), Error> {
    for &player in tombstone.claim().signers() {
        let home = home(root, player);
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
        Locked { account: account.clone(), stretch, seed, changed: 0 }
    }

    fn open(&self, folder: &Folder, password: &Password, path: &Path) -> Result<Unlocked, Error> {
        let damaged = || Error::Damaged(path.to_owned());
        let lock = self.stretch.key(password).ok_or_else(damaged)?;
        let seed = self.seed.open(&lock, &encode(&self.account)).ok_or(Error::WrongPassword)?;
        let key = SecretKey::from_seed(seed[..].try_into().map_err(|_| damaged())?);
        if key.player() != self.account.player {
            return Err(damaged());
        }
        Ok(Unlocked::new(folder, key, self.clone()))
    }
}

impl Unlocked {
    fn new(folder: &Folder, key: SecretKey, locked: Locked) -> Unlocked {
        let account = locked.account.clone();
        let (root, locked) = (folder.path().to_owned(), Arc::new(Some(locked).into()));
        Unlocked { account, key, folder: folder.clone(), root, locked }
    }

    pub fn create(
        folder: &Folder,
        name: Name,
        bot: bool,
        password: &Password,
        created: u32,
    ) -> Result<Unlocked, Error> {
        let key = SecretKey::from_seed(&Zeroizing::new(random()));
        let account = Account { player: key.player(), name, bot, created };
        let locked = Locked::new(&account, &key, password);
        let unlocked = Unlocked::new(folder, key, locked.clone());
        unlocked.create_home()?;
        unlocked.replace("key", &frame(KEY, &KeyFile::Locked(locked)))?;
        Ok(unlocked)
    }

    /// Fails unless this is the account's password. It works with no data folder.
    pub fn check_password(&self, password: &Password) -> Result<(), Error> {
        self.latest_lock()?.open(&self.folder, password, &self.file("key")).map(drop)
    }

    /// The key under its password: from its file, which another session may have changed, or else
    /// as it was last seen.
    fn latest_lock(&self) -> Result<Locked, Error> {
        let latest = match load(KEY, &self.file("key")) {
            Ok(Some(KeyFile::Locked(locked))) => Some(locked),
            Ok(Some(KeyFile::Deleted(_))) => None,
            Ok(None) | Err(_) => self.locked.lock().unwrap_or_else(PoisonError::into_inner).clone(),
        };
        latest.ok_or_else(|| Error::Io(self.file("key"), ErrorKind::NotFound.into()))
    }

    /// A data folder that has gone is not made again, since that would hide the real one's loss.
    fn create_home(&self) -> Result<(), Error> {
        self.folder.check()?;
        disk::create_folder(&self.home())
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        self.folder.check()?;
        disk::replace(&self.file(name), bytes)
    }

    fn home(&self) -> PathBuf {
        home(&self.root, self.account.player)
    }

    fn file(&self, name: &str) -> PathBuf {
        self.home().join(name)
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
        // The clock leads, so that of two changes on machines that haven't met, the later one holds.
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let changed = self.latest_lock().map_or(0, |old| old.changed).saturating_add(1).max(now);
        let locked = Locked { changed, ..Locked::new(&self.account, &self.key, password) };
        // A session can outlive its account, and the tombstone is in the file that this replaces.
        if let Ok(Some(KeyFile::Deleted(_))) = load(KEY, &self.file("key")) {
            return Err(Error::Deleted(self.account.name.to_string()));
        }
        self.replace("key", &frame(KEY, &KeyFile::Locked(locked.clone())))?;
        *self.locked.lock().unwrap_or_else(PoisonError::into_inner) = Some(locked);
        Ok(())
    }

    /// Reads the vault. A damaged one is set aside, so that the player can still sign in.
    pub fn vault(&self) -> Result<(Vault, Option<SetAside>), Error> {
        let path = self.file("vault");
        let open =
            |sealed: Option<Sealed>| sealed.map(|sealed| self.unseal(VAULT, &sealed, &path)).transpose();
        match load(VAULT, &path).and_then(open) {
            Err(Error::Damaged(_)) => Ok((Vault::default(), Some(disk::set_aside(&path)?))),
            // An empty vault would replace the real one when its drive came back.
            Ok(None) => self.folder.check().map(|()| (Vault::default(), None)),
            Ok(Some(vault)) => Ok((vault, None)),
            Err(error) => Err(error),
        }
    }

    pub fn save(&self, vault: &Vault) -> Result<(), Error> {
        self.replace("vault", &frame(VAULT, &self.seal(VAULT, vault)))
    }

    /// Erases the account, and gives the record that tells every peer.
    pub fn delete(&self, at: u32) -> Result<Verified, Error> {
        let tombstone = Profile::sign(&self.key, at, None);
        bury(&self.folder, &self.root, self.account.player, &tombstone)?;
        Ok(tombstone)
    }
}

/// Puts a tombstone in the place of an account's key, and erases its other files.
fn bury(folder: &Folder, root: &Path, player: PlayerId, tombstone: &Verified) -> Result<(), Error> {
    folder.check()?;
    let file = KeyFile::Deleted(tombstone.bytes().to_vec().into());
    disk::replace(&home(root, player).join("key"), &frame(KEY, &file))?;
    if let Err(error) = sweep(root, tombstone) {
        tracing::warn!(%error, "the next start erases the rest of a deleted account");
    }
    Ok(())
}

fn locked(path: &Path) -> Result<Locked, Error> {
    match load(KEY, path)? {
        Some(KeyFile::Locked(locked)) => Ok(locked),
        _ => Err(Error::Io(path.to_owned(), ErrorKind::NotFound.into())),
    }
}
