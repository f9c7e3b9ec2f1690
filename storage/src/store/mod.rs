//! The replica's records, its roaming copies, and its players' journals and agendas, in one redb file.

mod faults;
mod file;
pub mod snapshot;
mod stored;

use std::collections::BTreeMap;
use std::io;
use std::ops::Bound;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::thread;

use faults::guarded;
use file::{Checksums, RedbFile};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::io::Write;
use parlor_protocol::records::{Claim, RecordId};
use redb::{Database, ReadOnlyDatabase, ReadOnlyTable, ReadTransaction, ReadableDatabase};
use redb::{ReadableTable, ReadableTableMetadata, StorageBackend, TableDefinition, TableError};
pub use stored::Stored;

use crate::error::{At, Error, SetAside};
use crate::{FORMAT_VERSION, Folder, disk};

const META: TableDefinition<&str, u16> = TableDefinition::new("meta");
const RECORDS: TableDefinition<&[u8; 32], &[u8]> = TableDefinition::new("records");
/// Apart from the records, since version 0.1.0 exports whatever is among those. It is made when first needed.
const COPIES: TableDefinition<&[u8; 32], &[u8]> = TableDefinition::new("roaming");
const JOURNALS: TableDefinition<&[u8; 32], &[u8]> = TableDefinition::new("journals");
/// It is made when first needed.
const AGENDAS: TableDefinition<&[u8; 32], &[u8]> = TableDefinition::new("agendas");

type Opener = Box<dyn Fn() -> Result<Database, redb::Error> + Send>;

pub struct Store {
    path: PathBuf,
    opener: Option<Opener>,
    /// `None` after a failure, since redb then fails everything until it is reopened.
    database: Option<Handle>,
    /// `None` on a simulated disk, and for a reader that the drive's locks keep safe.
    folder: Option<Folder>,
    /// Whether the file has been missing, so that what is open may no longer be the file there.
    was_gone: bool,
}

enum Handle {
    Writer(Database),
    Reader(ReadOnlyDatabase),
}

/// The replica of the open LAN, or of one room.
pub fn path(root: &Path, room: Option<&str>) -> PathBuf {
    root.join(room.map_or("replica.redb".to_owned(), |room| format!("room-{room}.redb")))
}

impl Store {
    /// Opens the replica for writing. A damaged one is set aside, and an empty one takes its place.
    pub fn open(folder: &Folder, room: Option<&str>) -> Result<(Store, Option<SetAside>), Error> {
        folder.check()?;
        let path = path(folder.path(), room);
        match Store::open_file(folder, &path) {
            Err(Error::Damaged(_)) => {
                let kept = disk::set_aside(&path)?;
                Ok((Store::open_file(folder, &path)?, Some(kept)))
            }
            opened => Ok((opened?, None)),
        }
    }

    fn open_file(folder: &Folder, path: &Path) -> Result<Store, Error> {
        if !path.try_exists().at(path)? {
            // Made under another name, so that an empty or half-made file is always damage.
            disk::replace_with(path, |_, draft| {
                let draft = RedbFile::probe(draft)?;
                guarded(path, || initialise(&draft.create()?))
            })?;
        }
        let file = RedbFile::probe(path)?;
        // A writable open repairs in place. Looking first keeps a damaged file as it was found.
        let looked = guarded(path, || file.open_read_only(Checksums::Verify));
        let looked = looked.map(|database| Store::new(path, None, Some(Handle::Reader(database))));
        match looked.and_then(Store::check_version) {
            Err(error @ (Error::Damaged(_) | Error::Newer(_))) => return Err(error),
            Err(_) => guarded(path, || file.repair())?,
            Ok(_) => {}
        }
        let database = guarded(path, || file.open())?;
        let opener: Opener = Box::new(move || file.open());
        let store = Store::new(path, Some(opener), Some(Handle::Writer(database)));
        Store { folder: Some(folder.clone()), ..store }.check_version()
    }

