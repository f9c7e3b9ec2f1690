//! Getting a connection to one node: we dial it, directly and through relays, and if that fails,
//! ask it to dial us.
//!
//! That request travels in a presence, which every node must check and pass on. A busy LAN is slow to
//! connect, so asking at every dial would make it busier, until nothing connected at all.

use std::collections::BTreeMap;
use std::time::Duration;

use super::peers::Peers;
use crate::NodeId;
use crate::engine::io::{ClientId, Send, Whereabouts};
use crate::engine::outbox::{Notice, Outbox};
use crate::engine::timers::Timer;
use crate::limits::{DIAL_BACK_AFTER, DIAL_BACK_GAPS, RESEND_EVERY};

/// The nodes that we are dialling.
#[derive(Debug, Default)]
pub(in crate::engine) struct DialBack(BTreeMap<NodeId, Attempt>);

#[derive(Debug)]
struct Attempt {
    /// The client that last wanted the connection, and when.
    client: ClientId,
    wanted_at: Duration,
    dial_at: Duration,
    ask_at: Duration,
    /// The wait after the next request.
    gap: Duration,
    /// Whether a relay has turned us down.
    refused: bool,
}

impl DialBack {
    /// Dials a node. Whoever wants the connection asks again every second until it is there.
    pub(in crate::engine) fn reach(
        &mut self,
        out: &mut Outbox,
        client: ClientId,
        node: NodeId,
        whereabouts: Whereabouts,
    ) {
        let now = out.now();
        let attempt = self.0.entry(node).or_insert(Attempt {
            client,
            wanted_at: now,
            dial_at: now,
            ask_at: now + DIAL_BACK_AFTER,
            gap: *DIAL_BACK_GAPS.start(),
            refused: false,
        });
        // However many of our players want one node, it is dialled about as often as for one.
        if attempt.client == client || now >= attempt.dial_at {
            attempt.client = client;
            attempt.dial_at = now + RESEND_EVERY;
            out.send(Send::Reach(node, whereabouts));
        }
        attempt.wanted_at = now;
    }

    pub(super) fn note_refusal(&mut self, node: NodeId) {
        if let Some(attempt) = self.0.get_mut(&node) {
            attempt.refused = true;
        }
    }

    pub(super) fn was_refused(&self, node: NodeId) -> bool {
        self.0.get(&node).is_some_and(|attempt| attempt.refused)
    }

    /// It must run after all that dials, or a late tick would pass for a loss of interest.
    pub(super) fn settle(&mut self, out: &mut Outbox, peers: &Peers) {
        let now = out.now();
        self.0.retain(|node, attempt| !peers.reaches(*node) && now < attempt.wanted_at + 2 * RESEND_EVERY);
        if let Some((&node, due)) = self.0.iter_mut().find(|(_, attempt)| attempt.ask_at <= now) {
            due.ask_at = now + due.gap;
            due.gap = (2 * due.gap).min(*DIAL_BACK_GAPS.end());
            out.notify(Notice::DialBack(due.client, node));
        }
        out.set_timer(Timer::DialBack, self.0.values().map(|attempt| attempt.ask_at).min());
    }
}
