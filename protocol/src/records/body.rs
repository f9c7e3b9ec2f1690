//! What makes a record of each kind valid: its rules, and who must have signed it.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Answers, Party, Roaming, Run, Score, Start, Steps, Succession, TournamentRuling};
use super::{ArenaEntry, Attendance, Charter, Claim, ClassRuling, Forfeit, Invalid, Profile, Request};
use crate::PlayerId;
use crate::games::twenty48::Play;
use crate::limits::{MAX_LOCK_BYTES, MAX_RUN_MOVES, UTC_OFFSETS};

/// Whether to check signatures while reading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trust {
    Nobody,
    AlreadyChecked,
}

/// The body of one kind of record, in one version.
pub(crate) trait Body: Serialize + DeserializeOwned {
    const KIND: u16;
    const VERSION: u16 = 1;

    fn at(&self) -> u32;
    fn claim(&self) -> Result<Claim, Invalid>;

    /// Whether that player is the one to sign its envelope, and any signatures inside it hold.
    fn is_signed_by(&self, signer: PlayerId, claim: &Claim) -> bool {
        claim.signers() == [signer]
    }
}

impl Body for Profile {
    const KIND: u16 = 0;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        Ok(Claim::Profile(self.clone()))
    }
}

impl Body for Steps {
    const KIND: u16 = 1;

    fn at(&self) -> u32 {
        self.terms.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        self.replay().map(Claim::Match)
    }

    fn is_signed_by(&self, signer: PlayerId, _: &Claim) -> bool {
        self.are_signed(signer)
    }
}

impl Body for Forfeit {
    const KIND: u16 = 2;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        Ok(Claim::Forfeit(*self))
    }
}

impl Body for Run {
    const KIND: u16 = 3;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        if self.moves.len() > MAX_RUN_MOVES {
            return Err(Invalid::Rules);
        }
        let seed = Run::seed(self.player, self.nonce);
        let play = Play::replay(self.size, seed, &self.moves).ok_or(Invalid::Rules)?;
        Ok(Claim::Run(Score {
            player: self.player,
            epoch: self.epoch,
            bot: self.bot,
            size: self.size,
            assisted: self.assisted,
            score: play.score(),
            steps: play.steps(),
        }))
    }
}

impl Body for Start {
    const KIND: u16 = 4;

    fn at(&self) -> u32 {
        self.tournament.plan.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        self.tournament.is_valid().then(|| Claim::Tournament(self.tournament.clone())).ok_or(Invalid::Rules)
    }

    fn is_signed_by(&self, signer: PlayerId, _: &Claim) -> bool {
        self.tournament.plan.organiser == signer && self.has_every_entry()
    }
}

impl Body for TournamentRuling {
    const KIND: u16 = 5;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        self.is_valid().then(|| Claim::TournamentRuling(self.clone())).ok_or(Invalid::Rules)
    }
}

impl Body for Charter {
    const KIND: u16 = 6;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        UTC_OFFSETS.contains(&self.utc_offset).then(|| Claim::Charter(self.clone())).ok_or(Invalid::Rules)
    }
}

impl Body for Succession {
    const KIND: u16 = 7;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        Ok(Claim::Succession(*self))
    }
}

impl Body for Request {
    const KIND: u16 = 8;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        Ok(Claim::Request(self.clone()))
    }
}

impl Body for ClassRuling {
    const KIND: u16 = 9;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        Ok(Claim::ClassRuling(self.clone()))
    }
}

impl Body for Roaming {
    const KIND: u16 = 10;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        let fits = self.lock.as_ref().is_none_or(|lock| lock.len() <= MAX_LOCK_BYTES);
        fits.then(|| Claim::Roaming(self.clone())).ok_or(Invalid::Rules)
    }
}

impl Body for Attendance {
    const KIND: u16 = 11;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        Ok(Claim::Attendance(*self))
    }
}

impl Body for ArenaEntry {
    const KIND: u16 = 12;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        self.counted.is_sorted_by(|a, b| a < b).then(|| Claim::ArenaEntry(self.clone())).ok_or(Invalid::Rules)
    }
}

impl Body for Party {
    const KIND: u16 = 13;

    fn at(&self) -> u32 {
        self.plan.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        self.is_valid().then(|| Claim::Party(self.clone().into())).ok_or(Invalid::Rules)
    }

    fn is_signed_by(&self, signer: PlayerId, _: &Claim) -> bool {
        self.plan.leader == signer && self.has_every_entry()
    }
}

impl Body for Answers {
    const KIND: u16 = 14;

    fn at(&self) -> u32 {
        self.plan.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        self.mark().map(|round| Claim::Round(round.into())).ok_or(Invalid::Rules)
    }

    fn is_signed_by(&self, signer: PlayerId, _: &Claim) -> bool {
        self.plan.leader == signer && self.are_signed()
    }
}
