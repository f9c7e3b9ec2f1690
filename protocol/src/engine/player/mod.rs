//! What belongs to one client, and to the player who is signed in at it.
//!
//! Each part owns its state, and reaches everything else through a [`Context`]. `local` joins a
//! player's parts, and `client` adds those that need no account.

mod agenda;
mod alibi;
mod audience;
mod challenges;
mod chat;
mod client;
mod context;
mod link;
mod live;
mod local;
mod matches;
mod membership;
mod party;
mod presence;
mod seeking;
mod tournaments;
mod watching;

pub(super) use client::Client;
pub(super) use context::Context;
pub(super) use live::journalled_match;
pub(super) use local::LocalPlayer;
pub(super) use matches::Parting;
