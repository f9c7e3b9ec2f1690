//! Our own challenge.

use std::time::Duration;

use serde_bytes::ByteBuf;

use super::offer::{Offer, OfferSide, Situation};
use super::state::{Challenges, Delivery, Outgoing};
use crate::engine::command::Refusal;
use crate::engine::event::{Event, Invite, Obstacle, Reason};
use crate::engine::io::Send;
use crate::engine::net::Expense;
use crate::engine::player::context::{Context, Me};
use crate::engine::player::matches::Agreement;
use crate::games::Setup;
use crate::limits::{CONFIRM_WITHIN, PATH_WITHIN, RESEND_EVERY, SHARE_RETRY};
use crate::records::{Fixture, MatchId, Nonce};
use crate::wire::{Challenge, DeclineReason, InviteId, Message, Score};
use crate::{NodeId, PlayerId};

/// What a challenge of ours asks for.
pub(in crate::engine::player) struct Proposal {
    pub(in crate::engine::player) to: PlayerId,
    pub(in crate::engine::player) setup: Setup,
    /// The match that it would be a rematch of.
    pub(in crate::engine::player) after: Option<MatchId>,
    pub(in crate::engine::player) fixture: Option<Fixture>,
    /// Whether it answers a seek.
    pub(in crate::engine::player) sought: bool,
}

impl Outgoing {
    pub(super) fn ends(&self) -> Duration {
        match self.delivery {
            Delivery::Confirmed => self.offer.lapses,
            _ => self.offer.lapses.min(self.offer.heard + PATH_WITHIN),
        }
    }
}

impl Challenges {
    pub(in crate::engine::player) fn challenge(
        &mut self,
        cx: &mut Context,
        own: Situation,
        proposal: Proposal,
    ) -> Result<(), Refusal> {
        let Proposal { to, setup, after, fixture, sought } = proposal;
        if self.is_busy(own) {
            return Err(Refusal::InMatch);
        }
        cx.check_may_play(own.me.id, own.me.card.bot)?;
        cx.check_game(own.me.id, setup, fixture.map(|fixture| fixture.tournament))?;
        self.drop_sought(cx);
        let theirs =
            self.incoming.values().map(|offer| &offer.invite).find(|invite| invite.opponent.id == to);
        match theirs.map(|invite| (invite.id, (invite.setup, invite.fixture))) {
            Some((invite, offered)) if offered == (setup, fixture) => return self.accept(cx, own, invite),
            _ if self.outgoing.is_some() => return Err(Refusal::Challenging),
            Some((invite, _)) if !sought => self.decline(cx, invite)?,
            _ => {}
        }
        let node = cx.nodes_of(to).first().copied().filter(|_| to != own.me.id);
        let (Some(node), Some(opponent)) = (node, cx.describe(to)) else {
            return Err(Refusal::NotOnline);
        };
        let nonce = cx.out.nonce();
        let at = cx.net.replica().date_for([own.me.id, to], cx.out.clocks().wall);
        let invite = Invite {
            id: InviteId::committing_to(nonce),
            opponent,
            setup,
            rematch: after.is_some(),
            fixture,
            uncounted: cx.net.replica().foresee(None, [own.me.id, to], setup.game(), at),
        };
        if !sought {
            cx.tell(Event::Challenging(invite.clone()));
        }
        let score = own.score_for(cx, &invite);
        self.outgoing = Some(Outgoing {
            offer: Offer::new(invite, node, at, cx.now(), sought, score),
            nonce,
            after,
            resend_at: Duration::ZERO,
            delivery: Delivery::Unsent,
        });
        Ok(())
    }

    pub(super) fn give_up(&mut self, cx: &mut Context) {
        let Some(Outgoing { offer, delivery, .. }) = &self.outgoing else { return };
        let player = offer.invite.opponent.id;
        if offer.sought || *delivery == Delivery::Confirmed {
            self.end_outgoing(cx, Reason::Lapsed);
            return;
        }
        let obstacle = match delivery {
            Delivery::Unsent => cx.net.obstacle(player, offer.node, cx.now()),
            _ => Obstacle::Silent,
        };
        self.end_outgoing(cx, Reason::Unreachable);
        cx.report_no_path(player, obstacle);
    }

