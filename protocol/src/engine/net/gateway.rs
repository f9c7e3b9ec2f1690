//! What the node does for no player in particular: connections, sync and upkeep.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::Duration;

use super::node::{Net, NetChange};
use super::sync::{Means, Syncer};
use crate::engine::event::Event;
use crate::engine::io::{Fetched, Path, Send, To, Whereabouts};
use crate::engine::outbox::Outbox;
use crate::engine::rates::Meter;
use crate::engine::timers::Timer;
use crate::limits::{MAX_MESSAGE_BYTES, STANDINGS_EVERY};
use crate::records::MatchId;
use crate::wire::{Message, Route};
use crate::{NodeId, PlayerId};

/// The way in for all that comes from the network and the disk. The router owns it, and lends players
/// only the [`Net`] inside it.
pub(in crate::engine) struct Gateway {
    pub(in crate::engine) net: Net,
    pub(super) syncer: Syncer,
    /// When the clients may next be told of the standings.
    standings_at: Duration,
}

impl Gateway {
    pub(in crate::engine) fn new(net: Net) -> Gateway {
        Gateway { net, syncer: Syncer::default(), standings_at: Duration::ZERO }
    }

    pub(in crate::engine) fn backlog(&self) -> usize {
        self.net.records.backlog() + self.syncer.backlog() + self.net.invites.backlog()
    }

    pub(in crate::engine) fn charge(
        &mut self,
        out: &mut Outbox,
        from: NodeId,
        meter: Meter,
        count: usize,
    ) -> bool {
        self.net.peers.charge(out, from, meter, count)
    }

    fn sync<'a>(&'a mut self, out: &'a mut Outbox) -> (&'a mut Syncer, Means<'a>) {
        (&mut self.syncer, Means { out, peers: &mut self.net.peers, records: &mut self.net.records })
    }

    pub(in crate::engine) fn on_connected(&mut self, out: &mut Outbox, node: NodeId, path: Path) {
        self.net.peers.connect(node, path, out.now());
        if path == Path::Direct {
            self.share_presences(out, node);
            self.sync(out).1.share_summary(node);
        }
    }

    pub(in crate::engine) fn on_disconnected(&mut self, out: &mut Outbox, node: NodeId) {
        self.net.peers.disconnect(out, node);
    }

    pub(in crate::engine) fn say_farewell(&mut self, out: &mut Outbox) {
        for node in Vec::from_iter(self.net.peers.by(Path::Direct)) {
            self.net.peers.send(out, node, &Message::Farewell {});
        }
    }

    pub(in crate::engine) fn forget_peer(&mut self, node: NodeId) {
        self.syncer.forget(node);
    }

    pub(in crate::engine) fn on_addresses(&mut self, addresses: Vec<SocketAddr>) {
        self.net.paths.set_addresses(addresses);
    }

    pub(in crate::engine) fn on_unplugged(&mut self, is_unplugged: bool) {
        self.net.is_unplugged = is_unplugged;
    }

    pub(in crate::engine) fn on_confirmed(&mut self, now: Duration) {
        self.net.peers.note_answer(now);
    }

    pub(in crate::engine) fn on_unsaved(&mut self, out: &mut Outbox, unsaved: Option<BTreeSet<MatchId>>) {
        if std::mem::replace(&mut self.net.is_paused, unsaved.is_some()) != self.net.is_paused {
            out.tell(To::Everyone, Event::Paused(self.net.is_paused));
        }
        self.net.records.set_unsaved(&mut self.net.lobby, unsaved.unwrap_or_default());
        self.standings_at = out.now();
    }

    pub(in crate::engine) fn banish(&mut self, player: PlayerId, banished: bool) {
        self.net.records.banish(&mut self.net.lobby, player, banished);
    }

    pub(in crate::engine) fn on_route(&mut self, route: Route) {
        self.net.paths.set_route(route);
    }

    pub(in crate::engine) fn on_relay_refused(&mut self, node: NodeId) {
        self.net.dial_back.note_refusal(node);
    }

    pub(in crate::engine) fn on_fetched(&mut self, out: &mut Outbox, fetched: Fetched) {
        self.sync(out).1.on_fetched(fetched);
    }

    /// Deals with a message, or gives it back if it is for a player.
    pub(in crate::engine) fn on_message(
        &mut self,
        out: &mut Outbox,
        from: NodeId,
        bytes: &[u8],
    ) -> Option<Message> {
        if !self.net.peers.charge(out, from, Meter::Messages, 1) {
            return None;
        }
        if bytes.len() > MAX_MESSAGE_BYTES {
            self.net.peers.cut(out, from, "it sent a message that is too long");
            return None;
        }
        let Some(message) = Message::decode(bytes) else {
            self.net.peers.refuse(out, from, "it doesn't decode");
            return None;
        };
        self.net.peers.note_message(from, out.now());
        let (syncer, mut with) = self.sync(out);
        match message {
            Message::Summary { sets } => syncer.on_summary(&mut with, from, &sets),
            Message::Reconcile { request, set, frame } => {
                syncer.on_reconcile(&mut with, from, request, &set, &frame)
            }
            Message::Reconciled { request, frame } => syncer.on_reconciled(&mut with, from, request, &frame),
            Message::Fetch { request, ids } => with.on_fetch(from, request, ids),
            Message::Records { request, served, records } => {
                syncer.on_records(&mut with, from, request, served, records)
            }
            Message::Presences { list } => self.on_presences(out, from, list),
            Message::Farewell {} => self.net.peers.note_farewell(from),
            for_a_player => return Some(for_a_player),
        }
        None
    }

    /// Lets presences expire, and tries again for a direct path to each relayed peer. Both ends
    /// do, since only one of them may be able to dial the other.
    pub(in crate::engine) fn do_chores(&mut self, out: &mut Outbox) {
        self.net.shares.forget_unused(out.now());
        self.net.review_arenas(out.now());
        for record in self.net.records.take_withheld(out.now()) {
            self.net.spread(out, &[record]);
        }
        for node in self.net.peers.take_direct_tries(out.now()) {
            let addresses = self.net.presences.addresses_of_node(node);
            out.send(Send::Reach(node, Whereabouts { addresses, relays: None }));
        }
        let (lobby, sources) = self.net.lobby(out.now());
        lobby.note_expiries(out, sources);
    }

    /// Tells the clients what records have changed, a few times a second at most.
    pub(in crate::engine) fn tell_standings(&mut self, out: &mut Outbox) -> Option<NetChange> {
        if !self.has_news() || out.now() < self.standings_at {
            return None;
        }
        self.standings_at = out.now() + STANDINGS_EVERY;
        self.net.review_arenas(out.now());
        let mut change = NetChange::Presences;
        if self.net.records.take_change() {
            let (lobby, sources) = self.net.lobby(out.now());
            lobby.refresh(out, sources);
            out.tell(To::Everyone, Event::Standings);
            self.net.records.watch_size(out);
            change = NetChange::Records;
        }
        self.net.lobby.mark_told();
        Some(change)
    }

    fn has_news(&self) -> bool {
        self.net.records.has_changed() || self.net.lobby.has_changed()
    }

    /// Does what is due, and sets the timers.
    pub(in crate::engine) fn settle(&mut self, out: &mut Outbox) {
        if std::mem::take(&mut self.net.has_unspread) {
            self.syncer.summarise_soon(out.now());
        }
        let (syncer, mut with) = self.sync(out);
        syncer.settle(&mut with);
        self.net.dial_back.settle(out, &self.net.peers);
        out.set_timer(Timer::Standings, self.has_news().then_some(self.standings_at.max(out.now())));
    }
}
