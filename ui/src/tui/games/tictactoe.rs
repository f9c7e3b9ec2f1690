//! Tic-tac-toe in the terminal.

use parlor_protocol::games::Game;

use super::marks::MarksBoard;
use super::turns::TurnsView;

pub(super) const VIEW: TurnsView = TurnsView { game: Game::TicTacToe, board: &MarksBoard, offline_key: 't' };
