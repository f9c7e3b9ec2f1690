//! A running Parlor node, and everything that a client needs around it.
//!
//! [`Node::start`] runs the engine, its storage and its network on a thread of their own. A [`Node`]
//! answers for the node itself, and each player has a [`client::Client`].
//!
//! ```
//! use parlor_node::client::Client;
//! use parlor_node::{Config, Folder, Node, Password, Session};
//! use parlor_protocol::Name;
//!
//! # let dir = tempfile::tempdir()?;
//! let mut config = Config::new(Folder::lock(dir.path())?);
//! config.offline = true;
//! let node = Node::start(config)?;
//! let session = Session::register(&node, Name::new("Thư")?, false, &Password::new("Mật-khẩu-1"))?;
//! Client::new(&node).sign_in(&session);
//! assert_eq!(node.query(|replica| replica.players_named("THƯ"))?.len(), 1);
//! node.stop()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accounts;
pub mod app;
pub mod classes;
pub mod client;
pub mod computer;
mod error;
pub mod hosting;
pub mod json;
pub mod network;
pub mod questions;
mod runtime;
pub mod solo;

pub use accounts::session::{NewClass, Session, accounts, new_password};
pub use accounts::{class_codes, guests, names, roaming, rooms};
pub use error::Error;
pub use network::adapters::{is_nearby, local_addresses};
pub use network::doctor;
pub use network::resolve::resolve;
pub use network::versions::OtherVersion;
pub use parlor_storage::accounts::{Account, Kept};
pub use parlor_storage::{Error as FileError, Folder, Password, PasswordRule, SetAside};
pub use runtime::config::{Config, DEFAULT_PORT, Room};
pub use runtime::event::Event;
pub use runtime::node::{Node, RunningNode, Status};
pub use runtime::{archive, core};

/// Seconds since 1970 by this machine's clock, which only dates things.
pub fn wall_clock() -> u32 {
    let since = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    u32::try_from(since.as_secs()).unwrap_or(u32::MAX)
}
