//! Ending challenges: taking ours back, declining theirs, or agreeing on a match.

use super::offer::Offer;
use super::state::{Challenges, Delivery, Outgoing};
use crate::NodeId;
use crate::engine::event::{Event, Reason};
use crate::engine::player::context::Context;
use crate::engine::player::matches::Agreement;
use crate::records::Terms;
use crate::wire::{DeclineReason, InviteId, Message};

/// Every "no" that a player's challenger hears is said here.
pub(super) fn refuse(cx: &mut Context, node: NodeId, invite: InviteId, reason: DeclineReason) {
    tracing::debug!(%node, %invite, ?reason, "declined a challenge");
    cx.net.invites.close(node, invite, reason);
    cx.send(node, Message::Decline { invite, reason });
}

impl Challenges {
    pub(in crate::engine::player) fn withdraw(&mut self, cx: &mut Context) -> Option<()> {
        self.end_outgoing(cx, Reason::Withdrawn)
    }

    pub(super) fn end_outgoing(&mut self, cx: &mut Context, reason: Reason) -> Option<()> {
        let offer = self.take_back(cx)?;
        self.report(cx, &offer, reason);
        Some(())
    }

    /// Takes our challenge back if the player didn't make it by hand.
    pub(in crate::engine::player) fn drop_sought(&mut self, cx: &mut Context) {
        if self.outgoing.as_ref().is_some_and(|ours| ours.offer.sought) {
            self.take_back(cx);
        }
    }

    /// Says that our challenge starts no match.
    pub(super) fn report(&mut self, cx: &mut Context, offer: &Offer, reason: Reason) {
        if !offer.sought {
            cx.tell(Event::Declined(reason));
        } else if reason != Reason::Withdrawn {
            self.failure = Some((offer.invite.opponent.id, reason));
        }
    }

    pub(super) fn take_back(&mut self, cx: &mut Context) -> Option<Offer> {
        let Outgoing { offer, delivery, .. } = self.outgoing.take()?;
        if delivery != Delivery::Unsent {
            cx.send(offer.node, Message::Withdraw { invite: offer.invite.id });
        }
        Some(offer)
    }

    /// Closes the offers that `ends` picks.
    pub(super) fn end_offers(
        &mut self,
        cx: &mut Context,
        reason: Option<DeclineReason>,
        ends: impl Fn(&Offer) -> bool,
    ) {
        let accepted = self.accepted.take_if(|(offer, _)| ends(offer));
        let incoming = self.incoming.extract_if(.., |_, offer| ends(offer));
        for offer in incoming.map(|(_, offer)| offer).chain(accepted.map(|(offer, _)| offer)) {
            if let Some(reason) = reason {
                refuse(cx, offer.node, offer.invite.id, reason);
            }
            if offer.crossed {
                cx.tell(Event::Declined(Reason::Withdrawn));
            } else if !offer.sought {
                cx.tell(Event::Withdrawn(offer.invite.id));
            }
        }
    }

    pub(super) fn agree(&mut self, cx: &mut Context, offer: Offer, terms: Terms) -> Agreement {
        // Playing is no flood.
        self.shown_from_player.remove(&offer.invite.opponent.id);
        self.shown_from_node.remove(&offer.node);
        self.end_offers(cx, Some(DeclineReason::Busy), |_| true);
        Agreement { terms, opponent: offer.invite.opponent, node: offer.node, score: offer.score }
    }
}