    /// Opens the replica for reading. `None` if there is none yet. It works beside a running node,
    /// unless the drive has no locks.
    pub fn read_only(root: &Path, room: Option<&str>) -> Result<Option<Store>, Error> {
        let path = path(root, room);
        if !path.try_exists().at(&path)? {
            return Ok(None);
        }
        let file = RedbFile::probe(&path)?;
        // With no locks a running node looks like a crashed one, and repairing its file would ruin it.
        let folder = if file.has_locks { None } else { Some(Folder::lock(root)?) };
        let database = guarded(&path, || match file.open_read_only(Checksums::Verify) {
            // After a crash only a writer may open it.
            Err(redb::Error::RepairAborted) => {
                file.repair()?;
                file.open_read_only(Checksums::Trust)
            }
            opened => opened,
        })?;
        let store = Store::new(&path, None, Some(Handle::Reader(database)));
        Store { folder, ..store }.check_version().map(Some)
    }

    /// A store on a simulated disk. `disk` gives a new handle to the same bytes at each call.
    pub fn on_backend<B: StorageBackend>(disk: impl Fn() -> B + Send + 'static) -> Result<Store, Error> {
        let opener: Opener = Box::new(move || {
            let database = Database::builder().set_cache_size(1 << 18).create_with_backend(disk())?;
            if database.begin_read()?.open_table(META).is_err() {
                initialise(&database)?;
            }
            Ok(database)
        });
        let mut store = Store::new(Path::new("simulated"), Some(opener), None);
        store.run(|_| Ok(()))?;
        store.check_version()
    }

    fn new(path: &Path, opener: Option<Opener>, database: Option<Handle>) -> Store {
        Store { path: path.to_owned(), opener, database, folder: None, was_gone: false }
    }

    /// Fails if the file is no longer there for us. An open file can outlive its name and go on
    /// taking writes, which nobody would ever read.
    pub fn check(&mut self) -> Result<(), Error> {
        let Some(folder) = &self.folder else { return Ok(()) };
        if !self.path.exists() {
            self.was_gone = true;
            return Err(Error::Gone(folder.path().to_owned()));
        }
        if let Err(error) = folder.check() {
            if let Error::InUse(_) = error {
                // Closing it would write into a file that is now another's.
                std::mem::forget(self.database.take());
            }
            return Err(error);
        }
        if std::mem::take(&mut self.was_gone) {
            self.database = None;
        }
        Ok(())
    }

    fn check_version(mut self) -> Result<Store, Error> {
        match self.read(|read| Ok(read.open_table(META)?.get("format")?.map(|version| version.value())))? {
            Some(FORMAT_VERSION) => Ok(self),
            Some(version) if version > FORMAT_VERSION => Err(Error::Newer(self.path)),
            _ => Err(Error::Damaged(self.path)),
        }
    }

    fn run<T>(&mut self, work: impl FnOnce(&Handle) -> Result<T, redb::Error>) -> Result<T, Error> {
        if self.database.is_none() {
            self.check()?;
        }
        let done = guarded(&self.path, || {
            let database = match (self.database.take(), &self.opener) {
                (Some(database), _) => database,
                (None, Some(opener)) => Handle::Writer(opener()?),
                (None, None) => return Err(redb::Error::PreviousIo),
            };
            let value = work(&database)?;
            self.database = Some(database);
            Ok(value)
        });
        // A drive that is pulled out fails in many ways, and this names the cause.
        done.or_else(|error| self.check().and(Err(error)))
    }

    fn read<T>(&mut self, work: impl FnOnce(&ReadTransaction) -> Result<T, redb::Error>) -> Result<T, Error> {
        self.run(|database| match database {
            Handle::Writer(database) => work(&database.begin_read()?),
            Handle::Reader(database) => work(&database.begin_read()?),
        })
    }