    pub(in crate::engine::player) fn on_connected(&mut self, node: NodeId) {
        if let Some(ours) = self.outgoing.as_mut().filter(|ours| ours.offer.node == node) {
            ours.resend_at = Duration::ZERO;
            if let Delivery::Sent(_) = ours.delivery {
                ours.delivery = Delivery::Lost;
            }
        }
    }

    /// A node has taken a message of ours.
    pub(in crate::engine::player) fn on_confirmed(&mut self, node: NodeId) {
        if let Some(ours) = &mut self.outgoing
            && ours.offer.node == node
            && ours.delivery != Delivery::Unsent
        {
            ours.delivery = Delivery::Confirmed;
        }
    }

    pub(super) fn send_challenge(&mut self, cx: &mut Context, me: &Me, presence: &ByteBuf) {
        let Some(ours) = &mut self.outgoing else { return };
        let (to, now) = (ours.offer.invite.opponent.id, cx.now());
        ours.resend_at = now + RESEND_EVERY;
        if matches!(ours.delivery, Delivery::Sent(at) if now >= at + CONFIRM_WITHIN) {
            ours.delivery = Delivery::Lost;
            cx.net.peers.drop_link(cx.out, ours.offer.node, "it didn't take a challenge");
        }
        if !cx.reaches(ours.offer.node) {
            // They may have restarted since.
            ours.offer.node = *cx.nodes_of(to).first().unwrap_or(&ours.offer.node);
        }
        let node = ours.offer.node;
        if !cx.reaches(node) {
            return cx.reach(node, cx.net.presences.whereabouts(to, node));
        }
        if node == cx.net.node() {
            ours.delivery = Delivery::Confirmed;
        } else if !cx.afford(me, Expense::Request) {
            ours.resend_at = now + SHARE_RETRY;
            return;
        }
        if let Delivery::Unsent | Delivery::Lost = ours.delivery {
            ours.delivery = Delivery::Sent(now);
        }
        if ours.delivery != Delivery::Confirmed {
            cx.out.send(Send::Confirm(node));
        }
        let challenge = Challenge {
            invite: ours.offer.invite.id,
            presence: presence.clone(),
            to,
            setup: ours.offer.invite.setup.into(),
            at: ours.offer.at,
            after: ours.after,
            fixture: ours.offer.invite.fixture,
            sought: ours.offer.sought,
            score: ours.offer.score,
        };
        cx.send(node, Message::Challenge(challenge));
    }

    /// Our challenge has been declined.
    pub(in crate::engine::player) fn on_decline(&mut self, cx: &mut Context, reason: DeclineReason) {
        let Some(ours) = self.outgoing.take() else { return };
        let reason = match reason {
            DeclineReason::Busy => Reason::Busy,
            DeclineReason::Away => Reason::Away,
            DeclineReason::Unsupported => Reason::Unsupported,
            DeclineReason::Declined => Reason::Declined,
        };
        self.report(cx, &ours.offer, reason);
    }

    /// Our challenge has been accepted.
    pub(in crate::engine::player) fn on_accept(
        &mut self,
        cx: &mut Context,
        own: Situation,
        theirs: Nonce,
        swap: bool,
        score: Option<Score>,
    ) -> Option<Agreement> {
        let ours = self.outgoing.as_mut()?;
        ours.offer.invite.rematch &= swap;
        ours.offer.score = Score::agreed(ours.offer.score, score.map(Score::turned));
        let Some(terms) = ours.offer.terms(cx, own, [ours.nonce, theirs], OfferSide::Challenger) else {
            // A record has settled the pairing since we asked.
            self.withdraw(cx);
            return None;
        };
        let offer = self.outgoing.take()?.offer;
        Some(self.agree(cx, offer, terms))
    }
}
