//! What every client of a node shares, whether it is a terminal, a script or a bot.

mod blocking;
mod boards;
mod calendar;
mod career;
mod choices;
mod given_names;
mod link;
mod own_match;
mod own_party;
mod party_scene;
mod replay;
mod roll;
#[cfg(test)]
pub(crate) mod samples;
pub(crate) mod short_names;
mod tournaments;
mod view;

pub use crate::runtime::mailbox::Bell;
pub use blocking::Client;
pub use calendar::{Calendar, DateError, Days};
pub use choices::{Sequel, TournamentStep};
pub use given_names::{alphabetical, initial};
pub use link::Link;
pub use own_match::OwnMatch;
pub use own_party::OwnParty;
pub use party_scene::{PartyScene, Picked, Scene, Spread, tied_below, top_of};
pub use short_names::ShortNames;
pub use view::{Challenge, Change, View, Watching};
pub use {
    boards::{Board, BoardChoice, BoardRow, is_found, lobby_ratings, search_text, seek},
    career::{Career, Rival},
    parlor_protocol::engine::Leaving,
    replay::{Frame, Replay},
    roll::{MatchSearch, Roll, Waiting},
    tournaments::{Unfound, find_tournament},
};
