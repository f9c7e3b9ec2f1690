//! The libp2p behaviours that a node runs.

use std::net::SocketAddr;
use std::time::Duration;

use libp2p::core::transport::upgrade;
use libp2p::identity::Keypair;
use libp2p::request_response::{self, ProtocolSupport};
use libp2p::swarm::dial_opts::DialOpts;
use libp2p::swarm::{ConnectionId, NetworkBehaviour};
use libp2p::{StreamProtocol, Swarm, connection_limits, gossipsub, relay};
use parlor_protocol::engine::io::Path;
use parlor_protocol::limits::MAX_PEERS;

pub use super::addresses::{multiaddr, node_id, socket_address};
pub use super::admission::Admission;
use super::frames::Frames;
pub use super::gossip::topic;
use super::only::Only;
use super::relay::paced::Paced;
pub use super::transport::transport;
use crate::Room;

pub const DIRECT: StreamProtocol = StreamProtocol::new("/parlor/direct/1");
const PROOFS: StreamProtocol = StreamProtocol::new("/parlor/code/1");
/// A connection that takes this long over one message is closed.
const MESSAGE_TIMEOUT: Duration = Duration::from_secs(10);
/// Messages in flight to one peer. Many more, and request-response starts to lose them.
pub(super) const IN_FLIGHT: usize = 8;

/// Those that can refuse a connection come first, so that the rest never hear of it.
#[derive(NetworkBehaviour)]
pub struct Behaviour {
    admission: Admission,
    limits: connection_limits::Behaviour,
    /// Messages to one node, on a direct connection and on a relayed one.
    pub direct: Only<request_response::Behaviour<Frames>>,
    pub relayed: Only<request_response::Behaviour<Frames>>,
    /// The proof of a class's new code.
    pub(super) proofs: Only<request_response::Behaviour<Frames>>,
    pub gossip: Only<gossipsub::Behaviour>,
    /// Carries others' circuits.
    pub relay: Only<Paced>,
    /// Opens and takes our own.
    circuits: Only<relay::client::Behaviour>,
}

impl Behaviour {
    /// Stops using a connection that is about to close.
    pub(super) fn forget(&mut self, id: ConnectionId) {
        self.direct.forget(id);
        self.relayed.forget(id);
        self.proofs.forget(id);
        self.gossip.forget(id);
        self.relay.forget(id);
        self.circuits.forget(id);
    }
}

/// Builds the swarm. It must be called within a tokio runtime.
pub fn build(key: &Keypair, room: Option<&Room>, admission: &Admission) -> Swarm<Behaviour> {
    let peer = key.public().to_peer_id();
    let limits = connection_limits::ConnectionLimits::default()
        .with_max_established_incoming(Some(MAX_PEERS as u32))
        .with_max_pending_incoming(Some(MAX_PEERS as u32))
        .with_max_established_per_peer(Some(4));
    let frames = Frames::default();
    let messages = |path, protocol| {
        let config = request_response::Config::default()
            .with_request_timeout(MESSAGE_TIMEOUT)
            .with_max_concurrent_streams(3 * IN_FLIGHT);
        let protocols = [(protocol, ProtocolSupport::Full)];
        Only::new(path, request_response::Behaviour::with_codec(frames.clone(), protocols, config))
    };
    let (transport, circuits) = transport(key, room);
    let behaviour = Behaviour {
        admission: admission.clone(),
        limits: connection_limits::Behaviour::new(limits),
        direct: messages(Path::Direct, DIRECT),
        relayed: messages(Path::Relayed, DIRECT),
        proofs: messages(Path::Direct, PROOFS),
        gossip: Only::new(Path::Direct, super::gossip::behaviour()),
        relay: Only::new(Path::Direct, super::relay::service::behaviour(peer, room, admission)),
        circuits: Only::new(Path::Direct, circuits),
    };
    let config = libp2p::swarm::Config::with_tokio_executor()
        .with_idle_connection_timeout(Duration::from_secs(600))
        .with_substream_upgrade_protocol_override(upgrade::Version::V1Lazy);
    Swarm::new(transport, behaviour, peer, config)
}

/// A dial of whoever is at an address now, since a node that restarts has a new id.
pub(crate) fn dial_at(address: SocketAddr) -> DialOpts {
    // From our listening port, two nodes that dial each other at once would often both fail.
    DialOpts::unknown_peer_id().address(multiaddr(address)).allocate_new_port().build()
}
