//! The address book: where nodes have been seen, and which to dial next.
//!
//! mDNS reports a node once, so redialling is up to us. A few outbound connections are enough
//! for gossip; beyond them a node is drawn now and then, and tried if it is a stranger, which is
//! how islands merge. Trying every stranger would have the whole LAN dial each newcomer, and
//! leave most nodes with only a few such hubs for neighbours.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use parlor_protocol::NodeId;
use rand::seq::SliceRandom;

/// The outbound connections that a node aims for.
pub(super) const OUTBOUND: usize = 6;
const MAX_ENTRIES: usize = 2048;
const DRAW_EVERY: Duration = Duration::from_secs(2);
/// A node with no player sends no presence, and is a stranger again this long after we met it.
const FAMILIAR_FOR: Duration = Duration::from_secs(60);
/// After this many failures in a row an address is tried only once a minute.
const PATIENCE: u32 = 30;

#[derive(Debug, Default)]
pub(super) struct Book {
    entries: BTreeMap<SocketAddr, Entry>,
    draw_at: Option<Instant>,
}

#[derive(Debug, Default)]
struct Entry {
    node: Option<NodeId>,
    /// Given by the user, so always kept connected.
    fixed: bool,
    failures: u32,
    not_before: Option<Instant>,
    met: Option<Instant>,
}

/// What the book needs to know to choose.
pub(super) struct Situation<'a> {
    /// Nodes that are connected or cut off, and our own.
    pub(super) taken: BTreeSet<NodeId>,
    pub(super) dialling: BTreeSet<SocketAddr>,
    pub(super) outbound: usize,
    /// Nodes whose gossip reaches us.
    pub(super) heard: &'a BTreeSet<NodeId>,
}

impl Book {
    fn entry(&mut self, address: SocketAddr) -> &mut Entry {
        if self.entries.len() >= MAX_ENTRIES && !self.entries.contains_key(&address) {
            let loose = self.entries.iter().filter(|(_, entry)| !entry.fixed);
            let worst = loose.max_by_key(|(_, entry)| (entry.failures, entry.met.is_none()));
            let worst = worst.map(|(address, _)| *address);
            worst.and_then(|address| self.entries.remove(&address));
        }
        self.entries.entry(address).or_default()
    }

    pub(super) fn learn(&mut self, address: SocketAddr, node: Option<NodeId>) {
        let entry = self.entry(address);
        if node.is_some() {
            let met = entry.met.filter(|_| entry.node == node);
            *entry = Entry { node, met, fixed: entry.fixed, ..Entry::default() };
        }
    }

    pub(super) fn fix(&mut self, address: SocketAddr) {
        self.entry(address).fixed = true;
    }

    pub(super) fn is_fixed(&self, node: NodeId) -> bool {
        self.entries.values().any(|entry| entry.fixed && entry.node == Some(node))
    }

