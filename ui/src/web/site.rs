//! The options of hosting, and the names that the pages answer to.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use axum::http::uri::Authority;
use parlor_node::hosting::Site;

use crate::text::Lang;

/// It never moves to a free one, since guests come back to the address that they know.
const DEFAULT_PORT: u16 = 27280;

/// The options of hosting.
#[derive(Clone, Default, clap::Args)]
pub(crate) struct Hosting {
    #[arg(long, global = true, value_name = "IP:PORT")]
    pub(crate) http: Option<SocketAddr>,
    #[arg(long, global = true, value_name = "NAME")]
    pub(super) http_name: Option<String>,
    #[arg(long, global = true, value_name = "FILE", requires = "key")]
    pub(super) cert: Option<PathBuf>,
    #[arg(long, global = true, value_name = "FILE", requires = "cert")]
    pub(super) key: Option<PathBuf>,
}

pub(crate) fn host_name(lang: Lang, typed: &str) -> Result<String, String> {
    let name = typed.trim().to_ascii_lowercase();
    let is_bare = name.parse::<Authority>().is_ok_and(|authority| authority.host() == name);
    if is_bare { Ok(name) } else { Err(lang.not_a_host_name()) }
}

impl Hosting {
    /// IPv4 only, unless asked.
    pub(super) fn socket_address(&self) -> SocketAddr {
        self.http.unwrap_or((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into())
    }

    pub(super) fn site(&self, bound: SocketAddr) -> Site {
        Site::new(bound, self.http_name.clone(), self.cert.is_some(), self.http.is_some())
    }
}

/// Whether the network can't read a request with that `Host` header, from `remote` to `local`. One
/// that uses the host's given name may have been passed on by a proxy on this machine.
pub(super) fn is_private(site: &Site, host: &str, remote: IpAddr, local: IpAddr) -> bool {
    site.is_secure || (remote == local && name_in(host).is_some_and(|name| is_address(&name, local)))
}

/// Whether a `Host` header names this machine, on a connection that reached it at `local`. Any
/// other name is some other site's, pointed here so that its script can read our pages.
pub(super) fn is_ours(site: &Site, host: &str, local: IpAddr) -> bool {
    name_in(host).is_some_and(|name| is_address(&name, local) || site.name == Some(name))
}

/// A `Host` header without its port.
fn name_in(host: &str) -> Option<String> {
    let authority = host.parse::<Authority>().ok().filter(|_| !host.contains('@'))?;
    Some(authority.host().to_ascii_lowercase())
}

fn is_address(name: &str, address: IpAddr) -> bool {
    let ip = name.trim_start_matches('[').trim_end_matches(']').parse::<IpAddr>();
    ip == Ok(address) || (name == "localhost" && address.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_ours_by_the_address_that_was_reached_or_the_name_that_was_given() {
        let hosting = Hosting { http_name: host_name(Lang::En, " Games.School ").ok(), ..Hosting::default() };
        let site = hosting.site(hosting.socket_address());
        assert_eq!(site.origin(), "http://games.school:27280");
        let is_ours = |host, local: &str| is_ours(&site, host, local.parse().unwrap());
        for host in ["10.0.0.1:27280", "10.0.0.1", "GAMES.school:27280"] {
            assert!(is_ours(host, "10.0.0.1"), "{host}");
        }
        assert!(is_ours("localhost:27280", "127.0.0.1") && is_ours("[fd00::1]:27280", "fd00::1"));
        for host in ["10.0.0.2:27280", "localhost", "10.0.0.1.evil.example", "evil@10.0.0.1", "", "10.0.0.1/"]
        {
            assert!(!is_ours(host, "10.0.0.1"), "{host}");
        }
    }

    #[test]
    fn plain_http_is_private_only_from_this_machine_and_not_through_its_proxy() {
        let hosting = Hosting { http_name: host_name(Lang::En, "games.school").ok(), ..Hosting::default() };
        let site = hosting.site(hosting.socket_address());
        assert_eq!(site.private_origin(), "http://127.0.0.1:27280");
        let is_private = |host, remote: &str, local: &str| {
            is_private(&site, host, remote.parse().unwrap(), local.parse().unwrap())
        };
        assert!(is_private("localhost:27280", "127.0.0.1", "127.0.0.1"));
        assert!(is_private("10.0.0.1:27280", "10.0.0.1", "10.0.0.1"));
        assert!(!is_private("10.0.0.1:27280", "10.0.0.2", "10.0.0.1"));
        assert!(!is_private("games.school:27280", "127.0.0.1", "127.0.0.1"));
    }

    #[test]
    fn a_name_has_no_scheme_or_port() {
        for typed in ["http://games.school", "games.school:80", ""] {
            assert!(host_name(Lang::En, typed).is_err(), "{typed}");
        }
    }
}
