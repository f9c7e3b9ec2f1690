//! Registering, unlocking, and changing a password.

use parlor_protocol::{Name, PlayerId};
use parlor_storage::accounts::roaming::Keystore;
use parlor_storage::accounts::{self, Unlocked};

use super::Session;
use crate::roaming::{self, AccountChange, Word};
use crate::{Error, FileError, Node, Password, names, wall_clock};

fn strong(password: &Password) -> Result<(), Error> {
    let unmet = password.unmet();
    unmet.is_empty().then_some(()).ok_or(Error::WeakPassword(unmet))
}

/// A new password that was typed twice, if it is strong and both are the same.
pub fn new_password(typed: &str, again: &str) -> Result<Password, Error> {
    let password = Password::new(typed);
    strong(&password)?;
    if password == Password::new(again) { Ok(password) } else { Err(Error::PasswordsDiffer) }
}

impl Session {
    /// Refuses a name that this machine or its replica already knows. In a class, where the names
    /// that show are the seats', one who registers again may have their old one on another machine.
    pub fn check_name(node: &Node, name: &Name) -> Result<(), Error> {
        let folded = name.folded();
        let text = name.to_string();
        let here = accounts::list(node.folder().path())?.accounts;
        let taken = here.iter().any(|account| account.name.folded() == folded)
            || node.query(move |replica| {
                replica.class().is_none() && !replica.players_named(&text).is_empty()
            })?;
        if taken { Err(Error::NameTaken(name.to_string())) } else { Ok(()) }
    }

    /// Makes a new account.
    pub fn register(node: &Node, name: Name, bot: bool, password: &Password) -> Result<Session, Error> {
        strong(password)?;
        Session::check_name(node, &name)?;
        let session =
            Session::new(node, Unlocked::create(node.folder(), name, bot, password, wall_clock())?)?;
        session.publish();
        Ok(session)
    }

    /// Unlocks an account of this machine, or one that roams in its room, which
    /// then becomes one. A roaming account takes the password that it was last given anywhere.
    pub fn unlock(node: &Node, player: PlayerId, password: &Password) -> Result<Session, Error> {
        let (keystore, word) = (Keystore::new(node.folder()), Word::of(node, player));
        if word.heed(&keystore, player)? == AccountChange::Deleted {
            return Err(Error::DeletedElsewhere);
        }
        let session = Session::new(node, keystore.open(player, password, word.copy())?)?;
        if let Err(error) = session.renew_copies() {
            tracing::warn!(%error, "can't bring an account's roaming copies up to date");
        }
        Ok(session)
    }

    /// Unlocks the account that has that password, of those here or roaming in the room that
    /// the name [finds](names::find).
    pub fn unlock_by_name(node: &Node, name: &str, password: &Password) -> Result<Session, Error> {
        let among = [accounts::list(node.folder().path())?.accounts, roaming::accounts(node)?].concat();
        let mut last = Err(Error::NobodyRoams(name.trim().chars().take(80).collect()));
        for found in names::worth_trying(names::find(node, name, among)?)? {
            last = Session::unlock(node, found.account.player, password);
            if !matches!(last, Err(Error::File(FileError::WrongPassword))) {
                break;
            }
        }
        last
    }

    /// Gives work that checks any password, and then makes a second session from this one as it is now.
    ///
    /// Checking a password is slow on purpose, so the work can be sent to another thread. It fails
    /// if the password is wrong, and works even when the data folder has gone.
    pub(crate) fn unlock_again(
        &self,
        password: Option<Password>,
    ) -> impl FnOnce() -> Result<Session, Error> + Send + use<> {
        let node = self.node.clone();
        let unlocked = self.unlocked.clone();
        let vault = self.vault.clone();
        move || {
            password.map_or(Ok(()), |password| unlocked.check_password(&password))?;
            Ok(Session::with_vault(&node, unlocked, vault))
        }
    }

    /// Fails unless this is the account's password.
    pub fn check_password(&self, password: &Password) -> Result<(), Error> {
        Ok(self.unlocked.check_password(password)?)
    }

    /// Changes the password, wherever the account roams too.
    pub fn set_password(&self, password: &Password) -> Result<(), Error> {
        strong(password)?;
        // The copy that says so must be later than any that another machine has made.
        let player = self.account().player;
        if Word::of(&self.node, player).heed(&self.unlocked.keystore(), player)? == AccountChange::Deleted {
            return Err(Error::DeletedElsewhere);
        }
        self.unlocked.set_password(password)?;
        self.renew_copies()
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::records::Profile;

    use super::*;
    use crate::{Config, Folder, Room};

    #[test]
    fn a_new_password_does_not_bring_back_an_account_that_was_deleted_elsewhere() {
        let dir = tempfile::tempdir().unwrap();
        let mut config = Config::new(Folder::lock(dir.path()).unwrap());
        config.offline = true;
        config.room = Some(Room::with_key(Name::new("Club").unwrap(), [1; 32].into(), None));
        let node = Node::start(config).unwrap();
        let name = Name::new("An").unwrap();
        let session = Session::register(&node, name, false, &Password::new("Mật-khẩu-1")).unwrap();
        session.set_roaming(true).unwrap();
        node.publish(vec![Profile::sign(session.key(), wall_clock(), None)]);

        let password = Password::new("Mật-khẩu-2");
        assert!(matches!(session.set_password(&password), Err(Error::DeletedElsewhere)));
        assert!(matches!(session.set_password(&password), Err(Error::File(FileError::Deleted(_)))));
        assert!(crate::accounts(dir.path()).unwrap().0.is_empty());
    }
}