    /// Makes all the writes, durably, or none. A commit that fails may still have landed, and
    /// repeating it is harmless.
    pub fn commit(&mut self, writes: &[Write]) -> Result<(), Error> {
        self.check()?;
        self.run(|database| {
            let Handle::Writer(database) = database else {
                return Err(io::Error::from(io::ErrorKind::ReadOnlyFilesystem).into());
            };
            let transaction = database.begin_write()?;
            {
                let mut records = transaction.open_table(RECORDS)?;
                let mut journals = transaction.open_table(JOURNALS)?;
                for write in writes {
                    match write {
                        Write::Put(copy) if matches!(copy.claim(), Claim::Roaming(_)) => {
                            transaction.open_table(COPIES)?.insert(&copy.id().0, copy.bytes())?;
                        }
                        Write::Put(record) => _ = records.insert(&record.id().0, record.bytes())?,
                        Write::Remove(id) => {
                            if records.remove(&id.0)?.is_none() {
                                transaction.open_table(COPIES)?.remove(&id.0)?;
                            }
                        }
                        Write::Journal(player, Some(state)) => _ = journals.insert(&player.0, &state[..])?,
                        Write::Journal(player, None) => _ = journals.remove(&player.0)?,
                        Write::Agenda(player, Some(agenda)) => {
                            transaction.open_table(AGENDAS)?.insert(&player.0, &agenda[..])?;
                        }
                        Write::Agenda(player, None) => {
                            _ = transaction.open_table(AGENDAS)?.remove(&player.0)?
                        }
                    }
                }
            }
            Ok(transaction.commit()?)
        })
    }

    pub fn count(&mut self) -> Result<u64, Error> {
        self.read(|read| Ok(read.open_table(RECORDS)?.len()?))
    }

    /// Every record's id, ascending. That reads the whole file, so two threads start from its two ends.
    pub fn ids(&mut self) -> Result<Vec<RecordId>, Error> {
        self.read(|read| {
            let records = read.open_table(RECORDS)?;
            let count = records.len()?;
            let from_the_end = || -> Result<Vec<RecordId>, redb::Error> {
                let mut cursor = records.upper_bound(Bound::<&[u8; 32]>::Unbounded)?;
                let mut ids = Vec::new();
                for _ in 0..count / 2 {
                    let Some((id, _)) = cursor.prev()? else { break };
                    ids.push(RecordId(*id.value()));
                }
                Ok(ids)
            };
            thread::scope(|scope| {
                let upper = thread::Builder::new().spawn_scoped(scope, from_the_end)?;
                let mut cursor = records.lower_bound(Bound::<&[u8; 32]>::Unbounded)?;
                let mut ids = Vec::new();
                for _ in count / 2..count {
                    let Some((id, _)) = cursor.next()? else { break };
                    ids.push(RecordId(*id.value()));
                }
                let upper = upper.join().unwrap_or_else(|panic| resume_unwind(panic))?;
                ids.extend(upper.into_iter().rev());
                Ok(ids)
            })
        })
    }

    /// Those of these records that it holds.
    pub fn get(&mut self, ids: &[RecordId]) -> Result<Vec<Stored>, Error> {
        self.with_records(|read| {
            ids.iter().filter_map(|id| Some(Stored { id: *id, bytes: read(id)? })).collect()
        })
    }

    /// Runs `work` with a way to read records and roaming copies by id.
    pub fn with_records<T>(
        &mut self,
        work: impl FnOnce(&mut dyn FnMut(&RecordId) -> Option<Vec<u8>>) -> T,
    ) -> Result<T, Error> {
        self.read(|read| {
            let records = read.open_table(RECORDS)?;
            let copies = open_if_made(read, COPIES)?;
            let mut failure = None;
            let value = work(&mut |id| {
                let found = match (records.get(&id.0), &copies) {
                    (Ok(None), Some(copies)) => copies.get(&id.0),
                    (found, _) => found,
                };
                Some(found.map_err(|error| failure = Some(error)).ok()??.value().to_vec())
            });
            failure.map_or(Ok(value), |error| Err(error.into()))
        })
    }

