//! The node's own parts, and what the rest of the engine may ask of them.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use super::arenas::{Arenas, Clock, Ranks, Running};
use super::dial_back::DialBack;
use super::invites::Invites;
use super::lobby::{Lobby, Local, Sources};
use super::paths::Paths;
use super::peers::Peers;
use super::presences::Presences;
use super::records::Records;
use super::shares::{Expense, Shares, Spender};
use super::sync::{Means, Syncer};
use crate::engine::event::{Event, Obstacle, Opening, Player};
use crate::engine::io::{ClientId, Fetched, Path, Send, To, Whereabouts, Write};
use crate::engine::outbox::Outbox;
use crate::engine::rates::Meter;
use crate::engine::timers::Timer;
use crate::identity::Signature;
use crate::limits::{MAX_MESSAGE_BYTES, STANDINGS_EVERY};
use crate::records::{MatchId, Set, TournamentId};
use crate::replica::{Bracket, Replica};
use crate::wire::{Message, Route};
use crate::{NodeId, PlayerId, Venue};

pub(in crate::engine) struct Net {
    pub(super) peers: Peers,
    pub(super) presences: Presences,
    pub(super) lobby: Lobby,
    pub(super) records: Records,
    pub(super) syncer: Syncer,
    pub(super) locals: BTreeMap<PlayerId, Local>,
    arenas: Arenas,
    /// As they are on the disk, for players who sign in again.
    agendas: BTreeMap<PlayerId, Vec<u8>>,
    dial_back: DialBack,
    paths: Paths,
    invites: Invites,
    shares: Shares,
    /// Rises with each presence and line of chat, whoever signs in and out.
    counter: u64,
    /// When the clients may next be told of the standings.
    standings_at: Duration,
    is_unplugged: bool,
    /// Whether the disk refuses writes.
    is_paused: bool,
}

/// What clients' tournaments must catch up with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) enum NetChange {
    Presences,
    Records,
}

impl Net {
    pub(in crate::engine) fn new(
        node: NodeId,
        replica: Replica,
        agendas: BTreeMap<PlayerId, Vec<u8>>,
        residents: BTreeSet<PlayerId>,
        capacity: usize,
        venue: Venue,
    ) -> Net {
        Net {
            peers: Peers::new(node),
            presences: Presences::new(node),
            lobby: Lobby::default(),
            records: Records::new(replica, residents, capacity, venue),
            syncer: Syncer::default(),
            locals: BTreeMap::new(),
            arenas: Arenas::default(),
            agendas,
            dial_back: DialBack::default(),
            paths: Paths::default(),
            invites: Invites::default(),
            shares: Shares::default(),
            counter: 0,
            standings_at: Duration::ZERO,
            is_unplugged: false,
            is_paused: false,
        }
    }

    // What may be read.

    pub(in crate::engine) fn node(&self) -> NodeId {
        self.peers.own()
    }

    pub(in crate::engine) fn replica(&self) -> &Replica {
        self.records.replica()
    }

    pub(in crate::engine) fn is_loaded(&self) -> bool {
        self.records.is_loaded()
    }

    pub(in crate::engine) fn is_unplugged(&self) -> bool {
        self.is_unplugged
    }

    pub(in crate::engine) fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether this is a class whose records haven't arrived, so that nobody is known to have a seat.
    pub(in crate::engine) fn awaits_class(&self) -> bool {
        self.records.venue().keeps(Set::Class) && self.replica().class().is_none()
    }

    pub(in crate::engine) fn peers(&self) -> &Peers {
        &self.peers
    }

    pub(in crate::engine) fn presences(&self) -> &Presences {
        &self.presences
    }

    pub(in crate::engine) fn paths(&self) -> &Paths {
        &self.paths
    }

    pub(in crate::engine) fn backlog(&self) -> usize {
        self.records.backlog() + self.syncer.backlog() + self.invites.backlog()
    }

    pub(in crate::engine) fn player_count(&self) -> usize {
        self.locals.len()
    }

    /// The client that a player is signed in at.
    pub(in crate::engine) fn client_of(&self, player: PlayerId) -> Option<ClientId> {
        self.locals.get(&player).map(|local| local.client)
    }

