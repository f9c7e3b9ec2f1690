//! The replica, and how records enter it: from the disk, from peers and from this machine.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use serde_bytes::ByteBuf;

use super::lobby::Lobby;
use crate::engine::event::{Event, Warning};
use crate::engine::io::{Check, Job, Source, To, Write};
use crate::engine::outbox::{Notice, Outbox};
use crate::limits::{MAX_GOSSIP_CHECKS, MAX_GOSSIP_CHECKS_PER_PEER, NEARLY_FULL_TENTHS};
use crate::records::{Claim, MatchId, PartyId, Played, TournamentId, Verified};
use crate::replica::{Bracket, Merge, PartyTable, Replica};
use crate::{NodeId, PlayerId, Venue};

#[derive(Debug)]
pub(super) struct Records {
    replica: Replica,
    /// Whether all stored records are in the replica. Sync waits for that.
    loaded: bool,
    /// Whether the clients have yet to hear of a change.
    changed: bool,
    /// The machine's accounts, whose records even a full replica takes.
    residents: BTreeSet<PlayerId>,
    capacity: usize,
    warned: Vec<Warning>,
    venue: Venue,
    /// Gossip that is being verified, by its ticket, with the neighbour that brought it.
    checking: BTreeMap<u64, NodeId>,
    /// Those that no record has changed since they were worked out, since every entrant here asks for the same one.
    brackets: BTreeMap<TournamentId, Arc<Bracket>>,
    /// The same for parties.
    tables: BTreeMap<PartyId, Arc<PartyTable>>,
    /// Our own that a better one is about to replace, each with when to gossip it if none has.
    withheld: Vec<(Duration, Verified)>,
}

pub(super) fn is_new(merge: Option<Merge>) -> bool {
    matches!(merge, Some(Merge::Added | Merge::Replaced(_)))
}

impl Records {
    pub(super) fn new(
        replica: Replica,
        residents: BTreeSet<PlayerId>,
        capacity: usize,
        venue: Venue,
    ) -> Records {
        Records {
            replica,
            loaded: false,
            changed: false,
            residents,
            capacity,
            warned: Vec::new(),
            venue,
            checking: BTreeMap::new(),
            brackets: BTreeMap::new(),
            tables: BTreeMap::new(),
            withheld: Vec::new(),
        }
    }

    pub(super) fn replica(&self) -> &Replica {
        &self.replica
    }

    pub(super) fn is_loaded(&self) -> bool {
        self.loaded
    }

    pub(super) fn venue(&self) -> &Venue {
        &self.venue
    }

    /// Has a peer's records verified, off the engine's thread.
    pub(super) fn check(&self, out: &mut Outbox, from: NodeId, source: Source, records: Vec<ByteBuf>) {
        let (venue, charter) = (self.venue.clone(), self.replica.charter());
        out.start(Job::Check(Check { from, source, records, venue, charter }));
    }

    pub(super) fn backlog(&self) -> usize {
        self.checking.len()
    }

    pub(super) fn has_changed(&self) -> bool {
        self.changed
    }

    pub(super) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub(super) fn add_resident(&mut self, player: PlayerId) {
        self.residents.insert(player);
    }

    pub(super) fn set_unsaved(&mut self, lobby: &mut Lobby, unsaved: BTreeSet<MatchId>) {
        for id in self.replica.set_unsaved(unsaved) {
            lobby.note_result(&self.replica, id);
            self.brackets.clear();
            self.changed = true;
        }
    }

    pub(super) fn banish(&mut self, lobby: &mut Lobby, player: PlayerId, banished: bool) {
        self.replica.banish(player, banished);
        lobby.note_renaming();
        self.tables.clear();
        self.brackets.clear();
        self.changed = true;
    }

    pub(super) fn bracket(&mut self, id: TournamentId) -> Option<Arc<Bracket>> {
        if !self.brackets.contains_key(&id) {
            self.brackets.insert(id, Arc::new(self.replica.bracket(id)?));
        }
        self.brackets.get(&id).cloned()
    }

    pub(super) fn party_table(&mut self, id: PartyId) -> Option<Arc<PartyTable>> {
        if !self.tables.contains_key(&id) {
            self.tables.insert(id, Arc::new(self.replica.party_table(id)?));
        }
        self.tables.get(&id).cloned()
    }

    /// Whether the replica has no room for strangers' records, which it says once.
    pub(super) fn is_full(&mut self, out: &mut Outbox) -> bool {
        let full = self.replica.full_len() >= self.capacity;
        if full {
            self.warn(out, Warning::ReplicaFull);
        }
        full
    }

