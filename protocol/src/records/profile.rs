//! The record of who a player is.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use crate::{Name, PlayerId};

/// A player's card, or the news that their account is deleted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Profile {
    /// Whose it is.
    pub player: PlayerId,
    /// When it was signed, in seconds since 1970.
    pub at: u32,
    /// `None` once the account is deleted, which is final.
    pub card: Option<Card>,
}

/// What a living account says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Card {
    /// The player's name, which another may have taken too.
    pub name: Name,
    /// Whether a program plays it.
    pub bot: bool,
    /// Rises with each reset. 2048 runs of an earlier epoch are hidden.
    pub epoch: u32,
}

impl Profile {
    /// Of one player's profiles, the one with the highest rank stays.
    pub(crate) fn rank(&self) -> (bool, Option<(u32, bool)>) {
        let card = self.card.as_ref();
        (card.is_none(), card.map(|card| (card.epoch, card.bot)))
    }
}
