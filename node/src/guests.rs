//! The accounts of guests, who play in a browser and need no password.
//!
//! A guest's key is sealed under a [`Pass`] that only their browser holds. Each room has its own
//! guests, apart from the machine's [accounts](crate::accounts), which nothing here can reach.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use parlor_protocol::engine::Command;
use parlor_protocol::{Name, PlayerId};
pub use parlor_storage::accounts::Pass;
pub use parlor_storage::accounts::guests::Door;
use parlor_storage::accounts::guests::{self, Book, PassId, id_of};

use crate::roaming::{Change, Word};
use crate::{Account, Error, FileError, Handle, Password, Room, Session, wall_clock};

const DAY: u32 = 24 * 60 * 60;
/// How long a guest who never played can stay away before they are cleared.
const CLEARED_AFTER: u32 = 30 * DAY;
/// A visit is written down at most this often, so it may have been this much later than is written.
const SEEN_EVERY: u32 = 60 * 60;

/// A guest, as the host knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guest {
    /// Their key and name.
    pub account: Account,
    /// Whether they have chosen a password.
    pub kept: bool,
    /// Whether the host has shut them out.
    pub removed: bool,
}

/// The guests of one node's room. Its calls use the disk and the node, and so may block.
#[derive(Debug)]
pub struct Guests {
    node: Handle,
    book: Book,
    /// Held across each write, so that a change is made to the latest file. Reading doesn't wait for it.
    writing: Mutex<()>,
    index: Mutex<Index>,
}

#[derive(Debug, Default)]
struct Index {
    entries: BTreeMap<PlayerId, Entry>,
    by_pass: BTreeMap<PassId, PlayerId>,
    /// The passes of those who were removed and cleared, so that they can be told why they are strangers.
    turned_out: BTreeSet<PassId>,
}

#[derive(Clone, Debug)]
struct Entry {
    file: guests::Guest,
    kept: bool,
}

impl Entry {
    fn guest(&self) -> Guest {
        Guest { account: self.file.account.clone(), kept: self.kept, removed: self.file.removed }
    }
}

impl Index {
    fn put(&mut self, entry: Entry) {
        let player = entry.file.account.player;
        self.forget(player);
        self.by_pass.extend(entry.file.passes().map(|pass| (pass, player)));
        self.entries.insert(player, entry);
    }

    fn forget(&mut self, player: PlayerId) {
        for pass in self.entries.remove(&player).iter().flat_map(|old| old.file.passes()) {
            self.by_pass.remove(&pass);
        }
    }

