//! Work on a whole replica with no node running it: reading, exporting, importing, verifying.
//!
//! All but [`import`] only read, and work beside a running node. `progress` is called with the
//! amount done and the total.

use std::collections::BTreeMap;
use std::path::Path;

use parlor_protocol::Venue;
use parlor_protocol::engine::io::Write;
use parlor_protocol::records::{Claim, Invalid, Verified};
use parlor_protocol::replica::{Merge, Replica};
use parlor_storage::accounts;
use parlor_storage::accounts::codes::SealedProof;
use parlor_storage::archive::{self, Reader};
use parlor_storage::store::Store;

use crate::class_codes::follow_file;
use crate::runtime::loading::{self, Opened};
use crate::runtime::parallel::in_parallel;
use crate::runtime::snapshots::Snapshots;
use crate::{Error, Folder, Room, SetAside, rooms};

/// About how many bytes of records are checked and committed at a time.
const BATCH_BYTES: usize = 1 << 20;

/// What became of the records of a file or a replica.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Valid records that were new here.
    pub added: u64,
    /// Valid records that were already here, or have a better one here.
    pub known: u64,
    /// The invalid ones, by cause.
    pub refused: BTreeMap<Invalid, Refused>,
    /// Valid records that the full replica had no room for.
    pub no_room: u64,
    /// Valid records of a class that this room is not.
    pub misplaced: u64,
    /// Whether the file lacks its end.
    pub cut_short: bool,
    /// Where this machine's replica was kept, if it turned out damaged.
    pub set_aside: Option<SetAside>,
}

/// The records that were refused for one cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Whether a data folder has a replica for that room, as it does once a node has run there.
pub fn exists(folder: &Path, room: &Room) -> bool {
    parlor_storage::store::path(folder, Some(room.id())).exists()
}

/// Reads a data folder's replica.
pub fn read(folder: &Path, room: Option<&Room>) -> Result<Replica, Error> {
    Ok(loading::read(folder, room.map(Room::id))?)
}

/// Writes every record to a file, and gives their number.
pub fn export(
    folder: &Path,
    room: Option<&Room>,
    file: &Path,
    mut progress: impl FnMut(u64, u64),
) -> Result<u64, Error> {
    let mut store = Store::read_only(folder, room.map(Room::id))?;
    let total = store.as_mut().map(Store::count).transpose()?.unwrap_or(0);
    let mut done = 0;
    let pages = store.iter_mut().flat_map(Store::pages).inspect(|page| {
        done += page.as_ref().map_or(0, Vec::len) as u64;
        progress(done, total);
    });
    let proof = room.and_then(|room| Some(SealedProof::new(room.proof()?, room.key())));
    Ok(archive::write_class(file, proof.as_ref(), pages)?)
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
    let total = store.count()?;
    let mut done = 0;
    for page in store.pages() {
        let page = page?;
        let checked =
            in_parallel(&page, |share| share.iter().map(|stored| Verified::check(stored.bytes())).collect());
        for (stored, checked) in page.iter().zip(checked) {
            done += 1;
            match checked {
                Ok(record) if record.id() == stored.id() => report.known += 1,
                Ok(_) => report.refuse(done, Invalid::Malformed),
                Err(cause) => report.refuse(done, cause),
            }
        }
        progress(done, total);
    }
    Ok(report)
}

