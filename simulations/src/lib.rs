//! Parlor's simulations.
