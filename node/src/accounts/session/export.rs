//! Moving an account in a file.

use std::path::{Path, PathBuf};

use parlor_protocol::records::Verified;
use parlor_storage::accounts::Import;

use super::{Session, room_of};
use crate::{Account, Error, FileError, Node, Password};

impl Session {
    /// Adds an exported account to this machine, with its saves, history and results.
    pub fn import(node: &Node, file: &Path, password: &Password) -> Result<Session, Error> {
        let import = Import::read(node.folder(), file, password)?;
        let Account { player, name, .. } = import.account().clone();
        if node.query(move |replica| replica.profile(player).is_some_and(|profile| profile.card.is_none()))? {
            return Err(FileError::Deleted(name.to_string()).into());
        }
        // Results stay in the room that they were played in.
        let records = import.records.get(room_of(node)).into_iter().flatten();
        let records = records.filter_map(|bytes| Verified::check(bytes).ok()).collect();
        let session = Session::new(node, import.install()?)?;
        session.publish();
        node.publish(records);
        Ok(session)
    }

    /// Writes the account to a new file, encrypted under its password. It works when the data
    /// folder has gone, though its results may then have to come back from peers.
    pub fn export(&self, file: &Path) -> Result<(), Error> {
        Ok(self.unlocked.export(file, &self.vault, room_of(&self.node), self.evidence()?)?)
    }

    /// The bytes that [`Session::export`] would write.
    pub fn exported(&self) -> Result<Vec<u8>, Error> {
        Ok(self.unlocked.exported(&self.vault, room_of(&self.node), self.evidence()?)?)
    }

    fn evidence(&self) -> Result<Vec<Vec<u8>>, Error> {
        let player = self.account().player;
        match self.node.with_core(move |core| core.records(core.engine.replica().evidence(player)))? {
            Err(FileError::Gone(_)) => Ok(Vec::new()),
            records => Ok(records?),
        }
    }

    /// Exports the account into a folder without waiting for the node, and gives the file. Its
    /// match results are left to come back from peers.
    ///
    /// This saves an account whose data folder has gone. The file is named after the account and the
    /// start of its key, and replaces an earlier one of that name. [`Session::import`] reads it.
    pub fn rescue(&self, folder: &Path) -> Result<PathBuf, Error> {
        Ok(self.unlocked.rescue(folder, &self.vault)?)
    }
}
