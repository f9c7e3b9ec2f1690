//! What every Parlor node must agree on: the rules of the games, the signed records, the
//! standings that follow from them, and the engine that plays and syncs.
//!
//! Nothing here reads a clock, a disk, a socket or a source of entropy.

#[macro_use]
mod fixed;

mod appearance;
mod code_proof;
mod codec;
mod codes;
pub mod engine;
mod folding;
pub mod games;
mod identity;
pub mod limits;
mod name;
mod real_name;
pub mod records;
pub mod replica;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
mod text;
mod venue;
pub mod wire;

pub use code_proof::{CodeProof, CodeRank};
pub use codes::{ClassCode, CodeError, RecoveryCode};
pub use fixed::NotAnId;
pub use identity::RoomId;
pub use identity::{NodeId, PlayerId, SecretKey};
pub use name::{Name, NameError};
pub use real_name::{RealName, RealNameError};
pub use text::steers_text;
pub use venue::Venue;

/// The number of the protocol. Nodes connect only if theirs are equal.
pub const PROTOCOL: u8 = 2;
