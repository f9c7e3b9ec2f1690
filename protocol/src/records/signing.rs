//! Making new records. A match's is made by its [`Transcript`](super::Transcript).

use super::{Attendance, Card, Charter, Forfeit, Invalid, Plan, Profile, Roaming, Run, Start, Terms};
use super::{Tournament, TournamentRuling, Verified, Word};
use crate::identity::Signature;
use crate::limits::MAX_RUN_MOVES;
use crate::{Name, PlayerId, SecretKey};

impl Profile {
    /// Signs a profile for the key's owner.
    pub fn sign(key: &SecretKey, at: u32, card: Option<Card>) -> Verified {
        let player = key.player();
        Verified::sign(&Profile { player, at, card }, key).expect("any name makes a valid profile")
    }
}

impl Forfeit {
    /// Signs a forfeit for the key's owner.
    pub fn sign(key: &SecretKey, terms: &Terms) -> Verified {
        let forfeit = Forfeit { player: key.player(), at: terms.at, match_id: terms.id() };
        Verified::sign(&forfeit, key).expect("any match can be forfeited")
    }
}

impl Attendance {
    /// Signs the word of the key's owner on a match.
    pub fn sign(key: &SecretKey, terms: &Terms, word: Word) -> Verified {
        let attendance = Attendance { player: key.player(), at: terms.at, match_id: terms.id(), word };
        Verified::sign(&attendance, key).expect("any word is valid")
    }
}

impl Run {
    /// Signs the run's first [`MAX_RUN_MOVES`] moves.
    pub fn sign(mut self, key: &SecretKey) -> Result<Verified, Invalid> {
        self.moves.truncate(MAX_RUN_MOVES);
        Verified::sign(&self, key)
    }
}

impl Tournament {
    /// Starts a tournament with these entries, which must be valid and in ascending order.
    pub(crate) fn start(
        key: &SecretKey,
        plan: Plan,
        entries: &[(PlayerId, Signature)],
        seconds: Option<u32>,
    ) -> Result<Verified, Invalid> {
        let (entrants, entries) = entries.iter().copied().unzip();
        Verified::sign(&Start { tournament: Tournament { plan, entrants, seconds }, entries }, key)
    }
}

impl TournamentRuling {
    /// Signs the ruling. The key must be its signer's.
    pub fn sign(&self, key: &SecretKey) -> Result<Verified, Invalid> {
        Verified::sign(self, key)
    }
}

impl Charter {
    /// Founds a class whose days are `utc_offset` minutes ahead of UTC's. `nonce` must be random.
    pub fn sign(
        key: &SecretKey,
        at: u32,
        name: Name,
        utc_offset: i16,
        recovery: PlayerId,
        nonce: [u8; 32],
    ) -> Result<Verified, Invalid> {
        Verified::sign(&Charter { organiser: key.player(), at, name, utc_offset, recovery, nonce }, key)
    }
}

impl Roaming {
    pub fn sign(&self, key: &SecretKey) -> Result<Verified, Invalid> {
        Verified::sign(self, key)
    }
}
