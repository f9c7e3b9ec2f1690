//! Parties: the records that stay, and the table that follows from them.

mod board;
mod ledger;
mod slots;
mod table;
#[cfg(test)]
mod tests;

pub use board::{PartyFilter, PartyStanding};
pub use ledger::PartyLedger;
pub(crate) use slots::PartyRecords;
pub use table::{ClosedRound, PartyRow, PartyTable, TeamRow};
