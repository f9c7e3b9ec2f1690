//! The swarm, seen as the engine sees it: nodes that connect, speak and leave.
//!
//! A part keeps its state in a file that knows nothing of `Network`, such as `links`. What the
//! network does with that state is in a file named for the activity, such as `connecting`.

pub(crate) mod adapters;
mod addresses;
mod admission;
mod book;
mod connecting;
mod dial;
mod dialling;
pub mod discovery;
pub mod doctor;
pub mod frames;
mod gossip;
mod gossiping;
mod guarded;
pub(crate) mod interfaces;
mod links;
pub(crate) mod listen;
mod messages;
mod only;
pub(crate) mod proofs;
pub mod relay;
pub(crate) mod resolve;
mod roaming;
pub mod swarm;
mod transport;
pub(crate) mod versions;

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

pub(crate) use addresses::node_id;
use book::Book;
use dial::Dial;
use discovery::{Discovery, Found, Means};
use frames::Budget;
use gossip::Gossip;
use interfaces::Interfaces;
use libp2p::Swarm;
use libp2p::futures::StreamExt;
use libp2p::identity::Keypair;
use libp2p::swarm::{ConnectionId, SwarmEvent};
use links::Link;
use listen::Listening;
pub(crate) use listen::is_dialable;
use parlor_protocol::engine::io::{Input, Send};
use parlor_protocol::limits::CUT_OFF;
use parlor_protocol::wire::Route;
use parlor_protocol::{CodeProof, NodeId};
use relay::circuits::Circuits;
use relay::service::Carried;
use swarm::{Admission, Behaviour, BehaviourEvent, socket_address};
use tokio::time::{sleep_until, timeout};
use versions::OtherVersions;

use crate::{Config, DEFAULT_PORT, Error, Event, Folder, Room};

const TEND_EVERY: Duration = Duration::from_secs(1);
/// Long enough for most answers to discovery to be in, so that not everyone dials the quickest few.
const TEND_SOON: Duration = Duration::from_millis(20);

pub(crate) enum News {
    Input(Input),
    Event(Event),
    /// It is time for [`Network::tend`].
    Tend,
}

pub(crate) struct Network {
    key: Keypair,
    node: NodeId,
    swarm: Swarm<Behaviour>,
    admission: Admission,
    interfaces: Interfaces,
    discovery: Option<Discovery>,
    folder: Folder,
    book: Book,
    other_versions: OtherVersions,
    links: BTreeMap<NodeId, Link>,
    outgoing: Budget,
    dialling: HashMap<ConnectionId, Dial>,
    /// Addresses that the user has just typed, and waits to hear of.
    joining: BTreeSet<SocketAddr>,
    pinned: BTreeSet<NodeId>,
    /// The nodes whose next acknowledgement the engine waits for.
    confirming: BTreeSet<NodeId>,
    cut_off: BTreeMap<NodeId, Instant>,
    gossip: Gossip,
    circuits: Circuits,
    carried: Carried,
    /// What the engine was last told of our relays.
    route: Route,
    /// The proof of our class's code, if that isn't its first.
    proof: Option<CodeProof>,
    /// What neighbours have shown us, while we wait for that proof.
    proofs_shown: Option<Vec<Vec<u8>>>,
    tend_at: Instant,
    news: VecDeque<News>,
}

impl Network {
    pub(crate) fn start(key: &Keypair, config: &Config) -> Result<Network, Error> {
        #[cfg(unix)]
        listen::allow_enough_sockets();
        let node = node_id(key.public().to_peer_id()).expect("the key is an ed25519 one");
        let admission = Admission::new(config.room.as_ref(), config.listen);
        let mut swarm = swarm::build(key, config.room.as_ref(), &admission);
        let listening = Listening::choose(config.listen)?;
        listening.open(&mut swarm)?;
        tracing::info!(?listening, discovery = config.discovery, "listening");
        let mut book = Book::default();
        for address in &config.peers {
            book.fix(*address);
            admission.name(address.ip());
        }
        if config.discovery {
            for address in config.folder.remembered() {
                book.recall(address);
            }
            // With no network there is no discovery, yet the first node here has the default port.
            if listening.port() != DEFAULT_PORT {
                book.recall((Ipv4Addr::LOCALHOST, DEFAULT_PORT).into());
            }
        }
        let interfaces = Interfaces::new(listening);
        admission.set_adapters(interfaces.adapters());
        let discovery = config.discovery.then(|| Discovery::start(node, interfaces.outlook()));
        Ok(Network {
            key: key.clone(),
            node,
            swarm,
            admission,
            interfaces,
            discovery: discovery.transpose().map_err(Error::Start)?,
            folder: config.folder.clone(),
            book,
            other_versions: OtherVersions::default(),
            links: BTreeMap::new(),
            outgoing: Budget::default(),
            dialling: HashMap::new(),
            joining: BTreeSet::new(),
            pinned: BTreeSet::new(),
            confirming: BTreeSet::new(),
            cut_off: BTreeMap::new(),
            gossip: Gossip::default(),
            circuits: Circuits::default(),
            carried: Carried::default(),
            route: Route::default(),
            proof: config.room.as_ref().and_then(Room::proof).cloned(),
            proofs_shown: None,
            tend_at: Instant::now(),
            news: VecDeque::new(),
        })
    }

    pub(crate) fn addresses(&self) -> Vec<SocketAddr> {
        self.interfaces.addresses()
    }

    pub(crate) fn advertised(&self) -> Vec<SocketAddr> {
        self.interfaces.advertised()
    }

