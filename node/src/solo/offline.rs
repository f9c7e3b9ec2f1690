//! The tally of board games at one keyboard.

use parlor_protocol::games::{Game, Seat, Verdict};

use crate::computer::Level;

/// A way to play a board game offline. Each has a tally of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OfflineMode {
    /// The game.
    pub game: Game,
    /// The computer's level, or `None` for two players.
    pub computer: Option<Level>,
}

impl OfflineMode {
    pub(crate) fn key(self) -> String {
        format!("{}/{}", self.game.name(), self.computer.map_or("two", Level::name))
    }
}

/// Results for the player, or with two players, for X.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OfflineTally {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
    /// Games drawn.
    pub draws: u32,
}

impl OfflineTally {
    /// Counts a game for the player in `seat`.
    pub fn count(&mut self, verdict: Verdict, seat: Seat) {
        let column = match verdict {
            Verdict::Won(winner) if winner == seat => &mut self.wins,
            Verdict::Won(_) => &mut self.losses,
            Verdict::Drawn => &mut self.draws,
        };
        *column = column.saturating_add(1);
    }
}
