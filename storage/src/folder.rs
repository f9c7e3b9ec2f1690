//! The data folder, and the lock that keeps it to one process.

use std::fs::{File, TryLockError};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::disk;
use crate::error::{At, Error};
use crate::lease::Lease;

/// Addresses remembered at most.
const MAX_REMEMBERED: usize = 16;

/// A data folder that this process alone may write to, until the last clone is dropped.
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    _lock: Arc<File>,
    /// Stands in for the lock on a drive that has none.
    lease: Option<Arc<Lease>>,
}

impl Folder {
    /// Creates the folder if need be, and locks it.
    pub fn lock(path: &Path) -> Result<Folder, Error> {
        disk::create_folder(path)?;
        let file = path.join("lock");
        let lock = disk::private().open(&file).at(&file)?;
        let in_use = || Error::InUse(path.to_owned());
        let lease = match lock.try_lock() {
            Ok(()) => None,
            Err(TryLockError::WouldBlock) => return Err(in_use()),
            // Some network drives have no locks. That is no reason not to play.
            Err(TryLockError::Error(_)) => Some(Arc::new(Lease::take(&file)?.ok_or_else(in_use)?)),
        };
        Ok(Folder { path: path.to_owned(), _lock: Arc::new(lock), lease })
    }

    /// Fails if the folder has vanished, or has passed to another process.
    pub fn check(&self) -> Result<(), Error> {
        // A drive that is pulled out can leave behind the empty folder that it was mounted on.
        if !self.path.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(Error::Gone(self.path.clone()));
        }
        match &self.lease {
            Some(lease) if !lease.is_ours()? => Err(Error::InUse(self.path.clone())),
            _ => Ok(()),
        }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces a small file in the folder, all at once.
    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        self.check()?;
        disk::replace(&self.path.join(name), text.as_bytes())
    }

    /// Addresses that were joined by hand and answered, the latest first.
    pub fn remembered(&self) -> Vec<SocketAddr> {
        let bytes = disk::read(&self.path.join("peers.txt"), 1 << 16).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let addresses = text.lines().filter_map(|line| line.trim().parse().ok());
        addresses.take(MAX_REMEMBERED).collect()
    }

    /// Puts an address first among [`Folder::remembered`].
    pub fn remember(&self, address: SocketAddr) -> Result<(), Error> {
        let older = self.remembered().into_iter().filter(|older| *older != address);
        let all = std::iter::once(address).chain(older).take(MAX_REMEMBERED);
        self.write("peers.txt", &all.map(|address| address.to_string() + "\n").collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_has_one_user_at_a_time() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("Dữ liệu của tôi");
        let folder = Folder::lock(&path).unwrap();
        assert!(matches!(Folder::lock(&path), Err(Error::InUse(_))));
        drop(folder);
        Folder::lock(&path).unwrap();
    }

    #[test]
    fn the_first_releases_addresses_are_read() {
        let root = tempfile::tempdir().unwrap();
        std::fs::write(root.path().join("peers.txt"), "192.168.1.20:27275\n[fd00::5]:4000\n").unwrap();
        let remembered = Folder::lock(root.path()).unwrap().remembered();
        assert_eq!(format!("{remembered:?}"), "[192.168.1.20:27275, [fd00::5]:4000]");
    }

    #[test]
    fn the_latest_addresses_are_remembered_once_each() {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder::lock(root.path()).unwrap();
        let address = |port| SocketAddr::from(([127, 0, 0, 1], port));
        for port in (1..=20).chain([10]) {
            folder.remember(address(port)).unwrap();
        }
        let remembered = folder.remembered();
        assert_eq!((remembered.len(), &remembered[..2]), (16, &[address(10), address(20)][..]));
    }
}
