//! A running node: the thread that drives the engine, and what it loads, saves and tells its clients.

pub mod archive;
mod boards;
pub(crate) mod config;
pub mod core;
pub(crate) mod driver;
pub(crate) mod event;
pub(crate) mod loading;
pub(crate) mod mailbox;
pub(crate) mod node;
mod parallel;
mod snapshots;
mod workers;
