//! Where the pages are served, and by which names.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::lock::lock;

const LOOK_UP_EVERY: Duration = Duration::from_secs(5);

pub struct Site {
    pub bound: SocketAddr,
    /// The name that the host has given the machine.
    pub name: Option<String>,
    pub is_secure: bool,
    /// Whether the user has said where to serve, and so means whoever can reach that.
    pub is_chosen: bool,
    /// The machine's best address, and when that was looked up. A laptop changes networks.
    best: Mutex<Option<(IpAddr, Instant)>>,
}

impl Site {
    pub fn new(bound: SocketAddr, name: Option<String>, is_secure: bool, is_chosen: bool) -> Site {
        Site { bound, name, is_secure, is_chosen, best: Mutex::default() }
    }

    pub fn scheme(&self) -> &'static str {
        if self.is_secure { "https" } else { "http" }
    }

    /// The address to tell others, up to its path.
    pub fn origin(&self) -> String {
        match &self.name {
            Some(name) => format!("{}://{name}:{}", self.scheme(), self.bound.port()),
            None => format!("{}://{}", self.scheme(), SocketAddr::new(self.ip(), self.bound.port())),
        }
    }

    /// The address for a browser of the host's own, whose traffic the network mustn't read.
    pub fn private_origin(&self) -> String {
        let own = match self.bound.ip() {
            _ if self.is_secure => return self.origin(),
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        format!("http://{}", SocketAddr::new(own, self.bound.port()))
    }

    fn ip(&self) -> IpAddr {
        if !self.bound.ip().is_unspecified() {
            return self.bound.ip();
        }
        let mut best = lock(&self.best);
        best.take_if(|(_, at)| at.elapsed() > LOOK_UP_EVERY);
        let look_up = || {
            let ours = crate::local_addresses().into_iter();
            let served = ours.into_iter().find(|ip| ip.is_ipv4() == self.bound.is_ipv4());
            (served.unwrap_or(Ipv4Addr::LOCALHOST.into()), Instant::now())
        };
        best.get_or_insert_with(look_up).0
    }
}
