//! Games that need no network: 2048, memory practice, revision, and boards at one keyboard.

mod drill;
mod offline;
mod practice;
mod revising;
mod stopwatch;
mod tiles;
mod twenty48;

pub use drill::{Drill, DrillStage};
pub use offline::{OfflineGame, OfflineMode, OfflineTally};
pub use practice::Practice;
pub use revising::{Revising, RevisingStage};
pub use tiles::{Part, Tile, Tiles};
pub use twenty48::{Twenty48, place_of_score};
