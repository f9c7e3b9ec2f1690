//! How long a stage of a party has lasted, without its pauses.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stopwatch {
    before: Duration,
    /// `None` while it stands still.
    since: Option<Duration>,
}

impl Stopwatch {
    /// One that stands still at that time.
    pub(super) fn at(before: Duration) -> Stopwatch {
        Stopwatch { before, since: None }
    }

    pub(super) fn elapsed(self, now: Duration) -> Duration {
        self.before + self.since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub(super) fn set_running(&mut self, runs: bool, now: Duration) {
        *self = Stopwatch { before: self.elapsed(now), since: runs.then_some(now) };
    }

    /// When it will show that time, unless it stands still.
    pub(super) fn reaches(self, time: Duration) -> Option<Duration> {
        Some(self.since? + time.saturating_sub(self.before))
    }
}
