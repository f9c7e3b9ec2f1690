//! All that the screens know of a game.

use parlor_node::app::own_match;
use parlor_protocol::engine::MatchView;
use parlor_protocol::games::{Action, Game, Position, Side};
use ratatui::layout::Rect;

use crate::text::Lang;
use crate::tui::act::{Act, Binding};
use crate::tui::context::Context;
use crate::tui::draw::Canvas;
use crate::tui::widgets::chat::ChatBox;

/// A game in the terminal. One that is played in turns on a board needs only a [`Board`].
pub(crate) trait GameView {
    fn game(&self) -> Game;

    /// What the player plays one match with.
    fn controls(&self, position: &Position) -> Box<dyn Controls>;

    /// Draws a watched or replayed match, and gives the area that is left for a few words.
    fn draw_for_onlooker(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        position: &Position,
        names: [&str; 2],
        to_move: Option<Side>,
    ) -> Rect;

    /// How it is played at one keyboard, if it can be.
    fn offline(&self) -> Option<OfflinePlay> {
        None
    }
}

/// The game's part of the player's own match. Resigning, chat's keys and what follows the match
/// are the screen's.
pub(crate) trait Controls {
    /// Whether characters are text, and not commands.
    fn is_typing(&self) -> bool;

    fn keys(&self, lang: Lang, state: &MatchView) -> Vec<Binding>;

    /// Draws the whole page, and gives chat its place on it.
    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect, view: &own_match::View, chat: &ChatBox);

    /// What a key or a click asks for, given what has been typed in this round.
    fn act(
        &mut self,
        cx: &mut Context,
        state: &MatchView,
        answer: &str,
        act: Act,
    ) -> Option<own_match::Action>;
}

/// A board on which two take turns. What a cursor's number means is the board's own affair.
pub(crate) trait Board {
    fn first_cursor(&self, position: &Position) -> usize;

    fn keys(&self, lang: Lang, position: &Position) -> Vec<Binding>;

    /// Moves the cursor, and gives the move that the act makes, if it makes one.
    fn steer(&self, cursor: &mut usize, position: &Position, act: Act) -> Option<Action>;

    /// Draws the board, with a cursor if the player can move on it. Gives the area beside it,
    /// which is 30 columns wide and at least 21 rows high.
    fn draw(&self, canvas: &mut Canvas, area: Rect, position: &Position, cursor: Option<usize>) -> Rect;

    /// Where the last move was made, as players call it.
    fn last_move(&self, position: &Position) -> Option<String>;
}

/// A game at one keyboard: two players, or one against the computer.
#[derive(Clone, Copy)]
pub(crate) struct OfflinePlay {
    /// Its key in the menu of games to play alone.
    pub(crate) key: char,
    pub(crate) board: &'static dyn Board,
}
