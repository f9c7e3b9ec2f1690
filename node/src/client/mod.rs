//! What every client of a node shares, whether it is a terminal, a script or a bot.

mod boards;
mod career;
mod choices;
mod handle;
mod own_match;
mod programme;
mod replay;
mod roll;
#[cfg(test)]
pub(crate) mod samples;
mod tournaments;
mod view;

pub use boards::{Board, BoardChoice, BoardRow, is_found, lobby_ratings, seek};
pub use career::{Career, Rival};
pub use choices::{Sequel, TournamentStep};
pub use handle::Client;
pub use own_match::{Leaving, OwnMatch};
pub use programme::{Feature, Lineup, Programme};
pub use replay::{Frame, Replay};
pub use roll::{Roll, Waiting};
pub use tournaments::{
    Listed, Progress, Unfound, current_round, find_tournament, holding_up, is_being_played,
};
pub use view::{Challenge, Change, View, Watching};
