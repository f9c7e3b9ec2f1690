//! The record of a match: a proof, which every node replays.

use serde_bytes::ByteBuf;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{Body, Claim, Envelope, Fixture, Invalid, MatchId, Signed, Terms, Verified, unknown_game};
use crate::PlayerId;
use crate::codec::decode;
use crate::games::{Game, Points, Position, Seat, Verdict};
use crate::identity::{Domain, Signature};

/// A match's body. Its signatures are each seat's last, which cover all that came before.
#[derive(Serialize_tuple, Deserialize_tuple)]
pub(super) struct Steps {
    pub(super) terms: Terms,
    pub(super) steps: Vec<ByteBuf>,
    /// Whether the player who didn't make the last step has signed it too.
    pub(super) countersigned: bool,
}

/// What a match's record replays to, forfeits aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The match.
    pub id: MatchId,
    /// Its game.
    pub game: Game,
    /// Its players, by seat.
    pub players: [PlayerId; 2],
    /// Whether either is a bot.
    pub bots: bool,
    /// The number of steps.
    pub steps: u16,
    /// Whether both players signed the last one.
    pub countersigned: bool,
    /// The result, if the game was played out or is decided.
    pub verdict: Option<Verdict>,
    /// The recall points of completed rounds, by seat.
    pub recall: [Points; 2],
    /// The tournament that it belongs to.
    pub fixture: Option<Fixture>,
}

/// The next link of the hash chain.
pub(super) fn link(chain: &[u8; 32], step: &[u8]) -> [u8; 32] {
    Domain::Step.hash(&[chain, step])
}

impl Steps {
    pub(super) fn positions(&self) -> Vec<Position> {
        let mut position = self.terms.setup.start(&self.terms.hash());
        let start = position.clone();
        let later = self.steps.iter().map_while(|step| {
            position.rules_mut().apply(step).ok()?;
            Some(position.clone())
        });
        std::iter::once(start).chain(later).collect()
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
        }))
    }

    fn is_signed(&self, _: &Claim, _: &[u8], signatures: &[Signature]) -> bool {
        let (Some((last, earlier)), [_, _]) = (self.steps.split_last(), signatures) else {
            return false;
        };
        let before = (earlier.iter()).fold(self.terms.hash(), |chain, step| link(&chain, step));
        let after = link(&before, last);
        let signed = |seat: Seat, domain, chain: &[u8; 32]| {
            let player = self.terms.side(seat).player;
            player.signed(domain, chain, &signatures[seat as usize])
        };
        let maker = Seat::after(earlier.len());
        signed(maker, Domain::Step, &after)
            && match self.countersigned {
                true => signed(maker.other(), Domain::Countersign, &after),
                false => signed(maker.other(), Domain::Step, &before),
            }
    }

    fn undecodable(body: &[u8]) -> Invalid {
        unknown_game(body)
    }
}

impl Verified {
    /// For a match: its last step, with the signature of the player who made it.
    pub(crate) fn last_step(&self) -> Option<Signed> {
        let mut steps = self.body::<Steps>()?.steps;
        let step = steps.pop()?.into_vec();
        let signatures = decode::<Envelope>(self.bytes())?.signatures;
        let signature = *signatures.get(Seat::after(steps.len()) as usize)?;
        Some(Signed { step, signature })
    }
}
