//! Scenarios for the engine, on a scripted network and injected time.
//!
//! Waits and limits are spelled out as numbers, because they are what a player is promised.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod arenas;
mod bad_input;
mod challenges;
mod chat;
mod class_pauses;
mod class_rules;
mod classes;
mod endings;
mod fuzz;
mod hosting;
mod leaving;
mod lobby;
mod many;
mod net;
mod parties;
mod paths;
mod play;
mod player;
mod rates;
mod recovery;
mod rematches;
mod rulings;
mod seats;
mod seeking;
mod spectators;
mod sync;
mod tournaments;
