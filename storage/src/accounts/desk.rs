//! What lets a teacher's desk open with no password.
//!
//! It holds her key as it is. Whoever can read the data folder can be her, as they can be any of her guests.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use parlor_protocol::{Name, PlayerId, RealName, SecretKey};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteArray;
use zeroize::Zeroizing;

use super::sealed::{Magic, frame, random};
use super::{Account, Unlocked, load};
use crate::error::Error;
use crate::{Folder, disk};

const DESK: Magic = b"PARLORdk";
const ADDRESS: Magic = b"PARLORda";

#[derive(Clone, Serialize, Deserialize)]
pub struct Desk {
    pub account: Account,
    seed: ByteArray<32>,
    /// What her students call her.
    pub title: RealName,
    /// The public half of the code that takes her classes back, once she has founded one here.
    pub recovery: Option<PlayerId>,
    /// The code itself, until she says that she has saved it.
    pub unsaved_code: Option<String>,
    /// What each class is called, by its room's id.
    pub classes: BTreeMap<String, String>,
}

impl Desk {
    /// That of an account of this machine.
    pub fn of(unlocked: &Unlocked, title: RealName) -> Desk {
        Desk::new(unlocked.account.clone(), &unlocked.key, title)
    }

    /// That of a new account, which has no password and so opens nowhere else.
    pub fn create(name: Name, title: RealName, created: u32) -> Desk {
        let key = SecretKey::from_seed(&Zeroizing::new(random()));
        Desk::new(Account { player: key.player(), name, bot: false, created }, &key, title)
    }

    fn new(account: Account, key: &SecretKey, title: RealName) -> Desk {
        let seed = ByteArray::from(*key.seed());
        Desk { account, seed, title, recovery: None, unsaved_code: None, classes: BTreeMap::new() }
    }

    pub fn read(folder: &Path) -> Result<Option<Desk>, Error> {
        load(DESK, &folder.join("desk"))
    }

    pub fn save(&self, folder: &Folder) -> Result<(), Error> {
        folder.check()?;
        disk::replace(&folder.path().join("desk"), &Zeroizing::new(frame(DESK, self)))
    }

    pub fn unlock(&self, folder: &Folder) -> Result<Unlocked, Error> {
        let (account, key, root) =
            (self.account.clone(), SecretKey::from_seed(&self.seed), folder.path().to_owned());
        let unlocked = Unlocked { account, key, folder: folder.clone(), root, locked: Arc::default() };
        unlocked.create_home().map(|()| unlocked)
    }
}

/// Leaves the address of a running desk for a second start to find, or with `None` takes it away.
pub fn note_address(folder: &Folder, address: Option<&str>) -> Result<(), Error> {
    let path = folder.path().join("desk-address");
    address.map_or_else(|| disk::remove(&path), |address| disk::replace(&path, &frame(ADDRESS, &address)))
}

pub fn address(folder: &Path) -> Result<Option<String>, Error> {
    load(ADDRESS, &folder.join("desk-address"))
}
