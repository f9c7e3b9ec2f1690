//! Tic-tac-toe in the terminal.

use parlor_protocol::games::Game;

use super::marks::MarksBoard;
use super::turns::TurnsView;
use crate::text;

pub(super) const VIEW: TurnsView = TurnsView {
    game: Game::TicTacToe,
    name: text::tictactoe,
    rules: text::rules_tictactoe,
    board: &MarksBoard,
    offline_key: 't',
};
