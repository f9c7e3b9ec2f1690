//! The nodes that follow the party that we lead, and when each is fed.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::NodeId;
use crate::engine::player::context::Context;
use crate::limits::{FOLLOW_EVERY, PARTY_NEWS_EVERY, RESEND_EVERY};
use crate::wire::{Message, PartyFeed, PartyMessage};

#[derive(Debug, Default)]
pub(super) struct Audience {
    /// When each last asked.
    nodes: BTreeMap<NodeId, Duration>,
    /// Those that have asked and lack the latest feed.
    behind: BTreeSet<NodeId>,
    /// The last that all were sent, and when.
    fed: Option<(PartyFeed, Duration)>,
}

/// Whether two feeds differ in no more than their counts and scores.
fn is_same_stage(one: &PartyFeed, other: &PartyFeed) -> bool {
    let stage = |it: &PartyFeed| (it.round, it.allowed_ms, it.paused, it.waits, it.teams, it.scoring);
    stage(one) == stage(other) && one.moment == other.moment
}

impl Audience {
    pub(super) fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.nodes.keys().copied()
    }

    pub(super) fn has(&self, node: NodeId) -> bool {
        self.nodes.contains_key(&node)
    }

    pub(super) fn on_follow(&mut self, node: NodeId, serial: Option<u64>, now: Duration) {
        self.nodes.insert(node, now);
        if serial.is_none() || serial < self.fed.as_ref().map(|(feed, _)| feed.serial) {
            self.behind.insert(node);
        }
    }

    /// Sends what is due of the feed as it stands, and gives when more is.
    pub(super) fn settle(&mut self, cx: &mut Context, mut feed: PartyFeed) -> Option<Duration> {
        let now = cx.now();
        self.nodes.retain(|node, asked| cx.reaches(*node) && now < *asked + 3 * FOLLOW_EVERY);
        let counts = |it: &PartyFeed| (it.players, it.answered, it.racing.clone());
        let due = match &self.fed {
            Some((fed, at)) if is_same_stage(fed, &feed) && counts(fed) == counts(&feed) => {
                *at + RESEND_EVERY
            }
            // A race's scores change all the time, and every phone shows them.
            Some((fed, at)) if is_same_stage(fed, &feed) && !feed.racing.is_empty() => *at + RESEND_EVERY,
            Some((fed, at)) if is_same_stage(fed, &feed) => *at + PARTY_NEWS_EVERY,
            _ => now,
        };
        let mut to = std::mem::take(&mut self.behind);
        if now >= due || !to.is_empty() {
            feed.serial = cx.net.next_counter();
        }
        if now >= due {
            to = self.nodes().collect();
            self.fed = Some((feed.clone(), now));
        }
        for node in to {
            cx.send(node, Message::Party(PartyMessage::Feed(feed.clone().into())));
        }
        (!self.nodes.is_empty()).then_some(if now >= due { now + RESEND_EVERY } else { due })
    }
}
