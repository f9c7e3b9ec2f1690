//! Giving passes to guests' browsers, and taking them back.

use parlor_protocol::{Name, PlayerId, SecretKey};
use parlor_storage::accounts::guests::{self, id_of};

use super::{Entry, Guest, Guests, Pass, Recognised, Source, lock};
use crate::roaming::{AccountChange, Word};
use crate::{Error, FileError, Password, Session, wall_clock};

impl Guests {
    /// What a pass is worth that has come from there. It never blocks for long.
    pub fn recognise(&self, pass: &Pass, source: Source) -> Recognised {
        let index = lock(&self.index);
        let Some(entry) = index.owner(pass) else { return Recognised::Unknown };
        match entry.file.source_of(pass) {
            Some(given_to) if given_to == source => Recognised::Valid,
            Some(_) => Recognised::Elsewhere(entry.guest()),
            None => Recognised::Old,
        }
    }

    /// Makes an account for a pass, unless it has one. The name may be in use.
    pub fn join(&self, name: Name, pass: &Pass, source: Source) -> Result<Guest, Error> {
        let _writing = lock(&self.writing);
        if let Some(guest) = self.holder(pass) {
            return Ok(guest);
        }
        let (mut file, key) = self.book.create(name, wall_clock())?;
        self.add_pass(&mut file, &key, pass, source);
        self.book.save(&file)?;
        let entry = Entry { file, kept: false };
        lock(&self.index).put(entry.clone());
        Ok(entry.guest())
    }

    fn add_pass(&self, file: &mut guests::Guest, key: &SecretKey, pass: &Pass, source: Source) {
        file.add_pass(key, pass, source);
        file.set_spare(key, &self.spare_key);
    }

    /// Gives a new pass for an [old](Recognised::Old) one, which is then worthless. `None` for any other.
    pub fn renew(&self, old: &Pass, source: Source) -> Result<Option<Pass>, Error> {
        let _writing = lock(&self.writing);
        let owner = lock(&self.index).owner(old).cloned();
        let Some(mut entry) = owner.filter(|entry| entry.file.source_of(old).is_none()) else {
            return Ok(None);
        };
        let key = self.book.open_with_pass(&entry.file, old)?.key;
        let pass = Pass::random();
        entry.file.retain_passes(|id| id != id_of(old));
        self.add_pass(&mut entry.file, &key, &pass, source);
        self.book.save(&entry.file)?;
        lock(&self.index).put(entry);
        Ok(Some(pass))
    }

    /// Opens a guest's account with the spare key, and gives a new pass to it. The caller has decided
    /// that the browser at `source` is theirs.
    pub fn give_pass(&self, player: PlayerId, source: Source) -> Result<Pass, Error> {
        // A new password that is heard of only later would take this pass back.
        self.follow_room(player)?;
        let entry = lock(&self.index).entries.get(&player).cloned().ok_or(FileError::WrongPassword)?;
        let key = self.book.open_with_pass(&entry.file, &self.spare_key)?.key;
        let pass = Pass::random();
        self.change(player, |entry| entry.file.add_pass(&key, &pass, source))?;
        Ok(pass)
    }

    /// A pass with no account is a wrong password, and so is one whose account roams, and has since
    /// been deleted or given a new password elsewhere.
    pub fn check_pass(&self, pass: &Pass) -> Result<(), Error> {
        if let Some(guest) = self.holder(pass).filter(|guest| guest.kept) {
            self.follow_room(guest.account.player)?;
        }
        Ok(self.holder(pass).map(drop).ok_or(FileError::WrongPassword)?)
    }

    /// Checks a pass, and unlocks its account.
    pub fn session(&self, pass: &Pass) -> Result<Session, Error> {
        self.check_pass(pass)?;
        let entry = lock(&self.index).holder(pass).cloned().ok_or(FileError::WrongPassword)?;
        let unlocked = self.book.open_with_pass(&entry.file, pass)?;
        if !entry.file.has_spare(&self.spare_key) {
            self.set_spare(&unlocked.key)?;
        }
        Session::new(&self.node, unlocked)
    }

    /// Checks a guest's password, which stretches it. After that they can be [given a
    /// pass](Guests::give_pass). An account that [roams](crate::roaming) in the room becomes a guest.
    pub fn check_password(&self, player: PlayerId, password: &Password) -> Result<(), Error> {
        let word = self.follow_room(player)?;
        if self.get(player).is_none() && word.copy().is_none() {
            return Err(FileError::WrongPassword.into());
        }
        let unlocked = self.book.keystore().open(player, password, word.copy())?;
        let arriving =
            || Entry { file: guests::Guest::arriving(unlocked.account.clone(), wall_clock()), kept: true };
        lock(&self.index).entries.entry(player).or_insert_with(arriving);
        self.set_spare(&unlocked.key)
    }

    fn set_spare(&self, key: &SecretKey) -> Result<(), Error> {
        self.change(key.player(), |entry| entry.file.set_spare(key, &self.spare_key))
    }

    /// Catches up with what has been done to a roaming account on other machines.
    fn follow_room(&self, player: PlayerId) -> Result<Word, Error> {
        let word = Word::of(&self.node, player);
        let writing = lock(&self.writing);
        let change = word.heed(&self.book.keystore(), player)?;
        drop(writing);
        match change {
            AccountChange::None => {}
            AccountChange::NewPassword => self.change(player, |entry| entry.file.retain_passes(|_| false))?,
            AccountChange::Deleted => lock(&self.index).forget(player),
        }
        Ok(word)
    }

    /// Makes a pass worthless.
    pub fn sign_out(&self, pass: &Pass) -> Result<(), Error> {
        let Some(guest) = self.holder(pass) else { return Ok(()) };
        self.change(guest.account.player, |entry| entry.file.retain_passes(|id| id != id_of(pass)))
    }

    /// Makes every other pass to its account worthless.
    pub fn sign_others_out(&self, pass: &Pass) -> Result<(), Error> {
        let Some(guest) = self.holder(pass) else { return Ok(()) };
        self.change(guest.account.player, |entry| entry.file.retain_passes(|id| id == id_of(pass)))
    }

    /// Whether its account has any other pass.
    pub fn has_other_passes(&self, pass: &Pass) -> bool {
        lock(&self.index).holder(pass).is_some_and(|entry| entry.file.passes().count() > 1)
    }
}
