//! Whether we were there, while our opponent is silent.
//!
//! Each of two players who lose touch finds the other silent, so silence alone doesn't say who left.
//! But a node knows when it has restarted, slept, lost its adapter, or lost all the other machines.

use std::time::Duration;

use super::context::Context;
use crate::NodeId;
use crate::limits::{BACK_FOR, CUT_OFF_AFTER, RESEND_EVERY};

#[derive(Debug)]
pub(super) struct Alibi {
    /// When we were last in touch with the opponent.
    in_touch_at: Duration,
    /// The other neighbours that we had then, and when they were listed.
    company: Vec<NodeId>,
    listed_at: Option<Duration>,
    absence: Option<Absence>,
    /// Whether our disk has failed since, or the class has been paused. That stops play, though the player is there.
    was_paused: bool,
}

#[derive(Clone, Copy, Debug)]
struct Absence {
    /// When we last found ourselves away.
    noted_at: Duration,
    /// The part of it that the steady clock didn't count.
    unclocked: Duration,
    /// When another machine was heard again.
    back_at: Option<Duration>,
}

/// What we can say of ourselves, since we were last in touch with the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Footing {
    /// We have been there throughout.
    Stayed,
    /// We haven't left, though there was a break on our side. So we can't say that the opponent has.
    Back,
    /// No other machine has answered yet, so we may be cut off.
    Unsure,
    /// We are away, or were for longer than our countdown.
    Away,
}

impl Alibi {
    pub(super) fn new(now: Duration) -> Alibi {
        Alibi { in_touch_at: now, company: Vec::new(), listed_at: None, absence: None, was_paused: false }
    }

    pub(super) fn in_touch_at(&self) -> Duration {
        self.in_touch_at
    }

    /// Whether any break since we were last in touch is known to be on our side.
    pub(super) fn is_broken(&self) -> bool {
        self.absence.is_some() || self.was_paused
    }

    pub(super) fn note_absence(&mut self, now: Duration, unclocked: Duration) {
        let earlier = self.absence.map_or(Duration::ZERO, |absence| absence.unclocked);
        self.absence = Some(Absence { noted_at: now, unclocked: earlier + unclocked, back_at: None });
    }

    /// Another machine is in reach again.
    pub(super) fn note_return(&mut self, now: Duration) {
        if let Some(absence) = &mut self.absence {
            absence.back_at.get_or_insert(now);
        }
    }

    pub(super) fn note_pause(&mut self) {
        self.was_paused = true;
    }

    /// How long we have been away.
    pub(super) fn time_away(&self, now: Duration) -> Duration {
        self.absence.map_or(Duration::ZERO, |absence| {
            absence.back_at.unwrap_or(now).saturating_sub(self.in_touch_at) + absence.unclocked
        })
    }

    /// The opponent plays on. Gives how long we were away, if this ends an absence.
    pub(super) fn hear_opponent(&mut self, cx: &Context, their_node: NodeId) -> Option<Duration> {
        let now = cx.now();
        // A machine that wakes first reads the heartbeats that were sent as it fell asleep.
        if let Some(absence) = &mut self.absence
            && now < *absence.back_at.get_or_insert(now) + BACK_FOR
        {
            return None;
        }
        let time_away = self.absence.is_some().then(|| self.time_away(now));
        self.absence = None;
        self.was_paused = false;
        self.in_touch_at = now;
        if self.listed_at.is_none_or(|at| now >= at + RESEND_EVERY) {
            self.listed_at = Some(now);
            self.company = cx.net.peers.in_touch(now).filter(|node| *node != their_node).collect();
        }
        time_away
    }

    /// Whether we had neighbours who should still answer. One that has been stopped needn't.
    fn has_company(&self, cx: &Context) -> bool {
        self.company.iter().any(|node| !cx.net.peers.has_said_farewell(*node))
    }

    /// Looks at the network, while an opponent on another machine is silent.
    pub(super) fn look_around(&mut self, cx: &Context) {
        let (now, heard_at) = (cx.now(), cx.net.peers.last_heard());
        if cx.net.is_unplugged() || (now >= heard_at + CUT_OFF_AFTER && self.has_company(cx)) {
            self.note_absence(now, Duration::ZERO);
        } else if self.absence.is_some_and(|absence| heard_at > absence.noted_at) {
            self.note_return(now);
        }
    }

    /// `leeway` is what was left of our own countdown.
    pub(super) fn footing(&self, cx: &Context, is_silent: bool, leeway: Duration) -> Footing {
        let has_answer = cx.net.peers.last_heard() > self.in_touch_at || !self.has_company(cx);
        match self.absence {
            _ if self.was_paused => Footing::Back,
            Some(Absence { back_at: Some(_), .. }) if self.time_away(cx.now()) < leeway => Footing::Back,
            Some(_) => Footing::Away,
            None if is_silent && !has_answer => Footing::Unsure,
            None => Footing::Stayed,
        }
    }
}