    pub(super) fn addresses_of_any<'a>(
        &self,
        nodes: impl IntoIterator<Item = &'a NodeId>,
    ) -> Vec<SocketAddr> {
        let nodes = BTreeSet::from_iter(nodes);
        let known =
            self.entries.iter().filter(|(_, entry)| entry.node.is_some_and(|node| nodes.contains(&node)));
        known.map(|(address, _)| *address).collect()
    }

    pub(super) fn answered(&mut self, address: SocketAddr, node: NodeId, now: Instant) {
        let entry = self.entry(address);
        // The pause keeps a node that hangs up at once from being dialled in a loop.
        let not_before = Some(now + Duration::from_secs(1));
        *entry = Entry { node: Some(node), fixed: entry.fixed, failures: 0, not_before, met: Some(now) };
    }

    pub(super) fn failed(&mut self, address: SocketAddr, now: Instant) {
        if let Some(entry) = self.entries.get_mut(&address) {
            entry.failures += 1;
            let millis = match entry.failures {
                failures if entry.fixed => 250 * failures.min(8),
                failures @ ..PATIENCE => 1000 * failures.min(8),
                _ => 60_000,
            };
            entry.not_before = Some(now + Duration::from_millis(millis.into()));
        }
    }

    /// Our own link has changed, so old failures say nothing.
    pub(super) fn forgive(&mut self) {
        for entry in self.entries.values_mut() {
            (entry.failures, entry.not_before) = (0, None);
        }
    }

    /// The addresses to dial now.
    pub(super) fn choose(&mut self, situation: Situation<'_>, now: Instant) -> Vec<SocketAddr> {
        let Situation { mut taken, dialling, outbound, heard } = situation;
        taken.extend(dialling.iter().filter_map(|address| self.entries.get(address)?.node));
        let due = |(address, entry): &(&SocketAddr, &Entry)| {
            !dialling.contains(address) && entry.not_before.is_none_or(|time| time <= now)
        };
        let mut due: Vec<_> = self.entries.iter().filter(due).collect();
        due.shuffle(&mut rand::rng());
        due.sort_by_key(|(_, entry)| (!entry.fixed, entry.failures >= PATIENCE));
        // Dials to dead addresses take seconds, and mustn't keep the live ones waiting.
        let likely = |address: &&SocketAddr| {
            self.entries.get(address).is_some_and(|entry| entry.failures == 0 && entry.node.is_some())
        };
        let mut room = OUTBOUND.saturating_sub(outbound + dialling.iter().filter(likely).count());
        let mut draw = self.draw_at.is_none_or(|time| time <= now);
        let mut chosen = Vec::new();
        for (address, entry) in due {
            if entry.node.is_some_and(|node| taken.contains(&node)) {
                continue;
            }
            let familiar = entry.node.is_some_and(|node| heard.contains(&node))
                || entry.met.is_some_and(|met| now < met + FAMILIAR_FOR);
            if entry.fixed || room > 0 {
                room = room.saturating_sub(1);
            } else if std::mem::take(&mut draw) {
                self.draw_at = Some(now + DRAW_EVERY);
                if familiar {
                    continue;
                }
            } else {
                continue;
            }
            taken.extend(entry.node);
            chosen.push(*address);
        }
        chosen
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(n: u8) -> SocketAddr {
        ([10, 0, 0, n], 1).into()
    }

    fn book(nodes: u8) -> Book {
        let mut book = Book::default();
        (0..nodes).for_each(|n| book.learn(address(n), Some(NodeId([n; 32]))));
        book
    }

    fn choose(book: &mut Book, outbound: usize, heard: u8, now: Instant) -> Vec<SocketAddr> {
        let heard = &(0..heard).map(|n| NodeId([n; 32])).collect();
        book.choose(Situation { taken: [].into(), dialling: [].into(), outbound, heard }, now)
    }

    #[test]
    fn a_full_node_dials_only_strangers_and_slowly() {
        let (mut book, now) = (book(50), Instant::now());
        assert_eq!(choose(&mut book, 0, 50, now).len(), OUTBOUND);
        assert_eq!(choose(&mut book, OUTBOUND, 50, now + DRAW_EVERY), []);
        assert_eq!(choose(&mut book, OUTBOUND, 0, now + 2 * DRAW_EVERY).len(), 1);
        assert_eq!(choose(&mut book, OUTBOUND, 0, now + 2 * DRAW_EVERY), []);
    }

    #[test]
    fn few_of_a_crowd_dial_one_newcomer() {
        let dials =
            Vec::from_iter((0..1000).flat_map(|_| choose(&mut book(20), OUTBOUND, 19, Instant::now())));
        // Fifty are expected. Either bound fails less than once in 10^20 runs.
        assert!((1..150).contains(&dials.len()) && dials.iter().all(|to| *to == address(19)));
    }

    #[test]
    fn a_failed_address_is_tried_again_later_or_when_a_new_node_shows_there() {
        let (mut book, now) = (book(1), Instant::now());
        book.failed(address(0), now);
        assert_eq!(choose(&mut book, 0, 0, now), []);
        assert_eq!(choose(&mut book, 0, 0, now + Duration::from_secs(1)), [address(0)]);
        book.learn(address(0), Some(NodeId([9; 32])));
        assert_eq!(choose(&mut book, 0, 0, now), [address(0)]);
    }
}
