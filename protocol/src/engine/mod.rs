//! The lobby, challenges, matches and sync, as one state machine that does no I/O.
//!
//! Clients use [`Command`] and [`Event`]. The rest is the seam to the driver in `parlor-node`.

mod command;
mod event;
mod guests;
pub mod io;
mod messages;
mod net;
mod outbox;
mod parts;
mod party;
mod player;
mod rates;
mod router;
mod timers;

pub use command::*;
pub use event::*;
pub use party::*;
pub use router::{Config, Engine};

pub use crate::wire::{InviteId, Status};
