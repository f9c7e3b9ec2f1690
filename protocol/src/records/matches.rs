//! The record of a match: a proof, which every node replays.

use serde_bytes::ByteBuf;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{Fixture, MatchId, Terms};
use crate::PlayerId;
use crate::games::{Game, Points, Position, Verdict};
use crate::identity::Domain;

/// A match's body. Its signatures are each side's last, which cover all that came before.
#[derive(Serialize_tuple, Deserialize_tuple)]
pub(super) struct Steps {
    pub(super) terms: Terms,
    pub(super) steps: Vec<ByteBuf>,
    /// Whether the player who didn't make the last step has signed it too.
    pub(super) countersigned: bool,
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
    /// The number of steps.
    pub steps: u16,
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
