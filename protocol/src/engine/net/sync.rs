//! Set reconciliation: gossip is a hint, and this is what makes replicas equal.
//!
//! Neighbours tell each other a fingerprint of each set. A node that sees one unlike its own
//! finds what it lacks with negentropy, and fetches that. It pulls from one peer at a time, so
//! it fetches each record once however many offer it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use negentropy::Negentropy;
use serde_bytes::ByteBuf;

use super::peers::Peers;
use super::records::Records;
use crate::NodeId;
use crate::engine::io::{Fetch, Fetched, Job, Path, Source};
use crate::engine::outbox::Outbox;
use crate::engine::rates::Meter;
use crate::engine::timers::Timer;
use crate::limits::*;
use crate::records::{ContentHash, RecordId, Set};
use crate::replica::{Fingerprint, Index};
use crate::wire::Message;

/// The wait before trying again when we have asked as fast as a peer allows.
const PACING: Duration = Duration::from_millis(10);

#[derive(Debug, Default)]
pub(super) struct Syncer {
    /// What each neighbour has told us.
    summaries: BTreeMap<NodeId, Summary>,
    /// Peers that may hold something new, in the order of their turns.
    queue: VecDeque<NodeId>,
    pull: Option<Pull>,
    /// Batches that are being verified.
    checking: usize,
    requests: u32,
    summary_at: Duration,
    /// Whether we have fetched anything since we last told our neighbours what we hold.
    fetched: bool,
    /// Records that we can't read. They would otherwise be fetched again whenever their set changed.
    skipped: BTreeSet<ContentHash>,
}

#[derive(Debug, Default)]
struct Summary {
    /// What the neighbour last said that it holds.
    holds: BTreeMap<Set, Fingerprint>,
    /// What it held when we last took all that we lacked.
    pulled: BTreeMap<Set, Fingerprint>,
}

/// What sync borrows.
pub(super) struct Means<'a> {
    pub(super) out: &'a mut Outbox,
    pub(super) peers: &'a mut Peers,
    pub(super) records: &'a mut Records,
}

#[derive(Debug)]
struct Pull {
    node: NodeId,
    set: Set,
    fingerprint: Fingerprint,
    started: Duration,
    heard: Duration,
    rounds: u32,
    /// The next frame to send, then the request that waits for its answer.
    frame: Option<Vec<u8>>,
    reconciling: Option<u32>,
    wanted: VecDeque<RecordId>,
    fetching: BTreeMap<u32, Vec<RecordId>>,
    /// Whether the peer lacks something of ours, and so may be waiting for its own turn.
    peer_lacks: bool,
}

impl Pull {
    fn awaits_peer(&self) -> bool {
        self.reconciling.is_some() || !self.fetching.is_empty()
    }
}

impl Syncer {
    pub(super) fn backlog(&self) -> usize {
        let wanted = self.pull.as_ref().map_or(0, |pull| pull.wanted.len());
        self.queue.len() + self.checking + wanted
    }

    pub(super) fn summarise_by(&mut self, time: Duration) {
        self.summary_at = self.summary_at.min(time);
    }

    pub(super) fn summarise_soon(&mut self, now: Duration) {
        self.summarise_by(now + SUMMARY_DELAY);
    }

    pub(super) fn forget(&mut self, node: NodeId) {
        self.summaries.remove(&node);
        self.queue.retain(|queued| *queued != node);
        self.pull.take_if(|pull| pull.node == node);
    }

    pub(super) fn on_checked(&mut self) {
        self.checking -= 1;
        self.fetched = true;
    }

    pub(super) fn skip(&mut self, unreadable: Vec<ContentHash>) {
        let room = MAX_SKIPPED_RECORDS - self.skipped.len();
        self.skipped.extend(unreadable.into_iter().take(room));
    }

    fn request(&mut self) -> u32 {
        self.requests = self.requests.wrapping_add(1);
        self.requests
    }
}

fn reconciler(index: &Index) -> Negentropy<'_, Index> {
    Negentropy::borrowed(index, SYNC_FRAME_BYTES as u64).expect("the frame limit is above the minimum")
}

