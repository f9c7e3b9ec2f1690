//! Following this machine's adapters as they come and go.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use parlor_protocol::engine::io::Input;

use super::adapters::{self, Adapter};
use super::book::OUTBOUND;
use super::discovery::{Company, Outlook};
use super::{Network, News};
use crate::Event;

/// How often a node that is alone looks for new adapters. On Windows and macOS libp2p doesn't report
/// one that has only link-local addresses, as a cable between two laptops has.
const LIST_EVERY: Duration = Duration::from_secs(5);

/// Listing them can take tens of milliseconds on Windows, so they are checked no more often than this.
const CHECK_EVERY: Duration = Duration::from_millis(900);

/// Whether these adapters are on more than one network.
fn span_networks(adapters: &[&Adapter]) -> bool {
    let apart =
        |one: &Adapter, other: &Adapter| one.index != other.index && !one.network.contains(&other.ip());
    adapters.iter().any(|one| adapters.iter().any(|other| apart(one, other)))
}

impl Network {
    /// Looks whether a cable has been pulled, which leaves the adapter's address and so raises no event.
    pub(crate) fn check_adapters(&mut self) {
        if self.interfaces.listed_at.elapsed() >= CHECK_EVERY {
            self.on_adapters_changed();
        }
    }

    fn tell_of_plug(&mut self) {
        if self.interfaces.review_plug() {
            self.tell(Input::Unplugged(self.interfaces.is_unplugged()));
        }
    }

    pub(super) fn on_adapters_changed(&mut self) {
        self.interfaces.listed_at = Instant::now();
        let Ok(listed) = adapters::list() else { return };
        let shown = self.interfaces.addresses();
        let before = std::mem::replace(&mut self.interfaces.adapters, listed);
        for lost in before.iter().map(Adapter::ip) {
            if !self.interfaces.is_ours(lost) {
                self.close_all_from(lost);
            }
        }
        self.admission.set_adapters(&self.interfaces.adapters);
        self.tell_of_plug();
        if self.rank_addresses(&shown) {
            // This may be another network, where old failures and an open firewall say nothing.
            self.interfaces.open &= shown.iter().all(|address| self.interfaces.is_ours(address.ip()));
            self.book.forgive();
        }
        self.tend_soon();
    }

    /// Tells everyone if our addresses are no longer those shown, and gives whether it did.
    fn rank_addresses(&mut self, shown: &[SocketAddr]) -> bool {
        adapters::rank(&mut self.interfaces.adapters, &self.interfaces.proven);
        let addresses = self.interfaces.addresses();
        if addresses == shown {
            return false;
        }
        tracing::info!(?addresses, "our addresses changed");
        self.tell(Input::Addresses(self.interfaces.advertised()));
        self.news.push_back(News::Event(Event::Addresses(addresses)));
        true
    }

    /// Learns from our connections which adapters lead to other machines, and tells discovery.
    pub(super) fn tend_interfaces(&mut self) {
        if self.links.is_empty() && self.interfaces.listed_at.elapsed() >= LIST_EVERY {
            self.on_adapters_changed();
        } else if self.interfaces.is_unplugged() {
            self.check_adapters();
        }
        let connections = self.links.values().flat_map(|link| &link.connections);
        let mut used =
            Vec::from_iter(connections.filter_map(|connection| self.interfaces.adapter_of(connection)));
        used.sort_by_key(|adapter| adapter.network);
        used.dedup();
        let company = match self.neighbours().count() {
            0 => Company::Alone,
            1..OUTBOUND => Company::Few,
            _ => Company::Enough,
        };
        if let Some(discovery) = &self.discovery {
            discovery.update(Outlook { company, bridge: span_networks(&used), ..self.interfaces.outlook() });
        }
        let used = BTreeSet::from_iter(used.iter().map(|adapter| adapter.index));
        if !used.is_subset(&self.interfaces.proven) {
            self.interfaces.proven.extend(used);
            self.rank_addresses(&self.interfaces.addresses());
            self.tell_of_plug();
        }
    }
}
