//! Challenges to us.

use std::time::Duration;

use super::ending::refuse;
use super::offer::{Offer, OfferSide, Situation, check_game, is_due};
use super::state::Challenges;
use crate::engine::command::Refusal;
use crate::engine::event::{Event, Invite};
use crate::engine::player::context::{Context, Me};
use crate::engine::player::matches::Agreement;
use crate::games::Setup;
use crate::limits::{HANDSHAKE_SILENCE, INVITE_RATE, MAX_INVITES, NODE_INVITE_RATE, RESEND_EVERY};
use crate::wire::{Challenge, DeclineReason, Heartbeat, InviteId, Message, Score};
use crate::{NodeId, PlayerId};

impl Challenges {
    pub(in crate::engine::player) fn on_challenge(
        &mut self,
        cx: &mut Context,
        own: Situation,
        from: NodeId,
        player: PlayerId,
        challenge: Challenge,
    ) {
        let id = challenge.invite;
        let mut open = self.incoming.values_mut().chain(self.accepted.iter_mut().map(|(offer, _)| offer));
        if let Some(offer) = open.find(|offer| offer.invite.id == id) {
            if offer.node == from {
                offer.heard = cx.now();
                self.send_acceptance(cx);
            }
        } else if let Err(reason) = self.consider(cx, own, from, player, challenge) {
            refuse(cx, from, id, reason);
        }
    }

    /// Shows a new challenge to the player, or gives the reason to decline it for them.
    fn consider(
        &mut self,
        cx: &mut Context,
        own: Situation,
        from: NodeId,
        player: PlayerId,
        challenge: Challenge,
    ) -> Result<(), DeclineReason> {
        if player == own.me.id {
            return Err(DeclineReason::Away);
        }
        let setup = Setup::try_from(challenge.setup).ok();
        let last = own.last_match.filter(|last| last.opponent == player);
        let opponent = cx.describe(player).ok_or(DeclineReason::Declined)?;
        cx.check_may_play(player, opponent.bot).map_err(|_| DeclineReason::Declined)?;
        cx.check_may_play(own.me.id, own.me.card.bot).map_err(|_| DeclineReason::Away)?;
        let setup = setup.ok_or(DeclineReason::Unsupported)?;
        let invite = Invite {
            id: challenge.invite,
            opponent,
            setup,
            uncounted: cx.net.replica().foresee(None, [own.me.id, player], setup.game(), challenge.at),
            rematch: last.is_some_and(|last| Some(last.id) == challenge.after),
            fixture: challenge.fixture,
        };
        // A tournament's pairing isn't theirs to choose, and would hold everyone up.
        if own.muted.contains(&player) && invite.fixture.is_none() {
            return Err(DeclineReason::Declined);
        }
        let score = Score::agreed(challenge.score.map(Score::turned), own.score_for(cx, &invite));
        let offer = Offer::new(invite, from, challenge.at, cx.now(), challenge.sought, score);
        if offer.sought {
            return self.consider_sought(cx, own, offer);
        }
        if cx.net.is_class_paused() || !is_due(cx, own.me, &offer.invite) {
            // One of us lacks a record of the tournament or the pause. The challenge comes again, or is withdrawn.
            return Ok(());
        }
        check_game(cx, player, &offer.invite).map_err(|_| DeclineReason::Declined)?;
        if self.is_busy(own) {
            // Our opponent's rematch can overtake the end of this match. It will come again.
            return if own.playing == Some(player) { Ok(()) } else { Err(DeclineReason::Busy) };
        }
        let Some(offer) = self.cross(cx, own.me, offer) else { return Ok(()) };
        self.end_offers(cx, None, |older| older.invite.opponent.id == player);
        if self.incoming.len() >= MAX_INVITES || !self.count_shown(player, from, cx.now()) {
            return Err(DeclineReason::Busy);
        }
        cx.tell(Event::Invited(offer.invite.clone()));
        self.incoming.insert(offer.invite.id, offer);
        Ok(())
    }

    /// Accepts what the player seeks. Where several try each other at once, the lowest key has its way, so
    /// some pair always forms.
    fn consider_sought(
        &mut self,
        cx: &mut Context,
        own: Situation,
        offer: Offer,
    ) -> Result<(), DeclineReason> {
        let invite = &offer.invite;
        let offered = (invite.setup, invite.fixture.map(|fixture| fixture.tournament));
        let gives_way = self.outgoing.as_ref().is_none_or(|ours| {
            let is_stuck = cx.now() >= ours.offer.heard + RESEND_EVERY;
            ours.offer.sought && (invite.opponent.id < own.me.id || is_stuck)
        });
        let is_wanted = own.seek.is_some_and(|seek| (seek.setup, seek.arena) == offered);
        if !is_wanted || !gives_way || self.is_busy(own) || !is_due(cx, own.me, invite) {
            return Err(DeclineReason::Busy);
        }
        self.take_up(cx, offer);
        Ok(())
    }

