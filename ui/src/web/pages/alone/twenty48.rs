//! A game of 2048.

use maud::{Markup, html};
use parlor_node::app::achievements::Achievements;
use parlor_node::app::twenty48::{Action, Phase, Sliding, View};
use parlor_node::app::{self, Place};
use parlor_protocol::games::twenty48::{Direction, Size};

use super::results;
use super::scene::{Scene, choice, count, rules};
use crate::text::Lang;
use crate::web::context::{Context, Layout, Page};
use crate::web::paths::path;
use crate::web::taps::doing;
use crate::web::widgets::confetti::confetti;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::tiles::{arrows, grid_in_play};

pub(in crate::web::pages) struct Twenty48Page;

fn status(lang: Lang, view: &View) -> Markup {
    html! {
        @if let Some(direction) = view.hint {
            (lang.hint_is(lang.direction_word(direction)))
        } @else if let Some(spawn) = view.motion.map(|motion| motion.spawn) {
            span .spoken { (lang.tile_came(spawn.value, spawn.row + 1, spawn.column + 1, view.game.score())) }
        } @else if view.game.steps() == 0 {
            (lang.swipe_to_start())
        }
    }
}

/// What covers the board while it takes no move.
fn curtain(lang: Lang, view: &View) -> Markup {
    let Some((headline, line)) = lang.curtain(view) else { return Markup::default() };
    let first = |action: Action, label| html! { button .primary data-do=(doing(action)) data-key="Enter" { (label) } };
    let (id, buttons) = match view.phase {
        Phase::Playing | Phase::Stuck => ("stuck", first(Action::Keep, lang.keep_result())),
        Phase::Goal(_) => (
            "goal",
            html! {
                button data-do=(doing(Action::Keep)) { (lang.end_game()) }
                (first(Action::Resume, lang.go_on()))
            },
        ),
        Phase::Kept(_) => (
            "kept",
            html! {
                (first(Action::New(view.game.grid().size()), lang.play_again()))
                a .button href=(path(Place::BoardOf2048)) { (lang.leaderboard()) }
            },
        ),
    };
    html! {
        .curtain id=(id) { div role="alert" { h2 { (headline) } p { (line) } } .buttons { (buttons) } }
        @if matches!(view.phase, Phase::Goal(_)) { (confetti()) }
    }
}

fn buttons(lang: Lang, view: &View) -> Markup {
    let lacks = |action| !view.offers.contains(&action);
    html! {
        button data-do=(doing(Action::Undo)) data-key="u" data-quick disabled[lacks(Action::Undo)] {
            (icon(Icon::Undo)) (lang.undo())
        }
        button data-do=(doing(Action::Hint)) data-key="i" disabled[lacks(Action::Hint)] { (icon(Icon::Bulb)) (lang.hint()) }
        button data-do=(doing(Action::New(view.game.grid().size()))) { (lang.new_game()) }
    }
}

fn score(view: &View) -> Markup {
    html! {
        (view.game.score())
        // A new id plays its animation again.
        @if let Some(motion) = view.motion.filter(|motion| motion.gain > 0) {
            span .gain id={ "gain" (view.game.steps()) } aria-hidden="true" { "+" (motion.gain) }
        }
    }
}

impl Twenty48Page {
    fn more(&self, cx: &Context, view: &View) -> Markup {
        let (lang, chosen) = (cx.lang, view.game.grid().size());
        let sizes = Size::all().map(|size| (Action::New(size), size.get().to_string(), size == chosen));
        let has_no_result = !view.offers.contains(&Action::Keep);
        html! {
            (arrows(lang, view.hint, |direction| doing(Action::Slide(direction))))
            (choice(&lang.board_size(), sizes))
            .buttons {
                button data-do=(doing(Action::Keep)) disabled[has_no_result] { (icon(Icon::Flag)) (lang.end_game()) }
                button data-do=(doing(Action::Discard)) disabled[has_no_result] { (lang.discard()) }
            }
            (results::card(cx, &cx.view_of::<Achievements>(self).unwrap_or_default()))
            (rules(lang, &[lang.web_rules_2048(), lang.about_assisted(), lang.about_achievements()]))
        }
    }
}

impl Page for Twenty48Page {
    fn place(&self) -> Place {
        Place::Twenty48
    }

    fn also_shows(&self) -> &'static [Place] {
        &[Place::Achievements]
    }

    fn title(&self, _: &Context) -> String {
        "2048".into()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let (lang, Some(view)) = (cx.lang, cx.view_of::<Sliding>(self).flatten()) else {
            return Markup::default();
        };
        let scene = Scene {
            skin: "sliding",
            name: self.title(cx),
            tag: view.game.is_assisted().then(|| lang.assisted()),
            counts: [
                count(lang.column_score(), score(&view)),
                count(lang.best(), view.best),
                count(lang.column_steps(), view.game.steps()),
            ],
            status: status(lang, &view),
            stage: html! { div data-swipe { (grid_in_play(lang, view.game.grid(), view.tiles)) (curtain(lang, &view)) } },
            buttons: buttons(lang, &view),
            more: self.more(cx, &view),
        };
        scene.draw(lang)
    }

    fn swipe(&self, direction: Direction) -> Option<app::Action> {
        Some(Action::Slide(direction).into())
    }

    fn layout(&self) -> Layout {
        Layout::Game
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
