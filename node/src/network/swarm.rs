//! The libp2p stack: TCP, noise and yamux under gossip, direct messages and mDNS.

use std::net::SocketAddr;
use std::time::Duration;

use libp2p::core::muxing::StreamMuxerBox;
use libp2p::core::transport::{Boxed, Transport, upgrade};
use libp2p::futures::future::Either;
use libp2p::identity::Keypair;
use libp2p::multiaddr::Protocol;
use libp2p::pnet::{PnetConfig, PnetError, PreSharedKey};
use libp2p::request_response::{self, ProtocolSupport};
use libp2p::swarm::NetworkBehaviour;
use libp2p::swarm::behaviour::toggle::Toggle;
use libp2p::{
    Multiaddr, PeerId, StreamProtocol, Swarm, connection_limits, gossipsub, mdns, noise, tcp, yamux,
};
use parlor_protocol::NodeId;
use parlor_protocol::limits::{MAX_GOSSIP_BYTES, MAX_PEERS};

use super::frames::Frames;
use crate::Room;

/// mDNS is shared with other libp2p programs. With this, their handshakes simply fail.
const PROLOGUE: &[u8] = b"parlor";
pub const DIRECT: StreamProtocol = StreamProtocol::new("/parlor/direct/1");
const GOSSIP_PROTOCOL: &str = "/parlor/gossip/1";
const TOPIC: &str = "parlor";
const DIAL_TIMEOUT: Duration = Duration::from_secs(5);
/// A connection that takes this long over one message is closed.
const MESSAGE_TIMEOUT: Duration = Duration::from_secs(10);
/// Messages in flight to one peer. Many more, and request-response starts to lose them.
pub(super) const IN_FLIGHT: usize = 8;
/// Each can buffer 256 kB that nobody has read. An honest peer needs about twice [`IN_FLIGHT`].
const MAX_STREAMS: usize = 64;
/// How a peer id begins when it holds an ed25519 key.
const ED25519_PREFIX: [u8; 6] = [0x00, 0x24, 0x08, 0x01, 0x12, 0x20];

#[derive(NetworkBehaviour)]
pub struct Behaviour {
    limits: connection_limits::Behaviour,
    pub direct: request_response::Behaviour<Frames>,
    pub gossip: gossipsub::Behaviour,
    mdns: Toggle<mdns::tokio::Behaviour>,
}

pub fn transport(key: &Keypair, room: Option<&Room>) -> Boxed<(PeerId, StreamMuxerBox)> {
    let shared = room.map(|room| PnetConfig::new(PreSharedKey::new(*room.key())));
    let noise = noise::Config::new(key).expect("an ed25519 key can sign");
    let mut streams = yamux::Config::default();
    streams.set_max_num_streams(MAX_STREAMS);
    tcp::tokio::Transport::new(tcp::Config::new().nodelay(true))
        .and_then(move |socket, _| async move {
            Ok::<_, PnetError>(match shared {
                Some(shared) => Either::Left(shared.handshake(socket).await?),
                None => Either::Right(socket),
            })
        })
        .upgrade(upgrade::Version::V1Lazy)
        .authenticate(noise.with_prologue(PROLOGUE.to_vec()))
        .multiplex(streams)
        .timeout(DIAL_TIMEOUT)
        .boxed()
}

/// Builds the swarm. It must be called within a tokio runtime.
pub fn build(key: &Keypair, discovery: bool, room: Option<&Room>) -> Swarm<Behaviour> {
    let peer = key.public().to_peer_id();
    let limits = connection_limits::ConnectionLimits::default()
        .with_max_established_incoming(Some(MAX_PEERS as u32))
        .with_max_pending_incoming(Some(MAX_PEERS as u32))
        .with_max_established_per_peer(Some(4));
    let direct = request_response::Config::default()
        .with_request_timeout(MESSAGE_TIMEOUT)
        .with_max_concurrent_streams(3 * IN_FLIGHT);
    let behaviour = Behaviour {
        limits: connection_limits::Behaviour::new(limits),
        direct: request_response::Behaviour::new([(DIRECT, ProtocolSupport::Full)], direct),
        gossip: gossip(),
        mdns: discovery.then(|| multicast(peer)).flatten().into(),
    };
    let config = libp2p::swarm::Config::with_tokio_executor()
        .with_idle_connection_timeout(Duration::from_secs(600))
        .with_substream_upgrade_protocol_override(upgrade::Version::V1Lazy);
    Swarm::new(transport(key, room), behaviour, peer, config)
}

/// What gossip carries is signed by players, so the messages themselves need no author.
fn gossip() -> gossipsub::Behaviour {
    let config = gossipsub::ConfigBuilder::default()
        .protocol_id(GOSSIP_PROTOCOL, gossipsub::Version::V1_1)
        .validation_mode(gossipsub::ValidationMode::Anonymous)
        .validate_messages()
        .message_id_fn(|message| blake3::hash(&message.data).as_bytes()[..16].into())
        .max_transmit_size(4 * MAX_GOSSIP_BYTES)
        .connection_handler_queue_len(1024)
        // Each neighbour in the mesh costs a copy of every presence, which is most of an idle
        // node's work. The usual six are meant for the open internet.
        .mesh_outbound_min(1)
        .mesh_n_low(3)
        .mesh_n(4)
        // Nobody is turned away, since this node may be the only one that they can reach.
        .mesh_n_high(2 * MAX_PEERS)
        .gossip_lazy(3)
        .build()
        .expect("the gossip settings are consistent");
    let mut gossip = gossipsub::Behaviour::new(gossipsub::MessageAuthenticity::Anonymous, config)
        .expect("anonymous messages suit anonymous validation");
    gossip.subscribe(&topic()).expect("nothing filters our own topic");
    gossip
}

pub fn topic() -> gossipsub::IdentTopic {
    gossipsub::IdentTopic::new(TOPIC)
}

/// Every node answers each query, and any answer resets every node's timer. With one interval
/// for all, the timers would run out together, and a hundred nodes would send ten thousand answers.
fn multicast(peer: PeerId) -> Option<mdns::tokio::Behaviour> {
    let config = mdns::Config {
        ttl: Duration::from_secs(60),
        query_interval: Duration::from_millis(rand::random_range(7_000..15_000)),
        enable_ipv6: false,
    };
    let started = mdns::tokio::Behaviour::new(config, peer);
    started.inspect_err(|error| tracing::warn!(%error, "no mDNS on this machine")).ok()
}

pub fn node_id(peer: PeerId) -> Option<NodeId> {
    Some(NodeId(peer.to_bytes().strip_prefix(&ED25519_PREFIX)?.try_into().ok()?))
}

pub(super) fn peer_id(node: NodeId) -> PeerId {
    PeerId::from_bytes(&[&ED25519_PREFIX[..], &node.0].concat()).expect("any 32 bytes fit the prefix")
}

pub fn multiaddr(address: SocketAddr) -> Multiaddr {
    Multiaddr::from(address.ip()).with(Protocol::Tcp(address.port()))
}

pub fn socket_address(address: &Multiaddr) -> Option<SocketAddr> {
    let mut parts = address.iter();
    match (parts.next()?, parts.next()?) {
        (Protocol::Ip4(ip), Protocol::Tcp(port)) => Some((ip, port).into()),
        (Protocol::Ip6(ip), Protocol::Tcp(port)) => Some((ip, port).into()),
        _ => None,
    }
}
