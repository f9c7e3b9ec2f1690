//! The player's own match, with clocks that run between events.

use std::time::{Duration, Instant};

use parlor_protocol::engine::{Ended, Leaving, MatchView, Stage, Stake};
use parlor_protocol::games::Points;
use parlor_protocol::replica::Outcome;

/// The player's match, live or just ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnMatch {
    /// The match as the engine last showed it. Its times are those of that moment.
    pub state: MatchView,
    /// Its result, once that is on disk.
    pub ended: Option<Ended>,
    pub(super) heard: Instant,
}

impl OwnMatch {
    /// From the first rematch on, the running score: the player's, and then the opponent's.
    pub fn score(&self) -> Option<[Points; 2]> {
        self.state.score_before.map(|before| self.added_to(before))
    }

    fn added_to(&self, [ours, theirs]: [Points; 2]) -> [Points; 2] {
        let [won, lost] = match self.ended.map(|ended| ended.outcome) {
            Some(Outcome::Win) => [2, 0],
            Some(Outcome::Draw) => [1, 1],
            Some(Outcome::Loss) => [0, 2],
            _ => [0, 0],
        };
        [Points { halves: ours.halves + won }, Points { halves: theirs.halves + lost }]
    }

    /// The time left in the present stage.
    pub fn left(&self, now: Instant) -> Duration {
        let is_stopped = self.state.countdown.is_some() && self.state.stage != Stage::Show;
        if is_stopped || self.state.stake == Stake::ClassPaused {
            return self.state.left;
        }
        self.state.left.saturating_sub(now.saturating_duration_since(self.heard))
    }

    /// While the match is interrupted: how long it still waits for the opponent.
    pub fn countdown(&self, now: Instant) -> Option<Duration> {
        if matches!(self.state.stake, Stake::Paused | Stake::ClassPaused) {
            return self.state.countdown;
        }
        Some(self.state.countdown?.saturating_sub(now.saturating_duration_since(self.heard)))
    }

    /// What leaving it would amount to now.
    pub fn leaving(&self) -> Leaving {
        self.state.leaving()
    }
}
