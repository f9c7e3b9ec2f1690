//! Accounts that can be signed in to on any machine of a private room.
//!
//! Such an account has a signed *copy* of its locked key for each room, which that room's machines
//! all keep. The account's `roaming` file holds the latest copies that this machine has made or
//! followed, so that a password which was changed elsewhere, or offline, reaches every room in time.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use parlor_protocol::records::{Claim, RecordId, Roaming, Verified};
use parlor_protocol::{PlayerId, RoomId};
use serde_bytes::ByteBuf;

use super::sealed::{Magic, decode, encode, frame};
use super::{Account, KEY, KeyFile, Locked, Unlocked, bury, home, load, locked};
use crate::error::Error;
use crate::{Folder, Password, disk};

const ROAMING: Magic = b"PARLORcp";
const FILE: &str = "roaming";

type Copies = BTreeMap<RoomId, Verified>;

fn said(copy: &Verified) -> Option<&Roaming> {
    if let Claim::Roaming(roaming) = copy.claim() { Some(roaming) } else { None }
}

fn version(copy: &Verified) -> u64 {
    said(copy).map_or(0, |roaming| roaming.version)
}

fn lock_in(copy: &Verified) -> Option<Locked> {
    let roaming = said(copy)?;
    decode(roaming.lock.as_ref()?).filter(|lock: &Locked| lock.account.player == roaming.player)
}

/// The order in which a room keeps copies.
fn rank(copy: &Verified) -> (u64, Reverse<RecordId>) {
    (version(copy), Reverse(copy.id()))
}

/// Whether the password of a room's copy is later than ours.
fn replaces(theirs: &Locked, copy: &Verified, ours: &Locked, copies: &Copies) -> bool {
    if (theirs.changed, ours.changed) != (0, 0) {
        // Two changes in one second are told apart in the same way on every machine.
        return (theirs.changed, encode(theirs)) > (ours.changed, encode(ours));
    }
    // Release 0.1.1 didn't date its passwords, so only their copies can tell.
    let mut under_ours = copies.values().filter(|known| lock_in(known).as_ref() == Some(ours));
    theirs != ours && under_ours.all(|known| rank(known) < rank(copy))
}

/// The account that a copy unlocks, unless it says that the account has stopped roaming.
pub fn account_in(copy: &Verified) -> Option<Account> {
    Some(lock_in(copy)?.account)
}

/// The rooms hold the same copies, so a damaged file counts as empty.
fn read(home: &Path) -> Result<Copies, Error> {
    let signed: Vec<ByteBuf> = match load(ROAMING, &home.join(FILE)) {
        Err(Error::Damaged(_)) => Vec::new(),
        loaded => loaded?.unwrap_or_default(),
    };
    let copies = signed.iter().filter_map(|bytes| Verified::check(bytes).ok());
    Ok(copies.filter_map(|copy| Some((said(&copy)?.room, copy))).collect())
}

fn write(folder: &Folder, home: &Path, copies: &Copies) -> Result<(), Error> {
    folder.check()?;
    let signed = Vec::from_iter(copies.values().map(|copy| ByteBuf::from(copy.bytes())));
    disk::replace(&home.join(FILE), &frame(ROAMING, &signed))
}

/// Where some accounts are kept: a data folder, or a guest book in it.
#[derive(Clone, Debug)]
pub struct Keystore {
    pub(super) folder: Folder,
    pub(super) root: PathBuf,
}

impl Keystore {
    /// The machine's own accounts.
    pub fn new(folder: &Folder) -> Keystore {
        Keystore { folder: folder.clone(), root: folder.path().to_owned() }
    }

    /// Every account's copies, for any room.
    pub fn copies(&self) -> Vec<Verified> {
        let homes = fs::read_dir(self.root.join("accounts")).into_iter().flatten().flatten();
        homes.flat_map(|home| read(&home.path()).unwrap_or_default().into_values()).collect()
    }

    fn holds(&self, player: PlayerId) -> bool {
        home(&self.root, player).join("key").exists()
    }

    /// Brings an account that is here up to a room's copy. It takes the copy's password only if that
    /// is the later one, since a room may have missed a change. Gives whether it did.
    pub fn follow(&self, copy: &Verified) -> Result<bool, Error> {
        let Some(roaming) = said(copy) else { return Ok(false) };
        let home = home(&self.root, roaming.player);
        let Ok(ours) = locked(&home.join("key")) else { return Ok(false) };
        let mut copies = read(&home)?;
        let later = lock_in(copy).filter(|theirs| replaces(theirs, copy, &ours, &copies));
        if let Some(lock) = later.clone() {
            self.folder.check()?;
            disk::replace(&home.join("key"), &frame(KEY, &KeyFile::Locked(lock)))?;
        }
        // Even a copy under an old password is noted, so that its room is sent one that outranks it.
        if copies.get(&roaming.room).is_none_or(|known| rank(known) < rank(copy)) {
            copies.insert(roaming.room, copy.clone());
            write(&self.folder, &home, &copies)?;
        }
        Ok(later.is_some())
    }

