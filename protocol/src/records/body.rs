//! What makes a record of each kind valid: its rules, and who must have signed it.

use std::time::Duration;

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::matches::{Steps, link};
use super::{Arena, ArenaEntry, Attendance, Charter, ClassRuling, Edict, Request, Roaming, Succession};
use super::{Claim, Forfeit, Format, Invalid, Played, Ruling, Run, Score, Tournament};
use crate::PlayerId;
use crate::codec::decode;
use crate::games::twenty48::Play;
use crate::games::{Setup, Side, Spec};
use crate::identity::{Domain, Signature};
use crate::limits::{ARENA_LENGTHS, ENTRANTS, MAX_LOCK_BYTES, MAX_RUN_MOVES, UTC_OFFSETS};

/// The body of one kind of record.
pub(super) trait Body: Serialize + DeserializeOwned {
    const KIND: u8;
    const DOMAIN: Domain;

    fn at(&self) -> u32;
    fn claim(&self) -> Result<Claim, Invalid>;

    fn is_signed(&self, claim: &Claim, body: &[u8], signatures: &[Signature]) -> bool {
        matches!((claim.signers(), signatures),
            ([player], [signature]) if player.signed(Self::DOMAIN, body, signature))
    }

    /// Why a body of this kind didn't decode. Most begin with their signer, so one that says
    /// something new can be told from a forgery without being understood.
    fn undecodable(body: &[u8], signatures: &[Signature]) -> Invalid {
        let signer = ciborium::from_reader::<PlayerId, _>(body.get(1..).unwrap_or_default());
        match (signer, signatures) {
            (Ok(signer), [signature]) if signer.signed(Self::DOMAIN, body, signature) => Invalid::Unknown,
            _ => Invalid::Malformed,
        }
    }
}

/// In every release, a body that names a game starts with an array that starts with the game.
fn unknown_game(body: &[u8]) -> Invalid {
    let mut rest = body.get(2..).unwrap_or_default();
    let framed = decode::<IgnoredAny>(body).is_some();
    match ciborium::from_reader::<Spec, _>(&mut rest).map(Setup::try_from) {
        Ok(Err(_)) if framed => Invalid::Unknown,
        _ => Invalid::Malformed,
    }
}

impl Body for Steps {
    const KIND: u8 = 1;
    const DOMAIN: Domain = Domain::Match;

    fn at(&self) -> u32 {
        self.terms.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        let [first, second] = self.terms.sides;
        if self.steps.len() < 2 || first.player == second.player {
            return Err(Invalid::Rules);
        }
        let mut position = self.terms.setup.start(&self.terms.hash());
        let rules = position.rules_mut();
        for step in &self.steps {
            rules.apply(step).map_err(|_| Invalid::Rules)?;
        }
        Ok(Claim::Match(Played {
            id: self.terms.id(),
            game: self.terms.setup.game(),
            players: [first.player, second.player],
            bots: first.bot || second.bot,
            steps: u16::try_from(self.steps.len()).map_err(|_| Invalid::TooLarge)?,
            countersigned: self.countersigned,
            verdict: rules.decided(),
            recall: rules.recall(),
            fixture: self.terms.fixture,
            leaving_loses: self.terms.leaving_loses,
        }))
    }

    fn is_signed(&self, _: &Claim, _: &[u8], signatures: &[Signature]) -> bool {
        let (Some((last, earlier)), [_, _]) = (self.steps.split_last(), signatures) else {
            return false;
        };
        let before = (earlier.iter()).fold(self.terms.hash(), |chain, step| link(&chain, step));
        let after = link(&before, last);
        let signed = |side: Side, domain, chain: &[u8; 32]| {
            let player = self.terms.side(side).player;
            player.signed(domain, chain, &signatures[side as usize])
        };
        let maker = Side::after(earlier.len());
        signed(maker, Domain::Step, &after)
            && match self.countersigned {
                true => signed(maker.other(), Domain::Countersign, &after),
                false => signed(maker.other(), Domain::Step, &before),
            }
    }

    fn undecodable(body: &[u8], _: &[Signature]) -> Invalid {
        unknown_game(body)
    }
}

impl Body for Forfeit {
    const KIND: u8 = 2;
    const DOMAIN: Domain = Domain::Forfeit;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        Ok(Claim::Forfeit(*self))
    }
}

