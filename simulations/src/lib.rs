//! Parlor's simulations.

#[cfg(target_os = "linux")]
pub mod browser;
pub mod lan;
pub mod sim;
pub mod web;
