//! A node with no player and no records, which stays just long enough to see how it is received.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use libp2p::Swarm;
use libp2p::core::transport::ListenerId;
use libp2p::futures::StreamExt;
use libp2p::futures::future::join_all;
use libp2p::identity::Keypair;
use libp2p::relay::client;
use libp2p::request_response::{Event, Message as Exchange};
use libp2p::swarm::{ConnectionId, SwarmEvent};
use parlor_protocol::NodeId;
use parlor_protocol::engine::Status;
use parlor_protocol::wire::{Message, Presence};
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::Reply;
use crate::network::discovery::{self, Discovery, Found, Means};
use crate::network::interfaces::Interfaces;
use crate::network::listen::Listening;
use crate::network::relay::through;
use crate::network::swarm::{self, Admission, Behaviour, BehaviourEvent, dial_at, node_id, socket_address};
use crate::{Error, OtherVersion, Room};

const DIAL_FOR: Duration = Duration::from_secs(3);
/// After the last answer, for the presences and the knock that follow it.
const LINGER: Duration = Duration::from_millis(300);
/// Of what others say, no more is kept.
const MAX_HEARD: usize = 4096;

pub(super) struct Visit {
    swarm: Swarm<Behaviour>,
    pub(super) interfaces: Interfaces,
    discovery: Option<Discovery>,
    found: Vec<Found>,
    dialling: HashMap<ConnectionId, SocketAddr>,
    answered: BTreeMap<SocketAddr, NodeId>,
    /// The nodes that we have asked to relay, and what they said.
    asking: HashMap<ListenerId, NodeId>,
    relaying: BTreeMap<NodeId, Reply>,
    /// What neighbours say of who is signed in. It is only advice, so no signature is checked.
    pub(super) players: BTreeMap<NodeId, Presence>,
}

/// Why an address gave no connection, as far as TCP alone can tell.
async fn try_port(address: SocketAddr) -> Reply {
    match timeout(DIAL_FOR, TcpStream::connect(address)).await {
        Ok(Ok(_)) => Reply::Stranger,
        Ok(Err(error)) => match error.kind() {
            ErrorKind::ConnectionRefused => Reply::Closed,
            ErrorKind::NetworkUnreachable | ErrorKind::AddrNotAvailable => Reply::NoRoute,
            _ => Reply::Silent,
        },
        Err(_) => Reply::Silent,
    }
}

impl Visit {
    pub(super) fn start(
        listening: Listening,
        wanted: Option<SocketAddr>,
        room: Option<&Room>,
    ) -> Result<Visit, Error> {
        let admission = Admission::new(room, wanted);
        let mut swarm = swarm::build(&Keypair::generate_ed25519(), room, &admission);
        listening.open(&mut swarm)?;
        let interfaces = Interfaces::new(listening);
        admission.set_adapters(interfaces.adapters());
        Ok(Visit {
            swarm,
            interfaces,
            discovery: None,
            found: Vec::new(),
            dialling: HashMap::new(),
            answered: BTreeMap::new(),
            asking: HashMap::new(),
            relaying: BTreeMap::new(),
            players: BTreeMap::new(),
        })
    }

    /// Shows itself and dials nobody, so that any connection is another machine's doing.
    pub(super) async fn discover(&mut self, time: Duration) -> Result<(), Error> {
        let node = node_id(*self.swarm.local_peer_id()).expect("the key is an ed25519 one");
        self.discovery = Some(Discovery::start(node, self.interfaces.outlook()).map_err(Error::Start)?);
        self.run(time, |_| false).await;
        Ok(())
    }

    /// The other machines that were found in one way.
    pub(super) fn found_by(&self, wanted: impl Fn(Means) -> bool) -> BTreeSet<IpAddr> {
        let mut first = BTreeMap::new();
        for found in self.found.iter().filter(|found| wanted(found.means)) {
            first.entry(found.node).or_insert(found.address.ip());
        }
        first.into_values().collect()
    }

    pub(super) fn one_address_each(&self) -> Vec<SocketAddr> {
        let mut first = BTreeMap::new();
        for found in &self.found {
            first.entry(found.node).or_insert(found.address);
        }
        first.into_values().collect()
    }

    pub(super) fn has_dialled(&self, node: NodeId) -> bool {
        self.answered.values().any(|answered| *answered == node)
    }

    /// The address of a node, if it relays for us.
    pub(super) fn relay_at(&self, node: NodeId) -> Option<SocketAddr> {
        let (address, _) = self.answered.iter().find(|(_, answered)| **answered == node)?;
        (self.relaying.get(&node) == Some(&Reply::Relays)).then_some(*address)
    }