    /// The next records in the order of their ids, about 256 kB of them. Empty at the end.
    pub fn page(&mut self, after: Option<RecordId>) -> Result<Vec<Stored>, Error> {
        self.read(|read| {
            let start = after.as_ref().map_or(Bound::Unbounded, |id| Bound::Excluded(&id.0));
            let mut page = Vec::new();
            let mut size = 0;
            for row in read.open_table(RECORDS)?.range((start, Bound::<&[u8; 32]>::Unbounded))? {
                let (id, bytes) = row?;
                size += bytes.value().len();
                page.push(Stored { id: RecordId(*id.value()), bytes: bytes.value().to_vec() });
                if size >= 1 << 18 {
                    break;
                }
            }
            Ok(page)
        })
    }

    /// Every page, to the end or the first failure.
    pub fn pages(&mut self) -> impl Iterator<Item = Result<Vec<Stored>, Error>> {
        let mut cursor = Some(None);
        std::iter::from_fn(move || match self.page(cursor.take()?) {
            Ok(page) => {
                cursor = Some(Some(page.last()?.id));
                Some(Ok(page))
            }
            failed => Some(failed),
        })
    }

    /// The roaming copies, which nothing else here lists or counts.
    pub fn copies(&mut self) -> Result<Vec<Stored>, Error> {
        self.read(|read| {
            let Some(table) = open_if_made(read, COPIES)? else { return Ok(Vec::new()) };
            let mut copies = Vec::new();
            for row in table.iter()? {
                let (id, bytes) = row?;
                copies.push(Stored { id: RecordId(*id.value()), bytes: bytes.value().to_vec() });
            }
            Ok(copies)
        })
    }

    pub fn journals(&mut self) -> Result<BTreeMap<PlayerId, Vec<u8>>, Error> {
        self.by_player(JOURNALS)
    }

    pub fn agendas(&mut self) -> Result<BTreeMap<PlayerId, Vec<u8>>, Error> {
        self.by_player(AGENDAS)
    }

