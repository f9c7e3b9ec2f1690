//! What every client of a node shares, whether it is a terminal, a script or a bot.
//!
//! The items that are hidden from these docs serve Parlor's own screens and pages, and change with them.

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

pub use choices::{Sequel, TournamentStep};
pub use handle::Client;
pub use own_match::OwnMatch;
pub use view::{Challenge, Change, View, Watching};
pub use {
    boards::{Board, BoardChoice, BoardRow, is_found, lobby_ratings, seek},
    career::{Career, Rival},
    parlor_protocol::engine::Leaving,
    programme::{Feature, Lineup, Programme},
    replay::{Frame, Replay},
    roll::{Roll, Waiting},
    tournaments::{Listed, Progress, Unfound, current_round, find_tournament, holding_up, is_being_played},
};