    /// Of two challenges that cross and ask for the same, the lower key's stands, and the other
    /// accepts it. An offer that doesn't merge with ours comes back, to be shown like any other.
    fn cross(&mut self, cx: &mut Context, me: &Me, offer: Offer) -> Option<Offer> {
        let (theirs, player) = (&offer.invite, offer.invite.opponent.id);
        // Asking for a friendly is no consent to a match that counts in a tournament.
        let crosses = |ours: &&Offer| {
            (ours.node, ours.invite.opponent.id, ours.invite.fixture) == (offer.node, player, theirs.fixture)
        };
        let Some(ours) = self.outgoing.as_ref().map(|ours| &ours.offer).filter(crosses) else {
            return Some(offer);
        };
        if ours.invite.setup != theirs.setup {
            return Some(offer);
        }
        if player < me.id {
            self.take_back(cx);
            self.take_up(cx, Offer { crossed: true, ..offer });
        }
        None
    }

    fn count_shown(&mut self, player: PlayerId, node: NodeId, now: Duration) -> bool {
        self.shown_from_player.retain(|_, bucket| !bucket.is_full(now));
        self.shown_from_node.retain(|_, bucket| !bucket.is_full(now));
        self.shown_from_player.entry(player).or_default().take(INVITE_RATE, 1, now)
            && self.shown_from_node.entry(node).or_default().take(NODE_INVITE_RATE, 1, now)
    }

    pub(in crate::engine::player) fn accept(
        &mut self,
        cx: &mut Context,
        own: Situation,
        invite: InviteId,
    ) -> Result<(), Refusal> {
        if self.is_busy(own) {
            return Err(Refusal::InMatch);
        }
        if let Some(Offer { invite, .. }) = self.incoming.get(&invite)
            && !cx.net.replica().is_in_charge(own.me.id)
        {
            check_game(cx, invite.opponent.id, invite)?;
        }
        let offer = self.incoming.remove(&invite).ok_or(Refusal::NoChallenge)?;
        self.take_up(cx, offer);
        Ok(())
    }

    fn take_up(&mut self, cx: &mut Context, mut offer: Offer) {
        self.withdraw(cx);
        offer.lapses = offer.lapses.max(cx.now() + HANDSHAKE_SILENCE);
        self.accepted = Some((offer, cx.out.nonce()));
        self.send_acceptance(cx);
    }

    fn send_acceptance(&self, cx: &mut Context) {
        if let Some((Offer { invite, node, score, .. }, nonce)) = &self.accepted {
            cx.send(
                *node,
                Message::Accept { invite: invite.id, nonce: *nonce, swap: invite.rematch, score: *score },
            );
        }
    }

    pub(in crate::engine::player) fn decline(
        &mut self,
        cx: &mut Context,
        invite: InviteId,
    ) -> Result<(), Refusal> {
        let offer = self.incoming.remove(&invite).ok_or(Refusal::NoChallenge)?;
        refuse(cx, offer.node, invite, DeclineReason::Declined);
        Ok(())
    }

    pub(in crate::engine::player) fn decline_all_from(&mut self, cx: &mut Context, player: PlayerId) {
        let is_theirs = |invite: &Invite| invite.opponent.id == player && invite.fixture.is_none();
        self.end_offers(cx, Some(DeclineReason::Declined), |offer| is_theirs(&offer.invite));
    }

    /// Declines the challenges of those who have just been removed.
    pub(in crate::engine::player) fn decline_removed(&mut self, cx: &mut Context) {
        let open = self.incoming.values().chain(self.accepted.iter().map(|(offer, _)| offer));
        let removed = Vec::from_iter(open.map(|offer| offer.invite.opponent.id).filter(|id| cx.hides(*id)));
        self.end_offers(cx, Some(DeclineReason::Declined), |offer| {
            removed.contains(&offer.invite.opponent.id)
        });
    }

    pub(in crate::engine::player) fn on_withdraw(
        &mut self,
        cx: &mut Context,
        from: NodeId,
        invite: InviteId,
    ) {
        self.end_offers(cx, None, |offer| offer.is(from, invite));
    }

    /// A heartbeat has revealed the nonce of the offer that we accepted.
    pub(in crate::engine::player) fn on_reveal(
        &mut self,
        cx: &mut Context,
        own: Situation,
        heartbeat: &Heartbeat,
    ) -> Option<Agreement> {
        let (offer, ours) = self.accepted.as_ref()?;
        let terms = offer.terms(cx, own, [heartbeat.nonce?, *ours], OfferSide::Challenged)?;
        let (offer, _) = self.accepted.take_if(|_| terms.id() == heartbeat.match_id)?;
        cx.net.invites.close(offer.node, offer.invite.id, DeclineReason::Busy);
        Some(self.agree(cx, offer, terms))
    }
}
