//! Writes vaults in the background, so that saving never delays a key. One thread does it for all of a
//! node's accounts.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, unbounded};
use parlor_storage::accounts::{Unlocked, Vault};

use crate::FileError;

/// The pause between writes. With the write itself, a crash costs well under a second.
const PAUSE: Duration = Duration::from_millis(300);

/// Its thread ends when the last clone is dropped.
#[derive(Clone, Debug)]
pub(crate) struct Saver(Sender<Weak<VaultFile>>);

/// Where one account's vault is saved.
#[derive(Debug)]
pub(super) struct VaultFile {
    /// Held across each write, so that an older vault never lands over a newer.
    account: Mutex<Unlocked>,
    progress: Mutex<Progress>,
}

#[derive(Debug, Default)]
struct Progress {
    /// Only the latest matters.
    unsaved: Option<Vault>,
    is_failing: bool,
    unreported: Option<FileError>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Saver {
    pub(crate) fn start() -> std::io::Result<Saver> {
        let (saver, changed) = unbounded();
        thread::Builder::new().name("saver".into()).spawn(move || save_all(&changed))?;
        Ok(Saver(saver))
    }

    pub(super) fn save_soon(&self, file: &Arc<VaultFile>, vault: Vault) {
        let is_queued = lock(&file.progress).unsaved.replace(vault).is_some();
        if !is_queued {
            drop(self.0.send(Arc::downgrade(file)));
        }
    }
}

fn save_all(changed: &Receiver<Weak<VaultFile>>) {
    let mut due = Vec::new();
    loop {
        if due.is_empty() {
            let Ok(file) = changed.recv() else { return };
            due.push(file);
        }
        due.extend(changed.try_iter());
        due.retain(|file| file.upgrade().is_some_and(|file| !file.catch_up()));
        thread::sleep(PAUSE);
    }
}

impl VaultFile {
    pub(super) fn new(account: Unlocked) -> Arc<VaultFile> {
        Arc::new(VaultFile { account: account.into(), progress: Mutex::default() })
    }

    /// Writes what is waiting. It gives `false` if that has failed, and must be tried again.
    pub(super) fn catch_up(&self) -> bool {
        let account = lock(&self.account);
        let Some(vault) = lock(&self.progress).unsaved.take() else { return true };
        let saved = account.save(&vault);
        let mut progress = lock(&self.progress);
        let was_failing = std::mem::replace(&mut progress.is_failing, saved.is_err());
        let Err(error) = saved else { return true };
        if !was_failing {
            tracing::error!(%error, "can't save");
            // The node itself tells of a data folder that has gone.
            progress.unreported = Some(error).filter(|error| !matches!(error, FileError::Gone(_)));
        }
        // A newer vault that came during the write is in the queue by itself.
        let has_newer = progress.unsaved.is_some();
        progress.unsaved.get_or_insert(vault);
        has_newer
    }

    /// Runs `write` with no other write under way. If it works, what was waiting is out of date.
    pub(super) fn write_now<T>(
        &self,
        write: impl FnOnce(&Unlocked) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let account = lock(&self.account);
        write(&account).inspect(|_| lock(&self.progress).unsaved = None)
    }

    pub(super) fn take_failure(&self) -> Option<FileError> {
        lock(&self.progress).unreported.take()
    }
}
