//! The record of anything that is decided about a tournament, other than by playing.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::TournamentId;
use crate::PlayerId;
use crate::limits::{ARENA_ENTRANTS, ENTRANTS, MAX_TITLE_CHARS};

/// One player's decision on one matter of a tournament. Anyone can sign one, and the replica works out
/// whether it counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct TournamentRuling {
    /// Who decides.
    pub signer: PlayerId,
    /// When, in seconds since 1970.
    pub at: u32,
    /// The tournament.
    pub tournament: TournamentId,
    /// Rises with each of the signer's rulings on that matter.
    pub version: u32,
    /// What they decide.
    pub decision: Decision,
}

/// What a ruling says. Rounds count from 0. A vote and a withdrawal count from an entrant, and all
/// else from the organiser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Decision {
    /// The tournament has this name.
    Name { name: Option<String> },
    /// It is over, and these matches count.
    Close(Closing),
    /// That player is removed from an arena, or let back.
    Remove { player: PlayerId, removed: bool },
    /// That player is absent from that round. A result that was played stands anyway.
    Walkover { player: PlayerId, round: u8 },
    /// Such a walkover is undone, whether it was given or voted for, or it stands again.
    UndoWalkover { player: PlayerId, round: u8, undone: bool },
    /// The signer votes for such a walkover.
    Vote { player: PlayerId, round: u8 },
    /// The signer is absent from that round and every later one.
    Withdraw { round: u8 },
}

/// What a ruling is about. Its signer's next one on the same matter replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Matter {
    Name,
    Close,
    Remove { player: PlayerId },
    Walkover { player: PlayerId, round: u8 },
    UndoWalkover { player: PlayerId, round: u8 },
    Vote { player: PlayerId, round: u8 },
    Withdraw { player: PlayerId, round: u8 },
}

impl TournamentRuling {
    pub(crate) fn matter(&self) -> Matter {
        match self.decision {
            Decision::Name { .. } => Matter::Name,
            Decision::Close(_) => Matter::Close,
            Decision::Remove { player, .. } => Matter::Remove { player },
            Decision::Walkover { player, round } => Matter::Walkover { player, round },
            Decision::UndoWalkover { player, round, .. } => Matter::UndoWalkover { player, round },
            Decision::Vote { player, round } => Matter::Vote { player, round },
            Decision::Withdraw { round } => Matter::Withdraw { player: self.signer, round },
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        match &self.decision {
            Decision::Name { name } => {
                name.as_ref().is_none_or(|name| (1..=MAX_TITLE_CHARS).contains(&name.chars().count()))
            }
            Decision::Close(Closing { players, attempts }) => {
                players.len() <= *ARENA_ENTRANTS.end()
                    && players.is_sorted_by(|one, other| one < other)
                    && attempts.len() == 2 * pairs(players.len())
            }
            Decision::Walkover { round, .. } | Decision::Withdraw { round } => {
                usize::from(*round) < *ENTRANTS.end()
            }
            Decision::Remove { .. } | Decision::UndoWalkover { .. } | Decision::Vote { .. } => true,
        }
    }
}

/// Which matches count, for good. A full arena's ids would fill thirty records, and these bits fit in one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Closing {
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
        let (tournament, decision) = (TournamentId([1; 16]), Decision::Close(closing));
        let ruling = TournamentRuling { signer: players[0], at: 1, tournament, version: 1, decision };
        assert!(ruling.sign(&key(0)).is_ok());
    }
}
