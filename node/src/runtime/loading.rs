//! From the records on the disk to a replica in memory.
//!
//! The fast way starts from a snapshot. That is never taken on trust: its ids are compared with
//! the store's, and the records that it lacks are merged in. An id stands for all that a record
//! says, so a replica with the store's ids is the one that the store's records would make, whoever
//! has written to the store since. The slow way merges every record, a page at a time.

use std::collections::BTreeSet;
use std::path::Path;
use std::thread::{self, JoinHandle};

use parlor_protocol::engine::io::Write;
use parlor_protocol::records::{RecordId, Verified};
use parlor_protocol::replica::{Merge, Replica};
use parlor_storage::store::{Store, Stored, snapshot};

use crate::runtime::parallel::in_parallel;
use crate::{FileError, Folder, SetAside};

/// Pages of stored records that are being read back at once.
const PAGES_IN_FLIGHT: usize = 4;
/// A node does nothing else while a snapshot catches up. Past this many records the slow way is
/// better, since the node can play meanwhile.
const MAX_BEHIND: usize = 250_000;
/// Records that a snapshot catches up with at a time.
const BATCH: usize = 2048;

/// A store that is open for writing.
pub(crate) struct Opened {
    pub(crate) store: Store,
    pub(crate) set_aside: Option<SetAside>,
    /// All of the store's records, unless there was no snapshot to start from.
    pub(crate) replica: Option<Replica>,
}

impl Opened {
    /// All of the store's records, from the snapshot or else one by one.
    pub(crate) fn whole_replica(&mut self) -> Result<Replica, FileError> {
        self.replica.take().map_or_else(|| merge_all(&mut self.store), Ok)
    }
}

/// Opens a store for writing, and restores its replica if a snapshot allows.
pub(crate) fn open(folder: &Folder, room: Option<&str>) -> Result<Opened, FileError> {
    let reading = start_reading(folder.path(), room);
    let (mut store, set_aside) = Store::open(folder, room)?;
    let caught_up = catch_up(reading, &mut store)?;
    let tidied = match &caught_up {
        Some(CaughtUp { beaten, .. }) if beaten.is_empty() => Ok(()),
        Some(CaughtUp { beaten, .. }) => {
            store.commit(&Vec::from_iter(beaten.iter().copied().map(Write::Remove)))
        }
        None => snapshot::remove(folder, room),
    };
    if let Err(error) = tidied {
        tracing::warn!(%error, "can't remove what the replica no longer needs");
    }
    Ok(Opened { store, set_aside, replica: caught_up.map(|caught_up| caught_up.replica) })
}

/// Reads a data folder's replica, and writes no snapshot.
pub(crate) fn read(root: &Path, room: Option<&str>) -> Result<Replica, FileError> {
    let reading = start_reading(root, room);
    let Some(mut store) = Store::read_only(root, room)? else { return Ok(Replica::default()) };
    match catch_up(reading, &mut store)? {
        Some(caught_up) => Ok(caught_up.replica),
        None => merge_all(&mut store),
    }
}

/// A snapshot that another thread is reading.
type Reading = JoinHandle<Option<Replica>>;

/// Reading a snapshot takes about as long as verifying the store and listing its ids, so they overlap.
fn start_reading(root: &Path, room: Option<&str>) -> Option<Reading> {
    if !snapshot::path(root, room).exists() {
        return None;
    }
    let root = root.to_owned();
    let room = room.map(str::to_owned);
    thread::Builder::new().name("snapshot".into()).spawn(move || snapshot::read(&root, room.as_deref())).ok()
}

struct CaughtUp {
    replica: Replica,
    /// Stored records that have lost their slots to other stored records.
    beaten: Vec<RecordId>,
}

