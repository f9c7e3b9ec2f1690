//! Caro in the terminal.

use parlor_protocol::games::Game;

use super::marks::MarksBoard;
use super::turns::TurnsView;
use crate::text;

pub(super) const VIEW: TurnsView = TurnsView {
    game: Game::Caro,
    name: text::caro,
    rules: text::rules_caro,
    board: &MarksBoard,
    offline_key: 'c',
};
