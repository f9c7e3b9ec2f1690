//! Tic-tac-toe or caro on one device: against the computer, or for two.

use maud::{Markup, html};
use parlor_node::app::offline::{Action, Offline, State, View};
use parlor_node::app::{self, Place};
use parlor_node::solo::OfflineTally;
use parlor_protocol::games::{self, Game};

use super::scene::{Scene, choice, count, rules};
use crate::text::Lang;
use crate::web::context::{Context, Layout, Page};
use crate::web::taps::doing;
use crate::web::widgets::confetti::confetti;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::marks::{Taps, board_in_play, last_move, mark};

pub(in crate::web::pages) struct BoardPage(pub(in crate::web::pages) Game);

fn status(lang: Lang, view: &View) -> Markup {
    let line = lang.offline_state(view.state);
    html! {
        @if let Some(last) = view.position.marks().and_then(|it| last_move(lang, it)) { span #last .spoken { (last) ". " } }
        @match view.state.turn() {
            Some(turn) => span #turn { (mark(turn)) " " (line) },
            None => strong #verdict { (line) },
        }
    }
}

fn buttons(lang: Lang, view: &View) -> Markup {
    let keys = if view.state.turn().is_none() { "n Enter" } else { "n" };
    html! {
        button .primary data-do=(doing(Action::Again)) data-key=(keys) { (lang.new_game()) }
        button data-do=(doing(Action::TwoPlayers(view.level.is_some()))) {
            @if view.level.is_some() { (icon(Icon::People)) (lang.two_players()) }
            @else { (icon(Icon::Computer)) (lang.play_the_computer()) }
        }
    }
}

fn more(lang: Lang, view: &View) -> Markup {
    let levels =
        view.levels.iter().map(|&it| (Action::Level(it), lang.level_name(it), Some(it) == view.level));
    html! {
        @if view.level.is_some() { #levels { (choice(&lang.computer_level(), levels)) } }
        button data-do=(doing(Action::ResetTally)) disabled[view.tally == OfflineTally::default()] { (lang.reset_tally()) }
        (rules(lang, &[lang.rules_of(view.position.game()), lang.about_offline()]))
    }
}

impl Page for BoardPage {
    fn place(&self) -> Place {
        Place::Offline(self.0)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.game_name(self.0)
    }

    fn draw(&self, cx: &Context) -> Markup {
        let (lang, Some(view)) = (cx.lang, cx.view_of::<Offline>(self)) else { return Markup::default() };
        let stage = html! {
            @if let Some(board) = view.position.marks() {
                (board_in_play(lang, board, if view.state.takes_a_move() { Taps::Play } else { Taps::Wait }))
            }
            @if matches!(view.state, State::Won | State::WonBy(_)) { (confetti()) }
        };
        let scene = Scene {
            skin: "neon",
            name: self.title(cx),
            tag: Some(
                view.level.map_or_else(|| lang.two_players(), |level| lang.level_is(lang.level_name(level))),
            ),
            counts: lang.offline_tally(&view).map(|(name, games)| count(name, games)),
            status: status(lang, &view),
            stage,
            buttons: buttons(lang, &view),
            more: more(lang, &view),
        };
        scene.draw(lang)
    }

    fn cell(&self, _: &Context, cell: usize) -> Option<app::Action> {
        Some(Action::Play(games::Action::Mark(cell)).into())
    }

    fn layout(&self) -> Layout {
        Layout::Game
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