impl Means<'_> {
    fn send(&mut self, to: NodeId, message: &Message) {
        self.peers.send(self.out, to, message);
    }

    fn known_set(&self, name: &str) -> Option<Set> {
        Set::all().find(|set| self.records.venue().keeps(*set) && set.name() == name)
    }

    pub(super) fn share_summary(&mut self, node: NodeId) {
        let held = Set::all().map(|set| (set, self.records.replica().index(set)));
        let held = held.filter(|(_, index)| index.len() > 0);
        let sets: BTreeMap<_, _> = held.map(|(set, index)| (set.name(), index.fingerprint())).collect();
        if self.records.is_loaded() && !sets.is_empty() {
            self.send(node, &Message::Summary { sets });
        }
    }

    pub(super) fn on_fetch(&mut self, to: NodeId, request: u32, mut ids: Vec<RecordId>) {
        if self.peers.charge(self.out, to, Meter::Sync, 1) {
            ids.truncate(IDS_PER_FETCH);
            self.out.start(Job::Fetch(Fetch { to, request, ids }));
        }
    }

    pub(super) fn on_fetched(&mut self, Fetched { to, request, served, records }: Fetched) {
        self.send(to, &Message::Records { request, served, records });
    }
}

impl Syncer {
    pub(super) fn on_summary(
        &mut self,
        with: &mut Means,
        from: NodeId,
        sets: &BTreeMap<String, Fingerprint>,
    ) {
        let known = Set::all().filter(|set| with.records.venue().keeps(*set));
        let holds = known.filter_map(|set| Some((set, *sets.get(&set.name())?))).collect();
        self.summaries.entry(from).or_default().holds = holds;
        if !self.queue.contains(&from) {
            self.queue.push_back(from);
        }
    }

    pub(super) fn settle(&mut self, with: &mut Means) {
        let now = with.out.now();
        if !with.records.is_loaded() {
            return;
        }
        self.end_pull(with);
        if self.pull.is_none() && self.checking == 0 {
            self.pull = self.next_pull(with);
            if self.pull.is_none() && std::mem::take(&mut self.fetched) {
                self.summarise_soon(now);
            }
        }
        if now >= self.summary_at {
            self.summary_at = now + SUMMARY_EVERY;
            for node in Vec::from_iter(with.peers.by(Path::Direct)) {
                with.share_summary(node);
            }
        }
        let paced = !self.ask(with);
        with.out.set_timer(Timer::Sync, Some(if paced { now + PACING } else { self.summary_at }));
    }

    /// Ends a pull that is complete, has stalled, or has had its turn.
    fn end_pull(&mut self, with: &mut Means) {
        let now = with.out.now();
        let Some(pull) = &self.pull else { return };
        let (node, set) = (pull.node, pull.set);
        let Some(peer) = self.summaries.get_mut(&node) else { return };
        if !pull.awaits_peer() && pull.frame.is_none() && pull.wanted.is_empty() {
            peer.pulled.insert(set, pull.fingerprint);
        } else if (pull.awaits_peer() && now >= pull.heard + SYNC_SILENCE) || pull.rounds > MAX_SYNC_ROUNDS {
            // Its next summary earns it another try.
            peer.holds.clear();
        } else if now < pull.started + SYNC_TURN || self.queue.iter().all(|other| *other == node) {
            return;
        }
        if self.pull.take().is_some_and(|pull| pull.peer_lacks) {
            with.share_summary(node);
        }
    }

    /// When two nodes pull one set from each other at once, both pay to find every difference.
    /// So the lesser waits for the other's next summary, and then finds only what it lacks.
    fn give_way(&mut self, with: &mut Means, to: NodeId, set: Set) {
        let crossed = |pull: &mut Pull| {
            (pull.node, pull.set) == (to, set) && pull.wanted.is_empty() && pull.fetching.is_empty()
        };
        if with.peers.own() < to
            && self.pull.take_if(crossed).is_some()
            && let Some(peer) = self.summaries.get_mut(&to)
        {
            peer.holds.remove(&set);
        }
    }

    fn next_pull(&mut self, with: &mut Means) -> Option<Pull> {
        while let Some(node) = self.queue.pop_front() {
            let Some(peer) = self.summaries.get(&node) else { continue };
            let differs = |(set, theirs): &(&Set, &Fingerprint)| {
                with.records.replica().index(**set).fingerprint() != **theirs
                    && peer.pulled.get(set) != Some(theirs)
            };
            let Some((&set, &fingerprint)) = peer.holds.iter().find(differs) else {
                continue;
            };
            if with.records.is_full(with.out) {
                continue;
            }
            self.queue.push_back(node);
            return Some(Pull {
                node,
                set,
                fingerprint,
                started: with.out.now(),
                heard: with.out.now(),
                rounds: 0,
                frame: reconciler(with.records.replica().index(set)).initiate().ok(),
                reconciling: None,
                wanted: VecDeque::new(),
                fetching: BTreeMap::new(),
                peer_lacks: false,
            });
        }
        None
    }

