//! The accounts of guests, who play in a browser and need no password.
//!
//! A guest's key is sealed under a [`Pass`] that their browser holds, and under the host's spare key.
//! Each room has its own guests, apart from the machine's [accounts](crate::accounts), which nothing
//! here can reach.

mod passes;
mod seats;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use parlor_protocol::PlayerId;
use parlor_protocol::replica::ClassStatus;
pub use parlor_storage::accounts::Pass;
use parlor_storage::accounts::guests::{self, Book, PassId, id_of};
pub use parlor_storage::accounts::guests::{Door, Source};

use super::names::{self, label_of};
use crate::{Account, Error, FileError, Node, Password, Room, Session, wall_clock};

const DAY: u32 = 24 * 60 * 60;
/// How long a guest who never played can stay away before they are cleared.
const CLEARED_AFTER: u32 = 30 * DAY;
/// A visit is written down at most this often, so it may have been this much later than is written.
const SEEN_EVERY: u32 = 60 * 60;

/// A guest, as the host knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    /// Their key and name.
    pub account: Account,
    /// Whether they have chosen a password.
    pub kept: bool,
    /// Whether the host has shut them out.
    pub removed: bool,
}

/// A guest, as the room knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    /// Their key and name.
    pub account: Account,
    /// What others see them as. In a class it is the name of their seat, or the one that they ask under.
    pub label: String,
    /// What they are to the class.
    pub standing: Option<ClassStatus>,
    /// Whether the host can open their account, which it can't until a guest of release 0.1.1 has come again.
    pub can_be_let_back: bool,
}

/// What a pass is worth, from where it has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recognised {
    /// It opens its account.
    Valid,
    /// It is this guest's, and was given to another address.
    Elsewhere(Guest),
    /// Release 0.1.1 gave it, and [`Guests::renew`] takes it once.
    Old,
    /// It opens no account.
    Unknown,
}

/// The guests of one node's room. Its calls use the disk and the node, and so may block.
#[derive(Debug)]
pub struct Guests {
    node: Node,
    book: Book,
    spare_key: Pass,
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
        self.owner(pass).filter(|entry| entry.file.source_of(pass).is_some())
    }

    /// Its holder, or the guest whose old pass it is.
    fn owner(&self, pass: &Pass) -> Option<&Entry> {
        self.entries.get(self.by_pass.get(&id_of(pass))?)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Who is there.
/// Has a node that isn't hosting keep those whom this machine has removed off its screens. In a class
/// only the organiser decides who is shown.
pub fn hide_the_removed(node: &Node) -> Result<(), Error> {
    if node.room().and_then(Room::class_code).is_some() {
        return Ok(());
    }
    let book = Book::new(node.folder(), node.room().map(Room::id));
    let guests = book.read()?.guests.into_iter().filter(|file| file.removed).map(|file| file.account.player);
    let others = book.door()?.into_iter().flat_map(|door| door.hidden.into_keys());
    guests.chain(others).for_each(|player| node.banish(player, true));
    Ok(())
}

impl Guests {
    /// Reads the guests of the node's room, and gives why any others can't be read.
    pub fn open(node: &Node) -> Result<(Guests, Vec<FileError>), Error> {
        let book = Book::new(node.folder(), node.room().map(Room::id));
        let contents = book.read()?;
        let mut index = Index::default();
        for file in contents.guests {
            index.put(Entry { kept: contents.kept.contains(&file.account.player), file });
        }
        node.publish([contents.tombstones, book.keystore().copies()].concat());
        let spare_key = book.spare_key()?;
        let guests =
            Guests { node: node.clone(), book, spare_key, writing: Mutex::default(), index: index.into() };
        Ok((guests, contents.unreadable))
    }

    /// Whose pass it is, wherever it has come from: see [`Guests::recognise`]. It never blocks for long.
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

    /// These guests, and so many more of those who came last. Removed guests are left out, as in the
    /// next two.
    pub fn with_latest(&self, these: &BTreeSet<PlayerId>, more: usize) -> Result<Vec<Known>, Error> {
        let (mut guests, others): (Vec<_>, Vec<_>) =
            self.welcome(|_| true).into_iter().partition(|guest| these.contains(&guest.account.player));
        guests.extend(others.into_iter().take(more));
        self.labelled(guests)
    }

    /// The guest with that key, as the room knows them.
    pub fn known(&self, player: PlayerId) -> Result<Option<Known>, Error> {
        Ok(self.labelled(self.welcome(|file| file.account.player == player))?.pop())
    }

    /// Those whom someone who types this name may be, the likeliest first.
    pub fn named(&self, typed: &str) -> Result<Vec<Known>, Error> {
        let accounts = self.welcome(|_| true).into_iter().map(|guest| guest.account).collect();
        let mut found = names::find(&self.node, typed, accounts)?;
        found.retain(|it| !matches!(it.standing, Some(ClassStatus::Replaced | ClassStatus::Removed)));
        let known = |names::Found { account, label, standing, .. }| Known {
            can_be_let_back: self.file_is(account.player, |file| file.has_spare(&self.spare_key)),
            account,
            label,
            standing,
        };
        Ok(found.into_iter().map(known).collect())
    }

    fn welcome(&self, is_wanted: impl Fn(&guests::Guest) -> bool) -> Vec<Known> {
        let index = lock(&self.index);
        let mut files = Vec::from_iter(index.entries.values().map(|entry| &entry.file));
        files.retain(|file| !file.removed && is_wanted(file));
        files.sort_by_key(|file| Reverse(file.seen));
        let known = |file: &guests::Guest| Known {
            account: file.account.clone(),
            label: String::new(),
            standing: None,
            can_be_let_back: file.has_spare(&self.spare_key),
        };
        files.into_iter().map(known).collect()
    }

    /// Leaves out those whom the class has removed.
    fn labelled(&self, mut guests: Vec<Known>) -> Result<Vec<Known>, Error> {
        self.node.query(move |replica| {
            for guest in &mut guests {
                guest.label = label_of(replica, &guest.account);
                guest.standing = replica.standing(guest.account.player);
            }
            guests.retain(|guest| guest.standing != Some(ClassStatus::Removed));
            guests
        })
    }

    /// Those who have a password.
    pub fn kept(&self) -> Vec<Account> {
        let index = lock(&self.index);
        index.entries.values().filter(|entry| entry.kept).map(|entry| entry.file.account.clone()).collect()
    }

    pub fn door(&self) -> Result<Option<Door>, Error> {
        Ok(self.book.door()?)
    }

    pub fn save_door(&self, door: &Door) -> Result<(), Error> {
        Ok(self.book.save_door(door)?)
    }
}

/// What becomes of an account.
impl Guests {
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
            self.node.publish(vec![self.book.clear(&file)?]);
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
