//! A running Parlor node, and everything that a client needs around it.
//!
//! [`Node::start`] runs the engine, its storage and its network on a thread of their own. Its
//! [`Handle`] takes one player's commands, and a [`client::Client`] takes each further player's.
//!
//! ```
//! use parlor_node::{Config, Folder, Node, Password, Session};
//! use parlor_protocol::Name;
//!
//! # let dir = tempfile::tempdir()?;
//! let mut config = Config::new(Folder::lock(dir.path())?);
//! config.offline = true;
//! let node = Node::start(config)?;
//! let session = Session::register(&node, Name::new("Thư")?, false, &Password::new("Mật-khẩu-1"))?;
//! session.sign_in();
//! assert_eq!(node.query(|replica| replica.players_named("THƯ"))?.len(), 1);
//! node.quit();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod archive;
mod boards;
pub mod calendar;
mod class;
pub mod class_codes;
pub mod client;
pub mod computer;
mod config;
pub mod core;
pub mod doctor;
mod driver;
mod error;
mod event;
pub mod guests;
mod handle;
pub mod json;
mod loading;
mod mailbox;
pub mod network;
mod parallel;
mod resolve;
pub mod roaming;
pub mod rooms;
mod saver;
mod session;
mod snapshots;
pub mod solo;
mod workers;

pub use class::NewClass;
pub use config::{Config, DEFAULT_PORT, Room};
pub use error::Error;
pub use event::Event;
pub use handle::{Handle, Node, Status};
pub use network::adapters::{is_nearby, local_addresses};
pub use network::versions::OtherVersion;
pub use parlor_storage::accounts::{Account, Kept};
pub use parlor_storage::{Error as FileError, Folder, Password, PasswordRule, SetAside};
pub use resolve::resolve;
pub use session::{Session, accounts};

/// Seconds since 1970 by this machine's clock, which only dates things.
pub fn wall_clock() -> u32 {
    let since = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    u32::try_from(since.as_secs()).unwrap_or(u32::MAX)
}
