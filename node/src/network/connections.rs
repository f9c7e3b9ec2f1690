//! Opening and closing connections, so that each node has one live link.

use std::collections::{BTreeSet, VecDeque};
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use libp2p::PeerId;
use libp2p::core::ConnectedPoint;
use libp2p::swarm::dial_opts::DialOpts;
use libp2p::swarm::{ConnectionId, DialError};
use parlor_protocol::NodeId;
use parlor_protocol::engine::io::Input;

use super::book::{OUTBOUND, Situation};
use super::frames::Frame;
use super::swarm::{multiaddr, node_id, peer_id, socket_address};
use super::{Network, News, is_dialable, listen};
use crate::Event;

const MAX_DIALS: usize = 64;
/// A connection younger than this may have crossed with another, and is never taken for dead.
const SETTLED: Duration = Duration::from_secs(6);

/// The connections to one node, and what waits to go to it.
#[derive(Default)]
pub(super) struct Link {
    connections: Vec<Connection>,
    pub(super) queue: VecDeque<Frame>,
    pub(super) in_flight: usize,
}

#[derive(Clone, Copy)]
struct Connection {
    id: ConnectionId,
    outbound: bool,
    since: Instant,
    /// Our address on it.
    ours: Option<IpAddr>,
}

/// The connection to let go of: the oldest, but first one to a node that we don't hear. A node
/// with no player stays a stranger, and would otherwise displace all the rest.
fn spare(
    connections: impl Iterator<Item = (NodeId, Connection)>,
    heard: &BTreeSet<NodeId>,
    now: Instant,
) -> Option<(NodeId, Connection)> {
    let tried = connections.filter(|(_, connection)| now > connection.since + 2 * SETTLED);
    tried.min_by_key(|(node, connection)| (heard.contains(node), connection.since))
}

impl Network {
    pub(crate) fn join(&mut self, address: SocketAddr) {
        self.joining.insert(address);
        if self.book.addresses_of_any(self.links.keys()).contains(&address) {
            self.joined(address, true);
        } else if !self.dial(address) {
            self.joined(address, false);
        }
    }

    fn joined(&mut self, address: SocketAddr, answered: bool) {
        if !self.joining.remove(&address) {
            return;
        }
        if answered {
            self.book.fix(address);
            if let Err(error) = self.folder.remember(address) {
                tracing::warn!(%error, "can't remember an address");
            }
        }
        self.news.push_back(News::Event(Event::Joined(address, answered)));
    }

    /// Dials whoever is at the address now, since a node that restarts has a new id.
    fn dial(&mut self, address: SocketAddr) -> bool {
        // From our listening port, two nodes that dial each other at once would often both fail.
        let options = DialOpts::unknown_peer_id().address(multiaddr(address)).allocate_new_port().build();
        let id = options.connection_id();
        let started =
            self.dialling.len() < MAX_DIALS && is_dialable(&address) && self.swarm.dial(options).is_ok();
        if started {
            self.dialling.insert(id, address);
        }
        started
    }

    /// Dials even beside an earlier attempt, which TCP may have backed off for seconds.
    pub(super) fn reach(&mut self, node: NodeId, addresses: Vec<SocketAddr>) {
        if !self.links.contains_key(&node) && !self.cut_off.contains_key(&node) {
            for address in
                BTreeSet::from_iter(self.book.addresses_of_any([&node]).into_iter().chain(addresses))
            {
                self.dial(address);
            }
        }
    }

    /// Dials what the book suggests, and lets a spare connection go.
    pub(crate) fn tend(&mut self, heard: &BTreeSet<NodeId>) {
        let now = Instant::now();
        self.cut_off.retain(|_, until| *until > now);
        let dialled = |(node, link): (&NodeId, &Link)| {
            let connection = link.connections.iter().find(|connection| connection.outbound)?;
            Some((*node, *connection))
        };
        let outbound: Vec<_> = self.links.iter().filter_map(dialled).collect();
        let taken = self.links.keys().chain(self.cut_off.keys()).copied();
        let situation = Situation {
            taken: taken.chain(node_id(*self.swarm.local_peer_id())).collect(),
            dialling: self.dialling.values().copied().collect(),
            outbound: outbound.len(),
            heard,
        };
        for address in self.book.choose(situation, now) {
            self.dial(address);
        }
        if outbound.len() > OUTBOUND + 2 {
            let loose = |(node, _): &(NodeId, _)| Some(*node) != self.pinned && !self.book.is_fixed(*node);
            if let Some((node, connection)) = spare(outbound.into_iter().filter(loose), heard, now) {
                self.close(peer_id(node), connection.id);
            }
        }
    }

