//! The JSON API, with no transport: [`Command`]s and [`Event`]s as serde types, and a [`Connection`] that
//! carries them to and from a node. `docs/api.md` describes them, and `docs/schema` has their JSON Schema.

mod boards;
mod class;
mod command;
mod connection;
mod event;
mod fields;
mod party;
mod problem;
mod rows;
#[cfg(test)]
mod schema;
mod tournaments;
mod translate;
mod twenty48;

pub use command::{Command, CommandLine};
pub use connection::Connection;
pub use event::{Event, EventLine};
pub use fields::*;
pub use party::*;
pub use problem::Problem;
pub use rows::{BoardFields, MatchRowFields, ResultFields, RunRowFields};
pub use translate::turn_event;
