//! The machines whose probes name another protocol. None of them can be played with, so the user is told.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use parlor_protocol::PROTOCOL;

/// A node probes about once a minute at the least.
const REMEMBERED_FOR: Duration = Duration::from_secs(150);
const MAX_MACHINES: usize = 64;

/// A machine that runs a Parlor with another protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OtherVersion {
    pub ip: IpAddr,
    /// Whether it is this machine that needs the update.
    pub is_newer: bool,
}

impl OtherVersion {
    pub(crate) fn of(ip: IpAddr, protocol: u8) -> Option<OtherVersion> {
        (protocol != PROTOCOL).then_some(OtherVersion { ip, is_newer: protocol > PROTOCOL })
    }
}

#[derive(Default)]
pub(super) struct OtherVersions {
    heard: BTreeMap<SocketAddr, (OtherVersion, Instant)>,
    told: Vec<OtherVersion>,
}

impl OtherVersions {
    /// A machine that has been updated is forgotten at its first probe.
    pub(super) fn note(&mut self, address: SocketAddr, protocol: u8, now: Instant) {
        self.heard.remove(&address);
        if let Some(other) = OtherVersion::of(address.ip(), protocol)
            && self.heard.len() < MAX_MACHINES
        {
            self.heard.insert(address, (other, now));
        }
    }

    /// All of them, if they have changed since this was last called.
    pub(super) fn take_news(&mut self, now: Instant) -> Option<Vec<OtherVersion>> {
        self.heard.retain(|_, (_, at)| now < *at + REMEMBERED_FOR);
        let mut all = Vec::from_iter(self.heard.values().map(|(other, _)| *other));
        // A machine probes from an address of each family, and people know the first.
        if all.iter().any(|other| other.ip.is_ipv4()) {
            all.retain(|other| other.ip.is_ipv4());
        }
        all.dedup();
        (std::mem::replace(&mut self.told, all.clone()) != all).then_some(all)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_is_named_once_and_until_it_is_updated_or_gone() {
        let (mut versions, now) = (OtherVersions::default(), Instant::now());
        let [old, new] = [1, 2].map(|host| SocketAddr::from(([10, 0, 0, host], 27275)));
        let named = |address: SocketAddr, is_newer| OtherVersion { ip: address.ip(), is_newer };
        versions.note(old, PROTOCOL - 1, now);
        versions.note("[fe80::1]:27275".parse().unwrap(), PROTOCOL - 1, now);
        versions.note(new, PROTOCOL + 1, now);
        assert_eq!(versions.take_news(now), Some(vec![named(old, false), named(new, true)]));
        versions.note(new, PROTOCOL + 1, now);
        assert_eq!(versions.take_news(now), None);
        versions.note(old, PROTOCOL, now);
        assert_eq!(versions.take_news(now), Some(vec![named(new, true)]));
        assert_eq!(versions.take_news(now + REMEMBERED_FOR), Some(vec![]));
    }
}
