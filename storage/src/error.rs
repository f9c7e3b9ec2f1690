//! What can go wrong with the files.

use std::io;
use std::path::{Path, PathBuf};

/// Why a file couldn't be used. Whichever it is, nothing was overwritten.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The system refused.
    #[error("{path}: {1}", path = .0.display())]
    Io(PathBuf, io::Error),
    /// Another Parlor has this data folder.
    #[error("Parlor is already running in {}", .0.display())]
    InUse(PathBuf),
    /// The file is empty, cut short or altered.
    #[error("{} is damaged", .0.display())]
    Damaged(PathBuf),
    /// The file is from a later release.
    #[error("{} needs a newer version of Parlor", .0.display())]
    Newer(PathBuf),
    /// The file is something else.
    #[error("{} is not that kind of Parlor file", .0.display())]
    Foreign(PathBuf),
    /// The file should be UTF-8 text, and isn't.
    #[error("{} is not UTF-8 text", .0.display())]
    NotUtf8(PathBuf),
    /// The file should be an exported account, and has been saved as UTF-16 text.
    #[error("{} was saved as UTF-16 text", .0.display())]
    SavedAsText(PathBuf),
    /// The data folder, or what it held, has vanished while in use.
    #[error("the data folder {} is gone", .0.display())]
    Gone(PathBuf),
    /// The file to write is already there.
    #[error("{} already exists", .0.display())]
    Exists(PathBuf),
    /// The password doesn't unlock the account.
    #[error("wrong password")]
    WrongPassword,
    /// The account to import, with this name, is already here.
    #[error("the account {0} is already on this machine")]
    AlreadyHere(String),
    /// The account with this name has been deleted.
    #[error("the account {0} was deleted")]
    Deleted(String),
}

/// A damaged file was kept at this path, and a new one started in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside(pub PathBuf);

/// Names the file in an I/O error.
pub(crate) trait At<T> {
    fn at(self, path: &Path) -> Result<T, Error>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, Error> {
        self.map_err(|error| Error::Io(path.to_owned(), error))
    }
}
