//! Parlor's data folder: the public replica, the encrypted accounts, and files of records.
//!
//! This crate serves `parlor-node`, which re-exports the types that its clients need. Its
//! promise is the formats in `docs/storage.md`; the items hidden from these docs may change.

pub mod accounts;
pub mod archive;
mod disk;
mod error;
mod folder;
mod lease;
mod password;
mod retry;
pub mod store;

pub use error::{Error, SetAside};
pub use folder::Folder;
pub use password::{Password, PasswordRule};

/// The version of every file's format. A file that names a later one is left alone.
const FORMAT_VERSION: u16 = 1;
