//! What must hold in every run, checked from outside the nodes.

mod classes;
mod leaving;
mod lobbies;
mod referee;
mod seats;
mod spectators;

pub(super) use referee::Referee;
