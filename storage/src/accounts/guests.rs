//! The accounts of those who play in a browser: one guest book for each room.
//!
//! A book is laid out like a data folder of its own, so nothing that reaches it can reach the
//! machine's accounts. A guest has a `guest` file from the start, and a `key` file once they choose a
//! password.
//!
//! A guest's key is sealed under the pass of each of their browsers, and under the book's *spare key*,
//! with which the host gives the account back to a browser that has lost its pass.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;

use parlor_protocol::records::{Profile, Verified};
use parlor_protocol::{Name, PlayerId, SecretKey};
use serde::{Deserialize, Serialize};
use serde_bytes::{ByteArray, ByteBuf};
use zeroize::Zeroizing;

use super::roaming::Keystore;
use super::sealed::{Magic, Sealed, encode, frame, random};
use super::{Account, Pass, Unlocked, bury, home, list, load, sweep};
use crate::error::{At, Error};
use crate::{Folder, disk};

const GUEST: Magic = b"PARLORgs";
const DOOR: Magic = b"PARLORdn";
const SPARE_KEY: Magic = b"PARLORsk";
/// The browsers that one guest is signed in at. One more signs the oldest out.
const MAX_PASSES: usize = 8;

pub type PassId = [u8; 32];

/// Where a request comes from, as far as that decides whether its pass works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// Any address, over HTTPS.
    Https,
    /// This address, over plain HTTP, where anyone on the network can read a pass.
    Plain(IpAddr),
}

/// A guest's key under one pass, which is named by its id.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct SealedKey(ByteArray<32>, Sealed);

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
    /// Their key under the passes that release 0.1.1 gave, which are tied to no address.
    #[serde(rename = "passes")]
    old_passes: Vec<SealedKey>,
    /// Their key under each browser's pass, with where that works. The oldest is first.
    #[serde(default)]
    browsers: Vec<(Source, SealedKey)>,
    /// Their key under the spare key. A guest of release 0.1.1 has none until they next come.
    #[serde(default)]
    spare: Option<SealedKey>,
    /// The passes that were given for a tap on a name, and so only let one play.
    #[serde(default)]
    tapped: BTreeSet<ByteArray<32>>,
}

/// How a room is open to browsers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    /// Tells this host's cookie from that of another at the same address.
    pub id: String,
    pub code: String,
    pub closed: bool,
    /// The players whom the host keeps off its screens, each with the name that they had.
    #[serde(default)]
    pub hidden: BTreeMap<PlayerId, String>,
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

impl SealedKey {
    fn new(account: &Account, key: &SecretKey, pass: &Pass) -> SealedKey {
        SealedKey(pass.id().into(), Sealed::new(&pass.key(), &*key.seed(), &encode(account)))
    }

    fn id(&self) -> PassId {
        *self.0
    }
}

impl Guest {
    /// One who has no pass yet.
    pub fn arriving(account: Account, now: u32) -> Guest {
        let (old_passes, browsers, tapped) = Default::default();
        Guest {
            account,
            seen: now,
            removed: false,
            deletion: None,
            old_passes,
            browsers,
            spare: None,
            tapped,
        }
    }

    /// Those of their browsers, old ones included.
    pub fn passes(&self) -> impl Iterator<Item = PassId> {
        self.old_passes.iter().chain(self.browsers.iter().map(|(_, sealed)| sealed)).map(SealedKey::id)
    }

    /// Where a pass works. `None` for one of release 0.1.1, as for one that isn't theirs.
    pub fn source_of(&self, pass: &Pass) -> Option<Source> {
        self.browsers.iter().find(|(_, sealed)| sealed.id() == pass.id()).map(|(source, _)| *source)
    }

    pub fn add_pass(&mut self, key: &SecretKey, pass: &Pass, source: Source) {
        self.retain_passes(|id| id != pass.id());
        if self.browsers.len() >= MAX_PASSES {
            let (_, oldest) = self.browsers.remove(0);
            self.tapped.remove(&oldest.0);
        }
        self.browsers.push((source, SealedKey::new(&self.account, key, pass)));
    }