    fn by_player(&mut self, table: Definition) -> Result<BTreeMap<PlayerId, Vec<u8>>, Error> {
        self.read(|read| {
            let Some(table) = open_if_made(read, table)? else { return Ok(BTreeMap::new()) };
            let rows = table
                .iter()?
                .map(|row| row.map(|(id, state)| (PlayerId(*id.value()), state.value().to_vec())));
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }
}

type Definition = TableDefinition<'static, &'static [u8; 32], &'static [u8]>;
type Table = ReadOnlyTable<&'static [u8; 32], &'static [u8]>;

fn open_if_made(read: &ReadTransaction, table: Definition) -> Result<Option<Table>, redb::Error> {
    match read.open_table(table) {
        Err(TableError::TableDoesNotExist(_)) => Ok(None),
        opened => Ok(Some(opened?)),
    }
}

fn initialise(database: &Database) -> Result<(), redb::Error> {
    let transaction = database.begin_write()?;
    transaction.open_table(META)?.insert("format", FORMAT_VERSION)?;
    transaction.open_table(RECORDS)?;
    transaction.open_table(JOURNALS)?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use parlor_protocol::testing::{key, win};

    use super::*;

    fn filled(count: u32) -> (tempfile::TempDir, Folder, Vec<Stored>) {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder::lock(root.path()).unwrap();
        let (mut store, kept) = Store::open(&folder, None).unwrap();
        assert_eq!(kept, None);
        let writes: Vec<_> = (0..count).map(|at| Write::Put(win([&key(1), &key(2)], at))).collect();
        store.commit(&writes).unwrap();
        (root, folder, everything(&mut store))
    }

    fn everything(store: &mut Store) -> Vec<Stored> {
        store.pages().flat_map(Result::unwrap).collect()
    }

    #[test]
    fn records_and_journals_outlast_a_restart_and_can_be_read_beside_a_writer() {
        let (root, folder, stored) = filled(1500);
        assert_eq!(stored.len(), 1500);
        let (mut store, _) = Store::open(&folder, None).unwrap();
        let player = key(1).player();
        store.commit(&[Write::Remove(stored[0].id), Write::Journal(player, Some(vec![7]))]).unwrap();
        let mut reader = Store::read_only(root.path(), None).unwrap().unwrap();
        assert_eq!(everything(&mut reader), stored[1..]);
        assert_eq!(reader.ids().unwrap(), Vec::from_iter(stored[1..].iter().map(Stored::id)));
        assert_eq!(reader.get(&[stored[0].id, stored[1].id]).unwrap(), stored[1..2]);
        assert_eq!(reader.journals().unwrap(), [(player, vec![7])].into());
        assert!(Store::read_only(root.path(), Some("elsewhere")).unwrap().is_none());
    }

    #[test]
    fn an_empty_cut_or_flipped_file_is_kept_as_found_and_never_read_wrong() {
        let (root, folder, stored) = filled(40);
        let file = path(root.path(), None);
        let good = fs::read(&file).unwrap();
        let used: Vec<_> = (0..good.len()).filter(|&at| good[at] != 0).collect();
        let flipped = used.iter().step_by(used.len() / 60).chain(&used[..40]).map(|&at| {
            let mut bytes = good.clone();
            bytes[at] ^= 1 << (at % 8);
            bytes
        });
        let cut = [0, 5, 4096, good.len() / 2].map(|len| good[..len].to_vec());
        let mut caught = 0;
        for bytes in cut.into_iter().chain(flipped) {
            fs::write(&file, &bytes).unwrap();
            match Store::open(&folder, None).unwrap() {
                (mut store, None) => assert_eq!(everything(&mut store), stored),
                (mut store, Some(SetAside(kept))) => {
                    assert!(fs::read(&kept).unwrap() == bytes);
                    assert_eq!(store.count().unwrap(), 0);
                    fs::remove_file(kept).unwrap();
                    caught += 1;
                }
            }
        }
        assert!(caught > 30, "{caught}");
    }

    #[test]
    #[cfg(unix)]
    fn writes_wait_for_a_file_that_has_gone_and_land_in_the_one_that_comes_back() {
        let (root, folder, stored) = filled(2);
        let file = path(root.path(), None);
        let (mut store, _) = Store::open(&folder, None).unwrap();
        let copy = fs::read(&file).unwrap();
        fs::remove_file(&file).unwrap();
        let writes = [Write::Remove(stored[0].id)];
        assert!(matches!(store.commit(&writes), Err(Error::Gone(_))));
        assert_eq!(everything(&mut store), stored);
        fs::write(&file, copy).unwrap();
        store.commit(&writes).unwrap();
        drop(store);
        assert_eq!(everything(&mut Store::open(&folder, None).unwrap().0), stored[1..]);
    }

    #[test]
    fn a_record_under_another_id_is_not_read_back() {
        let (_root, _folder, stored) = filled(2);
        assert_eq!(stored[0].record().unwrap().id(), stored[0].id);
        assert!(Stored { id: stored[1].id, ..stored[0].clone() }.record().is_err());
    }

    #[test]
    fn the_table_of_agendas_keeps_its_name_and_its_types() {
        let (root, folder, _) = filled(1);
        let database = Database::open(path(root.path(), None)).unwrap();
        let transaction = database.begin_write().unwrap();
        let frozen = TableDefinition::<&[u8; 32], &[u8]>::new("agendas");
        transaction.open_table(frozen).unwrap().insert(&[7; 32], [1, 2, 3].as_slice()).unwrap();
        transaction.commit().unwrap();
        drop(database);
        let (mut store, _) = Store::open(&folder, None).unwrap();
        assert_eq!(store.agendas().unwrap(), [(PlayerId([7; 32]), vec![1, 2, 3])].into());
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let (root, folder, _) = filled(1);
        let file = path(root.path(), None);
        let database = Database::open(&file).unwrap();
        let transaction = database.begin_write().unwrap();
        transaction.open_table(META).unwrap().insert("format", 2).unwrap();
        transaction.commit().unwrap();
        drop(database);
        let before = fs::read(&file).unwrap();
        assert!(matches!(Store::open(&folder, None), Err(Error::Newer(_))));
        assert!(fs::read(&file).unwrap() == before);
    }
}
