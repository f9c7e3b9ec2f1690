//! An unlocked account: who it is, and its vault. Each file beside this one adds one job.

mod class;
mod export;
mod passwords;
mod roaming;
mod saves;

use std::path::Path;
use std::sync::Arc;

pub use class::NewClass;
use parlor_protocol::engine::Command;
use parlor_protocol::records::{Card, Nonce, Profile, Verified};
use parlor_protocol::{PlayerId, SecretKey};
use parlor_storage::accounts::{self, Unlocked, Vault};
pub use passwords::new_password;

use super::saver::VaultFile;
use crate::{Account, Error, FileError, Node, Room, SetAside, wall_clock};

/// The accounts in a data folder, by name, and why any others can't be read.
pub fn accounts(folder: &Path) -> Result<(Vec<Account>, Vec<FileError>), Error> {
    let listing = accounts::list(folder)?;
    Ok((listing.accounts, listing.unreadable))
}

/// An account whose password has been given. What it keeps is saved by the time it is dropped.
///
/// The calls that take a password stretch it, which takes a good part of a second.
#[derive(Debug)]
pub struct Session {
    node: Node,
    unlocked: Unlocked,
    vault: Vault,
    file: Arc<VaultFile>,
    set_aside: Option<SetAside>,
    /// The lesson in which a terminal opened it for a name that was picked. That lets one play until its end, and no more.
    pub(crate) picked_in: Option<Nonce>,
}

impl Session {
    pub(crate) fn new(node: &Node, unlocked: Unlocked) -> Result<Session, Error> {
        let (vault, set_aside) = unlocked.vault()?;
        let mut session = Session::with_vault(node, unlocked, vault);
        session.set_aside = set_aside;
        Ok(session)
    }

    fn with_vault(node: &Node, unlocked: Unlocked, vault: Vault) -> Session {
        Session {
            node: node.clone(),
            file: VaultFile::new(unlocked.clone()),
            unlocked,
            vault,
            set_aside: None,
            picked_in: None,
        }
    }

    /// Goes on with the node of another room. The player must then sign in there.
    pub fn move_to(&mut self, node: &Node) {
        self.node = node.clone();
    }

    pub(crate) fn key(&self) -> &SecretKey {
        &self.unlocked.key
    }

    pub(crate) fn node(&self) -> &Node {
        &self.node
    }

    pub(crate) fn sign_in_commands(&self) -> Vec<Command> {
        let mut commands = vec![Command::SignIn(self.unlocked.key.clone(), self.profile())];
        commands.extend(self.vault.muted.iter().map(|player| Command::Mute(*player, true)));
        commands.push(Command::Publish(self.shared_runs()));
        commands
    }

    /// Whether this account has muted a player.
    pub fn is_muted(&self, player: PlayerId) -> bool {
        self.vault.muted.contains(&player)
    }

    /// Keeps whether a player is muted, for each later sign-in. [`Command::Mute`] mutes them now.
    pub fn keep_muted(&mut self, player: PlayerId, muted: bool) {
        self.change(|vault| _ = if muted { vault.muted.insert(player) } else { vault.muted.remove(&player) });
    }

    /// Erases the account here, and takes its name and rows off every peer's boards. Drop the
    /// session afterwards.
    pub fn delete(&mut self) -> Result<(), Error> {
        let tombstone = self.file.write_now(|account| account.delete(wall_clock()))?;
        self.node.sign_out(self.account().player);
        self.node.publish(vec![tombstone]);
        Ok(())
    }

    /// Whose session it is.
    pub fn account(&self) -> &Account {
        &self.unlocked.account
    }

    /// Where the account's saves and history were kept, if they turned out damaged.
    pub fn set_aside(&self) -> Option<&SetAside> {
        self.set_aside.as_ref()
    }

    /// Why saving in the background has begun to fail, once. It keeps trying.
    pub fn take_save_failure(&self) -> Option<FileError> {
        self.file.take_failure()
    }

    /// Waits until everything kept so far is on the disk.
    pub fn flush(&self) -> Result<(), Error> {
        Ok(self.file.write_now(|account| account.save(&self.vault))?)
    }

    pub(crate) fn profile(&self) -> Verified {
        let Account { name, bot, created, .. } = self.account().clone();
        let card = Card { name, bot, epoch: self.vault.epoch };
        Profile::sign(&self.unlocked.key, self.vault.reset_at.unwrap_or(created), Some(card))
    }

    fn shared_runs(&self) -> Vec<Verified> {
        let runs = self.vault.runs.get(room_of(&self.node)).into_iter().flatten();
        runs.filter_map(|bytes| Verified::check(bytes).ok()).collect()
    }

    /// Tells the room who the player is, as signing in does, without entering the lobby.
    pub fn publish(&self) {
        let records = std::iter::once(self.profile()).chain(self.shared_runs());
        self.node.publish(records.collect());
    }

    fn change(&mut self, change: impl FnOnce(&mut Vault)) {
        change(&mut self.vault);
        self.node.saver.save_soon(&self.file, self.vault.clone());
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.file.catch_up();
    }
}

fn room_of(node: &Node) -> &str {
    node.room().map_or("", Room::id)
}