/// Brings a snapshot's replica up to the store. `None` if it can't be made to agree.
fn catch_up(reading: Option<Reading>, store: &mut Store) -> Result<Option<CaughtUp>, FileError> {
    let Some(reading) = reading else { return Ok(None) };
    let stored = store.ids()?;
    let Ok(Some(mut replica)) = reading.join() else { return Ok(None) };
    let Some(Difference { lacking, mut unstored }) = difference(&replica, stored) else {
        return Ok(None);
    };
    let mut beaten = Vec::new();
    for ids in lacking.chunks(BATCH) {
        for record in in_parallel(&store.get(ids)?, records) {
            match replica.merge(&record) {
                Merge::Added | Merge::Known => {}
                Merge::Beaten => beaten.push(record.id()),
                Merge::Replaced(old) => {
                    if !unstored.remove(&old) {
                        beaten.push(old);
                    }
                }
            }
        }
    }
    // A record leaves the store only when a better one takes its slot.
    if !unstored.is_empty() {
        tracing::info!(count = unstored.len(), "the snapshot has records that the replica lacks");
        return Ok(None);
    }
    Ok(Some(CaughtUp { replica, beaten }))
}

struct Difference {
    /// In the store, and not in the snapshot.
    lacking: Vec<RecordId>,
    /// In the snapshot, and not in the store.
    unstored: BTreeSet<RecordId>,
}

/// `stored` ascends. `None` if they differ too much to be worth it.
fn difference(replica: &Replica, stored: Vec<RecordId>) -> Option<Difference> {
    let mut stored = stored.into_iter().peekable();
    let mut lacking = Vec::new();
    let mut unstored = Vec::new();
    for id in replica.ids() {
        while let Some(lower) = stored.next_if(|stored| *stored < id) {
            lacking.push(lower);
        }
        if stored.next_if_eq(&id).is_none() {
            unstored.push(id);
        }
    }
    lacking.extend(stored);
    if lacking.len() > MAX_BEHIND || unstored.len() > lacking.len() {
        tracing::info!(lacking = lacking.len(), unstored = unstored.len(), "the snapshot is too far off");
        return None;
    }
    Some(Difference { lacking, unstored: BTreeSet::from_iter(unstored) })
}

/// Reads stored records back. Those of a later release stay on the disk, unranked.
pub(crate) fn records(page: &[Stored]) -> Vec<Verified> {
    page.iter().filter_map(|stored| stored.record().ok()).collect()
}

/// Adds the roaming copies, which no snapshot holds. Gives what removes those of deleted accounts.
pub(crate) fn merge_copies(store: &mut Store, replica: &mut Replica) -> Result<Vec<Write>, FileError> {
    let mut writes = Vec::new();
    for copy in records(&store.copies()?) {
        match replica.merge(&copy) {
            Merge::Beaten => writes.push(Write::Remove(copy.id())),
            Merge::Replaced(old) => writes.push(Write::Remove(old)),
            Merge::Added | Merge::Known => {}
        }
    }
    Ok(writes)
}

/// The slow way, all at once.
pub(crate) fn merge_all(store: &mut Store) -> Result<Replica, FileError> {
    let mut replica = Replica::default();
    for page in store.pages() {
        for record in in_parallel(&page?, records) {
            replica.merge(&record);
        }
    }
    Ok(replica)
}

/// The slow way for a running node, which hands pages to its workers a few at a time.
pub(crate) struct Paging {
    /// The last record that was handed out.
    after: Option<RecordId>,
    at_end: bool,
    in_flight: usize,
}

impl Paging {
    /// A replica that starts with anything in it was restored, and has it all.
    pub(crate) fn new(start: &Replica) -> Paging {
        Paging { after: None, at_end: !start.is_empty(), in_flight: 0 }
    }

    /// Another page, if the workers have room for it. One that fails is tried again at the next call.
    pub(crate) fn next_page(&mut self, store: &mut Store) -> Option<Vec<Stored>> {
        if self.at_end || self.in_flight == PAGES_IN_FLIGHT {
            return None;
        }
        let page = store.page(self.after).inspect_err(|error| tracing::error!(%error, "can't load")).ok()?;
        let Some(last) = page.last() else {
            self.at_end = true;
            return None;
        };
        self.after = Some(last.id());
        self.in_flight += 1;
        Some(page)
    }

    /// A page has come back from the workers.
    pub(crate) fn page_done(&mut self) {
        self.in_flight -= 1;
    }

