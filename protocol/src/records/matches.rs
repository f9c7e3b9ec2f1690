//! The record of a match: a proof, which every node replays.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{Fixture, Invalid, MatchId, Step, Terms};
use crate::PlayerId;
use crate::games::{Game, Points, Position, Side, Verdict};
use crate::identity::{Domain, Signature};

/// A match's body. A step's signature covers all that came before it, so each side's last is enough.
#[derive(Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Steps {
    pub(crate) terms: Terms,
    pub(crate) steps: Vec<Step>,
    /// The signature of the last step.
    pub(crate) last: Signature,
    /// That of the other side's last step. It is left out when that player publishes the record: their
    /// signature on its envelope then countersigns every step.
    pub(crate) before: Option<Signature>,
}

/// What a match's record replays to, forfeits aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// The match.
    pub id: MatchId,
    /// Its game.
    pub game: Game,
    /// Its players, by side.
    pub players: [PlayerId; 2],
    /// Whether either is a bot.
    pub bots: bool,
    /// By side, the number of steps up to and including its last.
    pub reached: [u16; 2],
    /// Whether both players signed the last one.
    pub countersigned: bool,
    /// The result, if the game was played out or is decided.
    pub verdict: Option<Verdict>,
    /// The recall points of completed rounds, by side.
    pub recall: [Points; 2],
    /// The tournament that it belongs to.
    pub fixture: Option<Fixture>,
    /// Whether its terms let a player claim it from one who leaves.
    pub leaving_loses: bool,
}

impl Played {
    /// The number of steps.
    pub fn steps(&self) -> u16 {
        self.reached[0].max(self.reached[1])
    }
}

/// Who made the last step of a match, by [`Played::reached`].
pub(crate) fn last_side(reached: [u16; 2]) -> Side {
    if reached[0] > reached[1] { Side::First } else { Side::Second }
}

impl Steps {
    /// `None` unless both sides have made a step.
    fn reached(&self) -> Option<[u16; 2]> {
        let count = |side| u16::try_from(self.steps.iter().rposition(|step| step.side == side)? + 1).ok();
        Some([count(Side::First)?, count(Side::Second)?])
    }

    pub(super) fn replay(&self) -> Result<Played, Invalid> {
        let [first, second] = self.terms.sides;
        let reached = self.reached().filter(|_| first.player != second.player).ok_or(Invalid::Rules)?;
        let mut position = self.terms.setup.start(&self.terms.hash());
        for step in &self.steps {
            position.apply(step.side, &step.bytes).map_err(|_| Invalid::Rules)?;
        }
        Ok(Played {
            id: self.terms.id(),
            game: self.terms.setup.game(),
            players: [first.player, second.player],
            bots: first.bot || second.bot,
            reached,
            countersigned: self.before.is_none(),
            verdict: position.rules().decided(),
            recall: position.recall(),
            fixture: self.terms.fixture,
            leaving_loses: self.terms.leaving_loses,
        })
    }

    pub(super) fn chain_after(&self, count: usize) -> [u8; 32] {
        self.steps.iter().take(count).fold(self.terms.hash(), |chain, step| self.terms.link(&chain, step))
    }

    /// Whether both players have signed their steps, in a record that this player publishes.
    pub(super) fn are_signed(&self, publisher: PlayerId) -> bool {
        let Some(reached) = self.reached() else { return false };
        let has_signed = |side: Side, signature| {
            let chain = self.chain_after(reached[side as usize].into());
            self.terms.side(side).player.signed(Domain::Step, &chain, signature)
        };
        let maker = last_side(reached);
        has_signed(maker, &self.last)
            && match &self.before {
                Some(signature) => has_signed(maker.other(), signature),
                None => self.terms.side(maker.other()).player == publisher,
            }
    }

    pub(super) fn positions(&self) -> Vec<Position> {
        let mut position = self.terms.setup.start(&self.terms.hash());
        let start = position.clone();
        let later = self.steps.iter().map_while(|step| {
            position.apply(step.side, &step.bytes).ok()?;
            Some(position.clone())
        });
        std::iter::once(start).chain(later).collect()
    }
}
