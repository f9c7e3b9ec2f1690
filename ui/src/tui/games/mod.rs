//! One view for each match game. A screen asks [`view_of`], and names no game itself.

mod caro;
mod marks;
mod memory;
mod tictactoe;
mod turns;
mod view;

use parlor_protocol::games::Game;
pub(crate) use turns::draw_last_move;
pub(crate) use view::{Controls, GameView, OfflinePlay};

const VIEWS: &[&dyn GameView] = &[&tictactoe::VIEW, &caro::VIEW, &memory::MemoryView];

pub(crate) fn view_of(game: Game) -> &'static dyn GameView {
    *VIEWS.iter().find(|view| view.game() == game).expect("every game has a line in VIEWS")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `Game` is open to other crates, so the compiler can't tell that one is missing here.
    #[test]
    fn every_game_has_one_view() {
        assert_eq!(Vec::from_iter(VIEWS.iter().map(|view| view.game())), Game::ALL);
    }
}
