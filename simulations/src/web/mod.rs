//! Runs a real `parlor web` on 127.0.0.1 or on a sealed LAN, and stands in for its guests' browsers.
//!
//! ```no_run
//! use parlor_simulations::lan::Machine;
//! use parlor_simulations::web::{Table, WebHost};
//!
//! let machine = Machine::local();
//! let host = WebHost::start(&machine, &[]);
//! let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
//! Table::start(&mut an, &mut binh, "tictactoe").play(&[0, 3, 1, 4, 2]);
//! ```
//!
//! The stand-in does on the wire what the script does, and reads views as text. Like [`crate::lan`],
//! it panics when it can't go on.

mod browser;
mod capture;
mod class;
mod desk;
mod host;
mod http;
mod markup;
mod replay;
mod tab;
mod table;
mod wire;

pub use browser::Browser;
pub use capture::Capture;
pub use class::{FirstVisit, first_visit, scan_at_once};
pub use desk::{Desk, Phone};
pub use host::{Guest, WebHost};
pub use http::{Answer, Request};
pub use markup::{Control, after, button, control, controls, marked};
pub use tab::{Socket, Tab};
pub use table::Table;
pub use wire::Wire;
