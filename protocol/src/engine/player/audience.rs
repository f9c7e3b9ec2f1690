//! Those who watch a player's match.
//!
//! A spectator asks every second, saying how many steps it has. Neither side keeps more state than
//! that, so either may come and go at any point.

use std::collections::BTreeMap;
use std::time::Duration;

use super::context::Context;
use crate::engine::event::{Cause, Ended};
use crate::engine::timers::Timer;
use crate::limits::{FEED_DELAY, MAX_SPECTATORS, SILENCE};
use crate::records::Transcript;
use crate::wire::{Feed, Message, Watch};
use crate::{NodeId, PlayerId};

/// A node counts once, however many of its clients watch.
#[derive(Debug, Default)]
pub(super) struct Spectators {
    nodes: BTreeMap<NodeId, Spectator>,
    feed_at: Option<Duration>,
}

#[derive(Debug)]
struct Spectator {
    asked: Duration,
    /// The steps that it has been sent.
    sent: usize,
}

/// What a spectator who has that many steps is sent, or with `None`, one who doesn't know the match.
fn feed(player: PlayerId, transcript: &Transcript, have: Option<usize>) -> Feed {
    let from = have.unwrap_or(0);
    Feed {
        player,
        match_id: Some(transcript.id()),
        terms: have.is_none().then(|| transcript.terms().clone()),
        from,
        steps: transcript.public_steps().get(from..).unwrap_or_default().to_vec(),
        over: false,
        left_ms: None,
        timed_out: None,
    }
}

impl Spectators {
    pub(super) fn on_watch(
        &mut self,
        cx: &mut Context,
        me: PlayerId,
        live: Option<&Transcript>,
        left: Option<Duration>,
        from: NodeId,
        watch: &Watch,
    ) {
        let Some(transcript) =
            live.filter(|transcript| watch.match_id.is_none_or(|id| id == transcript.id()))
        else {
            let over = Feed {
                player: me,
                match_id: watch.match_id,
                terms: None,
                from: 0,
                steps: Vec::new(),
                over: true,
                left_ms: None,
                timed_out: None,
            };
            return cx.send(from, Message::Feed(over));
        };
        self.forget_silent(cx.now());
        let has_room = self.nodes.len() < MAX_SPECTATORS || self.nodes.contains_key(&from);
        if has_room {
            // Its other clients may not have the steps that this one is about to get.
            let count = transcript.public_steps().len();
            let sent = self.nodes.get(&from).filter(|_| self.feed_at.is_some()).map_or(count, |it| it.sent);
            self.nodes.insert(from, Spectator { asked: cx.now(), sent });
        }
        // One that finds no room learns who plays, then hears nothing, and so tries the other player.
        if has_room || watch.match_id.is_none() {
            let feed = feed(me, transcript, watch.match_id.map(|_| watch.have));
            cx.send(from, Message::Feed(Feed { left_ms: left.map(|left| left.as_millis() as u32), ..feed }));
        }
    }

    fn forget_silent(&mut self, now: Duration) {
        self.nodes.retain(|_, spectator| now < spectator.asked + SILENCE);
    }

    /// The match has ended, and this is the last that they get.
    pub(super) fn finish(
        &mut self,
        cx: &mut Context,
        me: PlayerId,
        transcript: &Transcript,
        ended: Option<Ended>,
    ) {
        self.forget_silent(cx.now());
        let timed_out = match ended.map(|ended| ended.their_cause.unwrap_or(ended.cause)) {
            Some(Cause::TimedOut) => Some(true),
            Some(Cause::Resigned) => Some(false),
            _ => None,
        };
        for (node, spectator) in std::mem::take(&mut self.nodes) {
            cx.send(
                node,
                Message::Feed(Feed { over: true, timed_out, ..feed(me, transcript, Some(spectator.sent)) }),
            );
        }
    }

    /// The opponent hears of a step first, and the spectators a moment later.
    pub(super) fn settle(&mut self, cx: &mut Context, me: PlayerId, live: Option<&Transcript>) {
        let now = cx.now();
        self.forget_silent(now);
        let count = live.map(|transcript| transcript.public_steps().len());
        let is_behind = |spectator: &Spectator| count.is_some_and(|count| spectator.sent != count);
        if !self.nodes.values().any(is_behind) {
            self.feed_at = None;
        } else if *self.feed_at.get_or_insert(now + FEED_DELAY) <= now
            && let Some(transcript) = live
        {
            self.feed_at = None;
            for (node, spectator) in self.nodes.iter_mut().filter(|(_, spectator)| is_behind(spectator)) {
                cx.send(*node, Message::Feed(feed(me, transcript, Some(spectator.sent))));
                spectator.sent = transcript.public_steps().len();
            }
        }
        cx.set_timer(Timer::Feed, self.feed_at);
    }
}
