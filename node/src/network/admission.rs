//! Whom this node takes connections from, and whom it relays for.
//!
//! A machine with a public address may have no router in front of it to keep the internet out, and
//! its owner never asked to be reachable from everywhere.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};

use libp2p::core::Endpoint;
use libp2p::core::transport::PortUse;
use libp2p::swarm::{ConnectionDenied, ConnectionId, FromSwarm, NetworkBehaviour, ToSwarm, dummy};
use libp2p::{Multiaddr, PeerId};

use super::adapters::{Adapter, is_near};
use super::addresses::socket_address;
use crate::Room;

/// The rules, shared by the swarm, the relay and the network that keeps them up to date.
#[derive(Clone, Debug, Default)]
pub struct Admission(Arc<Mutex<Rules>>);

#[derive(Debug, Default)]
struct Rules {
    everyone: bool,
    adapters: Vec<Adapter>,
    /// Addresses that the user has typed.
    named: BTreeSet<IpAddr>,
    /// Addresses that have all the circuits that one may.
    sated: BTreeSet<IpAddr>,
}

impl Admission {
    /// A room's key keeps strangers out by itself, and whoever says where to listen means it.
    pub(crate) fn new(room: Option<&Room>, listen: Option<SocketAddr>) -> Admission {
        let everyone = room.is_some() || listen.is_some();
        Admission(Arc::new(Mutex::new(Rules { everyone, ..Rules::default() })))
    }

    fn rules(&self) -> MutexGuard<'_, Rules> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn set_adapters(&self, adapters: &[Adapter]) {
        self.rules().adapters = adapters.to_vec();
    }

    pub(super) fn name(&self, ip: IpAddr) {
        self.rules().named.insert(ip);
    }

    pub(super) fn set_sated(&self, sated: BTreeSet<IpAddr>) {
        self.rules().sated = sated;
    }

    pub(super) fn is_sated(&self, ip: IpAddr) -> bool {
        self.rules().sated.contains(&ip)
    }

    /// Whether an address may connect, and have its circuits relayed.
    pub(super) fn serves(&self, ip: IpAddr) -> bool {
        let rules = self.rules();
        rules.everyone || is_near(&rules.adapters, ip) || rules.named.contains(&ip)
    }
}

impl NetworkBehaviour for Admission {
    type ConnectionHandler = dummy::ConnectionHandler;
    type ToSwarm = Infallible;

    /// A circuit has no address. It comes through a neighbour that was admitted.
    fn handle_pending_inbound_connection(
        &mut self,
        _: ConnectionId,
        _: &Multiaddr,
        remote: &Multiaddr,
    ) -> Result<(), ConnectionDenied> {
        match socket_address(remote) {
            Some(from) if !self.serves(from.ip()) => {
                tracing::debug!(%from, "refused a connection from beyond this network");
                Err(ConnectionDenied::new("from beyond this network"))
            }
            _ => Ok(()),
        }
    }

    fn handle_established_inbound_connection(
        &mut self,
        _: ConnectionId,
        _: PeerId,
        _: &Multiaddr,
        _: &Multiaddr,
    ) -> Result<dummy::ConnectionHandler, ConnectionDenied> {
        Ok(dummy::ConnectionHandler)
    }

    fn handle_established_outbound_connection(
        &mut self,
        _: ConnectionId,
        _: PeerId,
        _: &Multiaddr,
        _: Endpoint,
        _: PortUse,
    ) -> Result<dummy::ConnectionHandler, ConnectionDenied> {
        Ok(dummy::ConnectionHandler)
    }

    fn on_swarm_event(&mut self, _: FromSwarm) {}

    fn on_connection_handler_event(&mut self, _: PeerId, _: ConnectionId, _: Infallible) {}

    fn poll(&mut self, _: &mut Context<'_>) -> Poll<ToSwarm<Infallible, Infallible>> {
        Poll::Pending
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_near_or_named_addresses_are_served_unless_the_user_says_where_to_listen() {
        let admission = Admission::new(None, None);
        admission.set_adapters(&[Adapter::at(2, "2001:db8:1::7/64"), Adapter::at(2, "198.51.100.7/24")]);
        admission.name("2001:db8:9::1".parse().unwrap());
        admission.name("203.0.113.9".parse().unwrap());
        let serves = |admission: &Admission, ip: &str| admission.serves(ip.parse().unwrap());
        let near = ["10.9.9.9", "100.64.0.1", "198.51.100.9", "::1", "fe80::1", "fd00::1", "2001:db8:1::9"];
        for ip in near.into_iter().chain(["::ffff:10.9.9.9", "2001:db8:9::1", "203.0.113.9"]) {
            assert!(serves(&admission, ip), "{ip}");
        }
        let told = Admission::new(None, Some("[::]:27275".parse().unwrap()));
        for ip in ["2001:db8:2::9", "100.128.0.1", "203.0.113.8", "::ffff:203.0.113.8"] {
            assert!(!serves(&admission, ip) && serves(&told, ip), "{ip}");
        }
    }
}