    /// Says once that the replica is near its limit, or has reached it.
    pub(super) fn watch_size(&mut self, out: &mut Outbox) {
        let is_near =
            self.replica.full_len() >= self.capacity - self.capacity / 10 * (10 - NEARLY_FULL_TENTHS);
        if self.loaded && is_near && !self.is_full(out) {
            self.warn(out, Warning::ReplicaNearlyFull);
        }
    }

    fn warn(&mut self, out: &mut Outbox, warning: Warning) {
        if !self.warned.contains(&warning) {
            self.warned.push(warning);
            // It is news of the node, which would otherwise be said once for each player.
            out.tell(To::Operator, Event::Warning(warning));
        }
    }

    /// Offers a record to the replica and the disk. Gives `None` if there is no room for it.
    pub(super) fn store(&mut self, out: &mut Outbox, lobby: &mut Lobby, record: &Verified) -> Option<Merge> {
        // An opponent's forfeit has none of our signatures, and is ours by its match.
        let players = record.claim().match_id().and_then(|id| self.replica.players_of(id));
        let of_our_match = players.into_iter().flatten().any(|player| self.residents.contains(&player));
        let capacity = if of_our_match { usize::MAX } else { self.capacity };
        self.store_within(out, lobby, record, capacity)
    }

    pub(super) fn store_within(
        &mut self,
        out: &mut Outbox,
        lobby: &mut Lobby,
        record: &Verified,
        capacity: usize,
    ) -> Option<Merge> {
        self.erase_copy(out, record);
        let merge = self.replica.admit(record, capacity, |player| self.residents.contains(&player));
        match merge {
            Some(merge @ (Merge::Added | Merge::Replaced(_))) => {
                out.write(Write::Put(record.clone()));
                self.after_merge(out, lobby, record, merge);
            }
            Some(Merge::Known | Merge::Beaten) => {}
            None => _ = self.is_full(out),
        }
        merge
    }

    /// A deletion takes its account's roaming copy off the disk, as the replica takes it out of memory.
    fn erase_copy(&self, out: &mut Outbox, record: &Verified) {
        if let Some(copy) = self.replica.copy_ended_by(record) {
            out.write(Write::Remove(copy));
        }
    }

    fn after_merge(&mut self, out: &mut Outbox, lobby: &mut Lobby, record: &Verified, merge: Merge) {
        if let Merge::Replaced(old) = merge {
            out.write(Write::Remove(old));
        }
        self.changed = true;
        match record.claim() {
            Claim::Match(Played { fixture: Some(fixture), .. }) => {
                _ = self.brackets.remove(&fixture.tournament)
            }
            Claim::Match(_) | Claim::Run(_) => {}
            Claim::Party(_) | Claim::Round(_) => self.tables.clear(),
            _ => {
                self.brackets.clear();
                self.tables.clear();
            }
        }
        if let Some(id) = record.claim().party_id() {
            out.notify(Notice::PartyRecorded(id));
        }
        lobby.note_record(&self.replica, record.claim());
        if record.claim().match_id().is_some() {
            out.notify(Notice::Recorded(record.clone()));
        }
    }

    /// New records may arrive before the load is done, so a stored one can lose its slot.
    pub(super) fn load(&mut self, out: &mut Outbox, lobby: &mut Lobby, records: &[Verified]) {
        for record in records {
            self.erase_copy(out, record);
            match self.replica.merge(record) {
                Merge::Known => {}
                Merge::Beaten => out.write(Write::Remove(record.id())),
                merge => self.after_merge(out, lobby, record, merge),
            }
        }
    }

    pub(super) fn withhold(&mut self, record: Verified, until: Duration) {
        self.withheld.push((until, record));
    }

    /// Those whose time is up, and that still hold their slots.
    pub(super) fn take_withheld(&mut self, now: Duration) -> Vec<Verified> {
        let due = self.withheld.extract_if(.., |(until, _)| *until <= now);
        due.map(|(_, record)| record).filter(|record| self.replica.contains(&record.id())).collect()
    }

    pub(super) fn finish_loading(&mut self) {
        self.loaded = true;
        self.changed = true;
    }

    /// Gives whether there is room to verify one more piece of a neighbour's gossip.
    pub(super) fn begin_check(&mut self, ticket: u64, from: NodeId) -> bool {
        let theirs = self.checking.values().filter(|node| **node == from).count();
        let has_room = self.checking.len() < MAX_GOSSIP_CHECKS && theirs < MAX_GOSSIP_CHECKS_PER_PEER;
        if has_room {
            self.checking.insert(ticket, from);
        }
        has_room
    }

    pub(super) fn end_check(&mut self, ticket: u64) {
        self.checking.remove(&ticket);
    }
}
