//! How long players have. No game's rules know of time, so a match replays the same whatever its pace was.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Position;
use super::memory::show_time;

/// How the next step of a match is timed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pace {
    /// One player acts at a time, and forfeits when their time for the move has passed.
    Turns { per_move: Duration },
    /// Both act at once on a prompt, two steps to a round.
    Rounds { review: Duration, countdown: Duration, show: Duration, answer: Duration },
}

impl Pace {
    pub(crate) fn of(position: &Position) -> Pace {
        match position {
            Position::TicTacToe(_) => Pace::Turns { per_move: Duration::from_secs(30) },
            Position::Caro(_) => Pace::Turns { per_move: Duration::from_secs(60) },
            Position::Memory(table) => Pace::Rounds {
                review: Duration::from_secs(4),
                countdown: Duration::from_secs(3),
                show: show_time(table.sequence().map_or(0, str::len)),
                answer: Duration::from_secs(20),
            },
        }
    }

    /// Without the waits that are only there for people to follow the game.
    pub(crate) fn for_bots(self) -> Pace {
        match self {
            Pace::Turns { .. } => self,
            Pace::Rounds { show, answer, .. } => {
                Pace::Rounds { review: Duration::ZERO, countdown: Duration::ZERO, show, answer }
            }
        }
    }
}

/// The time for one move, or for one stage of a round. Whoever holds it says when it runs.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub(crate) left: Duration,
    /// The time that it began with.
    pub(crate) allowed: Duration,
}

impl Clock {
    pub(crate) fn start(allowed: Duration) -> Clock {
        Clock { left: allowed, allowed }
    }

    pub(crate) fn run(&mut self, passed: Duration) {
        self.left = self.left.saturating_sub(passed);
    }
}
