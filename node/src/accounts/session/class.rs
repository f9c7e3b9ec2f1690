//! Founding a class, and acting in one.

use parlor_protocol::engine::Command;
use parlor_protocol::engine::io::Write;
use parlor_protocol::records::Charter;
use parlor_protocol::replica::ClassAct;
use parlor_protocol::{ClassCode, Name, PlayerId, RealName, RecoveryCode};
use parlor_storage::accounts::class_code;
use parlor_storage::accounts::desk::Desk;
use parlor_storage::store::Store;

use super::Session;
use crate::{Error, Room, wall_clock};

/// A class that has just been founded.
#[derive(Debug)]
pub struct NewClass {
    /// Its room.
    pub room: Room,
    /// What its students enter it with.
    pub code: ClassCode,
    /// What takes it back. It is kept nowhere, so this is the one time that it can be shown.
    pub recovery: RecoveryCode,
}

impl Session {
    /// Founds a class with this account as its organiser, and gives its room a replica on this
    /// machine. Its days are `utc_offset` minutes ahead of UTC's. It takes as long as two passwords.
    pub fn found_class(&mut self, name: Name, utc_offset: i16) -> Result<NewClass, Error> {
        self.become_organiser()?;
        self.founding(name, utc_offset)()
    }

    /// The slow part of [`Session::found_class`], as work for another thread. [`Session::become_organiser`] is the rest.
    pub fn founding(
        &self,
        name: Name,
        utc_offset: i16,
    ) -> impl FnOnce() -> Result<NewClass, Error> + Send + use<> {
        let recovery = RecoveryCode::new(rand::random());
        let found = self.founding_under(name, utc_offset, recovery.public());
        move || found().map(|(room, code)| NewClass { room, code, recovery })
    }

    /// The same with a recovery code that exists already, of which `recovery` is the public half.
    pub(crate) fn founding_under(
        &self,
        name: Name,
        utc_offset: i16,
        recovery: PlayerId,
    ) -> impl FnOnce() -> Result<(Room, ClassCode), Error> + Send + use<> {
        let (key, profile, folder) = (self.key().clone(), self.profile(), self.node().folder().clone());
        let may_organise = self.check_stays_put();
        move || {
            may_organise?;
            let charter =
                Charter::sign(&key, wall_clock(), name.clone(), utc_offset, recovery, rand::random())
                    .map_err(|_| Error::UtcOffset(utc_offset))?;
            let code = class_code(&name, charter.id());
            let room = Room::of_class(name, &code);
            let (mut store, _) = Store::open(&folder, Some(room.id()))?;
            store.commit(&[Write::Put(charter), Write::Put(profile)])?;
            Ok((room, code))
        }
    }

    /// A desk that opens as this account.
    pub(crate) fn desk(&self) -> Desk {
        let title = RealName::new(&self.account().name.to_string()).expect("a name is a real name too");
        Desk::of(&self.unlocked, title)
    }

    /// The command that does something in the node's class as this account.
    pub fn class_command(&mut self, act: ClassAct) -> Result<Command, Error> {
        if let ClassAct::Recover(code) = &act {
            let (code, player) = (code.clone(), self.account().player);
            if self.node().query(move |replica| replica.check_recovery(player, &code))?.is_ok() {
                self.become_organiser()?;
            }
        }
        Ok(Command::Class(self.key().clone(), act))
    }
}
