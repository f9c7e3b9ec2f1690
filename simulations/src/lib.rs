//! Parlor's simulations.

pub mod lan;
