//! One challenge, and the terms that it comes to.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::engine::event::Invite;
use crate::engine::player::context::{Context, Me};
use crate::engine::player::matches::LastMatch;
use crate::engine::player::tournaments::due_match;
use crate::identity::Domain;
use crate::limits::{CHALLENGE_LIFE, HANDSHAKE_SILENCE, SEEK_LIFE};
use crate::records::{Nonce, Participant, Terms};
use crate::replica::ClassRefusal;
use crate::wire::{InviteId, Score, Seek};
use crate::{NodeId, PlayerId};

/// All that challenges may know of the rest of their player.
#[derive(Clone, Copy)]
pub(in crate::engine::player) struct Situation<'a> {
    pub(in crate::engine::player) me: &'a Me,
    /// The opponent in the live match.
    pub(in crate::engine::player) playing: Option<PlayerId>,
    pub(in crate::engine::player) last_match: Option<&'a LastMatch>,
    pub(in crate::engine::player) muted: &'a BTreeSet<PlayerId>,
    /// What they will play with anyone just now.
    pub(in crate::engine::player) seek: Option<Seek>,
}

impl Situation<'_> {
    /// The running score by our own count, if that match would be one more in a row.
    pub(super) fn score_for(&self, cx: &Context, invite: &Invite) -> Option<Score> {
        self.last_match?.score_for(cx, self.me, invite)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OfferSide {
    Challenger,
    Challenged,
}

/// A challenge in either direction.
#[derive(Clone, Debug)]
pub(super) struct Offer {
    pub(super) invite: Invite,
    pub(super) node: NodeId,
    pub(super) at: u32,
    pub(super) lapses: Duration,
    pub(super) heard: Duration,
    /// Whether it crossed ours, so that to our client it still is our challenge.
    pub(super) crossed: bool,
    /// Whether it answers a seek, so that the client hears nothing of it but the match.
    pub(super) sought: bool,
    /// The running score that its match would start from.
    pub(super) score: Option<Score>,
}

impl Offer {
    pub(super) fn new(
        invite: Invite,
        node: NodeId,
        at: u32,
        heard: Duration,
        sought: bool,
        score: Option<Score>,
    ) -> Offer {
        let lapses = heard + if sought { SEEK_LIFE } else { CHALLENGE_LIFE };
        Offer { invite, node, at, lapses, heard, crossed: false, sought, score }
    }

    pub(super) fn ends(&self) -> Duration {
        self.lapses.min(self.heard + HANDSHAKE_SILENCE)
    }

    pub(super) fn is(&self, node: NodeId, invite: InviteId) -> bool {
        (self.node, self.invite.id) == (node, invite)
    }

    /// The terms that it comes to with two nonces, the challenger's first.
    pub(super) fn terms(
        &self,
        cx: &mut Context,
        own: Situation,
        nonces: [Nonce; 2],
        role: OfferSide,
    ) -> Option<Terms> {
        let Invite { opponent, setup, rematch, fixture, .. } = &self.invite;
        let (our_nonce, their_nonce) = match role {
            OfferSide::Challenger => (nonces[0], nonces[1]),
            OfferSide::Challenged => (nonces[1], nonces[0]),
        };
        let ours = Participant { player: own.me.id, bot: own.me.card.bot, nonce: our_nonce };
        let theirs = Participant { player: opponent.id, bot: opponent.bot, nonce: their_nonce };
        let [coin] = Domain::Coin.hash(&[&nonces[0].0, &nonces[1].0]);
        let we_start = match (fixture, own.last_match.filter(|_| *rematch)) {
            (Some(fixture), _) => {
                let due = due_match(cx, fixture.tournament, [own.me.id, opponent.id]);
                due.filter(|due| due.fixture == *fixture)?.first == own.me.id
            }
            (None, Some(last)) => !last.we_started,
            (None, None) => (coin & 1 == 0) == (role == OfferSide::Challenger),
        };
        let sides = if we_start { [ours, theirs] } else { [theirs, ours] };
        Some(Terms { setup: *setup, at: self.at, sides, fixture: *fixture, leaving_loses: true })
    }
}

/// Whether a challenge is for no tournament, or for just the match that is due in one.
pub(super) fn is_due(cx: &mut Context, me: &Me, invite: &Invite) -> bool {
    invite.fixture.is_none_or(|fixture| {
        let due = due_match(cx, fixture.tournament, [me.id, invite.opponent.id]);
        due.is_some_and(|due| (due.fixture, due.setup) == (fixture, invite.setup))
    })
}

/// Refuses a challenge of that player's to a game that the class has barred.
pub(super) fn check_game(cx: &Context, challenger: PlayerId, invite: &Invite) -> Result<(), ClassRefusal> {
    cx.check_game(challenger, invite.setup, invite.fixture.map(|fixture| fixture.tournament))
}
