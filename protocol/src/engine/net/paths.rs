//! How others can reach this node, and what stands in the way when we can't reach one.

use std::net::SocketAddr;
use std::time::Duration;

use super::dial_back::DialBack;
use super::peers::Peers;
use super::presences::Seen;
use crate::engine::event::Obstacle;
use crate::engine::io::Path;
use crate::limits::MAX_ADDRESSES;
use crate::wire::Route;

#[derive(Debug, Default)]
pub(in crate::engine) struct Paths {
    addresses: Vec<SocketAddr>,
    route: Route,
    version: u64,
}

impl Paths {
    pub(in crate::engine) fn addresses(&self) -> &[SocketAddr] {
        &self.addresses
    }

    pub(in crate::engine) fn route(&self) -> &Route {
        &self.route
    }

    /// Rises with each change that is worth a new presence.
    pub(in crate::engine) fn version(&self) -> u64 {
        self.version
    }

    pub(super) fn set_addresses(&mut self, mut addresses: Vec<SocketAddr>) {
        addresses.truncate(MAX_ADDRESSES);
        self.addresses = addresses;
        self.version += 1;
    }

    /// A lost relay isn't worth a presence, which the whole LAN pays for: whoever dials tries them all.
    pub(super) fn set_route(&mut self, route: Route) {
        let gains_relay = route.relays.iter().any(|relay| !self.route.relays.contains(relay));
        if gains_relay || route.open != self.route.open {
            self.version += 1;
        }
        self.route = route;
    }

    /// Why a node that we have been dialling for seconds isn't connected.
    pub(super) fn obstacle(
        &self,
        peers: &Peers,
        dials: &DialBack,
        seen: Option<&Seen>,
        now: Duration,
    ) -> Obstacle {
        if peers.by(Path::Direct).next().is_none() {
            return Obstacle::Alone;
        }
        let Some(seen) = seen.filter(|seen| seen.is_alive(now)) else { return Obstacle::Silent };
        let theirs = &seen.presence.route;
        if dials.was_refused(seen.presence.node) {
            Obstacle::RelayRefuses
        } else if theirs.relays.iter().any(|relay| peers.is_neighbour(relay.node)) {
            Obstacle::Silent
        } else if self.route.refused || theirs.refused {
            Obstacle::RelayRefuses
        } else {
            Obstacle::NoRelay
        }
    }
}