    /// Sends what the pull has room for. Gives `false` if the rate limit held some back.
    fn ask(&mut self, with: &mut Means) -> bool {
        let Some(mut pull) = self.pull.take() else {
            return true;
        };
        if with.records.is_full(with.out) {
            return true;
        }
        let mut affordable = true;
        loop {
            let fetch = !pull.wanted.is_empty() && pull.fetching.len() + self.checking < MAX_BATCHES;
            let reconcile = pull.frame.is_some() && pull.wanted.len() < IDS_PER_FETCH * MAX_BATCHES;
            if fetch || reconcile {
                affordable = with.peers.afford(Meter::Sync, 1, with.out.now());
            }
            if !(affordable && (fetch || reconcile)) {
                break;
            }
            if !pull.awaits_peer() {
                pull.heard = with.out.now();
            }
            let request = self.request();
            if let Some(frame) = pull.frame.take_if(|_| !fetch) {
                pull.reconciling = Some(request);
                let (set, frame) = (pull.set.name(), frame.into());
                with.send(pull.node, &Message::Reconcile { request, set, frame });
            } else {
                let ids = Vec::from_iter(pull.wanted.drain(..pull.wanted.len().min(IDS_PER_FETCH)));
                pull.fetching.insert(request, ids.clone());
                with.send(pull.node, &Message::Fetch { request, ids });
            }
        }
        self.pull = Some(pull);
        affordable
    }

    pub(super) fn on_reconcile(
        &mut self,
        with: &mut Means,
        from: NodeId,
        request: u32,
        set: &str,
        frame: &[u8],
    ) {
        let (Some(set), true) = (with.known_set(set), with.peers.charge(with.out, from, Meter::Sync, 1))
        else {
            return;
        };
        self.give_way(with, from, set);
        let fits = frame.len() <= SYNC_FRAME_BYTES;
        match fits.then(|| reconciler(with.records.replica().index(set)).reconcile(frame)) {
            Some(Ok(frame)) => with.send(from, &Message::Reconciled { request, frame: frame.into() }),
            _ => with.peers.cut(with.out, from, "its request to reconcile is malformed"),
        }
    }

    pub(super) fn on_reconciled(&mut self, with: &mut Means, from: NodeId, request: u32, frame: &[u8]) {
        let expected = |pull: &&mut Pull| pull.node == from && pull.reconciling == Some(request);
        let Some(pull) = self.pull.as_mut().filter(expected) else {
            return;
        };
        let mut reconciler = reconciler(with.records.replica().index(pull.set));
        reconciler.set_initiator();
        let (mut have, mut need) = (Vec::new(), Vec::new());
        let fits = frame.len() <= SYNC_FRAME_BYTES;
        let Some(Ok(next)) = fits.then(|| reconciler.reconcile_with_ids(frame, &mut have, &mut need)) else {
            return with.peers.cut(with.out, from, "its answer to a reconciliation is malformed");
        };
        // They come from a hash set, and a run must not depend on its order.
        let mut need = Vec::from_iter(need.into_iter().map(|id| RecordId(id.to_bytes())));
        need.sort_unstable();
        need.dedup();
        need.retain(|id| !with.records.replica().contains(id) && !self.skipped.contains(&id.content_hash()));
        pull.wanted.extend(need);
        pull.peer_lacks |= !have.is_empty();
        pull.frame = next;
        pull.reconciling = None;
        pull.heard = with.out.now();
        pull.rounds += 1;
    }

    pub(super) fn on_records(
        &mut self,
        with: &mut Means,
        from: NodeId,
        request: u32,
        served: usize,
        records: Vec<ByteBuf>,
    ) {
        let Some(pull) = self.pull.as_mut().filter(|pull| pull.node == from) else {
            return;
        };
        let Some(asked) = pull.fetching.remove(&request) else {
            return;
        };
        if !(1..=asked.len()).contains(&served) || records.len() > served {
            return with.peers.cut(with.out, from, "it sent other records than were asked for");
        }
        pull.heard = with.out.now();
        for id in asked[served..].iter().rev() {
            pull.wanted.push_front(*id);
        }
        self.checking += 1;
        with.records.check(with.out, from, Source::Sync, records);
    }
}
