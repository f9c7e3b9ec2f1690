//! The games that need nobody else.

mod board;
mod menu;
mod practice;
mod results;
mod scene;
mod twenty48;

pub(super) use menu::Menu;
use parlor_protocol::games::Game;

use crate::web::context::Page;

/// A new page for the game of that name.
pub(super) fn open(name: &str) -> Option<Box<dyn Page>> {
    match Game::named(name) {
        Some(Game::Memory) => Some(Box::<practice::PracticePage>::default()),
        Some(game) => Some(Box::new(board::BoardPage::new(game))),
        None if name == "2048" => Some(Box::<twenty48::Twenty48Page>::default()),
        None => None,
    }
}
