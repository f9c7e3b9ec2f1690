//! Writes an account's vault in the background, so that saving never delays a key.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use parlor_storage::accounts::{Unlocked, Vault};

use crate::FileError;

/// The pause between writes. With the write itself, a crash costs well under a second.
const PAUSE: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub(crate) struct Saver {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Debug)]
struct Shared {
    /// Held across each write, so that an older vault never lands over a newer.
    account: Mutex<Unlocked>,
    mailbox: Mutex<Mailbox>,
    changed: Condvar,
}

#[derive(Debug, Default)]
struct Mailbox {
    /// Only the latest matters.
    vault: Option<Vault>,
    failing: bool,
    unreported: Option<FileError>,
    closed: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    /// Writes what is waiting. If that fails, it waits on.
    fn write(&self) -> Result<(), FileError> {
        let account = lock(&self.account);
        let Some(vault) = lock(&self.mailbox).vault.take() else {
            return Ok(());
        };
        let saved = account.save(&vault);
        if saved.is_err() {
            lock(&self.mailbox).vault.get_or_insert(vault);
        }
        saved
    }

    fn run(&self) {
        loop {
            let idle = |mailbox: &mut Mailbox| mailbox.vault.is_none() && !mailbox.closed;
            drop(self.changed.wait_while(lock(&self.mailbox), idle));
            let closed = lock(&self.mailbox).closed;
            let failure = self.write().err();
            let mut mailbox = lock(&self.mailbox);
            if !std::mem::replace(&mut mailbox.failing, failure.is_some()) {
                let failure = failure.inspect(|error| tracing::error!(%error, "can't save"));
                // The node itself tells of a data folder that has gone.
                mailbox.unreported = failure.filter(|error| !matches!(error, FileError::Gone(_)));
            }
            if closed {
                return;
            }
            drop(self.changed.wait_timeout_while(mailbox, PAUSE, |mailbox| !mailbox.closed));
        }
    }
}

impl Saver {
    pub(crate) fn start(account: Unlocked) -> std::io::Result<Saver> {
        let shared =
            Arc::new(Shared { account: account.into(), mailbox: Mutex::default(), changed: Condvar::new() });
        let theirs = shared.clone();
        let thread = thread::Builder::new().name("saver".into()).spawn(move || theirs.run())?;
        Ok(Saver { shared, thread: Some(thread) })
    }

    pub(crate) fn save_soon(&self, vault: Vault) {
        lock(&self.shared.mailbox).vault = Some(vault);
        self.shared.changed.notify_one();
    }

    /// Writes this vault now. If that fails, it is as if it had never been asked.
    pub(crate) fn save(&self, vault: &Vault) -> Result<(), FileError> {
        let account = lock(&self.shared.account);
        account.save(vault)?;
        lock(&self.shared.mailbox).vault = None;
        Ok(())
    }

    /// Runs `erase` with no write under way, and if it works, forgets what was waiting.
    pub(crate) fn discard_after<T>(
        &self,
        erase: impl FnOnce() -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let _writing = lock(&self.shared.account);
        erase().inspect(|_| lock(&self.shared.mailbox).vault = None)
    }

    pub(crate) fn take_failure(&self) -> Option<FileError> {
        lock(&self.shared.mailbox).unreported.take()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        lock(&self.shared.mailbox).closed = true;
        self.shared.changed.notify_one();
        drop(self.thread.take().map(JoinHandle::join));
    }
}
