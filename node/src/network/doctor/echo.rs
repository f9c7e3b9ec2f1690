//! Whether this machine hears its own multicast.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use socket2::{Domain, Socket, Type};

const MDNS: (Ipv4Addr, u16) = (Ipv4Addr::new(224, 0, 0, 251), 5353);
const ECHO_WITHIN: Duration = Duration::from_millis(500);

/// Sends an mDNS query with no question out of one interface, and waits to hear it. A firewall
/// on this machine stops that; the network can't.
pub(super) fn echo(interface: Ipv4Addr) -> io::Result<()> {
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
    let mut heard = [0; 9000];
    let start = Instant::now();
    while start.elapsed() < ECHO_WITHIN {
        if socket.recv_from(&mut heard)?.1.ip() == interface {
            return Ok(());
        }
    }
    Err(io::ErrorKind::TimedOut.into())
}
