//! What is said of a tournament besides who entered it and who was absent.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::TournamentId;
use crate::PlayerId;
use crate::limits::{ARENA_ENTRANTS, MAX_TITLE_CHARS};

/// A word on one matter of a tournament. An entrant's counts as a vote, and all else is the organiser's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Edict {
    pub(crate) signer: PlayerId,
    pub(crate) at: u32,
    pub(crate) tournament: TournamentId,
    /// Rises with each of the signer's on that matter.
    pub(crate) version: u32,
    pub(crate) order: Order,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    /// Its name. The flag is in stored records, and means nothing.
    Bill(Option<String>, bool),
    Close(Closing),
    /// Of an arena.
    Remove(PlayerId, bool),
    /// Undoes a walkover in that round, or lets it stand again.
    Excuse(PlayerId, u8, bool),
    /// For a walkover against that player in that round.
    Vote(PlayerId, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Matter {
    Bill,
    Close,
    Remove(PlayerId),
    Excuse(PlayerId, u8),
    Vote(PlayerId, u8),
}

impl Order {
    pub(crate) fn matter(&self) -> Matter {
        match *self {
            Order::Bill(..) => Matter::Bill,
            Order::Close(_) => Matter::Close,
            Order::Remove(player, _) => Matter::Remove(player),
            Order::Excuse(player, round, _) => Matter::Excuse(player, round),
            Order::Vote(player, round) => Matter::Vote(player, round),
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        match self {
            Order::Bill(Some(name), _) => (1..=MAX_TITLE_CHARS).contains(&name.chars().count()),
            Order::Close(Closing { players, attempts }) => {
                players.len() <= *ARENA_ENTRANTS.end()
                    && players.is_sorted_by(|one, other| one < other)
                    && attempts.len() == 2 * pairs(players.len())
            }
            _ => true,
        }
    }
}

/// Which matches count, for good. A full arena's ids would fill thirty records, and these bits fit in one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Closing {
    /// Ascending.
    pub(crate) players: Vec<PlayerId>,
    /// Sixteen bits for each pair, one for each attempt. The last stands for all later ones too.
    attempts: ByteBuf,
}

fn pairs(players: usize) -> usize {
    players * players.saturating_sub(1) / 2
}

impl Closing {
    /// One by which nothing counts.
    pub(crate) fn new(mut players: Vec<PlayerId>) -> Closing {
        players.sort_unstable();
        Closing { attempts: vec![0; 2 * pairs(players.len())].into(), players }
    }

    /// The byte and the bit of a pair's attempt.
    fn bit(&self, pair: [PlayerId; 2], attempt: u8) -> Option<(usize, u8)> {
        let [one, other] = pair.map(|player| self.players.binary_search(&player).ok());
        let (low, high) = (one?.min(other?), one?.max(other?));
        let attempt = attempt.min(15);
        (low < high).then(|| (2 * (pairs(high) + low) + usize::from(attempt / 8), 1 << (attempt % 8)))
    }

    pub(crate) fn count(&mut self, pair: [PlayerId; 2], attempt: u8) {
        if let Some((byte, bit)) = self.bit(pair, attempt) {
            self.attempts[byte] |= bit;
        }
    }

    pub(crate) fn counts(&self, pair: [PlayerId; 2], attempt: u8) -> bool {
        self.bit(pair, attempt).and_then(|(byte, bit)| Some(self.attempts.get(byte)? & bit != 0))
            == Some(true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::key;

    #[test]
    fn a_full_arenas_close_fits_in_a_record_and_tells_every_attempt_apart() {
        let players = Vec::from_iter((0..200).map(|number| key(number).player()));
        let mut closing = Closing::new(players.clone());
        let all =
            || (0..200).flat_map(|high| (0..high).flat_map(move |low| (0..10).map(move |n| (low, high, n))));
        let is_counted =
            |low: usize, high: usize, attempt: u8| (low * 7 + high * 3 + usize::from(attempt)) % 5 < 2;
        for (low, high, attempt) in all().filter(|&(low, high, attempt)| is_counted(low, high, attempt)) {
            closing.count([players[low], players[high]], attempt);
        }
        for (low, high, attempt) in all() {
            assert_eq!(
                closing.counts([players[high], players[low]], attempt),
                is_counted(low, high, attempt)
            );
        }
        let order = Order::Close(closing);
        let edict = Edict { signer: players[0], at: 1, tournament: TournamentId([1; 16]), version: 1, order };
        assert!(edict.sign(&key(0)).is_ok());
    }
}
