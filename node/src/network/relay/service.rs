//! Relaying for others, and the most that it can cost.

use std::net::IpAddr;
use std::num::NonZero;
use std::time::{Duration, Instant};

use libp2p::relay::{self, Status};
use libp2p::swarm::behaviour::ExternalAddrConfirmed;
use libp2p::swarm::{FromSwarm, NetworkBehaviour};
use libp2p::{Multiaddr, PeerId};
use parlor_protocol::NodeId;
use parlor_protocol::limits::MAX_PEERS;

use super::nowhere;
use super::paced::Paced;
use crate::Room;
use crate::network::addresses::socket_address;
use crate::network::admission::Admission;

/// Two for each neighbour: a match or a game to watch, and the last one's while it idles.
const MAX_CIRCUITS: usize = 2 * MAX_PEERS;
/// A player's opponent and 48 spectators, with room for challenges.
pub(super) const MAX_CIRCUITS_PER_NODE: usize = 64;
/// Node keys cost nothing, so outside a room an address is limited too. A class may share one.
pub const MAX_CIRCUITS_PER_ADDRESS: usize = 64;
/// Hours of play. Past either, the circuit closes and its ends open another.
pub const CIRCUIT_BYTES: u64 = 8 << 20;
const CIRCUIT_LIFE: Duration = Duration::from_secs(12 * 3600);
/// A reservation ends with its connection. Its date is read by the other machine's wall clock, which
/// may be decades off.
const RESERVATION_LIFE: Duration = Duration::from_secs(100 * 365 * 24 * 3600);
/// Requests of each kind that a node, or an address, may make at once. Then it is two a second.
pub const REQUESTS_PER_NODE: NonZero<u32> = NonZero::new(16).unwrap();
const REQUESTS_PER_ADDRESS: NonZero<u32> = NonZero::new(64).unwrap();
pub const REQUEST_EVERY: Duration = Duration::from_millis(500);

/// The circuits that we carry, each with the node that opened it first.
#[derive(Default)]
pub(in crate::network) struct Carried(pub(super) Vec<[NodeId; 2]>);

impl Carried {
    pub(super) fn ends(&self) -> impl Iterator<Item = NodeId> {
        self.0.iter().flatten().copied()
    }
}

/// A limiter, in the crate's terms, that goes by the address alone.
fn by_address(allows: impl Fn(IpAddr) -> bool + Send + 'static) -> Box<dyn relay::RateLimiter> {
    Box::new(move |_: PeerId, from: &Multiaddr, _: Instant| {
        socket_address(from).is_some_and(|from| allows(from.ip()))
    })
}

pub(in crate::network) fn behaviour(peer: PeerId, room: Option<&Room>, admission: &Admission) -> Paced {
    let admitted = || {
        let admission = admission.clone();
        by_address(move |ip| admission.serves(ip))
    };
    let mut config = relay::Config {
        max_reservations: 4 * MAX_PEERS,
        max_reservations_per_peer: 4,
        reservation_duration: RESERVATION_LIFE,
        reservation_rate_limiters: vec![admitted()],
        max_circuits: MAX_CIRCUITS,
        // The crate refuses only when a node has more than this already.
        max_circuits_per_peer: MAX_CIRCUITS_PER_NODE - 1,
        max_circuit_duration: CIRCUIT_LIFE,
        max_circuit_bytes: CIRCUIT_BYTES,
        circuit_src_rate_limiters: vec![admitted()],
    };
    config = config.reservation_rate_per_peer(REQUESTS_PER_NODE, REQUEST_EVERY);
    config = config.circuit_src_per_peer(REQUESTS_PER_NODE, REQUEST_EVERY);
    if room.is_none() {
        let admission = admission.clone();
        config.circuit_src_rate_limiters.push(by_address(move |ip| !admission.is_sated(ip)));
        config = config.circuit_src_per_ip(REQUESTS_PER_ADDRESS, REQUEST_EVERY);
    }
    let mut relay = relay::Behaviour::new(peer, config);
    relay.set_status(Some(Status::Enable));
    // A reservation must carry an address, though our nodes never read it.
    relay.on_swarm_event(FromSwarm::ExternalAddrConfirmed(ExternalAddrConfirmed { addr: &nowhere() }));
    Paced::new(relay)
}
