//! Whether the organiser's pause of the class holds.
//!
//! Only the organiser can end a pause, so it holds only while they are there to do that.

use std::time::Duration;

use super::presences::Presences;
use crate::limits::PAUSE_UNATTENDED;
use crate::replica::Replica;

#[derive(Debug, Default)]
pub(super) struct ClassPause {
    holds: bool,
    /// A node that has just started has heard from nobody, so it waits for the organiser from then.
    started_at: Option<Duration>,
}

impl ClassPause {
    pub(super) fn holds(&self) -> bool {
        self.holds
    }

    /// Gives whether the pause has begun or ended.
    pub(super) fn review(&mut self, presences: &Presences, replica: &Replica, now: Duration) -> bool {
        let started_at = *self.started_at.get_or_insert(now);
        let holds = replica.class().filter(|class| class.rules.paused).is_some_and(|class| {
            now < presences.last_heard(class.organiser).unwrap_or(started_at) + PAUSE_UNATTENDED
        });
        std::mem::replace(&mut self.holds, holds) != holds
    }
}
