//! The address book: where nodes have been seen, and which to dial next.
//!
//! Discovery reports a node now and then, so redialling is up to us. A few outbound connections are
//! enough for gossip; beyond them a node is drawn now and then, and tried if it is a stranger, which
//! is how islands merge. Trying every stranger would have the whole LAN dial each newcomer, and
//! leave most nodes with only a few such hubs for neighbours.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use parlor_protocol::NodeId;
use rand::seq::SliceRandom;

use super::discovery::{Found, Means};

/// The outbound connections that a node aims for.
pub(super) const OUTBOUND: usize = 6;
/// The machines on two networks that a node stays connected to, beside those.
const MAX_BRIDGES: usize = 4;
const MAX_ENTRIES: usize = 2048;
const DRAW_EVERY: Duration = Duration::from_secs(2);
/// A node with no player sends no presence, and is a stranger again this long after we met it.
const FAMILIAR_FOR: Duration = Duration::from_secs(60);
/// After this many failures in a row an address is tried only once a minute.
const PATIENCE: u32 = 30;
/// The longest wait to dial again a node that has just been discovered again.
const SOON: Duration = Duration::from_secs(8);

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
    /// Whether it says that it joins two networks, whose players can meet only through it.
    bridge: bool,
    /// Known only from a presence. Behind firewalls or on isolated Wi-Fi that is the whole class,
    /// and none of them will ever answer.
    hearsay: bool,
    failures: u32,
    not_before: Option<Instant>,
    met: Option<Instant>,
}

/// What the book needs to know to choose.
pub(super) struct Situation<'a> {
    /// Nodes that are neighbours or cut off, and our own.
    pub(super) taken: BTreeSet<NodeId>,
    pub(super) dialling: BTreeSet<SocketAddr>,
    /// The outbound connections that we have, or may have in a moment.
    pub(super) outbound: usize,
    /// Nodes whose gossip reaches us.
    pub(super) heard: &'a BTreeSet<NodeId>,
}

impl Entry {
    fn wait_after_failure(&self) -> Duration {
        match self.failures {
            failures if self.fixed => Duration::from_millis(250) * failures.min(8),
            failures if self.hearsay => Duration::from_secs(3) * 4_u32.pow(failures.min(4)),
            failures @ ..PATIENCE => SOON.min(Duration::from_secs(1) * failures),
            _ => Duration::from_secs(60),
        }
    }

    fn is_familiar(&self, heard: &BTreeSet<NodeId>, now: Instant) -> bool {
        self.node.is_some_and(|node| heard.contains(&node))
            || self.met.is_some_and(|met| now < met + FAMILIAR_FOR)
    }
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

    /// Notes an address at which some node answered in an earlier run.
    pub(super) fn recall(&mut self, address: SocketAddr) {
        self.entry(address);
    }

    /// Notes an address from a presence.
    pub(super) fn hear_of(&mut self, address: SocketAddr, node: NodeId) {
        let hearsay = self.entries.get(&address).is_none_or(|entry| entry.hearsay);
        let entry = self.entry(address);
        if entry.node != Some(node) {
            *entry = Entry { node: Some(node), fixed: entry.fixed, hearsay, ..Entry::default() };
        }
    }

    /// Notes a node that has shown itself, and gives whether that is news. One in another room shows
    /// itself every few seconds, and isn't dialled each time.
    pub(super) fn discover(&mut self, found: &Found, now: Instant) -> bool {
        let entry = self.entry(found.address);
        let news = entry.node != Some(found.node) || entry.hearsay;
        if news {
            *entry = Entry { node: Some(found.node), fixed: entry.fixed, ..Entry::default() };
        }
        entry.failures = entry.failures.min(PATIENCE - 1);
        entry.not_before = entry.not_before.min(Some(now + SOON));
        if let Means::Probe { bridge, .. } = found.means {
            entry.bridge = bridge;
        }
        news
    }

    pub(super) fn fix(&mut self, address: SocketAddr) {
        self.entry(address).fixed = true;
    }

    /// The nodes to stay connected to, whatever other neighbours we have.
    pub(super) fn kept(&self) -> BTreeSet<NodeId> {
        let fixed = self.entries.values().filter(|entry| entry.fixed).filter_map(|entry| entry.node);
        let bridges = self.entries.values().filter(|entry| entry.bridge && entry.failures < PATIENCE);
        let mut bridges = Vec::from_iter(bridges.map(|entry| (entry.failures, entry.node)));
        bridges.sort();
        bridges.dedup();
        fixed.chain(bridges.into_iter().filter_map(|(_, node)| node).take(MAX_BRIDGES)).collect()
    }

    pub(super) fn node_at(&self, address: SocketAddr) -> Option<NodeId> {
        self.entries.get(&address)?.node
    }

    pub(super) fn addresses_of(&self, node: NodeId) -> impl Iterator<Item = SocketAddr> {
        self.entries.iter().filter(move |(_, entry)| entry.node == Some(node)).map(|(address, _)| *address)
    }

    pub(super) fn answered(&mut self, address: SocketAddr, node: NodeId, now: Instant) {
        let entry = self.entry(address);
        entry.bridge &= entry.node == Some(node);
        entry.node = Some(node);
        entry.hearsay = false;
        entry.failures = 0;
        entry.met = Some(now);
        // The pause keeps a node that hangs up at once from being dialled in a loop.
        entry.not_before = Some(now + Duration::from_secs(1));
    }