    /// Nothing is lost if this is cancelled.
    pub(crate) async fn next(&mut self) -> News {
        loop {
            if let Some(news) = self.news.pop_front() {
                return news;
            }
            let wake_at = self.circuits.next_try().map_or(self.tend_at, |at| at.min(self.tend_at));
            tokio::select! {
                event = self.swarm.select_next_some() => self.on_swarm(event),
                found = discovery::next(&mut self.discovery) => self.on_found(found),
                () = sleep_until(wake_at.into()) => {
                    let now = Instant::now();
                    self.try_relays(now);
                    if now >= self.tend_at {
                        self.tend_at = now + TEND_EVERY;
                        self.news.push_back(News::Tend);
                    }
                }
            }
        }
    }

    /// Runs the swarm until our last words have left.
    pub(crate) async fn flush(&mut self, at_least: Duration, at_most: Duration) {
        let start = Instant::now();
        loop {
            let waiting = self.links.values().any(|link| link.in_flight > 0);
            let left = if waiting { at_most } else { at_least }.saturating_sub(start.elapsed());
            match timeout(left, self.swarm.select_next_some()).await {
                Ok(event) if !left.is_zero() => self.on_swarm(event),
                _ => return,
            }
        }
    }

    /// Looks after all the connections. `heard` has the nodes whose gossip reaches us.
    pub(crate) fn tend(&mut self, heard: &BTreeSet<NodeId>) {
        let now = Instant::now();
        self.tend_gossip(now);
        self.tend_reservations(now);
        self.tend_circuits(now);
        self.tend_relaying(now);
        self.tend_neighbours(heard, now);
        self.tend_interfaces();
        if let Some(all) = self.other_versions.take_news(now) {
            self.news.push_back(News::Event(Event::OtherVersions(all)));
        }
    }

    fn tend_soon(&mut self) {
        self.tend_at = self.tend_at.min(Instant::now() + TEND_SOON);
    }

    fn tell(&mut self, input: Input) {
        self.news.push_back(News::Input(input));
    }

    pub(crate) fn carry_out(&mut self, send: Send) {
        match send {
            Send::Direct(node, bytes) => self.send(node, bytes),
            // It fails when nobody listens or all have it. Sync is the truth either way.
            Send::Gossip(bytes) => drop(self.swarm.behaviour_mut().gossip.publish(swarm::topic(), bytes)),
            Send::Judge(ticket, judgement) => self.judge(ticket, judgement),
            Send::Reach(node, whereabouts) => self.reach(node, whereabouts),
            Send::Confirm(node) => {
                self.confirming.retain(|node| self.links.contains_key(node));
                self.confirming.insert(node);
            }
            Send::Learn(node, addresses) if self.discovery.is_some() => {
                for address in addresses.into_iter().filter(is_dialable) {
                    self.book.hear_of(address, node);
                }
            }
            Send::Learn(..) => {}
            Send::Pin(nodes) => self.pinned = nodes,
            Send::Drop(node) => {
                self.check_adapters();
                self.hang_up(node);
            }
            Send::Cut(node) => {
                self.cut_off.insert(node, Instant::now() + CUT_OFF);
                self.hang_up(node);
            }
        }
    }

    fn on_found(&mut self, found: Found) {
        if let Means::Probe { protocol, .. } = found.means {
            self.other_versions.note(found.address, protocol, Instant::now());
            if protocol != parlor_protocol::PROTOCOL {
                return;
            }
        }
        if self.book.discover(&found, Instant::now()) {
            self.tend_soon();
        }
    }

    fn on_swarm(&mut self, event: SwarmEvent<BehaviourEvent>) {
        match event {
            SwarmEvent::Behaviour(BehaviourEvent::Direct(event) | BehaviourEvent::Relayed(event)) => {
                self.on_message(event)
            }
            SwarmEvent::Behaviour(BehaviourEvent::Proofs(event)) => self.on_proof(event),
            SwarmEvent::Behaviour(BehaviourEvent::Gossip(event)) => self.on_gossip(event),
            SwarmEvent::Behaviour(BehaviourEvent::Relay(event)) => self.on_relaying(event),
            SwarmEvent::Behaviour(BehaviourEvent::Circuits(event)) => self.on_reservation(event),
            SwarmEvent::IncomingConnection { send_back_addr, .. } => {
                if let Some(from) = socket_address(&send_back_addr) {
                    self.interfaces.note_caller(from);
                }
            }
            SwarmEvent::ConnectionEstablished {
                peer_id, connection_id, endpoint, num_established, ..
            } => {
                self.on_established(peer_id, connection_id, &endpoint);
                self.show_proof(peer_id);
                if num_established.get() > 1 {
                    self.greet_soon(peer_id);
                }
            }
            SwarmEvent::ConnectionClosed { peer_id, connection_id, num_established, .. } => {
                if let Some(node) = node_id(peer_id) {
                    self.close_where(node, |connection| connection.id == connection_id);
                }
                if num_established > 0 {
                    self.greet_soon(peer_id);
                }
            }
            SwarmEvent::OutgoingConnectionError { connection_id, error, .. } => {
                self.on_dial_failed(connection_id, &error)
            }
            SwarmEvent::ListenerClosed { listener_id, reason, .. } => {
                self.on_reservation_ended(listener_id, reason)
            }
            SwarmEvent::NewListenAddr { address, .. } | SwarmEvent::ExpiredListenAddr { address, .. }
                if !relay::is_circuit(&address) =>
            {
                self.on_adapters_changed()
            }
            _ => {}
        }
    }
}
