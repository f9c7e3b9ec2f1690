//! What two players agree on before the first step.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{Fixture, Nonce, Step};
use crate::PlayerId;
use crate::codec::encode;
use crate::games::{Setup, Side};
use crate::identity::Domain;

fixed_bytes! {
    /// A match: the start of its terms' hash.
    pub MatchId, 16
}

/// One player of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Participant {
    /// Who plays.
    pub player: PlayerId,
    /// Whether a program does.
    pub bot: bool,
    /// Their share of the match's chance.
    pub nonce: Nonce,
}

/// The terms of a match. Every step's signature covers them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Terms {
    /// The game and its options.
    pub setup: Setup,
    /// When the challenge was made, in seconds since 1970 by the challenger's clock.
    pub at: u32,
    /// The players, in the order of play.
    pub sides: [Participant; 2],
    /// The tournament that it belongs to.
    pub fixture: Option<Fixture>,
    /// Whether a player who leaves can be claimed against. The terms that versions 0.1 signed end before
    /// this. Their players never said that they had stayed, so no claim may count there.
    #[serde(default, skip_serializing_if = "is_false")]
    pub leaving_loses: bool,
}

fn is_false(flag: &bool) -> bool {
    !flag
}

impl Terms {
    /// The match's id.
    pub fn id(&self) -> MatchId {
        MatchId(Domain::Terms.hash(&[&encode(self)]))
    }

    /// The start of the chain of steps, and the seed of the game's chance.
    pub(crate) fn hash(&self) -> [u8; 32] {
        Domain::Terms.hash(&[&encode(self)])
    }

    pub(super) fn are_of_version_0_1(&self) -> bool {
        !self.leaving_loses
    }

    /// The next link of the chain. In versions 0.1 it left out who made the step.
    pub(crate) fn link(&self, chain: &[u8; 32], step: &Step) -> [u8; 32] {
        if self.are_of_version_0_1() {
            Domain::Step.hash(&[chain, &step.bytes])
        } else {
            Domain::Step.hash(&[chain, &[step.side as u8], &step.bytes])
        }
    }

    /// The player on a side.
    pub fn side(&self, side: Side) -> &Participant {
        &self.sides[side as usize]
    }

    /// The side of a player.
    pub(crate) fn side_of(&self, player: PlayerId) -> Option<Side> {
        let plays = |side: &Side| self.side(*side).player == player;
        Side::BOTH.into_iter().find(plays)
    }
}
