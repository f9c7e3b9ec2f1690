//! Reading the records that versions 0.1 signed, which have no envelope.
//!
//! They are `[kind, body, signatures]`, and only the body says who must have signed. Nobody can sign
//! them afresh, so they are checked as they always were, keep their bytes and ids, and are turned into
//! today's types here. Nothing writes this form.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::body::{Body, Trust};
use super::envelope::ContentHash;
use super::matches::Steps;
use super::tournament::Start;
use super::{ArenaEntry, Charter, Claim, ClassRuling, Closing, Decision, Forfeit, Invalid, Plan, Profile};
use super::{Request, Roaming, Run, Step, Succession, Terms, Tournament, TournamentId, TournamentRuling};
use crate::PlayerId;
use crate::codec::decode_canonical;
use crate::games::Side;
use crate::identity::{Domain, Signature};

/// What each kind is signed and hashed under, by its number.
const TAGS: [&str; 14] = [
    "parlor/profile/1\0",
    "parlor/match/1\0",
    "parlor/forfeit/1\0",
    "parlor/run/1\0",
    "parlor/tournament/1\0",
    "parlor/ruling/1\0",
    "parlor/charter/1\0",
    "parlor/succession/1\0",
    "parlor/request/1\0",
    "parlor/decree/1\0",
    "parlor/roaming/1\0",
    "parlor/arena/1\0",
    "parlor/stint/1\0",
    "parlor/edict/1\0",
];

#[derive(Serialize_tuple, Deserialize_tuple)]
pub(super) struct Earlier {
    pub(super) kind: u16,
    #[serde(with = "serde_bytes")]
    pub(super) body: Vec<u8>,
    signatures: Vec<Signature>,
}

/// Of a tournament ruling of kind 13, in the spelling that it was signed in.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Order {
    Bill(Option<String>, bool),
    Close(Closing),
    Remove(PlayerId, bool),
    Excuse(PlayerId, u8, bool),
    Vote(PlayerId, u8),
}

impl Earlier {
    /// Whether bytes begin as an array of three. An envelope is one of five.
    pub(super) fn is_form_of(bytes: &[u8]) -> bool {
        bytes.first() == Some(&0x83)
    }

    /// Gives the record's time, its hash and what it says.
    pub(super) fn open(&self, trust: Trust) -> Result<(u32, ContentHash, Claim), Invalid> {
        let domain = Domain::Earlier(TAGS.get(usize::from(self.kind)).ok_or(Invalid::Malformed)?);
        let (at, claim) = match self.kind {
            1 => self.open_match(trust),
            4 | 11 => self.open_signed(self.start()?, domain, trust),
            5 | 13 => self.open_signed(self.tournament_ruling()?, domain, trust),
            // These bodies haven't changed.
            0 => self.open_signed(self.decode::<Profile>()?, domain, trust),
            2 => self.open_signed(self.decode::<Forfeit>()?, domain, trust),
            3 => self.open_signed(self.decode::<Run>()?, domain, trust),
            6 => self.open_signed(self.decode::<Charter>()?, domain, trust),
            7 => self.open_signed(self.decode::<Succession>()?, domain, trust),
            8 => self.open_signed(self.decode::<Request>()?, domain, trust),
            9 => self.open_signed(self.decode::<ClassRuling>()?, domain, trust),
            10 => self.open_signed(self.decode::<Roaming>()?, domain, trust),
            12 => self.open_signed(self.decode::<ArenaEntry>()?, domain, trust),
            _ => Err(Invalid::Malformed),
        }?;
        Ok((at, domain.hash(&[&self.body]), claim))
    }

    fn decode<T: Serialize + DeserializeOwned>(&self) -> Result<T, Invalid> {
        decode_canonical(&self.body).ok_or(Invalid::Malformed)
    }

