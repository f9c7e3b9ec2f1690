//! A disk that fills up, and that keeps only some of its unflushed pages when the power goes.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::{Rng, RngExt};
use redb::{BackendError, StorageBackend};

const PAGE: usize = 4096;

type Page = Box<[u8; PAGE]>;

/// How the disk answers. Flushes are where it fails, since redb's order of writes may vary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Health {
    #[default]
    Sound,
    /// It refuses writes.
    Full,
    /// It takes writes and refuses to flush them, so a failed commit may still land.
    FlushFails,
    /// The power goes at the next flush.
    Doomed,
    /// The power has gone.
    Dead,
    /// It says that it has flushed, and hasn't.
    Lying,
}

#[derive(Debug, Default)]
struct Platter {
    /// Those that were never written are absent, and read as zeros.
    pages: BTreeMap<u64, Page>,
    len: u64,
    /// What each page written since the last flush held before.
    flushed: BTreeMap<u64, Option<Page>>,
    flushed_len: u64,
    health: Health,
    /// Rises with each power cut, so that a dead process can't write as it is dropped.
    boot: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Disk(Arc<Mutex<Platter>>);

#[derive(Clone, Debug)]
pub(super) struct File {
    disk: Disk,
    boot: u32,
}

impl Disk {
    fn platter(&self) -> MutexGuard<'_, Platter> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn open(&self) -> File {
        File { disk: self.clone(), boot: self.platter().boot }
    }

    /// A sound disk with the same bytes, to look at while a node runs on this one.
    pub(super) fn copy(&self) -> Disk {
        let Platter { pages, len, .. } = &*self.platter();
        Disk(Arc::new(Mutex::new(Platter { pages: pages.clone(), len: *len, ..Platter::default() })))
    }

    pub(super) fn health(&self) -> Health {
        self.platter().health
    }

    pub(super) fn set_health(&self, health: Health) {
        self.platter().health = health;
    }

    pub(super) fn cut_power(&self, random: &mut impl Rng) {
        let platter = &mut *self.platter();
        let kept =
            if platter.health == Health::Lying { 0.0 } else { [0.0, 0.5, 1.0][random.random_range(0..3)] };
        for (number, before) in std::mem::take(&mut platter.flushed) {
            match before {
                _ if random.random_bool(kept) => {}
                Some(page) => drop(platter.pages.insert(number, page)),
                None => drop(platter.pages.remove(&number)),
            }
        }
        if !random.random_bool(kept) {
            platter.len = platter.flushed_len;
        }
        platter.pages.split_off(&platter.len.div_ceil(PAGE as u64));
        platter.flushed_len = platter.len;
        platter.boot += 1;
        if let Health::Doomed | Health::Dead | Health::Lying = platter.health {
            platter.health = Health::Sound;
        }
    }
}

fn failure(kind: io::ErrorKind) -> BackendError {
    BackendError::Io(kind.into())
}

/// Splits a stretch of the file into each page's number, its part of the page and of the stretch.
fn pieces(offset: u64, len: usize) -> impl Iterator<Item = (u64, usize, std::ops::Range<usize>)> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let (at, start) = (offset as usize + done, done);
        done = len.min(done + PAGE - at % PAGE);
        (start < len).then_some(((at / PAGE) as u64, at % PAGE, start..done))
    })
}

impl File {
    fn powered(&self) -> Result<MutexGuard<'_, Platter>, BackendError> {
        let platter = self.disk.platter();
        let powered = platter.boot == self.boot && platter.health != Health::Dead;
        powered.then_some(platter).ok_or(failure(io::ErrorKind::BrokenPipe))
    }

    fn writable(&self) -> Result<MutexGuard<'_, Platter>, BackendError> {
        let platter = self.powered()?;
        (platter.health != Health::Full).then_some(platter).ok_or(failure(io::ErrorKind::StorageFull))
    }
}

impl StorageBackend for File {
    fn len(&self) -> Result<u64, BackendError> {
        Ok(self.powered()?.len)
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        let platter = self.powered()?;
        if offset + out.len() as u64 > platter.len {
            return Err(failure(io::ErrorKind::UnexpectedEof));
        }
        for (number, start, piece) in pieces(offset, out.len()) {
            let page = platter.pages.get(&number).map_or(&[0; PAGE], |page| page);
            out[piece.clone()].copy_from_slice(&page[start..][..piece.len()]);
        }
        Ok(())
    }

    fn set_len(&self, len: u64) -> Result<(), BackendError> {
        let mut platter = self.writable()?;
        platter.len = len;
        for (number, page) in platter.pages.split_off(&len.div_ceil(PAGE as u64)) {
            platter.flushed.entry(number).or_insert(Some(page));
        }
        Ok(())
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        let mut platter = self.powered()?;
        match platter.health {
            Health::Lying => {}
            Health::FlushFails => return Err(failure(io::ErrorKind::StorageFull)),
            Health::Doomed => {
                platter.health = Health::Dead;
                return Err(failure(io::ErrorKind::BrokenPipe));
            }
            _ => {
                platter.flushed.clear();
                platter.flushed_len = platter.len;
            }
        }
        Ok(())
    }

    fn write(&self, offset: u64, data: &[u8]) -> Result<(), BackendError> {
        let platter = &mut *self.writable()?;
        platter.len = platter.len.max(offset + data.len() as u64);
        for (number, start, piece) in pieces(offset, data.len()) {
            platter.flushed.entry(number).or_insert_with(|| platter.pages.get(&number).cloned());
            let page = platter.pages.entry(number).or_insert_with(|| Box::new([0; PAGE]));
            page[start..][..piece.len()].copy_from_slice(&data[piece]);
        }
        Ok(())
    }
}
