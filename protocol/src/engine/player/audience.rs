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
use crate::wire::{Feed, Interrupted, Message, Watch};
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
    /// Whether it was last told that the match waits.
    is_waiting: bool,
}

/// All that spectators may know of a live match.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) transcript: &'a Transcript,
    /// In a game of turns, the time left for the next move.
    pub(super) left: Option<Duration>,
    pub(super) interruption: Option<Interrupted>,
}

impl Scene<'_> {
    fn feed(&self, player: PlayerId, have: Option<usize>) -> Feed {
        let left_ms = self.left.map(|left| left.as_millis() as u32);
        Feed { left_ms, interruption: self.interruption, ..feed(player, self.transcript, have) }
    }

    fn is_news_to(&self, spectator: &Spectator) -> bool {
        spectator.sent != self.transcript.public_steps().len()
            || spectator.is_waiting != self.interruption.is_some()
    }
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
        interruption: None,
        timed_out: None,
    }
}

impl Spectators {
    pub(super) fn on_watch(
        &mut self,
        cx: &mut Context,
        me: PlayerId,
        live: Option<Scene>,
        from: NodeId,
        watch: &Watch,
    ) {
        let Some(scene) = live.filter(|scene| watch.match_id.is_none_or(|id| id == scene.transcript.id()))
        else {
            let over = Feed {
                player: me,
                match_id: watch.match_id,
                terms: None,
                from: 0,
                steps: Vec::new(),
                over: true,
                left_ms: None,
                interruption: None,
                timed_out: None,
            };
            return cx.send(from, Message::Feed(over));
        };
        self.forget_silent(cx.now());
        let has_room = self.nodes.len() < MAX_SPECTATORS || self.nodes.contains_key(&from);
        if has_room {
            // Its other clients may not have the steps that this one is about to get.
            let count = scene.transcript.public_steps().len();
            let sent = self.nodes.get(&from).filter(|_| self.feed_at.is_some()).map_or(count, |it| it.sent);
            self.nodes
                .insert(from, Spectator { asked: cx.now(), sent, is_waiting: scene.interruption.is_some() });
        }
        // One that finds no room learns who plays, then hears nothing, and so tries the other player.
        if has_room || watch.match_id.is_none() {
            cx.send(from, Message::Feed(scene.feed(me, watch.match_id.map(|_| watch.have))));
        }
    }

    fn forget_silent(&mut self, now: Duration) {
        self.nodes.retain(|_, spectator| now < spectator.asked + SILENCE);
    }

    /// The match has ended, and this is the last that they get.
    pub(super) fn finish(&mut self, cx: &mut Context, me: PlayerId, transcript: &Transcript, ended: Ended) {
        self.forget_silent(cx.now());
        let timed_out = match ended.their_cause.unwrap_or(ended.cause) {
            Cause::TimedOut => Some(true),
            Cause::Resigned => Some(false),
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
    pub(super) fn settle(&mut self, cx: &mut Context, me: PlayerId, live: Option<Scene>) {
        let now = cx.now();
        self.forget_silent(now);
        let is_behind = |spectator: &Spectator| live.is_some_and(|scene| scene.is_news_to(spectator));
        if !self.nodes.values().any(is_behind) {
            self.feed_at = None;
        } else if *self.feed_at.get_or_insert(now + FEED_DELAY) <= now
            && let Some(scene) = live
        {
            self.feed_at = None;
            for (node, spectator) in self.nodes.iter_mut().filter(|(_, spectator)| is_behind(spectator)) {
                cx.send(*node, Message::Feed(scene.feed(me, Some(spectator.sent))));
                spectator.sent = scene.transcript.public_steps().len();
                spectator.is_waiting = scene.interruption.is_some();
            }
        }
        cx.set_timer(Timer::Feed, self.feed_at);
    }
}
