//! Reaching a node through a third, by libp2p's circuit relay.
//!
//! Every node is a relay ([`service`]), and asks each of its neighbours to be one for it
//! (`reservations`). So two nodes that share any neighbour can open a circuit (`circuits`),
//! and nobody needs to know beforehand which machines the others can reach.

mod carrying;
pub(super) mod circuits;
pub(super) mod paced;
mod reaching;
pub(crate) mod reservations;
mod reserving;
pub mod service;

use std::error::Error;
use std::net::Ipv4Addr;

use libp2p::multiaddr::Protocol;
use libp2p::{Multiaddr, PeerId};

/// The crate wants an address for a relay, to dial it by. We only use relays that are connected.
fn nowhere() -> Multiaddr {
    Multiaddr::from(Ipv4Addr::UNSPECIFIED).with(Protocol::Tcp(0))
}

/// The address of circuits through a neighbour.
pub fn through(relay: PeerId) -> Multiaddr {
    nowhere().with(Protocol::P2p(relay)).with(Protocol::P2pCircuit)
}

pub(crate) fn is_circuit(address: &Multiaddr) -> bool {
    address.iter().any(|part| part == Protocol::P2pCircuit)
}

/// The error of one type that lies under the transport's layers.
fn cause<'a, E: Error + 'static>(error: &'a (dyn Error + 'static)) -> Option<&'a E> {
    std::iter::successors(Some(error), |error| (*error).source()).find_map(|error| error.downcast_ref())
}
