//! Parlor's simulations.

pub mod lan;
pub mod sim;
