//! Where the pages are served, and by which names.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::http::uri::Authority;

use super::lock::lock;
use crate::text::Lang;

/// It never moves to a free one, since guests come back to the address that they know.
const DEFAULT_PORT: u16 = 27280;
const LOOK_UP_EVERY: Duration = Duration::from_secs(5);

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
}

pub(super) struct Site {
    bound: SocketAddr,
    name: Option<String>,
    pub(super) is_secure: bool,
    /// Whether the user has said where to serve, and so means whoever can reach that.
    pub(super) is_chosen: bool,
    /// The machine's best address, and when that was looked up. A laptop changes networks.
    best: Mutex<Option<(IpAddr, Instant)>>,
}

impl Site {
    pub(super) fn new(hosting: &Hosting, bound: SocketAddr) -> Site {
        let (name, is_secure) = (hosting.http_name.clone(), hosting.cert.is_some());
        Site { bound, name, is_secure, is_chosen: hosting.http.is_some(), best: Mutex::default() }
    }

    pub(super) fn scheme(&self) -> &'static str {
        if self.is_secure { "https" } else { "http" }
    }

    /// The address to tell others, up to its path.
    pub(super) fn origin(&self) -> String {
        match &self.name {
            Some(name) => format!("{}://{name}:{}", self.scheme(), self.bound.port()),
            None => format!("{}://{}", self.scheme(), SocketAddr::new(self.ip(), self.bound.port())),
        }
    }

    /// The address for a browser of the host's own, whose traffic the network mustn't read.
    pub(super) fn private_origin(&self) -> String {
        let own = match self.bound.ip() {
            _ if self.is_secure => return self.origin(),
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        format!("http://{}", SocketAddr::new(own, self.bound.port()))
    }

    /// Whether the network can't read a request with that `Host` header, from `remote` to `local`. One
    /// that uses the host's given name may have been passed on by a proxy on this machine.
    pub(super) fn is_private(&self, host: &str, remote: IpAddr, local: IpAddr) -> bool {
        self.is_secure || (remote == local && name_in(host).is_some_and(|name| is_address(&name, local)))
    }

    fn ip(&self) -> IpAddr {
        if !self.bound.ip().is_unspecified() {
            return self.bound.ip();
        }
        let mut best = lock(&self.best);
        best.take_if(|(_, at)| at.elapsed() > LOOK_UP_EVERY);
        let look_up = || {
            let ours = parlor_node::local_addresses().into_iter();
            let served = ours.into_iter().find(|ip| ip.is_ipv4() == self.bound.is_ipv4());
            (served.unwrap_or(Ipv4Addr::LOCALHOST.into()), Instant::now())
        };
        best.get_or_insert_with(look_up).0
    }

    /// Whether a `Host` header names this machine, on a connection that reached it at `local`. Any
    /// other name is some other site's, pointed here so that its script can read our pages.
    pub(super) fn is_ours(&self, host: &str, local: IpAddr) -> bool {
        name_in(host).is_some_and(|name| is_address(&name, local) || self.name == Some(name))
    }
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
        let site = Site::new(&hosting, hosting.socket_address());
        assert_eq!(site.origin(), "http://games.school:27280");
        let is_ours = |host, local: &str| site.is_ours(host, local.parse().unwrap());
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
        let site = Site::new(&hosting, hosting.socket_address());
        assert_eq!(site.private_origin(), "http://127.0.0.1:27280");
        let is_private = |host, remote: &str, local: &str| {
            site.is_private(host, remote.parse().unwrap(), local.parse().unwrap())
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