    fn sources(&self, now: Duration) -> Sources<'_> {
        Sources { presences: &self.presences, replica: self.records.replica(), locals: &self.locals, now }
    }

    pub(super) fn lobby(&mut self, now: Duration) -> (&mut Lobby, Sources<'_>) {
        let sources = Sources {
            presences: &self.presences,
            replica: self.records.replica(),
            locals: &self.locals,
            now,
        };
        (&mut self.lobby, sources)
    }

    pub(in crate::engine) fn describe(&self, player: PlayerId, now: Duration) -> Option<Player> {
        self.sources(now).describe(player)
    }

    pub(in crate::engine) fn rows(&self) -> impl Iterator<Item = &Player> {
        self.lobby.rows()
    }

    pub(in crate::engine) fn openings(&mut self, now: Duration) -> &[Opening] {
        let sources = Sources {
            presences: &self.presences,
            replica: self.records.replica(),
            locals: &self.locals,
            now,
        };
        self.lobby.openings(sources)
    }

    pub(in crate::engine) fn entries(
        &self,
        id: TournamentId,
        now: Duration,
    ) -> BTreeMap<PlayerId, Signature> {
        self.sources(now).entries().remove(&id).unwrap_or_default()
    }

    pub(in crate::engine) fn bracket(&mut self, id: TournamentId) -> Option<Arc<Bracket>> {
        self.records.bracket(id)
    }

    pub(in crate::engine) fn arenas(&self) -> &[Running] {
        self.arenas.running()
    }

    /// That arena, until its time is up.
    pub(in crate::engine) fn arena(&self, id: TournamentId, now: Duration) -> Option<&Running> {
        self.arenas().iter().find(|arena| arena.id == id && now < arena.ends)
    }

    pub(in crate::engine) fn arena_clock(&self, id: TournamentId) -> Option<Clock> {
        self.arenas.clock(id)
    }

    pub(in crate::engine) fn arena_ranks(&mut self, id: TournamentId, now: Duration) -> Ranks {
        self.arenas.ranks(id, self.records.replica(), now)
    }

    pub(in crate::engine) fn agenda(&self, player: PlayerId) -> Option<&[u8]> {
        self.agendas.get(&player).map(Vec::as_slice)
    }

    pub(in crate::engine) fn obstacle(&self, player: PlayerId, node: NodeId, now: Duration) -> Obstacle {
        self.paths.obstacle(&self.peers, &self.dial_back, self.presences.at(player, node), now)
    }

    // What a player may do.

    pub(in crate::engine) fn invites(&mut self) -> &mut Invites {
        &mut self.invites
    }

    pub(in crate::engine) fn save_agenda(
        &mut self,
        out: &mut Outbox,
        player: PlayerId,
        agenda: Option<Vec<u8>>,
    ) {
        match agenda.clone() {
            Some(agenda) => self.agendas.insert(player, agenda),
            None => self.agendas.remove(&player),
        };
        out.write(Write::Agenda(player, agenda));
    }

    pub(in crate::engine) fn start_arena(&mut self, id: TournamentId, length: Duration, now: Duration) {
        self.arenas.start(id, now + length);
        self.review_arenas(now);
    }

    pub(in crate::engine) fn restore_arena(&mut self, id: TournamentId, left: Duration, now: Duration) {
        self.arenas.restore(id, left, now);
        self.review_arenas(now);
    }

    /// Brings the arenas up to the records, the presences and the time.
    pub(in crate::engine) fn review_arenas(&mut self, now: Duration) {
        if self.arenas.review(&self.presences, self.records.replica(), now) {
            self.lobby.note_change();
        }
    }

    pub(in crate::engine) fn next_counter(&mut self) -> u64 {
        self.counter += 1;
        self.counter
    }

    pub(in crate::engine) fn add_player(&mut self, player: PlayerId, client: ClientId, since: Duration) {
        self.locals.insert(player, Local { client, since });
        self.records.add_resident(player);
    }

    pub(in crate::engine) fn remove_player(&mut self, player: PlayerId) {
        self.locals.remove(&player);
    }

    pub(in crate::engine) fn send(&mut self, out: &mut Outbox, to: NodeId, message: &Message) {
        self.peers.send(out, to, message);
    }

    pub(in crate::engine) fn reach(
        &mut self,
        out: &mut Outbox,
        client: ClientId,
        node: NodeId,
        whereabouts: Whereabouts,
    ) {
        self.dial_back.reach(out, client, node, whereabouts);
    }

    /// Closes a connection that seems dead. TCP takes minutes to notice that a machine has gone.
    pub(in crate::engine) fn drop_link(&mut self, out: &mut Outbox, node: NodeId, why: &str) {
        tracing::debug!(%node, why, "closed a connection");
        out.send(Send::Drop(node));
        self.peers.disconnect(out, node);
    }

    /// Finds out whether any other machine has been in reach since that time.
    pub(in crate::engine) fn call_round(&mut self, out: &mut Outbox, since: Duration) {
        self.peers.call_round(out, since);
    }

    pub(in crate::engine) fn refuse(&mut self, out: &mut Outbox, from: NodeId, why: &str) {
        self.peers.refuse(out, from, why);
    }

    /// Whether a player or a guest may send one more, within their share.
    pub(in crate::engine) fn afford(&mut self, spender: Spender, expense: Expense, now: Duration) -> bool {
        self.shares.afford(&mut self.peers, spender, expense, self.locals.len(), now)
    }

    /// Whether a player's last presence may be sent. It can't wait for their share.
    pub(in crate::engine) fn afford_goodbye(&mut self, now: Duration) -> bool {
        self.peers.afford(Meter::Presences, 1, now)
    }

    // The rest is the router's.

    pub(in crate::engine) fn charge(
        &mut self,
        out: &mut Outbox,
        from: NodeId,
        meter: Meter,
        count: usize,
    ) -> bool {
        self.peers.charge(out, from, meter, count)
    }

    fn sync<'a>(&'a mut self, out: &'a mut Outbox) -> (&'a mut Syncer, Means<'a>) {
        (&mut self.syncer, Means { out, peers: &mut self.peers, records: &mut self.records })
    }

    pub(in crate::engine) fn on_connected(&mut self, out: &mut Outbox, node: NodeId, path: Path) {
        self.peers.connect(node, path, out.now());
        if path == Path::Direct {
            self.share_presences(out, node);
            self.sync(out).1.share_summary(node);
        }
    }

    pub(in crate::engine) fn on_disconnected(&mut self, out: &mut Outbox, node: NodeId) {
        self.peers.disconnect(out, node);
    }

    pub(in crate::engine) fn say_farewell(&mut self, out: &mut Outbox) {
        for node in Vec::from_iter(self.peers.by(Path::Direct)) {
            self.peers.send(out, node, &Message::Farewell {});
        }
    }

    pub(in crate::engine) fn forget_peer(&mut self, node: NodeId) {
        self.syncer.forget(node);
    }

    pub(in crate::engine) fn on_addresses(&mut self, addresses: Vec<SocketAddr>) {
        self.paths.set_addresses(addresses);
    }

    pub(in crate::engine) fn on_unplugged(&mut self, is_unplugged: bool) {
        self.is_unplugged = is_unplugged;
    }

    pub(in crate::engine) fn on_confirmed(&mut self, now: Duration) {
        self.peers.note_answer(now);
    }

    pub(in crate::engine) fn on_unsaved(&mut self, out: &mut Outbox, unsaved: Option<BTreeSet<MatchId>>) {
        if std::mem::replace(&mut self.is_paused, unsaved.is_some()) != self.is_paused {
            out.tell(To::Everyone, Event::Paused(self.is_paused));
        }
        self.records.set_unsaved(&mut self.lobby, unsaved.unwrap_or_default());
        self.standings_at = out.now();
    }

    pub(in crate::engine) fn banish(&mut self, player: PlayerId, banished: bool) {
        self.records.banish(&mut self.lobby, player, banished);
    }

    pub(in crate::engine) fn on_route(&mut self, route: Route) {
        self.paths.set_route(route);
    }

    pub(in crate::engine) fn on_relay_refused(&mut self, node: NodeId) {
        self.dial_back.note_refusal(node);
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
        if !self.peers.charge(out, from, Meter::Messages, 1) {
            return None;
        }
        if bytes.len() > MAX_MESSAGE_BYTES {
            self.peers.cut(out, from, "it sent a message that is too long");
            return None;
        }
        let Some(message) = Message::decode(bytes) else {
            self.peers.refuse(out, from, "it doesn't decode");
            return None;
        };
        self.peers.note_message(from, out.now());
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
            Message::Farewell {} => self.peers.note_farewell(from),
            for_a_player => return Some(for_a_player),
        }
        None
    }

    /// Lets presences expire, and tries again for a direct path to each relayed peer. Both ends
    /// do, since only one of them may be able to dial the other.
    pub(in crate::engine) fn do_chores(&mut self, out: &mut Outbox) {
        self.shares.forget_unused(out.now());
        self.review_arenas(out.now());
        for record in self.records.take_withheld(out.now()) {
            self.spread(out, &[record]);
        }
        for node in self.peers.take_direct_tries(out.now()) {
            let addresses = self.presences.addresses_of_node(node);
            out.send(Send::Reach(node, Whereabouts { addresses, relays: None }));
        }
        let (lobby, sources) = self.lobby(out.now());
        lobby.note_expiries(out, sources);
    }

    /// Tells the clients what records have changed, a few times a second at most.
    pub(in crate::engine) fn tell_standings(&mut self, out: &mut Outbox) -> Option<NetChange> {
        if !self.has_news() || out.now() < self.standings_at {
            return None;
        }
        self.standings_at = out.now() + STANDINGS_EVERY;
        self.review_arenas(out.now());
        let mut change = NetChange::Presences;
        if self.records.take_change() {
            let (lobby, sources) = self.lobby(out.now());
            lobby.refresh(out, sources);
            out.tell(To::Everyone, Event::Standings);
            self.records.watch_size(out);
            change = NetChange::Records;
        }
        self.lobby.mark_told();
        Some(change)
    }

    fn has_news(&self) -> bool {
        self.records.has_changed() || self.lobby.has_changed()
    }

    /// Does what is due, and sets the timers.
    pub(in crate::engine) fn settle(&mut self, out: &mut Outbox) {
        let (syncer, mut with) = self.sync(out);
        syncer.settle(&mut with);
        self.dial_back.settle(out, &self.peers);
        out.set_timer(Timer::Standings, self.has_news().then_some(self.standings_at.max(out.now())));
    }
}
