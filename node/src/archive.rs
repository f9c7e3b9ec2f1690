//! Work on a whole replica with no node running it: reading, exporting, importing, verifying.
//!
//! All but [`import`] only read, and work beside a running node. `progress` is called with the
//! amount done and the total.

use std::collections::BTreeMap;
use std::path::Path;
use std::thread;

use parlor_protocol::engine::io::Write;
use parlor_protocol::limits::MAX_RECORDS;
use parlor_protocol::records::{Invalid, Verified};
use parlor_protocol::replica::{Merge, Replica};
use parlor_storage::accounts;
use parlor_storage::archive::{self, Reader};
use parlor_storage::store::Store;

use crate::core::reload;
use crate::workers::thread_count;
use crate::{Error, Folder, Room, SetAside};

/// About how many bytes of records are checked and committed at a time.
const BATCH_BYTES: usize = 1 << 20;

/// What became of the records of a file or a replica.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Valid records that were new here.
    pub added: u64,
    /// Valid records that were already here, or have a better one here.
    pub known: u64,
    /// The invalid ones, by cause.
    pub refused: BTreeMap<Invalid, Refused>,
    /// Valid records that the full replica had no room for.
    pub no_room: u64,
    /// Whether the file lacks its end.
    pub cut_short: bool,
    /// Where this machine's replica was kept, if it turned out damaged.
    pub set_aside: Option<SetAside>,
}

/// The records that were refused for one cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refused {
    /// How many.
    pub count: u64,
    /// The first one's line in the file, or its place in the replica, from 1.
    pub first: u64,
}

impl Report {
    fn refuse(&mut self, first: u64, cause: Invalid) {
        self.refused.entry(cause).or_insert(Refused { count: 0, first }).count += 1;
    }
}

/// Runs `work` on every core, a share of the items each, and keeps their order.
fn in_parallel<T: Sync, U: Send>(items: &[T], work: impl Fn(&[T]) -> Vec<U> + Sync) -> Vec<U> {
    thread::scope(|scope| {
        let shares = items.chunks(items.len().div_ceil(thread_count()).max(1));
        let threads: Vec<_> = shares.map(|share| scope.spawn(|| work(share))).collect();
        let finished = threads.into_iter().map(|thread| thread.join());
        finished.flat_map(|done| done.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    })
}

fn load(store: &mut Store) -> Result<Replica, Error> {
    let mut replica = Replica::default();
    for page in store.pages() {
        for record in in_parallel(&page?, reload) {
            replica.merge(&record);
        }
    }
    Ok(replica)
}

/// Reads a data folder's replica.
pub fn read(folder: &Path, room: Option<&Room>) -> Result<Replica, Error> {
    let store = Store::read_only(folder, room.map(Room::id))?;
    store.map_or_else(|| Ok(Replica::default()), |mut store| load(&mut store))
}

/// Writes every record to a file, and gives their number.
pub fn export(
    folder: &Path,
    room: Option<&Room>,
    file: &Path,
    mut progress: impl FnMut(u64, u64),
) -> Result<u64, Error> {
    let mut store = Store::read_only(folder, room.map(Room::id))?;
    let (mut done, total) = (0, store.as_mut().map(Store::count).transpose()?.unwrap_or(0));
    let pages = store.iter_mut().flat_map(Store::pages).inspect(|page| {
        done += page.as_ref().map_or(0, Vec::len) as u64;
        progress(done, total);
    });
    Ok(archive::write(file, pages)?)
}

/// Checks every stored record again, signatures included.
pub fn verify(
    folder: &Path,
    room: Option<&Room>,
    mut progress: impl FnMut(u64, u64),
) -> Result<Report, Error> {
    let mut report = Report::default();
    let Some(mut store) = Store::read_only(folder, room.map(Room::id))? else {
        return Ok(report);
    };
    let (mut done, total) = (0, store.count()?);
    for page in store.pages() {
        let page = page?;
        let checked =
            in_parallel(&page, |share| share.iter().map(|(_, bytes)| Verified::check(bytes)).collect());
        for ((id, _), checked) in page.iter().zip(checked) {
            done += 1;
            match checked {
                Ok(record) if record.id() == *id => report.known += 1,
                Ok(_) => report.refuse(done, Invalid::Malformed),
                Err(cause) => report.refuse(done, cause),
            }
        }
        progress(done, total);
    }
    Ok(report)
}

/// Checks every record of a file, and adds the valid ones that are new.
pub fn import(
    folder: &Folder,
    room: Option<&Room>,
    file: &Path,
    mut progress: impl FnMut(u64, u64),
) -> Result<Report, Error> {
    let mut reader = Reader::open(file)?;
    let (mut store, set_aside) = Store::open(folder, room.map(Room::id))?;
    let mut replica = load(&mut store)?;
    let residents = accounts::list(folder.path())?.accounts;
    let mut report = Report { set_aside, ..Report::default() };
    loop {
        let (mut lines, start) = (Vec::new(), reader.read);
        while reader.read - start < BATCH_BYTES as u64
            && let Some(line) = reader.record()?
        {
            lines.push(line);
        }
        if lines.is_empty() {
            return Ok(Report { cut_short: !reader.closed, ..report });
        }
        let check = |(line, bytes): &archive::Line| {
            (*line, bytes.as_deref().map_err(|cause| *cause).and_then(Verified::check))
        };
        let mut writes = Vec::new();
        for (line, checked) in in_parallel(&lines, |share| share.iter().map(check).collect()) {
            let Ok(record) = checked.map_err(|cause| report.refuse(line, cause)) else {
                continue;
            };
            let ours = residents.iter().any(|account| record.claim().signers().contains(&account.player));
            match replica.weigh(&record) {
                Merge::Known | Merge::Beaten => report.known += 1,
                Merge::Added if !ours && replica.len() >= MAX_RECORDS => report.no_room += 1,
                _ => {
                    if let Merge::Replaced(old) = replica.merge(&record) {
                        writes.push(Write::Remove(old));
                    }
                    writes.push(Write::Put(record));
                    report.added += 1;
                }
            }
        }
        if !writes.is_empty() {
            store.commit(&writes)?;
        }
        progress(reader.read, reader.size);
    }
}
