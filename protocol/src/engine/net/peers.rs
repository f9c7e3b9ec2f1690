//! Connected nodes, and how much may pass each way.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use crate::NodeId;
use crate::engine::io::{Path, Send};
use crate::engine::outbox::{Notice, Outbox};
use crate::engine::rates::{Bucket, Meter, Meters};
use crate::limits::{DIRECT_RETRY, MAX_FAREWELLS, NEIGHBOUR_HEARD_WITHIN, RESEND_EVERY, SILENCE};
use crate::wire::Message;

#[derive(Debug)]
pub(in crate::engine) struct Peers {
    own: NodeId,
    connected: BTreeMap<NodeId, Peer>,
    /// What this node has said itself.
    spent: Meters,
    /// What it has passed on. That is counted apart, so that no flood can silence it.
    forwarded: Meters,
    /// When any of them last connected, spoke or acknowledged a message.
    last_heard: Duration,
    /// When the neighbours may next be asked whether they are there.
    call_at: Duration,
    /// The nodes that have said that they are stopping, the latest first.
    farewells: VecDeque<NodeId>,
}

#[derive(Debug, Default)]
struct Peer {
    /// When it connected, or last sent a message.
    heard: Duration,
    path: Path,
    /// When to dial it directly, while it is relayed.
    try_direct_at: Duration,
    received: Meters,
    sent: Bucket,
    /// Its gossip that we were asked to pass on.
    offered: Meters,
}

/// What we know of whoever made a piece of gossip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Author {
    /// They have been in the lobby a while, and say no more than a player does.
    Quiet,
    /// They say much or are new, or this is only a repeat of what they said.
    Suspect,
}

impl Peers {
    pub(super) fn new(own: NodeId) -> Peers {
        Peers {
            own,
            connected: BTreeMap::new(),
            spent: Meters::default(),
            forwarded: Meters::default(),
            last_heard: Duration::ZERO,
            call_at: Duration::ZERO,
            farewells: VecDeque::new(),
        }
    }

    pub(super) fn own(&self) -> NodeId {
        self.own
    }

    pub(in crate::engine) fn count(&self) -> usize {
        self.connected.len()
    }

    /// Whether a message can get there. Our own node is always in reach.
    pub(in crate::engine) fn reaches(&self, node: NodeId) -> bool {
        node == self.own || self.connected.contains_key(&node)
    }

    pub(in crate::engine) fn by(&self, path: Path) -> impl Iterator<Item = NodeId> {
        self.connected.iter().filter(move |(_, peer)| peer.path == path).map(|(node, _)| *node)
    }

    pub(super) fn is_neighbour(&self, node: NodeId) -> bool {
        self.connected.get(&node).is_some_and(|peer| peer.path == Path::Direct)
    }

    /// Whether a connected node has sent nothing of late, for any of its players.
    pub(in crate::engine) fn is_silent(&self, node: NodeId, now: Duration) -> bool {
        self.connected.get(&node).is_some_and(|peer| now >= peer.heard + SILENCE)
    }

    /// The neighbours that have spoken as lately as a running node does.
    pub(in crate::engine) fn in_touch(&self, now: Duration) -> impl Iterator<Item = NodeId> {
        let is_in_touch =
            move |peer: &Peer| peer.path == Path::Direct && now < peer.heard + NEIGHBOUR_HEARD_WITHIN;
        self.connected.iter().filter(move |(_, peer)| is_in_touch(peer)).map(|(node, _)| *node)
    }

    pub(in crate::engine) fn has_said_farewell(&self, node: NodeId) -> bool {
        self.farewells.contains(&node)
    }

    pub(super) fn note_farewell(&mut self, node: NodeId) {
        if !self.has_said_farewell(node) {
            self.farewells.push_front(node);
            self.farewells.truncate(MAX_FAREWELLS);
        }
    }

    pub(in crate::engine) fn last_heard(&self) -> Duration {
        self.last_heard
    }

    pub(super) fn note_answer(&mut self, now: Duration) {
        self.last_heard = now;
    }

    /// Has the neighbours acknowledge an empty message, unless one has spoken since `since` and in the
    /// last second. A connection looks open for minutes after a cable is pulled.
    pub(in crate::engine) fn call_round(&mut self, out: &mut Outbox, since: Duration) {
        let now = out.now();
        if now < self.call_at || (self.last_heard > since && now < self.last_heard + RESEND_EVERY) {
            return;
        }
        self.call_at = now + RESEND_EVERY;
        for node in Vec::from_iter(self.by(Path::Direct)) {
            out.send(Send::Confirm(node));
            self.send(out, node, &Message::Presences { list: Vec::new() });
        }
    }

