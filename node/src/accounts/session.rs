//! An unlocked account: its life from registering to deletion, and what it keeps.

use std::path::{Path, PathBuf};

use parlor_protocol::engine::Command;
use parlor_protocol::games::memory::Alphabet;
use parlor_protocol::records::{Card, Claim, Profile, Score, Verified};
use parlor_protocol::replica::ClassStatus;
use parlor_protocol::{Name, PlayerId, SecretKey};
use parlor_storage::accounts::roaming::Shelf;
use parlor_storage::accounts::{self, Import, Unlocked, Vault};

use crate::accounts::saver::Saver;
use crate::roaming::{self, AccountChange, Word};
use crate::solo::{OfflineMode, OfflineTally, Twenty48};
use crate::{Account, Error, FileError, Kept, Node, Password, Room, SetAside, wall_clock};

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
    saver: Saver,
    set_aside: Option<SetAside>,
}

fn strong(password: &Password) -> Result<(), Error> {
    let unmet = password.unmet();
    unmet.is_empty().then_some(()).ok_or(Error::WeakPassword(unmet))
}

fn score_of(record: &Verified) -> Option<Score> {
    match record.claim() {
        Claim::Run(score) => Some(*score),
        _ => None,
    }
}

impl Session {
    pub(crate) fn new(node: &Node, unlocked: Unlocked) -> Result<Session, Error> {
        let (vault, set_aside) = unlocked.vault()?;
        Ok(Session { set_aside, ..Session::with_vault(node, unlocked, vault)? })
    }

