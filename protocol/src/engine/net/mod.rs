//! The node's own parts, which all its players share.
//!
//! Each of these files holds a part that owns its state. [`Net`] holds the parts, and `gossip`
//! takes what arrives through them.

mod arenas;
mod dial_back;
mod gossip;
mod invites;
mod lobby;
mod node;
mod paths;
mod peers;
mod presences;
mod records;
mod shares;
mod sync;

pub(super) use arenas::{Clock, Running};
pub(super) use node::{Net, NetChange};
pub(super) use shares::{Expense, Spender};
