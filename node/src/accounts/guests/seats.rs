//! The accounts of students who pick their name from a roll, and so never register.

use parlor_protocol::replica::ClassSeat;
use parlor_protocol::{Name, PlayerId};
use parlor_storage::accounts::guests::id_of;

use super::{Entry, Guests, Pass, Source, lock};
use crate::classes::account_name;
use crate::{Error, FileError, Session, wall_clock};

impl Guests {
    /// Makes an account that only this machine can open, and tells the room of it.
    pub(crate) fn create_for_seat(&self, name: Name) -> Result<PlayerId, Error> {
        let (mut file, key) = self.book.create(name, wall_clock())?;
        file.set_spare(&key, &self.spare_key);
        file.never_clear();
        self.book.save(&file)?;
        lock(&self.index).put(Entry { file, kept: false });
        self.open_with_spare(key.player())?.publish();
        Ok(key.player())
    }

    /// The account here that holds a seat, or else one that has held it.
    pub(crate) fn of_seat(&self, seat: &ClassSeat) -> Option<PlayerId> {
        let opens = |player: &PlayerId| self.file_is(*player, |file| file.has_spare(&self.spare_key));
        [seat.holder()].into_iter().chain(seat.accounts()).find(opens)
    }

    /// The same, and a new one if there is none. A student who comes back so finds their saves.
    pub(crate) fn for_seat(&self, seat: &ClassSeat) -> Result<PlayerId, Error> {
        self.of_seat(seat).map_or_else(|| self.create_for_seat(account_name(seat.name())), Ok)
    }

    pub(crate) fn open_with_spare(&self, player: PlayerId) -> Result<Session, Error> {
        let entry = lock(&self.index).entries.get(&player).cloned().ok_or(FileError::WrongPassword)?;
        Session::new(&self.node, self.book.open_with_pass(&entry.file, &self.spare_key)?)
    }

    /// Has a pass let its browser play as that guest, in place of any other that was given for a tap.
    pub(crate) fn give_tapped_pass(
        &self,
        player: PlayerId,
        pass: &Pass,
        source: Source,
    ) -> Result<(), Error> {
        self.take_tapped_passes(player)?;
        let session = self.open_with_spare(player)?;
        self.change(player, |entry| {
            entry.file.add_pass(session.key(), pass, source);
            entry.file.limit_to_play(pass);
        })
    }

    /// Gives whether there were any.
    pub(crate) fn take_tapped_passes(&self, player: PlayerId) -> Result<bool, Error> {
        if !self.file_is(player, |file| file.passes().any(|id| file.only_plays(id))) {
            return Ok(false);
        }
        self.change(player, |entry| {
            let before = entry.file.clone();
            entry.file.retain_passes(|id| !before.only_plays(id));
        })?;
        Ok(true)
    }

    /// Whether a pass was given for a tap on a name. It then can't export, delete or move its account.
    pub fn only_plays(&self, pass: &Pass) -> bool {
        lock(&self.index).holder(pass).is_some_and(|entry| entry.file.only_plays(id_of(pass)))
    }
}
