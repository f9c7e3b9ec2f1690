//! A phone that several students share: who has it, and when it passes to another by itself.

use std::collections::BTreeMap;
use std::sync::Mutex;

use parlor_node::app::{App, Claim, Place, frame};
use parlor_node::hosting::lock;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{InviteId, Stage};
use parlor_protocol::games::Game;
use tokio::sync::watch;

pub(super) struct Hands {
    pub(super) holder: PlayerId,
    /// Those who need the screen just now.
    claims: BTreeMap<PlayerId, Claim>,
    /// The last challenge between two sharers to have been answered.
    answered: Option<InviteId>,
    /// Whether the holder has had a match of an arena, so that the next is for another.
    has_had_turn: bool,
}

#[derive(Clone)]
pub(super) struct Phone {
    /// Its owner comes first.
    pub(super) sharers: Vec<PlayerId>,
    pub(super) hands: watch::Sender<Hands>,
}

/// By their owners, so that a reload leaves a phone in the same hands.
#[derive(Default)]
pub(super) struct Phones(Mutex<BTreeMap<PlayerId, Phone>>);

impl Phones {
    /// `None` for a browser with one guest. Whoever has been added last has the phone at first.
    pub(super) fn of(&self, sharers: Vec<PlayerId>) -> Option<Phone> {
        let [owner, .., holder] = sharers[..] else { return None };
        let mut phones = lock(&self.0);
        if phones.get(&owner).is_none_or(|phone| phone.sharers != sharers) {
            let hands = watch::Sender::new(Hands {
                holder,
                claims: BTreeMap::new(),
                answered: None,
                has_had_turn: false,
            });
            phones.insert(owner, Phone { sharers, hands });
        }
        phones.get(&owner).cloned()
    }
}

impl Phone {
    pub(super) fn holder(&self) -> PlayerId {
        self.hands.borrow().holder
    }

    /// Whether it is that player's turn to be paired.
    pub(super) fn is_for(&self, player: PlayerId) -> bool {
        let hands = self.hands.borrow();
        hands.holder == player && !hands.has_had_turn
    }

    pub(super) fn pass_to(&self, player: PlayerId) {
        if self.sharers.contains(&player) {
            self.hands.send_if_modified(|hands| {
                let is_new = hands.holder != player;
                (hands.holder, hands.has_had_turn) = (player, hands.has_had_turn && !is_new);
                is_new
            });
        }
    }

    /// Takes the phone for a sharer's turn against another, or for a match with a better claim than its holder has.
    pub(super) fn tend(&self, app: &mut App) {
        let Some(me) = app.cx.view().me() else { return };
        self.answer_sharers(app);
        let (claim, view) = (app.claim(), app.cx.view());
        self.hands.send_if_modified(|hands| {
            let before = hands.claims.remove(&me);
            hands.claims.extend(claim.map(|claim| (me, claim)));
            before != claim
        });
        let own = view.own_match().filter(|own| own.ended.is_none()).map(|own| &own.state);
        let holder = self.holder();
        let held_for = self.hands.borrow().claims.get(&holder).copied();
        let comes_first = |claim: Claim| claim != Claim::Result && held_for.is_none_or(|other| claim < other);
        match own.filter(|own| self.sharers.contains(&own.opponent.id)) {
            Some(own) if own.stage == Stage::OurTurn => self.pass_to(me),
            None if claim.is_some_and(comes_first) => self.pass_to(me),
            _ => {}
        }
        if self.holder() == me {
            self.take_turns(
                me,
                own.is_some_and(|own| own.fixture.is_some()) && view.own_arena().is_some(),
                claim.is_some(),
            );
        }
    }

    /// In an arena the phone goes round, one match each.
    fn take_turns(&self, holder: PlayerId, plays_in_arena: bool, needs_screen: bool) {
        if plays_in_arena {
            self.hands.send_if_modified(|hands| !std::mem::replace(&mut hands.has_had_turn, true));
        } else if !needs_screen && !self.is_for(holder) {
            let next = self.sharers.iter().skip_while(|player| **player != holder).nth(1);
            self.pass_to(*next.unwrap_or(&self.sharers[0]));
        }
    }

    /// Whoever has the phone has asked for both. In memory both would need the screen at once.
    fn answer_sharers(&self, app: &mut App) {
        let mut invites = app.cx.view().invites().iter().map(|open| &open.invite);
        let Some(invite) = invites.find(|invite| self.sharers.contains(&invite.opponent.id)) else { return };
        let mut is_new = false;
        self.hands.send_if_modified(|hands| {
            is_new = hands.answered.replace(invite.id) != Some(invite.id);
            false
        });
        if !is_new {
            return;
        }
        let answer = match invite.setup.game() {
            Game::Memory if invite.fixture.is_none() => frame::Action::Decline(invite.id),
            _ => frame::Action::Accept(invite.id),
        };
        drop(app.act(Place::Lobby, answer.into()));
    }
}