    fn holder(&self, pass: &Pass) -> Option<&Entry> {
        self.entries.get(self.by_pass.get(&id_of(pass))?)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Who is there.
impl Guests {
    /// Reads the guests of the node's room, and gives why any others can't be read.
    pub fn open(node: &Handle) -> Result<(Guests, Vec<FileError>), Error> {
        let book = Book::new(node.folder(), node.room().map(Room::id));
        let contents = book.read()?;
        let mut index = Index::default();
        for file in contents.guests {
            index.put(Entry { kept: contents.kept.contains(&file.account.player), file });
        }
        node.send(Command::Publish([contents.tombstones, book.shelf().copies()].concat()));
        let guests = Guests { node: node.clone(), book, writing: Mutex::default(), index: index.into() };
        Ok((guests, contents.unreadable))
    }

    /// Whose pass it is. It never blocks for long.
    pub fn holder(&self, pass: &Pass) -> Option<Guest> {
        lock(&self.index).holder(pass).map(Entry::guest)
    }

    /// Whether this pass's guest was removed and cleared since the start, and it hasn't joined again.
    pub fn was_turned_out(&self, pass: &Pass) -> bool {
        lock(&self.index).turned_out.contains(&id_of(pass))
    }

    /// The guest with that key.
    pub fn get(&self, player: PlayerId) -> Option<Guest> {
        lock(&self.index).entries.get(&player).map(Entry::guest)
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        lock(&self.index).entries.len()
    }

    /// Those whom the host has shut out.
    pub fn removed(&self) -> Vec<Guest> {
        lock(&self.index).entries.values().filter(|entry| entry.file.removed).map(Entry::guest).collect()
    }

    /// Those with a password and this name, which may end in `#` and the start of a key.
    pub fn kept_as(&self, label: &str) -> Vec<Guest> {
        let label = String::from_iter(label.split_whitespace());
        let (name, tag) = label.split_once('#').unwrap_or((&label, ""));
        let Ok(name) = Name::fit(name) else { return Vec::new() };
        let (name, tag) = (name.folded(), tag.to_ascii_lowercase());
        let index = lock(&self.index);
        let mut found = Vec::from_iter(index.entries.values().filter(|entry| entry.kept).map(Entry::guest));
        drop(index);
        found.retain(|Guest { account, .. }| {
            account.name.folded() == name && account.player.to_string().starts_with(&tag)
        });
        found
    }

    pub fn door(&self) -> Result<Option<Door>, Error> {
        Ok(self.book.door()?)
    }

    pub fn save_door(&self, door: &Door) -> Result<(), Error> {
        Ok(self.book.save_door(door)?)
    }
}

/// Coming and going.
impl Guests {
    /// Makes an account for a pass, unless it has one. The name may be in use.
    pub fn join(&self, name: Name, pass: &Pass) -> Result<Guest, Error> {
        let _writing = lock(&self.writing);
        if let Some(guest) = self.holder(pass) {
            return Ok(guest);
        }
        let entry = Entry { file: self.book.create(name, pass, wall_clock())?, kept: false };
        let mut index = lock(&self.index);
        index.turned_out.remove(&id_of(pass));
        index.put(entry.clone());
        Ok(entry.guest())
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
        Session::new(&self.node, self.book.open_with_pass(&entry.file, pass)?)
    }

    /// Checks a guest's password, which stretches it, and gives a new pass to their account. An
    /// account that [roams](crate::roaming) in the room becomes a guest.
    pub fn sign_in(&self, player: PlayerId, password: &Password) -> Result<Pass, Error> {
        let word = self.follow_room(player)?;
        if self.get(player).is_none() && word.copy().is_none() {
            return Err(FileError::WrongPassword.into());
        }
        let unlocked = self.book.shelf().open(player, password, word.copy())?;
        let arriving =
            || Entry { file: guests::Guest::arriving(unlocked.account.clone(), wall_clock()), kept: true };
        lock(&self.index).entries.entry(player).or_insert_with(arriving);
        let pass = Pass::random();
        self.change(player, |entry| entry.file.add_pass(&unlocked.key, &pass))?;
        Ok(pass)
    }

    /// Catches up with what has been done to a roaming account on other machines.
    fn follow_room(&self, player: PlayerId) -> Result<Word, Error> {
        let word = Word::of(&self.node, player);
        let writing = lock(&self.writing);
        let change = word.heed(&self.book.shelf(), player)?;
        drop(writing);
        match change {
            Change::None => {}
            Change::NewPassword => self.change(player, |entry| entry.file.retain_passes(|_| false))?,
            Change::Deleted => lock(&self.index).forget(player),
        }
        Ok(word)
    }

    /// Makes a pass worthless.
    pub fn sign_out(&self, pass: &Pass) -> Result<(), Error> {
        let Some(guest) = self.holder(pass) else { return Ok(()) };
        self.change(guest.account.player, |entry| entry.file.retain_passes(|id| id != id_of(pass)))
    }

    /// Sets a guest's password, and signs out every browser but the one with this pass.
    pub fn keep(&self, session: &Session, pass: &Pass, password: &Password) -> Result<(), Error> {
        let player = session.account().player;
        session.set_password(password)?;
        self.change(player, |entry| {
            entry.kept = true;
            entry.file.never_clear();
            entry.file.retain_passes(|id| id == id_of(pass));
        })
    }

    /// [`Session::delete`], for a guest.
    pub fn delete(&self, session: &mut Session) -> Result<(), Error> {
        let _writing = lock(&self.writing);
        session.delete()?;
        lock(&self.index).forget(session.account().player);
        Ok(())
    }

    /// Notes that a guest is here now.
    pub fn note_seen(&self, player: PlayerId) -> Result<(), Error> {
        let now = wall_clock();
        if self.file_is(player, |file| file.seen.abs_diff(now) >= SEEN_EVERY) {
            self.change(player, |entry| entry.file.seen = now)?;
        }
        Ok(())
    }

    /// Notes that a guest has played something, after which they are never cleared.
    pub fn note_played(&self, player: PlayerId) -> Result<(), Error> {
        if self.file_is(player, guests::Guest::can_be_cleared) {
            self.change(player, |entry| entry.file.never_clear())?;
        }
        Ok(())
    }

    /// Shuts a guest out. One with nothing to lose is cleared too, so that their name goes.
    pub fn remove(&self, player: PlayerId) -> Result<(), Error> {
        self.change(player, |entry| entry.file.removed = true)?;
        self.node.sign_out(player);
        self.clear_if(player, |_| true)
    }

    /// Undoes [`Guests::remove`], for a guest who wasn't cleared.
    pub fn readmit(&self, player: PlayerId) -> Result<(), Error> {
        self.change(player, |entry| entry.file.removed = false)
    }

    /// Deletes the guests who never played and haven't come for 30 days, here and from every board.
    pub fn clear_absent(&self) -> Result<(), Error> {
        self.clear_absent_at(wall_clock())
    }

    fn clear_absent_at(&self, now: u32) -> Result<(), Error> {
        let is_absent = |file: &guests::Guest| now.saturating_sub(file.seen) > CLEARED_AFTER + SEEN_EVERY;
        let players = Vec::from_iter(lock(&self.index).entries.keys().copied());
        for player in players {
            self.clear_if(player, is_absent)?;
        }
        Ok(())
    }

    fn clear_if(&self, player: PlayerId, is_due: impl Fn(&guests::Guest) -> bool) -> Result<(), Error> {
        let _writing = lock(&self.writing);
        let entry = lock(&self.index).entries.get(&player).cloned();
        let Some(Entry { file, kept: false }) = entry else { return Ok(()) };
        if !file.can_be_cleared() || !is_due(&file) {
            return Ok(());
        }
        // A crash can come between a result and the note of it.
        let has_results = self.node.query(move |replica| {
            let has_seat = replica.class().is_some_and(|class| class.seat(player).is_some());
            has_seat || !replica.history(player).is_empty() || !replica.runs(player).is_empty()
        })?;
        if !has_results {
            self.node.send(Command::Publish(vec![self.book.clear(&file)?]));
            let mut index = lock(&self.index);
            index.forget(player);
            if file.removed {
                index.turned_out.extend(file.passes());
            }
        }
        Ok(())
    }

    fn file_is(&self, player: PlayerId, test: impl FnOnce(&guests::Guest) -> bool) -> bool {
        lock(&self.index).entries.get(&player).is_some_and(|entry| test(&entry.file))
    }

    /// The change is on the disk first, or it never happened.
    fn change(&self, player: PlayerId, change: impl FnOnce(&mut Entry)) -> Result<(), Error> {
        let _writing = lock(&self.writing);
        let Some(mut entry) = lock(&self.index).entries.get(&player).cloned() else { return Ok(()) };
        change(&mut entry);
        self.book.save(&entry.file)?;
        lock(&self.index).put(entry);
        Ok(())
    }
}
