//! Parlor's pages in real browsers, on a sealed LAN.
//!
//! They need Chromium and WebKit, so an ordinary run ignores them. `scripts/test.sh` runs them.

#![cfg(target_os = "linux")]

mod acceptance;
mod accounts;
mod alone;
mod classes;
mod desk;
mod harness;
mod history;
mod matches;
mod memory;
mod pages;
mod parties;
mod phones;
mod presses;
mod question_sets;
mod reports;
mod scene;
mod students;
mod tournaments;
mod twenty48;
mod webkit;
