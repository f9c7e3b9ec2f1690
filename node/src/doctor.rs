//! Finds out why peers aren't found, by looking for them as a node does, one step at a time.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use libp2p::futures::StreamExt;
use libp2p::identity::Keypair;
use libp2p::swarm::SwarmEvent;
use libp2p::swarm::dial_opts::DialOpts;
use libp2p::{Swarm, mdns};
use socket2::{Domain, Socket, Type};
use tokio::time::timeout;

use crate::network::listen::{expand, free_address, is_dialable};
use crate::network::swarm::{self, Behaviour, BehaviourEvent, multiaddr, socket_address};
use crate::{DEFAULT_PORT, Error, Room};

const MDNS: (Ipv4Addr, u16) = (Ipv4Addr::new(224, 0, 0, 251), 5353);
/// Other nodes dial a newcomer within this time, if they can.
const LISTEN_FOR: Duration = Duration::from_secs(4);
const DIAL_FOR: Duration = Duration::from_secs(3);
const ECHO_WITHIN: Duration = Duration::from_millis(500);
const MAX_DIALS: usize = 16;

/// What an examination found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Findings {
    /// The addresses that other machines could reach this one at.
    pub addresses: Vec<IpAddr>,
    /// The port that a node would try first.
    pub port: u16,
    /// Why it couldn't have it.
    pub port_refused: Option<io::Error>,
    /// Whether this machine hears its own multicast. `None` if that wasn't tried.
    pub echo: Option<bool>,
    /// The other machines that mDNS showed.
    pub discovered: BTreeSet<IpAddr>,
    /// Whether any of them connected to us.
    pub called: bool,
    /// The nodes that we dialled, and whether each answered as Parlor in this room.
    pub dialled: BTreeMap<SocketAddr, bool>,
}

/// Listens, waits to be found, and then dials what it found and `peers`. It takes some seconds,
/// and touches no data folder.
pub fn examine(
    listen: Option<SocketAddr>,
    peers: &[SocketAddr],
    discovery: bool,
    room: Option<&Room>,
) -> Result<Findings, Error> {
    let wanted = listen.unwrap_or((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into());
    let (listening, port_refused) = match free_address(Some(wanted)) {
        Err(Error::Listen(_, error)) => (free_address(Some((wanted.ip(), 0).into()))?, Some(error)),
        free => (free?, None),
    };
    let addresses = expand(listening).into_iter().map(|address| address.ip());
    let addresses: Vec<_> = addresses.filter(|ip| !ip.is_loopback()).collect();
    let mut findings = Findings {
        echo: (discovery && !addresses.is_empty()).then(|| addresses.iter().any(|ip| echo(*ip).is_ok())),
        addresses,
        port: wanted.port(),
        port_refused,
        discovered: BTreeSet::new(),
        called: false,
        dialled: BTreeMap::new(),
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::Start)?;
    runtime.block_on(async {
        let mut swarm = swarm::build(&Keypair::generate_ed25519(), discovery, room);
        swarm
            .listen_on(multiaddr(listening))
            .map_err(|error| Error::Listen(listening, io::Error::other(error)))?;
        let mut found = Vec::from(peers);
        if discovery {
            drop(timeout(LISTEN_FOR, findings.listen(&mut swarm, &mut found)).await);
        }
        drop(timeout(DIAL_FOR, findings.dial(&mut swarm, found)).await);
        Ok(findings)
    })
}

impl Findings {
    fn is_elsewhere(&self, address: &SocketAddr) -> bool {
        is_dialable(address) && !address.ip().is_loopback() && !self.addresses.contains(&address.ip())
    }

    async fn listen(&mut self, swarm: &mut Swarm<Behaviour>, found: &mut Vec<SocketAddr>) {
        loop {
            match swarm.select_next_some().await {
                SwarmEvent::Behaviour(BehaviourEvent::Mdns(mdns::Event::Discovered(nodes))) => {
                    for address in nodes.iter().filter_map(|(_, address)| socket_address(address)) {
                        if self.is_elsewhere(&address) && !found[..].contains(&address) {
                            found.push(address);
                        }
                        self.discovered.extend(self.is_elsewhere(&address).then_some(address.ip()));
                    }
                }
                SwarmEvent::IncomingConnection { send_back_addr, .. } => {
                    self.called |=
                        socket_address(&send_back_addr).is_some_and(|from| self.is_elsewhere(&from));
                }
                _ => {}
            }
        }
    }

    async fn dial(&mut self, swarm: &mut Swarm<Behaviour>, addresses: Vec<SocketAddr>) {
        let mut pending = HashMap::new();
        for address in addresses.into_iter().take(MAX_DIALS) {
            self.dialled.insert(address, false);
            let options = DialOpts::unknown_peer_id().address(multiaddr(address)).allocate_new_port().build();
            let id = options.connection_id();
            pending.extend(swarm.dial(options).ok().map(|()| (id, address)));
        }
        while !pending.is_empty() {
            match swarm.select_next_some().await {
                SwarmEvent::ConnectionEstablished { connection_id, .. } => {
                    self.dialled.extend(pending.remove(&connection_id).map(|address| (address, true)));
                }
                SwarmEvent::OutgoingConnectionError { connection_id, .. } => {
                    _ = pending.remove(&connection_id)
                }
                _ => {}
            }
        }
    }
}

/// Sends an mDNS query with no question out of one interface, and waits to hear it. A firewall
/// on this machine stops that; the network can't.
fn echo(interface: IpAddr) -> io::Result<()> {
    let IpAddr::V4(interface) = interface else {
        return Err(io::ErrorKind::Unsupported.into());
    };
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    #[cfg(unix)]
    socket.set_reuse_port(true)?;
    socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, MDNS.1)).into())?;
    socket.join_multicast_v4(&MDNS.0, &interface)?;
    socket.set_multicast_if_v4(&interface)?;
    socket.set_multicast_loop_v4(true)?;
    socket.set_read_timeout(Some(ECHO_WITHIN))?;
    let socket = UdpSocket::from(socket);
    socket.send_to(&[0; 12], MDNS)?;
    let (mut heard, start) = ([0; 9000], Instant::now());
    while start.elapsed() < ECHO_WITHIN {
        if socket.recv_from(&mut heard)?.1.ip() == interface {
            return Ok(());
        }
    }
    Err(io::ErrorKind::TimedOut.into())
}
