//! Games that need no network: 2048, memory practice, and boards at one keyboard.

mod drill;
mod offline;
mod practice;
mod stopwatch;
mod twenty48;

pub use offline::{OfflineMode, OfflineTally};
pub use practice::Practice;
pub use twenty48::Twenty48;
pub use {
    drill::{Drill, DrillStage},
    offline::OfflineGame,
    twenty48::place_of_score,
};
