//! Tests that press keys and read the screen, with real engines for the other players.

mod behaviour;
mod endings;
mod events;
mod hosting;
mod parties;
mod pictures;
mod reports;
mod rig;
mod saving;
mod slips;
mod students;
mod tour;
