//! All that the pages know of a game.

use maud::Markup;
use parlor_node::app::own_match::View;
use parlor_protocol::engine::MatchView;
use parlor_protocol::games::{Game, Position, Side};

use crate::text::Lang;
use crate::web::context::Context;

/// A game in the browser.
pub(in crate::web) trait GameView {
    fn game(&self) -> Game;

    /// A small picture to stand beside its name.
    fn emblem(&self) -> Markup;

    /// The game's part of the player's own match. Resigning, chat and what follows are the page's.
    fn in_play(&self, cx: &Context, view: &View) -> Markup;

    /// What the live match is waiting for, and anything to add in small print.
    fn status(&self, lang: Lang, state: &MatchView) -> (String, Option<String>);

    /// A watched or replayed match, with the players' names by side.
    fn for_onlooker(
        &self,
        lang: Lang,
        position: &Position,
        names: [&str; 2],
        to_move: Option<Side>,
    ) -> Markup;
}
