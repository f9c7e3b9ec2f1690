//! What every client of a node shares, whether it is a terminal, a script or a bot.

mod boards;
mod career;
mod choices;
mod handle;
mod own_match;
mod replay;
mod roll;
#[cfg(test)]
pub(crate) mod samples;
mod tournaments;
mod view;

pub use boards::{Board, BoardChoice, BoardRow, is_found, lobby_ratings};
pub use career::{Career, Rival};
pub use choices::{Sequel, TournamentStep};
pub use handle::Client;
pub use own_match::{Leaving, OwnMatch};
pub use replay::{Frame, Replay};
pub use roll::{Roll, Waiting};
pub use tournaments::{Progress, current_round, is_being_played};
pub use view::{Challenge, Change, View, Watching};
