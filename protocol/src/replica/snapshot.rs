//! A replica as bytes, which read back many times faster than its records would merge.
//!
//! They are a [`Head`] in CBOR, then each set's ids in ascending order, then every match's
//! [`Entry`] in the order of the matches' ids. Totals and lookups are worked out from those.
//! Roaming copies are left out, since they are kept apart from the records.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};

use serde::{Deserialize, Serialize};

use super::results::{Attendances, Forfeits};
use super::{ClassRecords, Entry, Index, PartyRecords, Replica, Results, SharedList, TournamentRecords};
use crate::PlayerId;
use crate::limits::MAX_NESTING;
use crate::records::{Profile, RecordId, Score, Set};

/// Any other version's snapshot is refused. The number rises when the bytes or their meaning change.
const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/7");
/// The ids or entries that are read or written at a time.
const BLOCK: usize = 2048;

/// A replica as it stood at one moment. It shares most of its memory with the replica, and can be
/// written out on another thread while that goes on changing.
#[derive(Debug)]
pub struct Snapshot {
    head: Head,
    sets: BTreeMap<Set, Index>,
    entries: SharedList<Entry>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Head {
    version: String,
    /// Each set's name and size. The names also fix the games and their order.
    sets: Vec<(String, usize)>,
    matches: usize,
    /// In the places that entries name them by.
    players: Vec<PlayerId>,
    profiles: Vec<(RecordId, Profile)>,
    forfeits: Forfeits,
    attendances: Attendances,
    runs: Vec<(RecordId, Score)>,
    tournaments: TournamentRecords,
    parties: PartyRecords,
    class: ClassRecords,
}

impl Snapshot {
    /// Writes the bytes that [`Replica::restore`] reads.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut bytes = crate::codec::encode(&self.head);
        let mut write_if_full = |bytes: &mut Vec<u8>| -> io::Result<()> {
            if bytes.len() >= BLOCK * Entry::BYTES {
                out.write_all(bytes)?;
                bytes.clear();
            }
            Ok(())
        };
        for id in self.sets.values().flat_map(Index::ids) {
            bytes.extend(id.0);
            write_if_full(&mut bytes)?;
        }
        // Sorting here spares every reader from it.
        let mut entries: Vec<&Entry> = Vec::with_capacity(self.entries.len());
        entries.extend(self.entries.iter());
        entries.sort_unstable_by_key(|entry| u128::from_be_bytes(entry.id.0));
        for entry in entries {
            entry.encode(&mut bytes);
            write_if_full(&mut bytes)?;
        }
        out.write_all(&bytes)
    }
}

impl Replica {
    /// The replica as it stands. This copies no match and no id, so it is quick.
    pub fn snapshot(&self) -> Snapshot {
        let head = Head {
            version: VERSION.to_owned(),
            sets: self.record_sets().map(|(set, index)| (set.name(), index.len())).collect(),
            matches: self.results.entries().len(),
            players: self.results.careers().iter().map(|career| career.player).collect(),
            profiles: self.roster.profiles(),
            forfeits: self.results.forfeits().clone(),
            attendances: self.results.attendances().clone(),
            runs: self.runs.all().map(|(id, score)| (*id, *score)).collect(),
            tournaments: self.tournament_records.clone(),
            parties: self.party_records.clone(),
            class: self.class_records.clone(),
        };
        let sets = self.record_sets().map(|(set, index)| (*set, index.clone())).collect();
        Snapshot { head, sets, entries: self.results.entries().clone() }
    }

    /// Reads back a [`Snapshot`] that this same version of Parlor wrote, or gives `None`.
    ///
    /// The bytes hold no signature and no checksum, and are believed. Keep them where nobody else
    /// writes, under a checksum.
    pub fn restore(mut bytes: &mut dyn Read) -> Option<Replica> {
        let head: Head = ciborium::de::from_reader_with_recursion_limit(&mut bytes, MAX_NESTING).ok()?;
        let mut replica = Replica::default();
        let names = head.sets.iter().map(|(name, _)| name.clone());
        if head.version != VERSION || !names.eq(replica.record_sets().map(|(set, _)| set.name())) {
            return None;
        }
        let indexes = replica.sets.iter_mut().filter(|(set, _)| **set != Set::Roaming);
        for ((_, index), (_, count)) in indexes.zip(head.sets) {
            read_blocks(bytes, count, |ids| index.append(ids))?;
        }

        let mut results = Results::begin_restoring(&head.players, head.forfeits, head.attendances)?;
        read_blocks(bytes, head.matches, |entries| {
            for entry in entries {
                results.restore_match(Entry::decode(entry)?)?;
            }
            Some(())
        })?;
        replica.results = results.finish_restoring()?;

        for (id, profile) in &head.profiles {
            replica.roster.put(*id, profile);
        }
        for (id, score) in head.runs {
            replica.runs.put(id, score);
        }
        // A bracket can't be drawn for any other number of players.
        if !head.tournaments.all().all(|(.., tournament)| tournament.is_valid()) {
            return None;
        }
        replica.tournament_records = head.tournaments;
        replica.party_records = head.parties;
        replica.class_records = head.class;
        replica.results.replace_awards(replica.class_records.awards());
        Some(replica)
    }
}

/// Reads `count` items of `N` bytes each. A false count runs out of bytes before it takes any memory.
fn read_blocks<const N: usize>(
    bytes: &mut dyn Read,
    mut count: usize,
    mut take: impl FnMut(&[[u8; N]]) -> Option<()>,
) -> Option<()> {
    let mut block = vec![[0; N]; count.min(BLOCK)];
    while count > 0 {
        block.truncate(count);
        bytes.read_exact(block.as_flattened_mut()).ok()?;
        take(&block)?;
        count -= block.len();
    }
    Some(())
}
