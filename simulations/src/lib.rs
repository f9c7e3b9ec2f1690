//! Parlor's simulations.

pub mod lan;
pub mod sim;
pub mod web;
