//! Tournaments: the records that they follow from, and how each stands.
//!
//! `slots` holds the records of every format. `tables` gives a [`Bracket`] from them, which `pairings`
//! fills in for a round robin or a knockout, and `arena` for an arena. `lineup` says which entrant an
//! account plays for once a seat has changed hands, and `closes` whose word ends a tournament.

mod arena;
mod bracket;
mod closes;
mod lineup;
mod pairings;
mod slots;
mod tables;

pub use bracket::{Bracket, Entrant, Pairing, PairingState, Poll};
pub(crate) use slots::TournamentRecords;
