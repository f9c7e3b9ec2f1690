//! Reading the address of a machine, as people type it.

use std::net::{IpAddr, Ipv6Addr, SocketAddr, SocketAddrV6, ToSocketAddrs};

use crate::network::is_dialable;
use crate::{DEFAULT_PORT, Error};

/// Reads `HOST[:PORT]`. A host name is looked up, which can take seconds.
///
/// An IPv6 address may have a zone, as in `fe80::1%eth0`, and takes brackets before a port.
pub fn resolve(text: &str) -> Result<SocketAddr, Error> {
    resolve_with(text.trim(), look_up)
}

/// Asks the system, which knows its interfaces' names as well as hosts'. IPv4 is preferred.
fn look_up(host: &str, port: u16) -> Option<SocketAddr> {
    (host, port).to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6)
}

fn shortened(text: &str) -> String {
    text.chars().take(80).collect()
}

fn resolve_with(text: &str, look_up: impl Fn(&str, u16) -> Option<SocketAddr>) -> Result<SocketAddr, Error> {
    let malformed = || Error::Address(shortened(text));
    let (host, port) = split_port(text).ok_or_else(malformed)?;
    let address = if let Ok(ip) = host.parse::<IpAddr>() {
        SocketAddr::new(ip, port)
    } else if let Some((ip, zone)) = with_zone(host) {
        match zone.parse() {
            Ok(index) => SocketAddrV6::new(ip, port, 0, index).into(),
            Err(_) => look_up(host, port).ok_or_else(|| Error::InterfaceNotFound(shortened(zone)))?,
        }
    } else if is_host_name(host) {
        look_up(host, port).ok_or_else(|| Error::HostNotFound(shortened(host)))?
    } else {
        return Err(malformed());
    };
    Some(address).filter(is_dialable).ok_or_else(malformed)
}

/// The host, without any brackets, and the port.
fn split_port(text: &str) -> Option<(&str, u16)> {
    if let Some(bracketed) = text.strip_prefix('[') {
        let (host, rest) = bracketed.split_once(']')?;
        let port = if rest.is_empty() { DEFAULT_PORT } else { rest.strip_prefix(':')?.parse().ok()? };
        return is_ipv6(host).then_some((host, port));
    }
    match text.rsplit_once(':') {
        // With no brackets, what could be the last group of an IPv6 address is that, and no port.
        Some((host, port)) if !is_ipv6(text) && !host.ends_with(':') => Some((host, port.parse().ok()?)),
        _ => Some((text, DEFAULT_PORT)),
    }
}

fn is_ipv6(host: &str) -> bool {
    host.parse::<Ipv6Addr>().is_ok() || with_zone(host).is_some()
}

fn with_zone(host: &str) -> Option<(Ipv6Addr, &str)> {
    let (ip, zone) = host.split_once('%')?;
    let ip = ip.parse().ok()?;
    (!zone.is_empty() && !zone.contains(':')).then_some((ip, zone))
}

/// It needs a letter, since the system would read a mistyped "10.0.5" as 10.0.0.5.
fn is_host_name(host: &str) -> bool {
    host.contains(char::is_alphabetic) && host.chars().all(|c| c.is_alphanumeric() || "-._".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On a system that knows one host and one interface.
    fn read(text: &str) -> Result<String, Error> {
        let look_up = |host: &str, port| match host {
            "may-07" => Some(SocketAddr::from(([10, 0, 0, 7], port))),
            "fe80::1%eth0" => format!("[fe80::1%2]:{port}").parse().ok(),
            _ => None,
        };
        resolve_with(text, look_up).map(|address| address.to_string())
    }

    #[test]
    fn an_address_may_leave_out_its_port_and_its_brackets() {
        for (typed, meant) in [
            ("10.0.0.5", "10.0.0.5:27275"),
            ("10.0.0.5:80", "10.0.0.5:80"),
            ("may-07", "10.0.0.7:27275"),
            ("may-07:80", "10.0.0.7:80"),
            ("::1", "[::1]:27275"),
            ("[::1]", "[::1]:27275"),
            ("[FD00::5]:7777", "[fd00::5]:7777"),
            ("fd00::5:7777", "[fd00::5:7777]:27275"),
            ("fd00::5:27275", "[fd00::5]:27275"),
            ("fd00:0:0:0:0:0:0:5:7777", "[fd00::5]:7777"),
            ("fe80::1%3", "[fe80::1%3]:27275"),
            ("[fe80::1%3]:7777", "[fe80::1%3]:7777"),
            ("fe80::1%eth0", "[fe80::1%2]:27275"),
            ("[fe80::1%eth0]", "[fe80::1%2]:27275"),
            ("[fe80::1%eth0]:7777", "[fe80::1%2]:7777"),
            ("fe80::1%eth0:7777", "[fe80::1%2]:7777"),
        ] {
            assert_eq!(read(typed).unwrap(), meant, "{typed}");
        }
        assert_eq!(resolve(" 10.0.0.5 ").unwrap().to_string(), "10.0.0.5:27275");
    }

    #[test]
    fn what_names_no_machine_is_not_looked_up() {
        let ipv4 = ["", "10.0.5", "10.0.0.5:0", "10.0.0.5:99999", "0.0.0.0", "224.0.0.1", "10.0.0.5%3"];
        let ipv6 = ["::", "ff02::1", "[::1", "[::1]80", "[::1]:", "[]", "fe80::1%", "fe80:::1", "[10.0.0.5]"];
        for bad in ipv4.into_iter().chain(ipv6).chain(["two words", "[may-07]", "may-07:port"]) {
            assert!(matches!(read(bad), Err(Error::Address(text)) if text == bad), "{bad}");
        }
    }

    #[test]
    fn a_name_that_nothing_has_is_said_to_be_unknown() {
        assert!(matches!(read("may-70:80"), Err(Error::HostNotFound(name)) if name == "may-70"));
        assert!(matches!(read("máy7"), Err(Error::HostNotFound(name)) if name == "máy7"));
        assert!(matches!(read("[fe80::1%wifi]:80"), Err(Error::InterfaceNotFound(name)) if name == "wifi"));
    }
}
