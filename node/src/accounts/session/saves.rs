//! What an account keeps of the games that it plays alone.

use parlor_protocol::games::Game;
use parlor_protocol::games::memory::Alphabet;
use parlor_protocol::records::{Claim, Profile, Score, Verified};
use parlor_storage::accounts::Vault;

use super::{Session, room_of};
use crate::solo::{OfflineGame, OfflineMode, OfflineTally, Practice, Twenty48};
use crate::{Error, Kept, wall_clock};

fn score_of(record: &Verified) -> Option<Score> {
    match record.claim() {
        Claim::Run(score) => Some(*score),
        _ => None,
    }
}

impl Session {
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
        self.file.write_now(|account| account.save(&vault))?;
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

    /// The score of the first of those.
    pub(crate) fn best_score(&self) -> Option<u64> {
        self.vault.history.iter().map(|kept| kept.score).max()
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

    /// That board game, as it was left.
    pub(crate) fn saved_board(&self, game: Game) -> Option<OfflineGame> {
        OfflineGame::restore(game, self.vault.boards.get(game.name())?)
    }

    pub(crate) fn save_board(&mut self, game: &OfflineGame) {
        self.change(|vault| _ = vault.boards.insert(game.mode().game.name().to_owned(), game.saved()));
    }

    /// The run of practice that was left, with new sequences from that seed.
    pub(crate) fn saved_practice(&self, seed: [u8; 32]) -> Option<Practice> {
        Practice::restore(self.vault.practice.as_ref()?, seed)
    }

    pub(crate) fn save_practice(&mut self, practice: &Practice) {
        self.change(|vault| vault.practice = Some(practice.saved()));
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

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use parlor_protocol::Name;

    use super::*;
    use crate::guests::{Guests, Pass, Source};
    use crate::{Config, Folder, Node};

    #[test]
    fn many_sessions_are_saved_while_they_are_open_and_the_last_change_as_they_close() {
        let dir = tempfile::tempdir().unwrap();
        let mut config = Config::new(Folder::lock(dir.path()).unwrap());
        config.offline = true;
        let node = Node::start(config).unwrap();
        let (guests, _) = Guests::open(&node).unwrap();
        let passes = [(); 20].map(|()| Pass::random());
        let saved_span = |pass| guests.session(pass).unwrap().best_span(Alphabet::Digits);
        let mut sessions = passes.each_ref().map(|pass| {
            guests.join(Name::new("Lan").unwrap(), pass, Source::Https).unwrap();
            guests.session(pass).unwrap()
        });
        sessions.iter_mut().for_each(|session| session.keep_span(Alphabet::Digits, 5));
        let deadline = Instant::now() + Duration::from_secs(60);
        while passes.iter().any(|pass| saved_span(pass) != 5) {
            assert!(Instant::now() < deadline, "the saver reaches every session");
            std::thread::sleep(Duration::from_millis(50));
        }
        sessions.iter_mut().for_each(|session| session.keep_span(Alphabet::Digits, 6));
        drop(sessions);
        assert_eq!(passes.each_ref().map(saved_span), [6; 20]);
    }
}