    pub(crate) fn is_done(&self) -> bool {
        self.at_end && self.in_flight == 0
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use parlor_protocol::games::Setup;
    use parlor_protocol::testing::{key, marked, profile, terms, win};

    use super::*;

    fn wins(times: std::ops::Range<u32>) -> Vec<Verified> {
        times.map(|at| win([&key(1), &key(2)], at)).collect()
    }

    /// The first two steps of the match that [`wins`] has at that time.
    fn start_of(at: u32) -> Verified {
        let keys = [&key(1), &key(2)];
        marked(terms(Setup::TicTacToe, keys, at), keys, &[0, 3]).seal(keys[0]).unwrap()
    }

    /// A folder whose store holds `stored`, beside a snapshot of `snapped`.
    fn folder(snapped: &[Verified], stored: &[Verified]) -> (tempfile::TempDir, Folder) {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder::lock(root.path()).unwrap();
        let an = [profile(&key(1), "An", false)];
        let writes = Vec::from_iter(an.iter().chain(stored).cloned().map(Write::Put));
        Store::open(&folder, None).unwrap().0.commit(&writes).unwrap();
        let mut replica = Replica::default();
        for record in an.iter().chain(snapped) {
            replica.merge(record);
        }
        snapshot::write(&folder, None, &replica.snapshot()).unwrap();
        (root, folder)
    }

    /// Checks that a reader and a writer both end with what the records add up to. Gives the number
    /// of records that the snapshot caught up with, or `None` if it was thrown away.
    fn load(folder: &Folder) -> Option<u64> {
        let standings = |replica: &Replica| {
            (replica.digest(), replica.match_board(None, false), replica.history(key(1).player()))
        };
        let before = read(folder.path(), None).unwrap();
        let Opened { mut store, replica, .. } = open(folder, None).unwrap();
        let expected = merge_all(&mut store).unwrap();
        let beside_a_writer = read(folder.path(), None).unwrap();
        for replica in [&before, &beside_a_writer].into_iter().chain(&replica) {
            assert_eq!(standings(replica), standings(&expected));
        }
        assert_eq!(store.count().unwrap(), expected.len() as u64);
        assert_eq!(snapshot::path(folder.path(), None).exists(), replica.is_some());
        replica.map(|replica| replica.changes())
    }

    #[test]
    fn a_snapshot_catches_up_with_just_the_records_that_came_after_it() {
        assert_eq!(load(&folder(&wins(5..10), &wins(5..10)).1), Some(0));
        assert_eq!(load(&folder(&wins(5..10), &wins(3..14)).1), Some(6));
    }

    #[test]
    fn a_record_that_was_replaced_is_noticed_though_the_count_is_the_same() {
        let snapped = [wins(0..4), vec![start_of(4)]].concat();
        assert_eq!(load(&folder(&snapped, &wins(0..5)).1), Some(1));
    }

    #[test]
    fn stored_records_that_lost_their_slots_are_removed() {
        let stored = [wins(0..2), vec![start_of(0), start_of(1)]].concat();
        let snapped = [wins(0..1), vec![start_of(1)]].concat();
        assert_eq!(load(&folder(&snapped, &stored).1), Some(1));
    }

    #[test]
    fn a_snapshot_with_a_record_that_the_store_lacks_is_thrown_away() {
        let rolled_back = [wins(0..4), vec![start_of(4)]].concat();
        for stored in [wins(0..4), wins(1..9), wins(5..10), rolled_back] {
            assert_eq!(load(&folder(&wins(0..5), &stored).1), None);
        }
    }

    #[test]
    fn a_damaged_snapshot_is_thrown_away() {
        let (root, folder) = folder(&wins(0..5), &wins(0..5));
        let file = snapshot::path(root.path(), None);
        let bytes = fs::read(&file).unwrap();
        fs::write(&file, &bytes[..bytes.len() - 1]).unwrap();
        assert_eq!(load(&folder), None);
    }

    #[test]
    fn a_snapshot_hides_no_damage_to_the_store() {
        let (root, folder) = folder(&wins(0..5), &wins(0..5));
        let file = root.path().join("replica.redb");
        let mut bytes = fs::read(&file).unwrap();
        let record = wins(2..3).remove(0);
        let at = bytes.windows(record.bytes().len()).position(|window| window == record.bytes()).unwrap();
        bytes[at + record.bytes().len() - 1] ^= 1;
        fs::write(&file, bytes).unwrap();
        assert!(matches!(read(root.path(), None), Err(FileError::Damaged(_))));
        let opened = open(&folder, None).unwrap();
        assert!(opened.set_aside.is_some() && opened.replica.is_none());
    }
}
