//! The sets of questions that a machine keeps.

mod draft;
mod set;
mod starter;
mod store;
#[cfg(test)]
mod tests;

pub use draft::{BadRow, Doubt, Draft, Flaw};
pub use set::{Entry, Set, set_name};
pub use starter::starter;
pub use store::{Listing, MAX_SETS, SetId, Summary, add, delete, get, list, save};
