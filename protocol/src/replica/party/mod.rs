//! Parties: the records that stay, and the table that follows from them.

mod slots;
mod table;

pub(crate) use slots::PartyRecords;
pub use table::{ClosedRound, PartyRow, PartyTable, TeamRow};
