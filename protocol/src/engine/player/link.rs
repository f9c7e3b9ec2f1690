//! The live match's line to the opponent: heartbeats out, who may answer, and mending it when it breaks.

use std::time::Duration;

use super::context::{Context, Me};
use super::live::Live;
use crate::NodeId;
use crate::identity::{Domain, Signature};
use crate::limits::{RESEND_EVERY, SILENCE, TAKEOVER_SILENCE};
use crate::records::MatchId;
use crate::wire::{Heartbeat, Message};

#[derive(Debug)]
pub(super) struct Link {
    /// Our signature that this node plays the match.
    proof: Signature,
    heartbeat_at: Duration,
    /// Whether our last heartbeat said that we wait for the opponent.
    said_waiting: bool,
    is_guest: bool,
}

fn node_claim(id: MatchId, node: NodeId) -> Vec<u8> {
    [&id.0[..], &node.0].concat()
}

/// A player's signature that this node plays a match for them.
pub(super) fn prove(cx: &Context, me: &Me, id: MatchId) -> Signature {
    me.key.sign(Domain::Resume, &node_claim(id, cx.net.node()))
}

/// The opponent's node, and before it while that is silent, any other that they may have moved to.
pub(super) fn opponent_nodes(cx: &Context, live: &Live) -> Vec<NodeId> {
    let mut nodes = if live.is_silent() { cx.nodes_of(live.opponent.id) } else { Vec::new() };
    nodes.retain(|node| *node != live.state.node);
    nodes.push(live.state.node);
    nodes
}

pub(super) fn send_to_opponent(cx: &mut Context, live: &Live, heartbeat: &Heartbeat) {
    for node in opponent_nodes(cx, live) {
        cx.send(node, Message::Heartbeat(heartbeat.clone()));
    }
}

impl Link {
    pub(super) fn new(cx: &Context, me: &Me, id: MatchId) -> Link {
        Link { proof: prove(cx, me, id), heartbeat_at: cx.now(), said_waiting: false, is_guest: me.is_guest }
    }

    pub(super) fn heartbeat(&self, live: &Live) -> Heartbeat {
        let steps = live.transcript.steps();
        Heartbeat {
            match_id: live.transcript.id(),
            proof: self.proof,
            nonce: (steps.len() < 2).then(|| live.transcript.terms().side(live.side).nonce),
            count: steps.len(),
            step: live.transcript.last_by(live.side).cloned(),
            waiting: live.asks_to_wait(),
            grace_ms: live.their_countdown().as_millis() as u32,
            over: false,
            forfeit: None,
            timed_out: None,
            attendance: None,
            guest: self.is_guest,
        }
    }

    pub(super) fn send_heartbeat(&mut self, cx: &mut Context, live: &Live) {
        self.heartbeat_at = cx.now() + RESEND_EVERY;
        self.said_waiting = live.asks_to_wait();
        send_to_opponent(cx, live, &self.heartbeat(live));
        // No heartbeat leaves a node whose disk fails, since it may hold a step that isn't stored.
        if cx.net.is_paused() && live.state.node != cx.net.node() {
            cx.send(live.state.node, Message::Paused { match_id: live.transcript.id() });
        }
    }

    /// Has the next heartbeat go out at once.
    pub(super) fn hurry(&mut self) {
        self.heartbeat_at = Duration::ZERO;
    }

    /// Heartbeats if that is due, and gives when it next is.
    pub(super) fn settle(&mut self, cx: &mut Context, live: &Live) -> Duration {
        // Each side counts down until it hears that the other has stopped waiting.
        if cx.now() >= self.heartbeat_at || self.said_waiting != live.asks_to_wait() {
            if live.is_silent() {
                mend(cx, live);
                cx.net.peers.call_round(cx.out, live.alibi.in_touch_at());
            }
            self.send_heartbeat(cx, live);
        }
        self.heartbeat_at
    }

    /// Whether a node plays for the opponent. A new one must prove it, and can't take over from one
    /// that is still speaking.
    pub(super) fn admit(
        &mut self,
        cx: &mut Context,
        live: &mut Live,
        from: NodeId,
        heartbeat: &Heartbeat,
    ) -> bool {
        if live.state.node == from {
            return true;
        }
        if cx.now() + SILENCE < live.silent_at + TAKEOVER_SILENCE {
            return false;
        }
        if !live.opponent.id.signed(Domain::Resume, &node_claim(heartbeat.match_id, from), &heartbeat.proof) {
            cx.net.peers.refuse(cx.out, from, "a heartbeat's proof isn't the opponent's");
            return false;
        }
        live.state.node = from;
        let addresses = cx.net.presences.addresses(live.opponent.id, from);
        if !addresses.is_empty() {
            live.state.addresses = addresses;
        }
        self.hurry();
        true
    }
}

/// TCP takes minutes to notice a pulled cable, and backs off meanwhile. So a silent connection is
/// closed, and a new one is tried every second. One that still carries other matches stays.
fn mend(cx: &mut Context, live: &Live) {
    let nodes = opponent_nodes(cx, live);
    for &node in &nodes {
        // A node that is paused reads nothing, so every connection seems silent to it.
        if cx.net.peers.is_silent(node, cx.now()) && !cx.net.is_paused() {
            cx.net.peers.drop_link(cx.out, node, "an opponent's node is silent");
        }
    }
    if let Some(&newest) = nodes.first().filter(|node| !cx.reaches(**node)) {
        let mut whereabouts = cx.net.presences.whereabouts(live.opponent.id, newest);
        if whereabouts.addresses.is_empty() {
            whereabouts.addresses = live.state.addresses.clone();
        }
        cx.reach(newest, whereabouts);
    }
}