/// Checks every record of a file, and adds the valid ones that are new, up to the replica's capacity.
pub fn import(
    capacity: usize,
    folder: &Folder,
    room: Option<&Room>,
    file: &Path,
    mut progress: impl FnMut(u64, u64),
) -> Result<Report, Error> {
    let room = room.map(|room| follow_file(folder, room.clone(), file)).transpose()?;
    let damaged = room.as_ref().map(|room| rooms::unseal(folder, room)).transpose()?.flatten();
    let (venue, room) = (Room::venue(room.as_ref()), room.as_ref().map(Room::id));
    let mut reader = Reader::open(file)?;
    let mut opened = loading::open(folder, room)?;
    let mut replica = opened.whole_replica()?;
    let Opened { mut store, set_aside, .. } = opened;
    let residents = accounts::list(folder.path())?.accounts;
    let is_ours = |player| residents.iter().any(|account| account.player == player);
    let mut report = Report { set_aside: damaged.or(set_aside), ..Report::default() };
    while let Some(lines) = next_batch(&mut reader)? {
        let mut writes = Vec::new();
        for (line, checked) in in_parallel(&lines, |share| share.iter().map(check_line).collect()) {
            let record = match checked {
                Ok(record) if replica.contains(&record.id()) || belongs(&record, &venue, &replica) => record,
                Ok(_) => {
                    report.misplaced += 1;
                    continue;
                }
                Err(cause) => {
                    report.refuse(line, cause);
                    continue;
                }
            };
            match replica.admit(&record, capacity, is_ours) {
                None => report.no_room += 1,
                Some(Merge::Known | Merge::Beaten) => report.known += 1,
                Some(Merge::Added) => {
                    writes.push(Write::Put(record));
                    report.added += 1;
                }
                Some(Merge::Replaced(old)) => {
                    writes.extend([Write::Remove(old), Write::Put(record)]);
                    report.added += 1;
                }
            }
        }
        if !writes.is_empty() {
            store.commit(&writes)?;
        }
        progress(reader.read, reader.size);
    }
    Snapshots::new(folder, room).finish(&replica);
    Ok(Report { cut_short: !reader.closed, ..report })
}

/// A roaming copy is in no file that Parlor has written. A class has one charter, which spares a file
/// of rivals from being stretched.
fn belongs(record: &Verified, venue: &Venue, replica: &Replica) -> bool {
    match record.claim() {
        Claim::Roaming(_) => false,
        Claim::Charter(_) if replica.class().is_some() => false,
        _ => venue.holds(record),
    }
}

fn next_batch(reader: &mut Reader) -> Result<Option<Vec<archive::Line>>, Error> {
    let start = reader.read;
    let mut lines = Vec::new();
    while reader.read - start < BATCH_BYTES as u64
        && let Some(line) = reader.record()?
    {
        lines.push(line);
    }
    Ok((!lines.is_empty()).then_some(lines))
}

fn check_line((line, bytes): &archive::Line) -> (u64, Result<Verified, Invalid>) {
    match bytes {
        Ok(bytes) => (*line, Verified::check(bytes)),
        Err(cause) => (*line, Err(*cause)),
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::Name;
    use parlor_protocol::games::Setup;
    use parlor_protocol::records::{Format, Nonce, Plan, Profile};
    use parlor_protocol::testing::{key, profile, tournament, win};
    use parlor_storage::accounts::Unlocked;

    use super::*;
    use crate::Password;

    #[test]
    fn a_full_replica_imports_only_what_is_ours_or_needs_no_new_slot() {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder::lock(root.path()).unwrap();
        let name = Name::new("An").unwrap();
        let an = Unlocked::create(&folder, name, false, &Password::new("secret"), 1).unwrap().key.clone();
        let organised_by = |organiser: &parlor_protocol::SecretKey| {
            let plan = Plan {
                setup: Setup::TicTacToe,
                format: Format::Knockout,
                organiser: organiser.player(),
                at: 1,
                nonce: Nonce([0; 16]),
            };
            tournament(organiser, plan, &[1, 2, 3].map(key))
        };
        let filler = [profile(&key(1), "Binh", false)];
        let refused = [win([&key(1), &key(2)], 1), organised_by(&key(4))];
        let taken = [Profile::sign(&key(1), 2, None), win([&key(1), &an], 1), organised_by(&an)];
        let file = root.path().join("records.txt");
        let page = filler.iter().chain(&refused).chain(&taken).map(Verified::bytes).collect();
        archive::write(&file, std::iter::once(Ok(page))).unwrap();

        let report = import(1, &folder, None, &file, |_, _| {}).unwrap();
        assert_eq!((report.added, report.no_room), (4, 2));
        let replica = read(root.path(), None).unwrap();
        assert!(replica.len() == taken.len() && taken.iter().all(|record| replica.contains(&record.id())));
    }
}