    pub(super) async fn dial(&mut self, addresses: BTreeSet<SocketAddr>) -> BTreeMap<SocketAddr, Reply> {
        let zoned = Vec::from_iter(addresses.iter().map(|address| self.interfaces.with_zone(*address)));
        self.dialling.clear();
        for (address, zoned) in addresses.iter().zip(&zoned) {
            let options = dial_at(*zoned);
            let id = options.connection_id();
            if self.swarm.dial(options).is_ok() {
                self.dialling.insert(id, *address);
            }
        }
        let handshakes = self.run(DIAL_FOR, |visit| visit.dialling.is_empty() && visit.asking.is_empty());
        let (ports, ()) = tokio::join!(join_all(zoned.into_iter().map(try_port)), handshakes);
        self.run(LINGER, |_| false).await;
        let reply = |address: &SocketAddr| {
            let node = self.answered.get(address)?;
            Some(self.relaying.get(node).copied().unwrap_or(Reply::RefusesToRelay))
        };
        addresses
            .iter()
            .zip(ports)
            .map(|(address, port)| {
                (*address, reply(address).or(self.other_version(*address)).unwrap_or(port))
            })
            .collect()
    }

    fn other_version(&self, address: SocketAddr) -> Option<Reply> {
        self.found.iter().filter(|found| found.address == address).find_map(|found| match found.means {
            Means::Probe { protocol, .. } => {
                OtherVersion::of(address.ip(), protocol).map(Reply::OtherVersion)
            }
            Means::Mdns => None,
        })
    }

    async fn run(&mut self, at_most: Duration, done: impl Fn(&Visit) -> bool) {
        let all = async {
            while !done(self) {
                tokio::select! {
                    event = self.swarm.select_next_some() => self.on_swarm(event),
                    found = discovery::next(&mut self.discovery) => self.on_found(found),
                }
            }
        };
        drop(timeout(at_most, all).await);
    }

    /// Keeps a node's IPv4 addresses before its others.
    fn on_found(&mut self, found: Found) {
        if !self.interfaces.is_ours(found.address.ip()) && self.found.len() < MAX_HEARD {
            let at = if found.address.is_ipv4() { 0 } else { self.found.len() };
            self.found.insert(at, found);
        }
    }

    fn on_swarm(&mut self, event: SwarmEvent<BehaviourEvent>) {
        match event {
            SwarmEvent::IncomingConnection { send_back_addr, .. } => {
                if let Some(from) = socket_address(&send_back_addr) {
                    self.interfaces.note_caller(from);
                }
            }
            SwarmEvent::ConnectionEstablished { peer_id, connection_id, num_established, .. } => {
                let Some(node) = node_id(peer_id) else { return };
                self.answered.extend(self.dialling.remove(&connection_id).map(|address| (address, node)));
                if num_established.get() == 1 && !self.relaying.contains_key(&node) {
                    self.asking
                        .extend(self.swarm.listen_on(through(peer_id)).map(|listener| (listener, node)));
                }
            }
            SwarmEvent::OutgoingConnectionError { connection_id, .. } => {
                _ = self.dialling.remove(&connection_id)
            }
            SwarmEvent::Behaviour(BehaviourEvent::Circuits(client::Event::ReservationReqAccepted {
                relay_peer_id,
                ..
            })) => {
                self.asking.retain(|_, asked| Some(*asked) != node_id(relay_peer_id));
                self.relaying.extend(node_id(relay_peer_id).map(|node| (node, Reply::Relays)));
            }
            SwarmEvent::ListenerClosed { listener_id, reason, .. } => {
                if let (Some(node), Err(_)) = (self.asking.remove(&listener_id), reason) {
                    self.relaying.insert(node, Reply::RefusesToRelay);
                }
            }
            SwarmEvent::Behaviour(BehaviourEvent::Direct(Event::Message {
                message: Exchange::Request { request, channel, .. },
                ..
            })) => {
                let _ = self.swarm.behaviour_mut().direct.send_response(channel, ());
                if let Some(Message::Presences { list }) = Message::decode(&request.bytes) {
                    let opened = list.iter().filter_map(|(signed, _)| Presence::open(signed));
                    let here = opened.filter(|(.., presence)| presence.status != Status::Offline);
                    let room = MAX_HEARD.saturating_sub(self.players.len());
                    self.players.extend(here.take(room).map(|(.., presence)| (presence.node, presence)));
                }
            }
            _ => {}
        }
    }
}