    fn open_signed(&self, body: impl Body, domain: Domain, trust: Trust) -> Result<(u32, Claim), Invalid> {
        let claim = body.claim()?;
        let signature = match &self.signatures[..] {
            [signature] => signature,
            // The rest are a tournament's entries.
            [signature, ..] if self.kind == 4 => signature,
            _ => return Err(Invalid::Signature),
        };
        let signer = claim.signers()[0];
        let is_signed = || signer.signed(domain, &self.body, signature) && body.is_signed_by(signer, &claim);
        if trust == Trust::Nobody && !is_signed() {
            return Err(Invalid::Signature);
        }
        Ok((body.at(), claim))
    }

    /// A match had no signature over its body. In place of the envelope's, the player who didn't make
    /// the last step countersigned the end of the chain.
    fn open_match(&self, trust: Trust) -> Result<(u32, Claim), Invalid> {
        let steps = self.steps()?;
        let claim = steps.claim()?;
        let waiting = Side::after(steps.steps.len());
        let player = steps.terms.side(waiting).player;
        let is_countersigned = || {
            let end = steps.chain_after(steps.steps.len());
            player.signed(Domain::Earlier("parlor/countersign/1\0"), &end, &self.signatures[waiting as usize])
        };
        let is_signed =
            || steps.is_signed_by(player, &claim) && (steps.before.is_some() || is_countersigned());
        if trust == Trust::Nobody && !is_signed() {
            return Err(Invalid::Signature);
        }
        Ok((steps.at(), claim))
    }

    /// Its steps named no side, since the sides took turns. Its signatures were by side.
    pub(super) fn steps(&self) -> Result<Steps, Invalid> {
        let (terms, steps, countersigned): (Terms, Vec<ByteBuf>, bool) = self.decode()?;
        let signatures = <[Signature; 2]>::try_from(&self.signatures[..]).map_err(|_| Invalid::Signature)?;
        if !terms.are_of_version_0_1() {
            return Err(Invalid::Malformed);
        }
        let waiting = Side::after(steps.len());
        let named =
            |(made, bytes): (usize, ByteBuf)| Step { side: Side::after(made), bytes: bytes.into_vec() };
        Ok(Steps {
            terms,
            steps: steps.into_iter().enumerate().map(named).collect(),
            last: signatures[waiting.other() as usize],
            before: (!countersigned).then_some(signatures[waiting as usize]),
        })
    }

    /// An arena had a kind of its own. Any other tournament's entries followed the organiser's signature.
    fn start(&self) -> Result<Start, Invalid> {
        let tournament = if self.kind == 11 {
            let (plan, seconds): (Plan, u32) = self.decode()?;
            Tournament { plan, entrants: Vec::new(), seconds: Some(seconds) }
        } else {
            let (plan, entrants) = self.decode()?;
            Tournament { plan, entrants, seconds: None }
        };
        Ok(Start { tournament, entries: self.signatures.iter().skip(1).copied().collect() })
    }

    /// Walkovers and withdrawals had a kind of their own, with no version.
    fn tournament_ruling(&self) -> Result<TournamentRuling, Invalid> {
        if self.kind == 5 {
            let (signer, at, tournament, player, round, is_withdrawal) = self.decode()?;
            let decision = match is_withdrawal {
                true if player != signer => return Err(Invalid::Rules),
                true => Decision::Withdraw { round },
                false => Decision::Walkover { player, round },
            };
            return Ok(TournamentRuling { signer, at, tournament, version: 0, decision });
        }
        let (signer, at, tournament, version, order): (PlayerId, u32, TournamentId, u32, Order) =
            self.decode()?;
        let decision = match order {
            Order::Bill(name, _) => Decision::Name { name },
            Order::Close(closing) => Decision::Close(closing),
            Order::Remove(player, removed) => Decision::Remove { player, removed },
            Order::Excuse(player, round, undone) => Decision::UndoWalkover { player, round, undone },
            Order::Vote(player, round) => Decision::Vote { player, round },
        };
        Ok(TournamentRuling { signer, at, tournament, version, decision })
    }
}
