//! From a challenge to the terms of a match.
//!
//! The challenger commits to a nonce, the other answers with theirs, and the challenger reveals
//! it in the match's first heartbeat. So neither controls who moves first, nor the game's chance.
//!
//! These files are one part, and share the fields in `state`.

mod ending;
mod incoming;
mod offer;
mod outgoing;
mod state;
mod upkeep;

pub(super) use offer::Situation;
pub(super) use outgoing::Proposal;
pub(super) use state::Challenges;
