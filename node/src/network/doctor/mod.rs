//! Finds out why peers aren't found or reached, by looking for them as a node does, one step at a time.

mod echo;
mod reply;
mod visit;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use parlor_protocol::wire::Presence;
pub use reply::Reply;
use visit::Visit;

use crate::network::adapters::{Adapter, is_on_link, is_private};
use crate::network::discovery::Means;
use crate::network::listen::Listening;
use crate::{DEFAULT_PORT, Error, Room};

/// Other nodes dial a newcomer within this time, if they can.
const LISTEN_FOR: Duration = Duration::from_secs(3);
/// Machines that are found and dialled, and as many again of the players that those tell of.
const MAX_MACHINES: usize = 16;

/// What an examination found.
#[derive(Debug)]
pub struct Findings {
    /// The addresses that other machines could reach this one at, the likeliest first.
    pub addresses: Vec<IpAddr>,
    /// The port that a node would try first.
    pub port: u16,
    /// Why it couldn't have it.
    pub port_refused: Option<io::Error>,
    /// Whether this machine hears its own multicast. `None` if that wasn't tried.
    pub echo: Option<bool>,
    /// The other machines that mDNS showed.
    pub discovered: BTreeSet<IpAddr>,
    /// The other machines that probes showed.
    pub probed: BTreeSet<IpAddr>,
    /// Whether any of them connected to us.
    pub called: bool,
    /// The addresses that we dialled, with how each went.
    pub replies: BTreeMap<SocketAddr, Reply>,
    /// The players whom a lobby here would show, and whose machines we can't dial.
    pub unreached: Vec<Unreached>,
}

/// A player whose machine doesn't answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreached {
    /// The addresses that it says it has.
    pub addresses: Vec<SocketAddr>,
    /// What most likely keeps us from it.
    pub barrier: Barrier,
    /// A machine that relays for both of us.
    pub relay: Option<SocketAddr>,
}

/// What keeps one machine from dialling another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Barrier {
    /// Others can connect to it, and it is on our link: the network keeps the two apart.
    Isolation,
    /// Nobody has connected to it.
    Firewall,
    /// It is on another network, which no router leads to.
    OtherNetwork,
}

/// The port that a node would try first, or else any, with the reason why not.
fn listen_as_a_node(wanted: Option<SocketAddr>) -> Result<(Listening, Option<io::Error>), Error> {
    let on_port = |port| match wanted {
        Some(address) => Listening::at(SocketAddr::new(address.ip(), port)),
        None => Listening::everywhere(port),
    };
    match on_port(wanted.map_or(DEFAULT_PORT, |address| address.port())) {
        Err(Error::Listen(_, error)) => Ok((on_port(0)?, Some(error))),
        free => Ok((free?, None)),
    }
}

/// Listens, waits to be found, and then dials what it found and `peers`, and the players that those
/// tell of. It takes some seconds, and touches no data folder.
pub fn examine(
    listen: Option<SocketAddr>,
    peers: &[SocketAddr],
    discovery: bool,
    room: Option<&Room>,
) -> Result<Findings, Error> {
    let (listening, port_refused) = listen_as_a_node(listen)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::Start)?;
    runtime.block_on(async {
        let mut visit = Visit::start(listening, listen, room)?;
        let addresses = visit.interfaces.addresses().into_iter().map(|address| address.ip());
        let addresses = Vec::from_iter(addresses.filter(|ip| !ip.is_loopback()));
        let echo = if discovery { hears_itself(&addresses) } else { None };
        if discovery {
            visit.discover(LISTEN_FOR).await?;
        }
        let first = peers.iter().copied().chain(visit.one_address_each().into_iter().take(MAX_MACHINES));
        let replies = visit.dial(first.collect()).await;
        let strangers = visit.players.values().filter(|player| !visit.has_dialled(player.node));
        let strangers = Vec::from_iter(strangers.take(MAX_MACHINES).cloned());
        let untried =
            strangers.iter().flat_map(Presence::socket_addresses).filter(|it| !replies.contains_key(it));
        visit.dial(untried.collect()).await;
        let was_tried = |player: &&Presence| {
            strangers.iter().any(|stranger| stranger.node == player.node)
                || player.socket_addresses().iter().any(|address| replies.contains_key(address))
        };
        let unreached = visit.players.values().filter(|player| !visit.has_dialled(player.node));
        let unreached = unreached.filter(was_tried).map(|player| explain(&visit, player)).collect();
        Ok(Findings {
            addresses,
            port: listen.map_or(DEFAULT_PORT, |address| address.port()),
            port_refused,
            echo,
            discovered: visit.found_by(|means| means == Means::Mdns),
            probed: visit.found_by(|means| means != Means::Mdns),
            called: visit.interfaces.open,
            replies,
            unreached,
        })
    })
}

/// mDNS is IPv4 only here, so without that there is nothing to try.
fn hears_itself(addresses: &[IpAddr]) -> Option<bool> {
    let ipv4 = Vec::from_iter(addresses.iter().filter_map(|ip| match ip {
        IpAddr::V4(ip) => Some(*ip),
        IpAddr::V6(_) => None,
    }));
    (!ipv4.is_empty()).then(|| ipv4.iter().any(|ip| echo::echo(*ip).is_ok()))
}

fn explain(visit: &Visit, player: &Presence) -> Unreached {
    let addresses = player.socket_addresses();
    let relay = player.route.relays.iter().find_map(|relay| visit.relay_at(relay.node));
    let on_link = seems_on_link(visit.interfaces.adapters(), &addresses, relay);
    let barrier = match (on_link, player.route.open) {
        (false, _) => Barrier::OtherNetwork,
        (true, true) => Barrier::Isolation,
        (true, false) => Barrier::Firewall,
    };
    Unreached { addresses, barrier, relay }
}

/// Private ranges repeat: in every home, and on every machine that has Docker or VirtualBox.
fn seems_on_link(adapters: &[Adapter], addresses: &[SocketAddr], relay: Option<SocketAddr>) -> bool {
    let physical = Vec::from_iter(adapters.iter().filter(|adapter| adapter.is_physical()).cloned());
    let across_the_internet =
        relay.is_some_and(|relay| !is_private(relay.ip()) && !is_on_link(&physical, relay.ip()));
    addresses.iter().map(SocketAddr::ip).any(|ip| {
        let is_ours = adapters.iter().any(|adapter| adapter.ip() == ip);
        is_on_link(&physical, ip) && !is_ours && !(across_the_internet && is_private(ip))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_private_range_in_another_home_is_not_our_link() {
        let ours = [Adapter::at(2, "192.168.1.7/24")];
        let at = |ip: &str| SocketAddr::new(ip.parse().unwrap(), DEFAULT_PORT);
        assert!(seems_on_link(&ours, &[at("192.168.1.8")], Some(at("10.0.0.1"))));
        assert!(!seems_on_link(&ours, &[at("192.168.1.8")], Some(at("203.0.113.1"))));
        assert!(!seems_on_link(&ours, &[at("192.168.1.7")], None));
    }
}
