//! What a window shows to be let in.

use std::net::{IpAddr, Ipv4Addr};

use crate::guests::{Pass, Source};

#[derive(Clone)]
pub struct Ticket {
    /// A guest's, if it works from where this browser is.
    pub pass: Option<Pass>,
    /// That of the host's own browser, or of a device that they have let in. Nobody has checked it.
    pub host_pass: Option<Pass>,
    pub code: String,
    pub path: String,
    pub address: IpAddr,
    pub source: Source,
    /// Whether the network can't read what passes: it is HTTPS, or stays on the host's machine.
    pub is_private: bool,
}

impl Ticket {
    /// The terminal's, which is on the machine itself.
    pub(crate) fn of_terminal() -> Ticket {
        let (address, code, path) = (Ipv4Addr::LOCALHOST.into(), String::new(), String::new());
        let source = Source::Plain(address);
        Ticket { pass: None, host_pass: None, code, path, address, source, is_private: true }
    }
}
