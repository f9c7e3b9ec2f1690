//! Letting an account roam. One that has ever roamed can't organise a class, nor the other way round.

use parlor_protocol::replica::ClassStatus;

use super::Session;
use crate::{Error, wall_clock};

impl Session {
    /// Whether the account can be signed in to on every machine of the node's room.
    pub fn roams(&self) -> bool {
        let rooms = self.unlocked.roams_in().unwrap_or_default();
        self.node.room().is_some_and(|room| rooms.contains(&room.signed_id()))
    }

    /// Starts or stops that. Every member of the room then holds the account's key under its
    /// password, and can guess at that for as long as they like, even after it has stopped.
    pub fn set_roaming(&self, roams: bool) -> Result<(), Error> {
        let room = self.node.room().ok_or(Error::NotInRoom)?.signed_id();
        let player = self.account().player;
        let (theirs, organises) = self.node.query(move |replica| {
            (replica.roaming_copy(player).cloned(), replica.standing(player) == Some(ClassStatus::Organiser))
        })?;
        if roams && (organises || self.vault.organiser) {
            return Err(Error::OrganiserRoams);
        }
        let copy = self.unlocked.set_roaming(room, roams, theirs.as_ref(), wall_clock())?;
        self.node.publish(vec![self.profile(), copy]);
        Ok(())
    }

    /// The node takes the copy that is for its room, and each other room gets its own at its next start.
    pub(super) fn renew_copies(&self) -> Result<(), Error> {
        let copies = self.unlocked.renew_copies(wall_clock())?;
        if !copies.is_empty() {
            self.node.publish(copies);
        }
        Ok(())
    }

    pub(crate) fn check_stays_put(&self) -> Result<(), Error> {
        // Stopping takes back no copy that someone has kept.
        if self.vault.roamed || self.unlocked.has_roamed()? { Err(Error::HasRoamed) } else { Ok(()) }
    }

    /// Notes that the account must never roam, in any room. It fails if it ever has.
    pub fn become_organiser(&mut self) -> Result<(), Error> {
        self.check_stays_put()?;
        self.change(|vault| vault.organiser = true);
        self.flush()
    }
}
