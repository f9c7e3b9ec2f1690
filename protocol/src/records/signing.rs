//! Making new records. A match's is made by its [`Transcript`](super::Transcript).

use super::body::Body;
use super::{Arena, ArenaEntry, Attendance, Charter, ClassRuling, Edict, Request, Roaming, Succession};
use super::{Forfeit, Invalid, Plan, Ruling, Run, Terms, Tournament, Verified, Word};
use crate::codec::encode;
use crate::identity::Signature;
use crate::limits::MAX_RUN_MOVES;
use crate::{Name, PlayerId, RecoveryCode, SecretKey};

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
    ) -> Result<Verified, Invalid> {
        let body = Tournament { plan, entrants: entries.iter().map(|(player, _)| *player).collect() };
        let signatures = entries.iter().map(|(_, signature)| *signature);
        Verified::assemble(
            &body,
            [key.sign(Self::DOMAIN, &encode(&body))].into_iter().chain(signatures).collect(),
        )
    }
}

impl Ruling {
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
        recovery: &RecoveryCode,
        nonce: [u8; 32],
    ) -> Result<Verified, Invalid> {
        let recovery = recovery.key().player();
        Verified::sign(&Charter { organiser: key.player(), at, name, utc_offset, recovery, nonce }, key)
    }
}

impl Succession {
    pub(crate) fn sign(&self, key: &SecretKey) -> Result<Verified, Invalid> {
        Verified::sign(self, key)
    }
}

impl Request {
    pub(crate) fn sign(&self, key: &SecretKey) -> Result<Verified, Invalid> {
        Verified::sign(self, key)
    }
}

impl ClassRuling {
    pub(crate) fn sign(&self, key: &SecretKey) -> Result<Verified, Invalid> {
        Verified::sign(self, key)
    }
}

impl Roaming {
    pub fn sign(&self, key: &SecretKey) -> Result<Verified, Invalid> {
        Verified::sign(self, key)
    }
}

impl Arena {
    pub(crate) fn sign(&self, key: &SecretKey) -> Result<Verified, Invalid> {
        Verified::sign(self, key)
    }
}

impl ArenaEntry {
    pub(crate) fn sign(&self, key: &SecretKey) -> Result<Verified, Invalid> {
        Verified::sign(self, key)
    }
}

impl Edict {
    pub(crate) fn sign(&self, key: &SecretKey) -> Result<Verified, Invalid> {
        Verified::sign(self, key)
    }
}
