//! What a player's parts borrow.

use std::time::Duration;

use crate::engine::event::{Event, NoPath, Obstacle, Player};
use crate::engine::io::{ClientId, To, Whereabouts};
use crate::engine::net::{Expense, Net, Spender};
use crate::engine::outbox::{Notice, Outbox};
use crate::engine::timers::Timer;
use crate::games::Setup;
use crate::records::{Card, TournamentId, Verified};
use crate::replica::ClassRefusal;
use crate::wire::Message;
use crate::{NodeId, PlayerId, SecretKey};

pub(in crate::engine) struct Context<'a> {
    pub(in crate::engine) client: ClientId,
    pub(in crate::engine) out: &'a mut Outbox,
    pub(in crate::engine) net: &'a mut Net,
}

/// The player who is signed in.
pub(super) struct Me {
    pub(super) key: SecretKey,
    pub(super) id: PlayerId,
    pub(super) card: Card,
    pub(super) profile: Verified,
    /// Whether they play through a browser.
    pub(super) is_guest: bool,
}

impl Context<'_> {
    pub(super) fn now(&self) -> Duration {
        self.out.now()
    }

    pub(in crate::engine) fn tell(&mut self, event: Event) {
        self.out.tell(To::Only(self.client), event);
    }

    pub(super) fn set_timer(&mut self, timer: fn(ClientId) -> Timer, deadline: Option<Duration>) {
        self.out.set_timer(timer(self.client), deadline);
    }

    /// Another player of this node gets the very message that a stranger would.
    pub(super) fn send(&mut self, to: NodeId, message: Message) {
        if to == self.net.node() {
            self.out.notify(Notice::Loopback(Some(self.client), Box::new(message)));
        } else {
            self.net.peers.send(self.out, to, &message);
        }
    }

    pub(super) fn reaches(&self, node: NodeId) -> bool {
        self.net.peers.reaches(node)
    }

    pub(super) fn reach(&mut self, node: NodeId, whereabouts: Whereabouts) {
        self.net.dial_back.reach(self.out, self.client, node, whereabouts);
    }

    pub(super) fn describe(&self, player: PlayerId) -> Option<Player> {
        self.net.describe(player, self.now())
    }

    /// Whether a tournament is an arena that has started.
    pub(super) fn is_arena(&self, id: TournamentId) -> bool {
        self.net.replica().tournament_records().arena(id).is_some()
    }

    /// Whether a player has been removed, and so is kept off every screen.
    pub(super) fn hides(&self, player: PlayerId) -> bool {
        self.net.replica().hides(player)
    }

    /// Refuses a player who has been removed, or has no seat in the class.
    pub(super) fn check_admitted(&self, player: PlayerId) -> Result<(), ClassRefusal> {
        if self.hides(player) {
            Err(ClassRefusal::Removed)
        } else if self.net.replica().keeps_out(player) {
            Err(ClassRefusal::Outside)
        } else {
            Ok(())
        }
    }

    /// Refuses a player who may play no match. A bot needs no seat, so that students can practise on one.
    pub(super) fn check_may_play(&self, player: PlayerId, is_bot: bool) -> Result<(), ClassRefusal> {
        match self.check_admitted(player) {
            Err(ClassRefusal::Outside) if is_bot => Ok(()),
            checked => checked,
        }
    }

    /// Refuses a game that the class has barred. It is wanted by the player, or by the organiser of its tournament.
    pub(super) fn check_game(
        &self,
        player: PlayerId,
        setup: Setup,
        tournament: Option<TournamentId>,
    ) -> Result<(), ClassRefusal> {
        let replica = self.net.replica();
        let Some(class) = replica.class() else { return Ok(()) };
        let plan = tournament.and_then(|id| replica.tournament_records().get(id)).map(|it| it.plan);
        class.check_game(plan.map_or(player, |plan| plan.organiser), setup.game())
    }

    /// Whether a player's chat is shown.
    pub(super) fn hears(&self, player: PlayerId) -> bool {
        let is_heard = self.net.replica().class().is_none_or(|class| class.hears(player));
        is_heard && !self.hides(player) && !self.net.awaits_class()
    }

    /// A player's live nodes, the likeliest first.
    pub(super) fn nodes_of(&self, player: PlayerId) -> Vec<NodeId> {
        self.net.presences.nodes_of(player, self.now())
    }

    pub(super) fn afford(&mut self, me: &Me, expense: Expense) -> bool {
        self.net.afford(Spender::Player(me.id), expense, self.out.now())
    }

    pub(super) fn report_no_path(&mut self, player: PlayerId, obstacle: Obstacle) {
        if let Some(described) = self.describe(player) {
            self.tell(Event::NoPath(NoPath { player, name: described.name, obstacle }));
        }
    }
}
