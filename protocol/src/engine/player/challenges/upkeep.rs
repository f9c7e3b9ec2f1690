//! What time, new records and signing out do to open challenges.

use serde_bytes::ByteBuf;

use super::offer::{Offer, check_game, is_due};
use super::state::Challenges;
use crate::engine::player::context::{Context, Me};
use crate::engine::timers::Timer;
use crate::wire::DeclineReason;

impl Challenges {
    pub(in crate::engine::player) fn settle(&mut self, cx: &mut Context, me: &Me, presence: &ByteBuf) {
        let now = cx.now();
        self.end_offers(cx, None, |offer| offer.ends() <= now);
        match &self.outgoing {
            Some(ours) if now >= ours.ends() => self.give_up(cx),
            Some(ours) if now >= ours.resend_at => self.send_challenge(cx, me, presence),
            _ => {}
        }
        let offers = self.incoming.values().chain(self.accepted.iter().map(|(offer, _)| offer));
        let ours = self.outgoing.iter().map(|ours| ours.resend_at.min(ours.ends()));
        cx.set_timer(Timer::Challenge, offers.map(Offer::ends).chain(ours).min());
    }

    /// Ends the challenges for pairings that a new record has settled.
    pub(in crate::engine::player) fn drop_settled(&mut self, cx: &mut Context, me: &Me) {
        if self.outgoing.as_ref().is_some_and(|ours| !is_due(cx, me, &ours.offer.invite)) {
            self.withdraw(cx);
        }
        let incoming = self.incoming.values().map(|offer| &offer.invite);
        let settled =
            Vec::from_iter(incoming.filter(|invite| !is_due(cx, me, invite)).map(|invite| invite.id));
        self.end_offers(cx, None, |offer| settled.contains(&offer.invite.id));
    }

    /// Takes our challenge back if the class has been paused, or its game barred.
    pub(in crate::engine::player) fn drop_forbidden(&mut self, cx: &mut Context, me: &Me) {
        let is_barred =
            self.outgoing.as_ref().is_some_and(|it| check_game(cx, me.id, &it.offer.invite).is_err());
        if is_barred || cx.net.is_class_paused() {
            self.withdraw(cx);
        }
    }

    /// The player is signing out.
    pub(in crate::engine::player) fn close(&mut self, cx: &mut Context) {
        self.withdraw(cx);
        self.end_offers(cx, Some(DeclineReason::Away), |_| true);
        cx.set_timer(Timer::Challenge, None);
    }
}