impl Body for Run {
    const KIND: u8 = 3;
    const DOMAIN: Domain = Domain::Run;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        if self.moves.len() > MAX_RUN_MOVES {
            return Err(Invalid::TooLarge);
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

impl Body for Tournament {
    const KIND: u8 = 4;
    const DOMAIN: Domain = Domain::Tournament;

    fn at(&self) -> u32 {
        self.plan.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        if self.plan.format == Format::Arena {
            return Err(Invalid::Malformed);
        }
        let valid = ENTRANTS.contains(&self.entrants.len()) && self.entrants.is_sorted_by(|a, b| a < b);
        valid.then(|| Claim::Tournament(self.clone())).ok_or(Invalid::Rules)
    }

    fn is_signed(&self, _: &Claim, body: &[u8], signatures: &[Signature]) -> bool {
        let id = self.plan.id();
        signatures.split_first().is_some_and(|(organiser, entries)| {
            entries.len() == self.entrants.len()
                && self.plan.organiser.signed(Self::DOMAIN, body, organiser)
                && self
                    .entrants
                    .iter()
                    .zip(entries)
                    .all(|(player, entry)| player.signed(Domain::Entry, &id.0, entry))
        })
    }

    fn undecodable(body: &[u8], _: &[Signature]) -> Invalid {
        unknown_game(body)
    }
}

impl Body for Ruling {
    const KIND: u8 = 5;
    const DOMAIN: Domain = Domain::Ruling;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        let valid =
            usize::from(self.round) < *ENTRANTS.end() && (!self.withdrawal || self.signer == self.player);
        valid.then_some(Claim::Ruling(*self)).ok_or(Invalid::Rules)
    }
}

impl Body for Charter {
    const KIND: u8 = 6;
    const DOMAIN: Domain = Domain::Charter;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        UTC_OFFSETS.contains(&self.utc_offset).then(|| Claim::Charter(self.clone())).ok_or(Invalid::Rules)
    }
}

impl Body for Succession {
    const KIND: u8 = 7;
    const DOMAIN: Domain = Domain::Succession;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        Ok(Claim::Succession(*self))
    }
}

impl Body for Request {
    const KIND: u8 = 8;
    const DOMAIN: Domain = Domain::Request;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        Ok(Claim::Request(self.clone()))
    }
}

impl Body for ClassRuling {
    const KIND: u8 = 9;
    const DOMAIN: Domain = Domain::ClassRuling;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        Ok(Claim::ClassRuling(self.clone()))
    }
}

impl Body for Roaming {
    const KIND: u8 = 10;
    const DOMAIN: Domain = Domain::Roaming;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        let fits = self.lock.as_ref().is_none_or(|lock| lock.len() <= MAX_LOCK_BYTES);
        fits.then(|| Claim::Roaming(self.clone())).ok_or(Invalid::TooLarge)
    }
}

impl Body for Arena {
    const KIND: u8 = 11;
    const DOMAIN: Domain = Domain::Arena;

    fn at(&self) -> u32 {
        self.plan.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        let length = Duration::from_secs(self.seconds.into());
        let valid = self.plan.format == Format::Arena && ARENA_LENGTHS.contains(&length);
        valid.then_some(Claim::Arena(*self)).ok_or(Invalid::Rules)
    }

    fn undecodable(body: &[u8], _: &[Signature]) -> Invalid {
        unknown_game(body)
    }
}

impl Body for ArenaEntry {
    const KIND: u8 = 12;
    const DOMAIN: Domain = Domain::ArenaEntry;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        self.counted.is_sorted_by(|a, b| a < b).then(|| Claim::ArenaEntry(self.clone())).ok_or(Invalid::Rules)
    }
}

impl Body for Edict {
    const KIND: u8 = 13;
    const DOMAIN: Domain = Domain::Edict;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        self.order.is_valid().then(|| Claim::Edict(self.clone())).ok_or(Invalid::Rules)
    }
}

impl Body for Attendance {
    const KIND: u8 = 14;
    const DOMAIN: Domain = Domain::Attendance;

    fn at(&self) -> u32 {
        self.at
    }

    fn claim(&self) -> Result<Claim, Invalid> {
        Ok(Claim::Attendance(*self))
    }
}
