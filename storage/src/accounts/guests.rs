//! The accounts of those who play in a browser: one guest book for each room.
//!
//! A book is laid out like a data folder of its own, so nothing that reaches it can reach the
//! machine's accounts. A guest has a `guest` file from the start, and a `key` file once they choose a
//! password.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use parlor_protocol::records::{Profile, Verified};
use parlor_protocol::{Name, PlayerId, SecretKey};
use serde::{Deserialize, Serialize};
use serde_bytes::{ByteArray, ByteBuf};
use zeroize::Zeroizing;

use super::roaming::Shelf;
use super::sealed::{Magic, Sealed, encode, frame, random};
use super::{Account, Pass, Unlocked, bury, home, list, load, sweep};
use crate::error::{At, Error};
use crate::{Folder, disk};

const GUEST: Magic = b"PARLORgs";
const DOOR: Magic = b"PARLORdn";
/// The browsers that one guest is signed in at. One more signs the oldest out.
const MAX_PASSES: usize = 8;

pub type PassId = [u8; 32];

#[derive(Clone, Debug)]
pub struct Book {
    folder: Folder,
    root: PathBuf,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Guest {
    pub account: Account,
    /// When they last came, in seconds since 1970.
    pub seen: u32,
    /// Whether the host has shut them out.
    pub removed: bool,
    /// Signed at sign-up, since the host can't sign for someone who never comes back. It is erased
    /// once they have anything to lose.
    deletion: Option<ByteBuf>,
    /// Their key under each pass, the oldest first.
    passes: Vec<(ByteArray<32>, Sealed)>,
}

/// How a room is open to browsers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    /// Tells this host's cookie from that of another at the same address.
    pub id: String,
    pub code: String,
    pub closed: bool,
}

#[derive(Debug, Default)]
pub struct Contents {
    pub guests: Vec<Guest>,
    /// Those with a password.
    pub kept: BTreeSet<PlayerId>,
    pub tombstones: Vec<Verified>,
    pub unreadable: Vec<Error>,
}

pub fn id_of(pass: &Pass) -> PassId {
    pass.id()
}

impl Guest {
    /// One whose account has roamed here, and who has no pass yet.
    pub fn arriving(account: Account, now: u32) -> Guest {
        Guest { account, seen: now, removed: false, deletion: None, passes: Vec::new() }
    }

    pub fn passes(&self) -> impl Iterator<Item = PassId> {
        self.passes.iter().map(|(id, _)| **id)
    }

    pub fn add_pass(&mut self, key: &SecretKey, pass: &Pass) {
        self.retain_passes(|id| id != pass.id());
        if self.passes.len() == MAX_PASSES {
            self.passes.remove(0);
        }
        self.passes.push((pass.id().into(), Sealed::new(&pass.key(), &*key.seed(), &encode(&self.account))));
    }

    pub fn retain_passes(&mut self, stays: impl Fn(PassId) -> bool) {
        self.passes.retain(|(id, _)| stays(**id));
    }

    pub fn can_be_cleared(&self) -> bool {
        self.deletion.is_some()
    }

    pub fn never_clear(&mut self) {
        self.deletion = None;
    }

    fn key(&self, pass: &Pass) -> Option<SecretKey> {
        let (_, sealed) = self.passes.iter().find(|(id, _)| **id == pass.id())?;
        let seed = sealed.open(&pass.key(), &encode(&self.account))?;
        let key = SecretKey::from_seed(seed[..].try_into().ok()?);
        (key.player() == self.account.player).then_some(key)
    }
}

impl Book {
    /// The book of a private room, by its id, or of the open LAN. Nothing is written yet.
    pub fn new(folder: &Folder, room: Option<&str>) -> Book {
        Book { folder: folder.clone(), root: folder.path().join("guests").join(room.unwrap_or("lan")) }
    }

    fn file(&self, player: PlayerId, name: &str) -> PathBuf {
        home(&self.root, player).join(name)
    }

    /// Reads every guest, and finishes any deletion that was interrupted.
    pub fn read(&self) -> Result<Contents, Error> {
        let listing = list(&self.root)?;
        for tombstone in &listing.tombstones {
            sweep(&self.root, tombstone)?;
        }
        let mut contents = Contents {
            guests: Vec::new(),
            kept: listing.accounts.iter().map(|account| account.player).collect(),
            tombstones: listing.tombstones,
            unreadable: listing.unreadable,
        };
        let path = self.root.join("accounts");
        let entries = match fs::read_dir(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(contents),
            entries => entries.at(&path)?,
        };
        for entry in entries {
            match load(GUEST, &entry.at(&path)?.path().join("guest")) {
                Ok(guest) => contents.guests.extend(guest),
                Err(error) => contents.unreadable.push(error),
            }
        }
        Ok(contents)
    }

    pub fn create(&self, name: Name, pass: &Pass, now: u32) -> Result<Guest, Error> {
        let key = SecretKey::from_seed(&Zeroizing::new(random()));
        let mut guest = Guest {
            account: Account { player: key.player(), name, bot: false, created: now },
            seen: now,
            removed: false,
            deletion: Some(Profile::sign(&key, now, None).bytes().to_vec().into()),
            passes: Vec::new(),
        };
        guest.add_pass(&key, pass);
        self.folder.check()?;
        disk::create_folder(&home(&self.root, key.player()))?;
        self.save(&guest)?;
        Ok(guest)
    }

    pub fn save(&self, guest: &Guest) -> Result<(), Error> {
        self.folder.check()?;
        disk::replace(&self.file(guest.account.player, "guest"), &frame(GUEST, guest))
    }

    pub fn open_with_pass(&self, guest: &Guest, pass: &Pass) -> Result<Unlocked, Error> {
        let account = guest.account.clone();
        let key = guest.key(pass).ok_or_else(|| Error::Damaged(self.file(account.player, "guest")))?;
        let (folder, root) = (self.folder.clone(), self.root.clone());
        Ok(Unlocked { account, key, folder, root, locked: Arc::default() })
    }

    /// The guests who have a password.
    pub fn shelf(&self) -> Shelf {
        Shelf { folder: self.folder.clone(), root: self.root.clone() }
    }

    /// Erases a guest by the deletion that they signed, and gives that.
    pub fn clear(&self, guest: &Guest) -> Result<Verified, Error> {
        let player = guest.account.player;
        let tombstone = guest.deletion.as_ref().and_then(|bytes| Verified::check(bytes).ok());
        let tombstone = tombstone.ok_or_else(|| Error::Damaged(self.file(player, "guest")))?;
        bury(&self.folder, &self.root, player, &tombstone)?;
        Ok(tombstone)
    }

    /// `None` before the first time. A damaged file stays an error: a new id would lose every
    /// guest's cookie.
    pub fn door(&self) -> Result<Option<Door>, Error> {
        load(DOOR, &self.root.join("door"))
    }

    pub fn save_door(&self, door: &Door) -> Result<(), Error> {
        self.folder.check()?;
        disk::create_folder(&self.root)?;
        disk::replace(&self.root.join("door"), &frame(DOOR, door))
    }
}
