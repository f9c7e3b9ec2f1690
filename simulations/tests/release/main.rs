//! This build beside an earlier release: on one LAN, on its files, and under its Rust items.
//!
//! The tests need the release's program in `PARLOR_RELEASE`, so an ordinary run ignores them.
//! `scripts/check-release.sh` runs them.

#![cfg(target_os = "linux")]

mod arenas;
mod classes;
mod files;
mod items;
mod many;
mod matches;
mod mixed;
mod options;
mod relays;
mod tournaments;
mod web;
