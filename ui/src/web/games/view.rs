//! All that the pages know of a game.

use maud::Markup;
use parlor_node::client::OwnMatch;
use parlor_protocol::engine::MatchView;
use parlor_protocol::games::{Game, Position, Setup, Side};

use crate::text::Lang;
use crate::web::context::{Act, Context};

/// A game in the browser.
pub(in crate::web) trait GameView {
    fn game(&self) -> Game;

    /// A small picture to stand beside its name.
    fn emblem(&self) -> Markup;

    /// The fields that a form has for its options, starting from that setup if it is this game's.
    fn options(&self, _lang: Lang, _setup: Setup) -> Markup {
        Markup::default()
    }

    /// The setup that such a form has sent.
    fn setup(&self, _act: &Act) -> Setup {
        self.game().setup()
    }

    /// What the player plays one match with.
    fn controls(&self) -> Box<dyn Controls>;

    /// A watched or replayed match, with the players' names by side.
    fn for_onlooker(
        &self,
        lang: Lang,
        position: &Position,
        names: [&str; 2],
        to_move: Option<Side>,
    ) -> Markup;
}

/// The game's part of the player's own match. Its status, resigning, chat and what follows are the page's.
pub(in crate::web) trait Controls {
    fn draw(&self, cx: &Context, own: &OwnMatch) -> Markup;

    /// What the live match is waiting for, and anything to add in small print.
    fn status(&self, lang: Lang, state: &MatchView) -> (String, Option<String>);

    fn act(&mut self, cx: &mut Context, state: &MatchView, act: &Act);

    /// Called before each drawing.
    fn update(&mut self, _cx: &mut Context, _state: &MatchView) {}

    /// Called when a tab comes to the match, as it does after a reload.
    fn enter(&mut self, _cx: &mut Context, _state: &MatchView) {}

    /// Whether chat may take the player's eyes just now.
    fn allows_chat(&self, _state: &MatchView) -> bool {
        true
    }
}
