//! A player's board in a race, with its tiles followed from move to move.

use std::time::Instant;

use parlor_protocol::games::twenty48::{Direction, Play};

use crate::app::twenty48::Motion;
use crate::solo::Tiles;

#[derive(Debug)]
pub struct Race {
    pub board: Play,
    pub tiles: Tiles,
    /// The last move, if it was made on this screen.
    pub motion: Option<Motion>,
}

impl Race {
    /// Goes on from what was shown, if that is this board.
    pub(super) fn at(board: Play, shown: Option<Race>) -> Race {
        let mut tiles = match shown {
            Some(shown) if shown.board.steps() == board.steps() => return shown,
            shown => shown.map(|shown| shown.tiles).unwrap_or_default(),
        };
        tiles.set(board.grid());
        Race { board, tiles, motion: None }
    }

    pub(super) fn slide(&mut self, direction: Direction, at: Instant) {
        let (slides, before) = (self.board.grid().trace(direction), self.board.score());
        if let Some(spawn) = self.board.step(direction) {
            self.tiles.slide(&slides, spawn);
            self.motion = Some(Motion { slides, spawn, gain: self.board.score() - before, at });
        }
    }
}
