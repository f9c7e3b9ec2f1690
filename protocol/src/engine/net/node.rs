//! What a node's players share. Each is lent the [`Net`], and may use whatever of it is visible to them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::agendas::Agendas;
use super::arenas::{Arenas, Ranks};
use super::class_pause::ClassPause;
use super::dial_back::DialBack;
use super::invites::Invites;
use super::lobby::{Lobby, Local, Sources};
use super::paths::Paths;
use super::peers::Peers;
use super::presences::Presences;
use super::records::Records;
use super::shares::{Expense, Shares, Spender};
use crate::engine::event::{Obstacle, Opening, Player};
use crate::engine::io::ClientId;
use crate::engine::party::OpenParty;
use crate::identity::Signature;
use crate::records::{PartyId, Set, TournamentId};
use crate::replica::{Bracket, PartyTable, Replica};
use crate::{NodeId, PlayerId, Venue};

/// Its own methods are those that need more than one part.
pub(in crate::engine) struct Net {
    pub(in crate::engine) peers: Peers,
    pub(in crate::engine) presences: Presences,
    pub(in crate::engine) lobby: Lobby,
    pub(in crate::engine) arenas: Arenas,
    pub(in crate::engine) agendas: Agendas,
    pub(in crate::engine) dial_back: DialBack,
    pub(in crate::engine) paths: Paths,
    pub(in crate::engine) invites: Invites,
    pub(super) records: Records,
    pub(super) shares: Shares,
    pub(super) locals: BTreeMap<PlayerId, Local>,
    /// Rises with each presence and line of chat, whoever signs in and out.
    counter: u64,
    /// Whether a record of ours couldn't be gossiped, so that sync should offer it soon.
    pub(super) has_unspread: bool,
    pub(super) is_unplugged: bool,
    /// Whether the disk refuses writes.
    pub(super) is_paused: bool,
    class_pause: ClassPause,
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
            locals: BTreeMap::new(),
            arenas: Arenas::default(),
            agendas: Agendas::new(agendas),
            dial_back: DialBack::default(),
            paths: Paths::default(),
            invites: Invites::default(),
            shares: Shares::default(),
            counter: 0,
            has_unspread: false,
            is_unplugged: false,
            is_paused: false,
            class_pause: ClassPause::default(),
        }
    }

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

    /// Whether the class's organiser has paused it, and that holds.
    pub(in crate::engine) fn is_class_paused(&self) -> bool {
        self.class_pause.holds()
    }

    /// Gives whether the class's pause has begun or ended.
    pub(in crate::engine) fn review_class_pause(&mut self, now: Duration) -> bool {
        let has_changed = self.class_pause.review(&self.presences, self.records.replica(), now);
        if has_changed {
            self.arenas.set_stopped(self.class_pause.holds(), now);
            self.review_arenas(now);
        }
        has_changed
    }

    /// Whether this is a class whose records haven't arrived, so that nobody is known to have a seat.
    pub(in crate::engine) fn awaits_class(&self) -> bool {
        self.records.venue().keeps(Set::Class) && self.replica().class().is_none()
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

    pub(in crate::engine) fn openings(&mut self, now: Duration) -> &[Opening] {
        let (lobby, sources) = self.lobby(now);
        lobby.openings(sources)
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

    pub(in crate::engine) fn parties(&mut self, now: Duration) -> Arc<Vec<OpenParty>> {
        let (lobby, sources) = self.lobby(now);
        lobby.parties(sources)
    }

    pub(in crate::engine) fn party_table(&mut self, id: PartyId) -> Option<Arc<PartyTable>> {
        self.records.party_table(id)
    }

    /// Has sync offer our records to the neighbours soon, since gossip hasn't brought one of them some.
    pub(in crate::engine) fn offer_records(&mut self) {
        self.has_unspread = true;
    }

    pub(in crate::engine) fn arena_ranks(&mut self, id: TournamentId, now: Duration) -> Ranks {
        self.arenas.ranks(id, self.records.replica(), now)
    }

    pub(in crate::engine) fn obstacle(&self, player: PlayerId, node: NodeId, now: Duration) -> Obstacle {
        self.paths.obstacle(&self.peers, &self.dial_back, self.presences.at(player, node), now)
    }

    pub(in crate::engine) fn start_arena(&mut self, id: TournamentId, length: Duration, now: Duration) {
        self.arenas.start(id, self.arenas.time(now) + length);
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

    /// Whether a player or a guest may send one more, within their share.
    pub(in crate::engine) fn afford(&mut self, spender: Spender, expense: Expense, now: Duration) -> bool {
        self.shares.afford(&mut self.peers, spender, expense, self.locals.len(), now)
    }
}
