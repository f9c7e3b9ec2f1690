//! Removing someone. Outside a class that also keeps them off all that this machine shows.
//!
//! In a class only the organiser decides who is shown, so that every machine has the same boards.

use crate::Error;
use parlor_protocol::PlayerId;

use super::door::Door;
use super::lock::lock;

impl Door {
    /// The guests and the other machines' players who were removed, each with their name.
    pub fn everyone_removed(&self) -> Vec<(PlayerId, String)> {
        let guests =
            self.guests.removed().into_iter().map(|it| (it.account.player, it.account.name.to_string()));
        guests.chain(lock(&self.state).hidden.clone()).collect()
    }

    /// The node forgets whom it hides when it stops.
    pub fn hide_the_removed(&self) {
        for (player, _) in self.everyone_removed() {
            self.hide(player, true);
        }
    }

    fn hide(&self, player: PlayerId, is_hidden: bool) {
        if !self.is_a_class() {
            self.node.banish(player, is_hidden);
        }
    }

    /// A guest is shut out too, which resigns any match of theirs. It may block.
    pub fn remove(&self, player: PlayerId) -> Result<(), Error> {
        let removed = if self.guests.get(player).is_some() {
            self.guests.remove(player)
        } else {
            let Some(name) = self.node.query(move |replica| replica.label(player))? else { return Ok(()) };
            self.change(|state| _ = state.hidden.insert(player, name))
        };
        self.review();
        removed.inspect(|()| self.hide(player, true))
    }

    pub fn readmit(&self, player: PlayerId) -> Result<(), Error> {
        self.guests.readmit(player)?;
        self.change(|state| _ = state.hidden.remove(&player))?;
        self.hide(player, false);
        Ok(())
    }
}
