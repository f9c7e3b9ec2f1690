//! What must hold in every run, checked from outside the nodes.

mod classes;
mod consent;
mod leaving;
mod lobbies;
mod parties;
mod referee;
mod spectators;

pub(super) use referee::Referee;
