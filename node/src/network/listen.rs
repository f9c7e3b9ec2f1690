//! Choosing a port, and naming the addresses that it is reachable at.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, UdpSocket};

use crate::{DEFAULT_PORT, Error};

/// An address that is free to listen on. libp2p would share a taken port without a word.
pub(crate) fn free_address(wanted: Option<SocketAddr>) -> Result<SocketAddr, Error> {
    let probe = |address: SocketAddr| {
        let bound = TcpListener::bind(address).and_then(|listener| listener.local_addr());
        bound.map_err(|error| Error::Listen(address, error))
    };
    match wanted {
        Some(address) => probe(address),
        None => probe((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into())
            .or_else(|_| probe((Ipv4Addr::UNSPECIFIED, 0).into())),
    }
}

/// The addresses behind a listening one, the likeliest to reach a classmate first.
pub(crate) fn expand(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| interface.ip().is_ipv4() == listening.is_ipv4());
    interfaces.sort_by_key(|interface| {
        let private = matches!(interface.ip(), IpAddr::V4(ip) if ip.is_private());
        (interface.is_loopback(), !interface.is_oper_up(), interface.is_link_local(), !private)
    });
    interfaces.iter().map(|interface| (interface.ip(), listening.port()).into()).collect()
}

/// Which of our addresses the system uses to reach that one. Asking sends nothing.
pub(super) fn source_towards(remote: SocketAddr) -> Option<IpAddr> {
    let any: IpAddr =
        if remote.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).ok()?;
    Some(socket.connect(remote).and_then(|()| socket.local_addr()).ok()?.ip())
}

/// Whether one machine could be at that address.
pub(crate) fn is_dialable(address: &SocketAddr) -> bool {
    let ip = address.ip();
    address.port() != 0 && !ip.is_unspecified() && !ip.is_multicast() && ip != Ipv4Addr::BROADCAST
}
