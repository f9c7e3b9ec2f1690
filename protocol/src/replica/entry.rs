//! What the replica keeps of one match.

use super::settlement::Settlement;
use super::{Outcome, Share};
use crate::games::{Game, Points, Side, Verdict};
use crate::records::{MatchId, RecordId};

/// A [`Played`](crate::records::Played) in few bytes, since a replica may hold millions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) id: MatchId,
    pub(super) record: RecordId,
    pub(super) game: Game,
    pub(super) bots: bool,
    /// By side, places in the list of careers.
    pub(super) players: [u32; 2],
    pub(super) reached: [u16; 2],
    pub(super) countersigned: bool,
    pub(super) verdict: Option<Verdict>,
    pub(super) recall: [u16; 2],
    pub(super) forfeited: [bool; 2],
    pub(super) leaving_loses: bool,
    /// It counts only while the match [is open](Entry::is_open).
    pub(super) settlement: Settlement,
    /// Whether the disk has refused one of its records, which keeps it off every board.
    pub(super) unsaved: bool,
}

impl Entry {
    /// Its size in a snapshot, where CBOR would take ten times as long to read.
    pub(super) const BYTES: usize = 72;

    pub(super) fn steps(&self) -> u16 {
        self.reached[0].max(self.reached[1])
    }

    pub(super) fn place(&self, side: Side) -> usize {
        self.players[side as usize] as usize
    }

    /// Sorts matches as they were played. Unlike its record's id, it stays as the match goes on.
    pub(super) fn order(&self) -> (u32, MatchId) {
        (self.record.at(), self.id)
    }

    /// Whether it is neither decided nor forfeited.
    pub(super) fn is_open(&self) -> bool {
        self.verdict.is_none() && !self.forfeited.contains(&true)
    }

    pub(super) fn is_finished(&self) -> bool {
        !self.is_open() || self.settlement.winner().is_some()
    }

    /// Whether it was lost by leaving.
    pub(super) fn is_abandoned(&self) -> bool {
        self.is_open() && matches!(self.settlement, Settlement::Stayed(_))
    }

    pub(super) fn is_awarded(&self) -> bool {
        self.is_open() && matches!(self.settlement, Settlement::Awarded(_))
    }

    pub(super) fn is_disputed(&self) -> bool {
        self.is_open() && self.settlement == Settlement::Disputed
    }

    /// Whether that player resigned, ran out of time or left.
    fn gave_up(&self, side: Side) -> bool {
        self.forfeited[side as usize] || (self.is_open() && self.settlement.winner() == Some(side.other()))
    }

    pub(super) fn share(&self, side: Side) -> Share {
        let we_gave_up = self.gave_up(side);
        let outcome = match self.verdict {
            _ if we_gave_up => Outcome::Loss,
            _ if self.gave_up(side.other()) => Outcome::Win,
            Some(Verdict::Won(winner)) if winner == side => Outcome::Win,
            Some(Verdict::Won(_)) => Outcome::Loss,
            Some(Verdict::Drawn) => Outcome::Draw,
            None => Outcome::Unfinished,
        };
        let earns = !we_gave_up && outcome != Outcome::Unfinished;
        let halves = if earns { self.recall[side as usize].into() } else { 0 };
        Share { outcome, recall: Points { halves } }
    }

    /// The first side's half points, if the match counts for ratings. Two who both gave up have each
    /// lost, which says nothing of who is better.
    pub(super) fn rated_halves(&self) -> Option<u32> {
        let [first, second] = Side::BOTH.map(|side| self.share(side).outcome.points().halves);
        (first + second == 2).then_some(first)
    }

    pub(super) fn encode(&self, bytes: &mut Vec<u8>) {
        let game = Game::ALL.iter().position(|game| *game == self.game).expect("every game is listed");
        let verdict = match self.verdict {
            None => 0,
            Some(Verdict::Drawn) => 1,
            Some(Verdict::Won(Side::First)) => 2,
            Some(Verdict::Won(Side::Second)) => 3,
        };
        bytes.extend(self.id.0);
        bytes.extend(self.record.0);
        bytes.extend(self.players.map(u32::to_le_bytes).as_flattened());
        bytes.extend(self.recall.map(u16::to_le_bytes).as_flattened());
        bytes.extend(self.reached.map(u16::to_le_bytes).as_flattened());
        bytes.extend([game as u8, verdict]);
        bytes.extend([self.bots, self.countersigned].map(u8::from));
        bytes.extend(self.forfeited.map(u8::from));
        bytes.extend([self.leaving_loses.into(), self.settlement.to_byte()]);
    }

    pub(super) fn decode(bytes: &[u8; Entry::BYTES]) -> Option<Entry> {
        let rest = &mut &bytes[..];
        let id = MatchId(take(rest)?);
        let record = RecordId(take(rest)?);
        let players = [take(rest)?, take(rest)?].map(u32::from_le_bytes);
        let recall = [take(rest)?, take(rest)?].map(u16::from_le_bytes);
        let reached = [take(rest)?, take(rest)?].map(u16::from_le_bytes);
        let [game, verdict] = take(rest)?;
        let [bots, countersigned] = take(rest)?.map(|flag| flag != 0);
        let forfeited = take(rest)?.map(|flag| flag != 0);
        let [leaving_loses, settlement] = take(rest)?;
        let game = *Game::ALL.get(usize::from(game))?;
        let verdict = match verdict {
            0 => None,
            1 => Some(Verdict::Drawn),
            2 => Some(Verdict::Won(Side::First)),
            3 => Some(Verdict::Won(Side::Second)),
            _ => return None,
        };
        Some(Entry {
            id,
            record,
            game,
            bots,
            players,
            reached,
            countersigned,
            verdict,
            recall,
            forfeited,
            leaving_loses: leaving_loses != 0,
            settlement: Settlement::from_byte(settlement)?,
            unsaved: false,
        })
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (first, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*first)
}
