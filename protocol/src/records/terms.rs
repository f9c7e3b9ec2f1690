//! What two players agree on before the first step.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{Fixture, Nonce};
use crate::PlayerId;
use crate::codec::encode;
use crate::games::{Seat, Setup};
use crate::identity::Domain;

fixed_bytes! {
    /// A match: the start of its terms' hash.
    pub MatchId, 16
}

/// One player of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Side {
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
    pub sides: [Side; 2],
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

    /// The player in a seat.
    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat as usize]
    }

    /// The seat of a player.
    pub(crate) fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        let sits = |seat: &Seat| self.side(*seat).player == player;
        Seat::BOTH.into_iter().find(sits)
    }
}
