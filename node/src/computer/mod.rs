//! Computer players: one module a game, and the bot that plays them over the network.

mod bot;
pub mod caro;
mod games;
pub mod hint;
mod level;
mod memory;
mod party;
mod tictactoe;

pub use bot::Bot;
pub use games::{choose, choose_action};
pub use level::Level;