    pub(super) fn connect(&mut self, node: NodeId, path: Path, now: Duration) {
        let peer = self.connected.entry(node).or_default();
        peer.heard = now;
        peer.path = path;
        self.last_heard = now;
    }

    pub(super) fn note_message(&mut self, node: NodeId, now: Duration) {
        if let Some(peer) = self.connected.get_mut(&node) {
            peer.heard = now;
        }
    }

    pub(super) fn disconnect(&mut self, out: &mut Outbox, node: NodeId) {
        if self.connected.remove(&node).is_some() {
            out.notify(Notice::Disconnected(node));
        }
    }

    /// Closes a connection that seems dead. TCP takes minutes to notice that a machine has gone.
    pub(in crate::engine) fn drop_link(&mut self, out: &mut Outbox, node: NodeId, why: &str) {
        tracing::debug!(%node, why, "closed a connection");
        out.send(Send::Drop(node));
        self.disconnect(out, node);
    }

    /// The relayed peers whose turn it is to be dialled directly.
    pub(super) fn take_direct_tries(&mut self, now: Duration) -> Vec<NodeId> {
        let mut due = Vec::new();
        for (node, peer) in &mut self.connected {
            if peer.path == Path::Relayed && now >= peer.try_direct_at {
                peer.try_direct_at = now + DIRECT_RETRY;
                due.push(*node);
            }
        }
        due
    }

    /// Sends a message if the node is connected and wouldn't cut us off. All that matters is sent again.
    pub(in crate::engine) fn send(&mut self, out: &mut Outbox, to: NodeId, message: &Message) {
        let Some(peer) = self.connected.get_mut(&to) else { return };
        if peer.sent.take(Meter::Messages.own_rate(), 1, out.now()) {
            out.send(Send::Direct(to, message.encode()));
        }
    }

    /// Counts what a peer sent, and cuts it off if that is too much. Gives whether to go on.
    pub(super) fn charge(&mut self, out: &mut Outbox, node: NodeId, meter: Meter, count: usize) -> bool {
        let Some(peer) = self.connected.get_mut(&node) else {
            return node == self.own;
        };
        self.last_heard = out.now();
        let allowed = peer.received.of(meter).take(meter.rate(), count, out.now());
        if !allowed {
            self.cut(out, node, &format!("it is over its rate of {meter:?}"));
        }
        allowed
    }

    /// Refuses something that no honest node sends.
    pub(in crate::engine) fn refuse(&mut self, out: &mut Outbox, node: NodeId, why: &str) {
        tracing::debug!(%node, why, "refused a message");
        self.charge(out, node, Meter::Junk, 1);
    }

    pub(super) fn cut(&mut self, out: &mut Outbox, node: NodeId, why: &str) {
        tracing::warn!(%node, why, "cut a peer off");
        out.send(Send::Cut(node));
        self.disconnect(out, node);
    }

    /// Whether we may send that much of our own without any peer cutting us off.
    pub(super) fn afford(&mut self, meter: Meter, count: usize, now: Duration) -> bool {
        self.spent.of(meter).take(meter.own_rate(), count, now)
    }

    /// Whether we may pass on that much of what a neighbour sent.
    ///
    /// A node forwards at most half of what its neighbours would cut it off for. A flood could take
    /// all of that, so part of it is kept for gossip that doesn't look like one. Gossip has two ways
    /// to show that: its author is quiet, and the neighbour that brought it brings little. With
    /// neither it may drain a third of the budget, with one two thirds, and with both all of it.
    pub(super) fn may_forward(
        &mut self,
        from: NodeId,
        author: Author,
        meter: Meter,
        count: usize,
        now: Duration,
    ) -> bool {
        let peer = self.connected.get_mut(&from);
        let brings_little =
            peer.is_some_and(|peer| peer.offered.of(meter).take(meter.own_rate(), count, now));
        let thirds = 1 + u32::from(brings_little) + u32::from(author == Author::Quiet);
        let mut allowed = meter.rate().share(2);
        allowed.burst = allowed.burst * thirds / 3;
        self.forwarded.of(meter).take(allowed, count, now)
    }
}
