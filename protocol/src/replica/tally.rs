//! How matches come out, and what they add up to.

use std::cmp::Reverse;

use crate::PlayerId;
use crate::games::{Game, Points};

/// How a match came out for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// 1 match point.
    Win,
    /// No points.
    Loss,
    /// Half a match point.
    Draw,
    /// It was interrupted while still open: no points to either player.
    Unfinished,
    /// It ended before both had made a step, and left no record.
    Aborted,
}

impl Outcome {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Outcome::Win => "win",
            Outcome::Loss => "loss",
            Outcome::Draw => "draw",
            Outcome::Unfinished => "unfinished",
            Outcome::Aborted => "aborted",
        }
    }

    /// The match points that it earns.
    pub fn points(self) -> Points {
        let halves = match self {
            Outcome::Win => 2,
            Outcome::Draw => 1,
            Outcome::Loss | Outcome::Unfinished | Outcome::Aborted => 0,
        };
        Points { halves }
    }
}

/// A player's totals over some matches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Matches won.
    pub wins: u32,
    /// Matches drawn.
    pub draws: u32,
    /// Matches lost.
    pub losses: u32,
    /// Matches left open.
    pub unfinished: u32,
    /// Recall points.
    pub recall: Points,
}

impl Tally {
    /// Match points.
    pub fn points(&self) -> Points {
        let halves = 2 * self.wins + self.draws;
        Points { halves }
    }

    pub(super) fn add(&mut self, other: &Tally) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
        self.unfinished += other.unfinished;
        self.recall.halves = self.recall.halves.wrapping_add(other.recall.halves);
    }

    pub(super) fn count(&mut self, share: Share) {
        *self.column(share.outcome) += 1;
        self.recall.halves = self.recall.halves.wrapping_add(share.recall.halves);
    }

    /// Takes back a share that was counted.
    pub(super) fn discount(&mut self, share: Share) {
        *self.column(share.outcome) -= 1;
        self.recall.halves = self.recall.halves.wrapping_sub(share.recall.halves);
    }

    fn column(&mut self, outcome: Outcome) -> &mut u32 {
        match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Draw => &mut self.draws,
            Outcome::Loss => &mut self.losses,
            Outcome::Unfinished | Outcome::Aborted => &mut self.unfinished,
        }
    }
}

/// A row of a match board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchRow {
    /// Its place, from 1. No two rows share one.
    pub rank: usize,
    /// The player.
    pub player: PlayerId,
    /// Their label.
    pub name: String,
    /// What the board ranks by: match points, or recall points for the memory game.
    pub points: Points,
    /// Their totals.
    pub tally: Tally,
}

impl MatchRow {
    /// A row of the board of that game, or of all, with no rank yet.
    pub(super) fn new(player: PlayerId, name: String, game: Option<Game>, tally: Tally) -> MatchRow {
        let points = if game.is_some_and(Game::ranks_by_recall) { tally.recall } else { tally.points() };
        MatchRow { rank: 0, player, name, points, tally }
    }

    /// The lower comes first.
    pub(super) fn precedence(&self) -> impl Ord + use<> {
        let Tally { wins, losses, unfinished, .. } = self.tally;
        (Reverse((self.points, wins)), losses, unfinished, self.player)
    }
}

pub(super) fn rank(mut rows: Vec<MatchRow>) -> Vec<MatchRow> {
    rows.sort_unstable_by_key(MatchRow::precedence);
    for (row, rank) in rows.iter_mut().zip(1..) {
        row.rank = rank;
    }
    rows
}

/// What one player takes from one match.
#[derive(Clone, Copy, Debug)]
pub(super) struct Share {
    pub(super) outcome: Outcome,
    pub(super) recall: Points,
}