    /// Erases an account that roams, and has been deleted on another machine. Gives whether it was one.
    pub fn follow_deletion(&self, player: PlayerId, tombstone: &Verified) -> Result<bool, Error> {
        let roams = read(&home(&self.root, player))?.values().any(|copy| lock_in(copy).is_some());
        if roams {
            bury(&self.folder, &self.root, player, tombstone)?;
        }
        Ok(roams)
    }

    /// Unlocks an account. One that isn't here yet is added from its room's copy, if the password fits.
    pub fn open(
        &self,
        player: PlayerId,
        password: &Password,
        copy: Option<&Verified>,
    ) -> Result<Unlocked, Error> {
        self.folder.check()?;
        let path = home(&self.root, player).join("key");
        let arriving = copy.filter(|_| !self.holds(player)).and_then(|copy| Some((copy, lock_in(copy)?)));
        let lock = match &arriving {
            Some((_, lock)) => lock.clone(),
            None => locked(&path)?,
        };
        let unlocked = Unlocked { root: self.root.clone(), ..lock.open(&self.folder, password, &path)? };
        if let Some((copy, lock)) = arriving {
            unlocked.create_home()?;
            unlocked.replace("key", &frame(KEY, &KeyFile::Locked(lock)))?;
            self.follow(copy)?;
        }
        Ok(unlocked)
    }
}

impl Unlocked {
    /// Where it is kept.
    pub fn keystore(&self) -> Keystore {
        Keystore { folder: self.folder.clone(), root: self.root.clone() }
    }

    /// The rooms that this machine knows the account to roam in.
    pub fn roams_in(&self) -> Result<Vec<RoomId>, Error> {
        Ok(read(&self.home())?
            .into_iter()
            .filter(|(_, copy)| lock_in(copy).is_some())
            .map(|(room, _)| room)
            .collect())
    }

    /// Whether this machine knows the account to roam anywhere, or to have stopped.
    pub fn has_roamed(&self) -> Result<bool, Error> {
        Ok(!read(&self.home())?.is_empty())
    }

    /// The clock leads, so that of two changes on machines that haven't met, the later one holds.
    fn sign_copy(&self, room: RoomId, lock: Option<&Locked>, after: u64, now: u32) -> Verified {
        let version = after.saturating_add(1).max(now.into());
        let lock = lock.map(|lock| encode(lock).into());
        let copy = Roaming { player: self.account.player, at: now, room, version, lock };
        copy.sign(&self.key).expect("a locked key is small, and its own key signs it")
    }

    /// Starts or stops roaming in a room, whose copy is `theirs`. Gives the copy that says so.
    pub fn set_roaming(
        &self,
        room: RoomId,
        roams: bool,
        theirs: Option<&Verified>,
        now: u32,
    ) -> Result<Verified, Error> {
        // The password may have changed elsewhere since this session began.
        if let Some(theirs) = theirs {
            self.keystore().follow(theirs)?;
        }
        let mut copies = read(&self.home())?;
        let after = copies.get(&room).into_iter().chain(theirs).map(version).max().unwrap_or(0);
        let lock = roams.then(|| self.latest_lock()).transpose()?;
        let copy = self.sign_copy(room, lock.as_ref(), after, now);
        copies.insert(room, copy.clone());
        write(&self.folder, &self.home(), &copies)?;
        Ok(copy)
    }

    /// Signs a new copy for each room whose last is under another password, and gives them all.
    pub fn renew_copies(&self, now: u32) -> Result<Vec<Verified>, Error> {
        let mut copies = read(&self.home())?;
        let mut has_changed = false;
        for (room, copy) in &mut copies {
            let Some(theirs) = lock_in(copy) else { continue };
            let ours = self.latest_lock()?;
            if theirs != ours {
                *copy = self.sign_copy(*room, Some(&ours), version(copy), now);
                has_changed = true;
            }
        }
        if has_changed {
            write(&self.folder, &self.home(), &copies)?;
        }
        Ok(copies.into_values().collect())
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::Name;

    use super::*;

    #[test]
    fn between_passwords_that_the_release_set_the_one_with_the_latest_copy_holds() {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder::lock(root.path()).unwrap();
        let an =
            Unlocked::create(&folder, Name::new("An").unwrap(), false, &Password::new("ours"), 1).unwrap();
        let (class, club) = (RoomId([1; 8]), RoomId([2; 8]));
        an.set_roaming(class, true, None, 20).unwrap();
        let follows = |password, at| {
            let undated = Locked::new(&an.account, &an.key, &Password::new(password));
            let is_followed = an.keystore().follow(&an.sign_copy(club, Some(&undated), 0, at)).unwrap();
            assert_eq!(an.check_password(&Password::new(password)).is_ok(), is_followed);
            is_followed
        };
        assert_eq!([follows("earlier", 10), follows("later", 30)], [false, true]);
        an.set_password(&Password::new("dated")).unwrap();
        assert!(!follows("undated", u32::MAX));
    }
}