    fn with_vault(node: &Node, unlocked: Unlocked, vault: Vault) -> Result<Session, Error> {
        let saver = Saver::start(unlocked.clone()).map_err(Error::Start)?;
        Ok(Session { node: node.clone(), unlocked, vault, saver, set_aside: None })
    }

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
        let (shelf, word) = (Shelf::new(node.folder()), Word::of(node, player));
        if word.heed(&shelf, player)? == AccountChange::Deleted {
            return Err(Error::DeletedElsewhere);
        }
        let session = Session::new(node, shelf.open(player, password, word.copy())?)?;
        if let Err(error) = session.renew_copies() {
            tracing::warn!(%error, "can't bring an account's roaming copies up to date");
        }
        Ok(session)
    }

    /// Unlocks the account that roams in the node's room under that name, and has that password.
    pub fn unlock_by_name(node: &Node, name: &str, password: &Password) -> Result<Session, Error> {
        let mut last = Err(Error::NobodyRoams(name.trim().chars().take(80).collect()));
        for account in roaming::named(node, name)?.into_iter().take(roaming::NAMESAKES_TRIED) {
            last = Session::unlock(node, account.player, password);
            if !matches!(last, Err(Error::File(FileError::WrongPassword))) {
                break;
            }
        }
        last
    }

    /// Goes on with the node of another room. The player must then sign in there.
    pub fn move_to(&mut self, node: &Node) {
        self.node = node.clone();
    }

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
    fn renew_copies(&self) -> Result<(), Error> {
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

    pub(crate) fn key(&self) -> &SecretKey {
        &self.unlocked.key
    }

    pub(crate) fn node(&self) -> &Node {
        &self.node
    }

    /// Gives work that checks the password, and then makes a second session from this one as it is now.
    ///
    /// Checking a password is slow on purpose, so the work can be sent to another thread. It fails
    /// if the password is wrong, and works even when the data folder has gone.
    pub fn unlock_again(&self, password: Password) -> impl FnOnce() -> Result<Session, Error> + Send + use<> {
        let node = self.node.clone();
        let unlocked = self.unlocked.clone();
        let vault = self.vault.clone();
        move || {
            unlocked.check_password(&password)?;
            Session::with_vault(&node, unlocked, vault)
        }
    }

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

    /// Fails unless this is the account's password.
    pub fn check_password(&self, password: &Password) -> Result<(), Error> {
        Ok(self.unlocked.check_password(password)?)
    }

    /// Exports the account into a folder without waiting for the node, and gives the file. Its
    /// match results are left to come back from peers.
    ///
    /// This saves an account whose data folder has gone. The file is named after the account and the
    /// start of its key, and replaces an earlier one of that name. [`Session::import`] reads it.
    pub fn rescue(&self, folder: &Path) -> Result<PathBuf, Error> {
        Ok(self.unlocked.rescue(folder, &self.vault)?)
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

    /// Changes the password, wherever the account roams too.
    pub fn set_password(&self, password: &Password) -> Result<(), Error> {
        strong(password)?;
        // The copy that says so must be later than any that another machine has made.
        let player = self.account().player;
        if Word::of(&self.node, player).heed(&self.unlocked.shelf(), player)? == AccountChange::Deleted {
            return Err(Error::DeletedElsewhere);
        }
        self.unlocked.set_password(password)?;
        self.renew_copies()
    }

    /// Erases the account here, and takes its name and rows off every peer's boards. Drop the
    /// session afterwards.
    pub fn delete(&mut self) -> Result<(), Error> {
        let tombstone = self.saver.discard_after(|| self.unlocked.delete(wall_clock()))?;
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
        self.saver.take_failure()
    }

    /// Waits until everything kept so far is on the disk.
    pub fn flush(&self) -> Result<(), Error> {
        Ok(self.saver.save(&self.vault)?)
    }

    /// Waits until the node has done all that this session has asked of it.
    pub(crate) fn wait_for_node(&self) -> Result<(), Error> {
        self.node.query(|_| ())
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
        self.saver.save_soon(self.vault.clone());
    }

    /// Makes a change that peers will hear of. It is on the disk first, or it never happened.
    fn commit(&mut self, change: impl FnOnce(&Session, &mut Vault)) -> Result<(), Error> {
        let player = self.account().player;
        let mut vault = self.vault.clone();
        // Another machine may have reset the account, and runs of our old epoch would be hidden.
        if let Some(Profile { at, card: Some(card), .. }) =
            self.node.query(move |replica| replica.profile(player).cloned())?
            && card.epoch > vault.epoch
        {
            vault.epoch = card.epoch;
            vault.reset_at = Some(at);
            vault.runs.clear();
        }
        change(self, &mut vault);
        self.saver.save(&vault)?;
        self.vault = vault;
        self.publish();
        Ok(())
    }

    /// Whether a game of 2048 is in progress.
    pub fn has_saved_game(&self) -> bool {
        self.vault.game.is_some()
    }

    /// The game of 2048 in progress, with its clock stopped and nothing to undo.
    pub fn saved_game(&self) -> Option<Twenty48> {
        Twenty48::restore(self.account().player, self.vault.game.as_ref()?)
    }

    /// Keeps this as the game in progress, or keeps none. It returns at once.
    pub fn save_game(&mut self, game: Option<&Twenty48>) {
        self.change(|vault| vault.game = game.map(Twenty48::saved));
    }

    /// Ends a game and keeps its result. It goes to every peer, since it may be the best of its day.
    pub fn finish_game(&mut self, game: &Twenty48) -> Result<(), Error> {
        let mut signed = Vec::new();
        self.commit(|session, vault| {
            vault.game = None;
            let Some((kept, run)) = game.result(session.account(), vault.epoch, wall_clock()) else {
                return;
            };
            vault.history.push(kept);
            let Ok(record) = run.sign(&session.unlocked.key) else { return };
            let shared = vault.runs.entry(room_of(&session.node).to_owned()).or_default();
            let scores: Vec<_> = shared.iter().map(|bytes| score_of(&Verified::check(bytes).ok()?)).collect();
            let same_slot = |score: &Option<Score>| {
                score.is_some_and(|old| (old.size, old.assisted) == (kept.size, kept.assisted))
            };
            let points = |score: Option<Score>| score.map(|score| score.score);
            match scores.iter().position(same_slot) {
                Some(at) if points(scores[at]) >= points(score_of(&record)) => {}
                Some(at) => shared[at] = record.bytes().to_vec().into(),
                None => shared.push(record.bytes().to_vec().into()),
            }
            signed.push(record);
        })?;
        self.node.publish(signed);
        Ok(())
    }

    /// Every kept 2048 result, the best first.
    pub fn achievements(&self) -> Vec<Kept> {
        let mut history = self.vault.history.clone();
        history.sort_by_key(|kept| (std::cmp::Reverse(kept.score), kept.steps));
        history
    }

    /// Clears the kept 2048 results, and the player's rows on every peer's 2048 board.
    pub fn reset_achievements(&mut self) -> Result<(), Error> {
        self.commit(|_, vault| {
            vault.epoch = vault.epoch.saturating_add(1);
            vault.reset_at = Some(wall_clock());
            vault.history.clear();
            vault.runs.clear();
        })
    }

    /// The tally of offline games in one mode.
    pub fn tally(&self, mode: OfflineMode) -> OfflineTally {
        let [wins, losses, draws] = self.vault.tallies.get(&mode.key()).copied().unwrap_or_default();
        OfflineTally { wins, losses, draws }
    }

    /// Keeps the tally of one mode.
    pub fn set_tally(&mut self, mode: OfflineMode, tally: OfflineTally) {
        self.change(|vault| _ = vault.tallies.insert(mode.key(), [tally.wins, tally.losses, tally.draws]));
    }

    /// The longest sequence recalled in practice, or 0.
    pub fn best_span(&self, alphabet: Alphabet) -> usize {
        self.vault.spans.get(alphabet.name()).copied().unwrap_or(0)
    }

    /// Keeps a span if it is the best so far.
    pub fn keep_span(&mut self, alphabet: Alphabet, span: usize) {
        if span > self.best_span(alphabet) {
            self.change(|vault| _ = vault.spans.insert(alphabet.name().to_owned(), span));
        }
    }
}

fn room_of(node: &Node) -> &str {
    node.room().map_or("", Room::id)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Config, Folder, Node};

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
        session.wait_for_node().unwrap();

        let password = Password::new("Mật-khẩu-2");
        assert!(matches!(session.set_password(&password), Err(Error::DeletedElsewhere)));
        assert!(matches!(session.set_password(&password), Err(Error::File(FileError::Deleted(_)))));
        assert!(accounts(dir.path()).unwrap().0.is_empty());
    }
}
