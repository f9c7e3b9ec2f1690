//! Every deadline of the engine, by name, in one table.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::io::ClientId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timer {
    /// Presences expire, and relayed peers are dialled directly.
    Chores,
    /// Clients hear what new records and presences have changed.
    Standings,
    /// A summary is due, or a request that was held back.
    Sync,
    /// A node that we can't dial is asked to dial us.
    DialBack,
    /// A player's presence is renewed, or was held back.
    Presence(ClientId),
    /// A challenge is sent again, or lapses.
    Challenge(ClientId),
    /// A heartbeat is due, or a clock runs out.
    Match(ClientId),
    /// A player's spectators get the latest steps.
    Feed(ClientId),
    /// A spectator asks again.
    Watch(ClientId),
    /// A player looks for an opponent again.
    Seek(ClientId),
    /// An arena's time is up, or it can be closed.
    Arena(ClientId),
    /// The party that a player leads moves on, or its feed is due.
    Leading(ClientId),
    /// A player's answer is sent, or sent again.
    Answering(ClientId),
    /// A client asks for a party's feed again, or finds its leader silent.
    Following(ClientId),
}

impl Timer {
    /// Whose it is, unless it is the node's.
    pub(super) fn client(self) -> Option<ClientId> {
        match self {
            Timer::Chores | Timer::Standings | Timer::Sync | Timer::DialBack => None,
            Timer::Presence(client)
            | Timer::Challenge(client)
            | Timer::Match(client)
            | Timer::Feed(client)
            | Timer::Watch(client)
            | Timer::Seek(client)
            | Timer::Arena(client)
            | Timer::Leading(client)
            | Timer::Answering(client)
            | Timer::Following(client) => Some(client),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Timers {
    deadlines: BTreeMap<Timer, Duration>,
    in_order: BTreeSet<(Duration, Timer)>,
}

impl Timers {
    /// Sets a timer afresh, or with `None` stops it.
    pub(super) fn set(&mut self, timer: Timer, deadline: Option<Duration>) {
        if self.deadlines.get(&timer) == deadline.as_ref() {
            return;
        }
        if let Some(before) = self.deadlines.remove(&timer) {
            self.in_order.remove(&(before, timer));
        }
        if let Some(deadline) = deadline {
            self.deadlines.insert(timer, deadline);
            self.in_order.insert((deadline, timer));
        }
    }

    pub(super) fn next(&self) -> Option<Duration> {
        self.in_order.first().map(|(deadline, _)| *deadline)
    }

    /// Stops those that are due, and gives them.
    pub(super) fn take_due(&mut self, now: Duration) -> Vec<Timer> {
        let mut due = Vec::new();
        while let Some(&(deadline, timer)) = self.in_order.first()
            && deadline <= now
        {
            self.set(timer, None);
            due.push(timer);
        }
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timer_has_one_deadline_and_fires_once() {
        let at = |seconds| Some(Duration::from_secs(seconds));
        let mut timers = Timers::default();
        timers.set(Timer::Sync, at(1));
        timers.set(Timer::Sync, at(5));
        timers.set(Timer::Chores, at(3));
        assert_eq!(timers.next(), at(3));
        assert_eq!(timers.take_due(Duration::from_secs(4)), [Timer::Chores]);
        timers.set(Timer::Sync, None);
        assert_eq!(timers.next(), None);
    }
}
