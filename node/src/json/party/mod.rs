//! Parties in JSON: a script's commands, what it is told, and the fields of both.

mod commands;
mod fields;
mod news;
mod opening;
mod table;

pub(super) use commands::{Hand, party_id};
pub use fields::*;
pub(super) use news::{Listing, Teller};
pub use opening::QuestionReader;
pub(super) use opening::open;
pub(super) use table::show;