    pub(super) fn failed(&mut self, address: SocketAddr, now: Instant) {
        if let Some(entry) = self.entries.get_mut(&address) {
            entry.failures = entry.failures.saturating_add(1);
            entry.not_before = Some(now + entry.wait_after_failure());
        }
    }

    /// Our own link has changed, so old failures say nothing.
    pub(super) fn forgive(&mut self) {
        for entry in self.entries.values_mut() {
            entry.failures = 0;
            entry.not_before = None;
        }
    }

    /// The entries that may be dialled now, shuffled. A node's IPv6 addresses wait until its IPv4
    /// one has failed, so that it is never dialled twice at once.
    fn due(&self, dialling: &BTreeSet<SocketAddr>, now: Instant) -> Vec<(&SocketAddr, &Entry)> {
        let sound = self.entries.iter().filter(|(address, entry)| address.is_ipv4() && entry.failures == 0);
        let on_ipv4 = BTreeSet::from_iter(sound.filter_map(|(_, entry)| entry.node));
        let mut due = Vec::from_iter(self.entries.iter().filter(|(address, entry)| {
            let second_best = address.is_ipv6() && entry.node.is_some_and(|node| on_ipv4.contains(&node));
            let waiting = dialling.contains(address) || entry.not_before.is_some_and(|time| time > now);
            !waiting && (entry.fixed || !second_best)
        }));
        due.shuffle(&mut rand::rng());
        due
    }

    /// The addresses to dial now.
    pub(super) fn choose(&mut self, situation: Situation<'_>, now: Instant) -> Vec<SocketAddr> {
        let Situation { mut taken, dialling, outbound, heard } = situation;
        taken.extend(dialling.iter().filter_map(|address| self.node_at(*address)));
        let is_taken =
            |taken: &BTreeSet<_>, entry: &Entry| entry.node.is_some_and(|node| taken.contains(&node));
        let mut due = self.due(&dialling, now);
        due.retain(|(_, entry)| !is_taken(&taken, entry));
        let draws = outbound >= OUTBOUND && self.draw_at.is_none_or(|time| time <= now);
        let drawn = due.iter().min_by_key(|(_, entry)| entry.failures >= PATIENCE).filter(|_| draws);
        let stranger =
            drawn.filter(|(_, entry)| !entry.is_familiar(heard, now)).map(|(address, _)| **address);
        let kept = self.kept();
        let mut room = OUTBOUND.saturating_sub(outbound);
        due.sort_by_key(|(_, entry)| (!entry.fixed, entry.failures, entry.hearsay));
        let mut chosen = Vec::new();
        for (address, entry) in due {
            let is_kept = entry.fixed || entry.node.is_some_and(|node| kept.contains(&node));
            if (is_kept || room > 0 || stranger == Some(*address)) && !is_taken(&taken, entry) {
                room = room.saturating_sub(1);
                taken.extend(entry.node);
                chosen.push(*address);
            }
        }
        if draws {
            self.draw_at = Some(now + DRAW_EVERY);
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

    fn found(address: SocketAddr, node: u8) -> Found {
        Found { node: NodeId([node; 32]), address, means: Means::Mdns }
    }

    fn book(nodes: u8) -> Book {
        let mut book = Book::default();
        (0..nodes).for_each(|n| _ = book.discover(&found(address(n), n), Instant::now()));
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
        assert!(!book.discover(&found(address(0), 0), now));
        assert_eq!(choose(&mut book, 0, 0, now), []);
        assert!(book.discover(&found(address(0), 9), now));
        assert_eq!(choose(&mut book, 0, 0, now), [address(0)]);
    }

    #[test]
    fn a_class_that_never_answers_is_soon_left_alone_and_holds_up_no_relay() {
        let (mut book, start) = (Book::default(), Instant::now());
        (1..=60).for_each(|n| book.hear_of(address(n), NodeId([n; 32])));
        book.discover(&found(address(0), 0), start);
        assert_eq!(choose(&mut book, 0, 61, start)[0], address(0));
        let mut dials = 0;
        for now in (0..3600).map(|second| start + Duration::from_secs(second)) {
            for address in choose(&mut book, 1, 61, now).into_iter().filter(|to| *to != address(0)) {
                book.failed(address, now);
                dials += 1;
            }
        }
        assert!((60..=60 * 8).contains(&dials), "{dials} dials in an hour");
    }

    #[test]
    fn a_full_node_still_dials_a_few_that_join_two_networks() {
        let (mut book, now) = (book(50), Instant::now());
        for n in 0..20 {
            book.discover(
                &Found {
                    means: Means::Probe { bridge: true, protocol: parlor_protocol::PROTOCOL },
                    ..found(address(n), n)
                },
                now,
            );
        }
        assert_eq!(choose(&mut book, OUTBOUND, 50, now).len(), MAX_BRIDGES);
    }

    #[test]
    fn ipv6_is_dialled_once_ipv4_has_failed() {
        let (mut book, now, ipv6) = (book(1), Instant::now(), "[fd00::1]:1".parse().unwrap());
        book.discover(&found(ipv6, 0), now);
        assert!((0..50).all(|_| choose(&mut book, 0, 0, now) == [address(0)]));
        book.failed(address(0), now);
        assert_eq!(choose(&mut book, 0, 0, now), [ipv6]);
    }
}
