//! What keeps a data folder to one process on a drive with no locks.
//!
//! The holder keeps writing its token and a rising count into the lock file, and empties it on
//! leaving. A file that stands still was left by a crash. No clock is compared, so it works
//! between machines too.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::disk;
use crate::error::{At, Error};

const RENEW_EVERY: Duration = Duration::from_millis(500);
/// A lease that isn't renewed for this long has no holder.
const LAPSES_AFTER: Duration = Duration::from_secs(3);
const LOOK_EVERY: Duration = Duration::from_millis(50);

#[derive(Debug)]
pub(crate) struct Lease {
    claim: Claim,
    stop: Sender<()>,
    renewer: Option<JoinHandle<()>>,
}

#[derive(Clone, Debug)]
struct Claim {
    file: PathBuf,
    token: String,
}

fn read(file: &Path) -> Result<Vec<u8>, Error> {
    disk::read(file, 1 << 10)
}

/// Watches the file until it changes, is emptied, or has stood still for long enough.
fn is_held(file: &Path) -> Result<bool, Error> {
    let first = read(file)?;
    let start = Instant::now();
    while !first.is_empty() && start.elapsed() < LAPSES_AFTER {
        thread::sleep(LOOK_EVERY);
        let latest = read(file)?;
        if latest != first {
            return Ok(!latest.is_empty());
        }
    }
    Ok(false)
}

impl Claim {
    /// Writes in place and closes, since a share shows others a file's content once it is closed.
    fn write(&self, count: u64) -> Result<(), Error> {
        let mut file = File::options().write(true).open(&self.file).at(&self.file)?;
        file.write_all(format!("{} {count:020}\n", self.token).as_bytes()).at(&self.file)
    }

    fn stands(&self) -> Result<bool, Error> {
        Ok(read(&self.file)?.starts_with(self.token.as_bytes()))
    }

    fn renew_until(&self, stop: &Receiver<()>) {
        let mut count = 0;
        while stop.recv_timeout(RENEW_EVERY) == Err(RecvTimeoutError::Timeout) {
            count += 1;
            // A drive that fails may come back, and whoever writes to it hears of that.
            if self.stands().unwrap_or(false) {
                drop(self.write(count));
            }
        }
    }
}

impl Lease {
    /// `None` if another process holds it.
    pub(crate) fn take(file: &Path) -> Result<Option<Lease>, Error> {
        if is_held(file)? {
            return Ok(None);
        }
        let token = getrandom::u64().expect("the system has a source of randomness");
        let claim = Claim { file: file.to_owned(), token: format!("{token:016x}") };
        claim.write(0)?;
        // Of two that start together, the one who wrote last has it.
        thread::sleep(LOOK_EVERY);
        if !claim.stands()? {
            return Ok(None);
        }
        let (stop, stopped) = mpsc::channel();
        let theirs = claim.clone();
        let renewer = thread::Builder::new().name("lease".into()).spawn(move || theirs.renew_until(&stopped));
        Ok(Some(Lease { claim, stop, renewer: Some(renewer.at(file)?) }))
    }

    /// False once another process has taken it, as it may while this machine sleeps.
    pub(crate) fn is_ours(&self) -> Result<bool, Error> {
        self.claim.stands()
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        _ = self.stop.send(());
        drop(self.renewer.take().map(JoinHandle::join));
        if self.is_ours().unwrap_or(false) {
            drop(File::options().write(true).truncate(true).open(&self.claim.file));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lease_has_one_holder_and_passes_on_when_it_is_dropped() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let lease = Lease::take(file.path()).unwrap().unwrap();
        assert!(Lease::take(file.path()).unwrap().is_none());
        assert!(lease.is_ours().unwrap());
        drop(lease);
        assert_eq!(read(file.path()).unwrap(), b"");
        assert!(Lease::take(file.path()).unwrap().is_some());
    }

    #[test]
    fn a_lease_that_stands_still_is_taken_over_and_its_holder_can_tell() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let asleep = Lease::take(file.path()).unwrap().unwrap();
        asleep.stop.send(()).unwrap();
        let next = Lease::take(file.path()).unwrap().unwrap();
        assert!(!asleep.is_ours().unwrap());
        drop(asleep);
        assert!(next.is_ours().unwrap());
    }
}
