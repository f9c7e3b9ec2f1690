//! This machine's adapters, and the addresses that they give a node.

use std::collections::BTreeSet;
use std::net::{IpAddr, SocketAddr};
use std::time::Instant;

use super::adapters::{self, Adapter, is_link_local};
use super::discovery::{Company, Outlook};
use super::links::Connection;
use super::listen::Listening;

pub(crate) struct Interfaces {
    pub(super) listening: Listening,
    /// The likeliest to reach a classmate first.
    pub(super) adapters: Vec<Adapter>,
    pub(super) listed_at: Instant,
    /// The adapters, by index, that another machine has been connected through.
    pub(super) proven: BTreeSet<u32>,
    /// Whether another machine has connected to this one.
    pub(crate) open: bool,
    /// Whether an adapter that leads to other machines is up. `None` until one has been.
    is_plugged_in: Option<bool>,
}

impl Interfaces {
    pub(crate) fn new(listening: Listening) -> Interfaces {
        let mut adapters = adapters::list().unwrap_or_default();
        let proven = BTreeSet::new();
        adapters::rank(&mut adapters, &proven);
        let mut interfaces = Interfaces {
            listening,
            adapters,
            listed_at: Instant::now(),
            proven,
            open: false,
            is_plugged_in: None,
        };
        interfaces.review_plug();
        interfaces
    }

    /// Whether this machine had a network, and has lost it.
    pub(super) fn is_unplugged(&self) -> bool {
        self.is_plugged_in == Some(false)
    }

    /// Gives whether [`Interfaces::is_unplugged`] has changed.
    pub(super) fn review_plug(&mut self) -> bool {
        let leads_to_others = |adapter: &Adapter| match self.proven.is_empty() {
            true => adapter.is_physical() && !adapter.ip().is_loopback(),
            false => adapter.up && self.proven.contains(&adapter.index),
        };
        let (was_unplugged, is_up) = (self.is_unplugged(), self.adapters.iter().any(leads_to_others));
        if is_up || self.is_plugged_in.is_some() {
            self.is_plugged_in = Some(is_up);
        }
        self.is_unplugged() != was_unplugged
    }

    pub(crate) fn adapters(&self) -> &[Adapter] {
        &self.adapters
    }

    pub(crate) fn addresses(&self) -> Vec<SocketAddr> {
        self.listening.addresses(&self.adapters)
    }

    /// The addresses worth telling others: loopback only if there is no other.
    pub(crate) fn advertised(&self) -> Vec<SocketAddr> {
        let (local, others): (Vec<_>, _) =
            self.addresses().into_iter().partition(|address| address.ip().is_loopback());
        if others.is_empty() { local } else { others }
    }

    pub(crate) fn is_ours(&self, ip: IpAddr) -> bool {
        ip.is_loopback() || self.adapters.iter().any(|adapter| adapter.ip() == ip)
    }

    pub(crate) fn note_caller(&mut self, from: SocketAddr) {
        self.open |= !self.is_ours(from.ip());
    }

    /// A link-local IPv6 address that names no adapter is taken to be on our first.
    pub(crate) fn with_zone(&self, mut address: SocketAddr) -> SocketAddr {
        if let SocketAddr::V6(bare) = &mut address
            && bare.scope_id() == 0
            && bare.ip().is_unicast_link_local()
            && let Some(first) = self.adapters.iter().find(|it| it.ip().is_ipv6() && is_link_local(it.ip()))
        {
            bare.set_scope_id(first.index);
        }
        address
    }

    /// What discovery needs to know, for a node that has found nobody yet.
    pub(crate) fn outlook(&self) -> Outlook {
        let mut adapters = self.listening.covered(&self.adapters);
        adapters.retain(|adapter| !adapter.ip().is_loopback());
        // A new ranking is no change to discovery.
        adapters.sort_by_key(|adapter| (adapter.index, adapter.network));
        Outlook { adapters, port: self.listening.port(), company: Company::Alone, bridge: false }
    }

    /// The adapter that a connection to another machine goes through.
    pub(super) fn adapter_of(&self, connection: &Connection) -> Option<&Adapter> {
        let elsewhere = !self.is_ours(connection.theirs()?.ip());
        self.adapters.iter().find(|adapter| elsewhere && Some(adapter.ip()) == connection.ours())
    }
}