    pub fn retain_passes(&mut self, stays: impl Fn(PassId) -> bool) {
        self.old_passes.retain(|sealed| stays(sealed.id()));
        self.browsers.retain(|(_, sealed)| stays(sealed.id()));
        self.tapped.retain(|id| stays(**id));
    }

    pub fn limit_to_play(&mut self, pass: &Pass) {
        self.tapped.insert(pass.id().into());
    }

    pub fn only_plays(&self, id: PassId) -> bool {
        self.tapped.contains(&ByteArray::from(id))
    }

    /// Whether that spare key opens their account.
    pub fn has_spare(&self, spare_key: &Pass) -> bool {
        self.spare.as_ref().is_some_and(|sealed| sealed.id() == spare_key.id())
    }

    pub fn set_spare(&mut self, key: &SecretKey, spare_key: &Pass) {
        self.spare = Some(SealedKey::new(&self.account, key, spare_key));
    }

    pub fn can_be_cleared(&self) -> bool {
        self.deletion.is_some()
    }

    pub fn never_clear(&mut self) {
        self.deletion = None;
    }

    fn key(&self, pass: &Pass) -> Option<SecretKey> {
        let of_browsers = self.browsers.iter().map(|(_, sealed)| sealed);
        let mut all = of_browsers.chain(&self.old_passes).chain(&self.spare);
        let SealedKey(_, sealed) = all.find(|sealed| sealed.id() == pass.id())?;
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

    /// Makes a guest, who can be saved once they have been given a pass.
    pub fn create(&self, name: Name, now: u32) -> Result<(Guest, SecretKey), Error> {
        let key = SecretKey::from_seed(&Zeroizing::new(random()));
        let mut guest =
            Guest::arriving(Account { player: key.player(), name, bot: false, created: now }, now);
        guest.deletion = Some(Profile::sign(&key, now, None).bytes().to_vec().into());
        self.folder.check()?;
        disk::create_folder(&home(&self.root, key.player()))?;
        Ok((guest, key))
    }

    pub fn save(&self, guest: &Guest) -> Result<(), Error> {
        self.folder.check()?;
        disk::replace(&self.file(guest.account.player, "guest"), &frame(GUEST, guest))
    }

    /// The pass may be a browser's, or the spare key.
    pub fn open_with_pass(&self, guest: &Guest, pass: &Pass) -> Result<Unlocked, Error> {
        let account = guest.account.clone();
        let key = guest.key(pass).ok_or_else(|| Error::Damaged(self.file(account.player, "guest")))?;
        let (folder, root) = (self.folder.clone(), self.root.clone());
        Ok(Unlocked { account, key, folder, root, locked: Arc::default() })
    }

    /// The guests who have a password.
    pub fn keystore(&self) -> Keystore {
        Keystore { folder: self.folder.clone(), root: self.root.clone() }
    }

    /// Erases a guest by the deletion that they signed, and gives that.
    pub fn clear(&self, guest: &Guest) -> Result<Verified, Error> {
        let player = guest.account.player;
        let tombstone = guest.deletion.as_ref().and_then(|bytes| Verified::check(bytes).ok());
        let tombstone = tombstone.ok_or_else(|| Error::Damaged(self.file(player, "guest")))?;
        bury(&self.folder, &self.root, player, &tombstone)?;
        Ok(tombstone)
    }

    /// It is made when it is first asked for. A damaged one is set aside, and each guest's key is
    /// sealed under the new one when their browser next comes.
    pub fn spare_key(&self) -> Result<Pass, Error> {
        let path = self.root.join("spare-key");
        match load::<String>(SPARE_KEY, &path).map(|text| text.map(|text| Pass::from_hex(&text))) {
            Ok(Some(Some(key))) => return Ok(key),
            Ok(None) => {}
            Ok(Some(None)) | Err(Error::Damaged(_)) => drop(disk::set_aside(&path)?),
            Err(error) => return Err(error),
        }
        let key = Pass::random();
        self.folder.check()?;
        disk::create_folder(&self.root)?;
        disk::replace(&path, &frame(SPARE_KEY, &key.to_hex()))?;
        Ok(key)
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
