//! The JSON API, with no transport: [`Command`]s and [`Event`]s as serde types, and a [`Seat`] that
//! carries them to and from a node. `docs/api.md` describes them, and `docs/schema` has their JSON Schema.

mod boards;
mod class;
mod command;
mod event;
mod fields;
mod problem;
mod rows;
#[cfg(test)]
mod schema;
mod seat;
mod tournaments;
mod translate;
mod twenty48;

pub use command::{Command, CommandLine};
pub use event::{Event, EventLine};
pub use fields::*;
pub use problem::Problem;
pub use rows::{BoardFields, MatchRowFields, ResultFields, RunRowFields};
pub use seat::Seat;
