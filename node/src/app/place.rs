//! The screens, by name.

use parlor_protocol::PlayerId;
use parlor_protocol::records::{RecordId, TournamentId};

/// A screen, and what it is about. A browser gives each a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Lobby,
    /// The player's own match, live or just ended.
    Match,
    /// That player's match, as a spectator sees it.
    Watch(PlayerId),
    Tournaments,
    Tournament(TournamentId),
    Projector,

    Boards,
    Player(PlayerId),
    Replay(RecordId),
}

impl Place {
    /// Whether there are any number like it, so that only the latest few can be remembered.
    pub(super) fn is_one_of_many(self) -> bool {
        matches!(self, Place::Watch(_) | Place::Tournament(_) | Place::Player(_) | Place::Replay(_))
    }

    /// Where to go when it closes, for a client that keeps no stack of screens.
    pub fn parent(self) -> Place {
        if matches!(self, Place::Tournament(_)) { Place::Tournaments } else { Place::Lobby }
    }
}