    pub(super) fn on_established(&mut self, peer: PeerId, id: ConnectionId, ends: &ConnectedPoint) {
        let (now, dialled) = (Instant::now(), self.dialling.remove(&id));
        let node = node_id(peer);
        if let (Some(address), Some(node)) = (dialled, node) {
            tracing::debug!(%address, %node, "connected");
            self.book.answered(address, node, now);
            self.joined(address, true);
        }
        let Some(node) = node.filter(|node| !self.cut_off.contains_key(node)) else {
            self.swarm.close_connection(id);
            return;
        };
        let outbound = dialled.is_some();
        let existing = self.links.get(&node).map_or(Vec::new(), |link| link.connections.clone());
        if outbound && existing.iter().any(|older| older.outbound) {
            self.swarm.close_connection(id);
            return;
        }
        // A node dials us only when it has lost us, so what we still hold of it is dead.
        for older in existing.iter().filter(|older| !outbound && now > older.since + SETTLED) {
            self.close(peer, older.id);
        }
        let ours = match ends {
            ConnectedPoint::Listener { local_addr, .. } => socket_address(local_addr).map(|ours| ours.ip()),
            ConnectedPoint::Dialer { .. } => dialled.and_then(listen::source_towards),
        };
        let link = self.links.entry(node).or_default();
        link.connections.push(Connection { id, outbound, since: now, ours });
        if link.connections.len() == 1 {
            self.news.push_back(News::Input(Input::Connected(node)));
        }
    }

    pub(super) fn on_dial_failed(&mut self, id: ConnectionId, error: &DialError) {
        let Some(address) = self.dialling.remove(&id) else { return };
        tracing::debug!(%address, %error, "no answer");
        match (error, node_id(*self.swarm.local_peer_id())) {
            (DialError::LocalPeerId { .. }, Some(ours)) => self.book.answered(address, ours, Instant::now()),
            _ => self.book.failed(address, Instant::now()),
        }
        self.joined(address, false);
    }

    /// TCP keeps the connections of an address that we no longer have, though nothing can come.
    pub(super) fn close_all_from(&mut self, lost: IpAddr) {
        let all = self.links.iter().flat_map(|(node, link)| link.connections.iter().map(|one| (*node, *one)));
        for (node, dead) in Vec::from_iter(all.filter(|(_, connection)| connection.ours == Some(lost))) {
            self.close(peer_id(node), dead.id);
        }
    }

    pub(super) fn close(&mut self, peer: PeerId, id: ConnectionId) {
        self.swarm.close_connection(id);
        self.on_closed(peer, id);
    }

    pub(super) fn on_closed(&mut self, peer: PeerId, id: ConnectionId) {
        let Some(node) = node_id(peer) else { return };
        let Some(link) = self.links.get_mut(&node) else { return };
        link.connections.retain(|connection| connection.id != id);
        if link.connections.is_empty() {
            self.links.remove(&node);
            self.news.push_back(News::Input(Input::Disconnected(node)));
        }
    }

    /// Closes every connection to a node that the engine has already let go of.
    pub(super) fn hang_up(&mut self, node: NodeId) {
        for connection in self.links.remove(&node).into_iter().flat_map(|link| link.connections) {
            self.swarm.close_connection(connection.id);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_link_to_an_unheard_node_goes_first_once_it_has_had_time_to_speak() {
        let start = Instant::now();
        let at = |seconds: u8| start + Duration::from_secs(seconds.into());
        let made_at = |second: u8| {
            let id = ConnectionId::new_unchecked(second.into());
            (NodeId([second; 32]), Connection { id, outbound: true, since: at(second), ours: None })
        };
        let heard = [0, 1].map(|second| NodeId([second; 32])).into();
        let spare_at = |now| spare([1, 30, 0].map(made_at).into_iter(), &heard, at(now)).map(|it| it.0.0[0]);
        assert_eq!([5, 35, 60].map(spare_at), [None, Some(0), Some(30)]);
    }
}
