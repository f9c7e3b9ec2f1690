//! The challenges that a player has open.

use std::collections::BTreeMap;
use std::time::Duration;

use super::offer::{Offer, Situation};
use crate::engine::event::Reason;
use crate::engine::rates::Bucket;
use crate::records::{MatchId, Nonce};
use crate::wire::InviteId;
use crate::{NodeId, PlayerId};

#[derive(Debug, Default)]
pub(in crate::engine::player) struct Challenges {
    pub(super) outgoing: Option<Outgoing>,
    pub(super) incoming: BTreeMap<InviteId, Offer>,
    /// An offer that we have accepted, with our nonce, until its first heartbeat.
    pub(super) accepted: Option<(Offer, Nonce)>,
    /// How many we have been shown of late, by challenger and by their node.
    pub(super) shown_from_player: BTreeMap<PlayerId, Bucket>,
    pub(super) shown_from_node: BTreeMap<NodeId, Bucket>,
    /// Whom our last sought challenge failed with, and why.
    pub(super) failure: Option<(PlayerId, Reason)>,
}

#[derive(Debug)]
pub(super) struct Outgoing {
    pub(super) offer: Offer,
    pub(super) nonce: Nonce,
    pub(super) after: Option<MatchId>,
    pub(super) resend_at: Duration,
    pub(super) delivery: Delivery,
}

/// How far our challenge has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Delivery {
    /// There has been no connection to send it on.
    Unsent,
    /// It first went out on its present connection at this time.
    Sent(Duration),
    /// That connection turned out to be dead.
    Lost,
    Confirmed,
}

impl Challenges {
    /// The node that we have challenged, or whose challenge we have accepted.
    pub(in crate::engine::player) fn partner(&self) -> Option<NodeId> {
        let accepted = self.accepted.as_ref().map(|(offer, _)| offer.node);
        accepted.or(self.outgoing.as_ref().map(|outgoing| outgoing.offer.node))
    }

    pub(in crate::engine::player) fn backlog(&self) -> usize {
        self.incoming.len()
    }

    pub(in crate::engine::player) fn has_sent(&self, to: NodeId, invite: InviteId) -> bool {
        self.outgoing.as_ref().is_some_and(|ours| ours.offer.is(to, invite))
    }

    pub(in crate::engine::player) fn has_received(&self, from: NodeId, invite: InviteId) -> bool {
        self.incoming.get(&invite).is_some_and(|offer| offer.node == from) || self.has_accepted(from, invite)
    }

    pub(in crate::engine::player) fn has_accepted(&self, from: NodeId, invite: InviteId) -> bool {
        self.accepted.as_ref().is_some_and(|(offer, _)| offer.is(from, invite))
    }

    /// Whether the player has made or accepted a challenge by hand.
    pub(in crate::engine::player) fn has_own_business(&self) -> bool {
        let outgoing = self.outgoing.iter().map(|ours| &ours.offer);
        outgoing.chain(self.accepted.iter().map(|(offer, _)| offer)).any(|offer| !offer.sought)
    }

    pub(in crate::engine::player) fn take_failure(&mut self) -> Option<(PlayerId, Reason)> {
        self.failure.take()
    }

    pub(super) fn is_busy(&self, own: Situation) -> bool {
        own.playing.is_some() || self.accepted.is_some()
    }
}
