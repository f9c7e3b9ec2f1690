//! The node's own parts, which all its players share.
//!
//! Most of these files hold a part that owns its state. [`Net`] holds the parts and is lent to the
//! players, with `publishing`. [`Gateway`] is the router's alone, with `gossip`.

mod agendas;
mod arenas;
mod class_pause;
mod dial_back;
mod gateway;
mod gossip;
mod invites;
mod lobby;
mod node;
mod paths;
mod peers;
mod presences;
mod publishing;
mod records;
mod shares;
mod sync;

pub(super) use arenas::{Clock, Running};
pub(super) use gateway::Gateway;
pub(super) use node::{Net, NetChange};
pub(super) use shares::{Expense, Spender};
