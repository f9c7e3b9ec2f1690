//! The guest's own match. Its game draws the stage.

use maud::{Markup, PreEscaped, html};
use parlor_node::app::own_match::{Action, Match, View};
use parlor_node::app::{self, Place, frame};
use parlor_node::client::OwnMatch;
use parlor_protocol::engine::{Ended, Stage};
use parlor_protocol::games;
use parlor_protocol::replica::Outcome;

use crate::text::Lang;
use crate::web::context::{Context, Layout, Page};
use crate::web::games::view_of;
use crate::web::paths::path;
use crate::web::taps::doing;
use crate::web::widgets::chat::chat;
use crate::web::widgets::clock::{Running, clock, seconds};
use crate::web::widgets::icons::{Icon, icon};

pub(super) struct MatchPage;

fn result(lang: Lang, own: &OwnMatch, ended: Ended) -> Markup {
    let class = match ended.outcome {
        Outcome::Win => "result win",
        Outcome::Loss => "result loss",
        _ => "result",
    };
    html! {
        strong class=(class) { (lang.headline(ended.outcome)) }
        @for line in lang.ending_lines(ended, &own.state) { small { (line) } }
    }
}

fn status(cx: &Context, own: &OwnMatch) -> Markup {
    if let Some(ended) = own.ended {
        return result(cx.lang, own, ended);
    }
    if let Some(left) = own.countdown(cx.now) {
        let name = html! { (own.state.opponent.name) };
        // The message is our own text, with two pieces of markup in it.
        let [waiting, stake] = cx.lang.waiting_lines(own.state.stake, name.0, seconds(left).0);
        return html! { strong .bad { (PreEscaped(waiting)) } small { (stake) } };
    }
    let (line, small_print) = view_of(own.state.setup.game()).status(cx.lang, &own.state);
    html! {
        strong .ours[own.state.stage == Stage::OurTurn] { (line) }
        @if let Some(small_print) = small_print { small { (small_print) } }
    }
}

fn buttons(lang: Lang, view: &View) -> Markup {
    let (own, sequel) = (view.own, Action::Sequel(view.own.state.id));
    html! {
        @if own.ended.is_none() {
            button #leave data-do=(doing(Action::Leave(own.state.id))) {
                (icon(Icon::Flag)) (lang.leaving_question(own.leaving()).1)
            }
        } @else {
            @if let Some(fixture) = own.state.fixture {
                a #back .button href=(path(Place::Tournament(fixture.tournament))) { (lang.tournament()) }
            } @else {
                a #back .button href="/" { (lang.lobby()) }
            }
            button #sequel .primary data-do=(doing(sequel.clone())) disabled[!view.offers.contains(&sequel)] {
                (lang.sequel_label(view.sequel))
            }
        }
    }
}

fn aside(lang: Lang, view: &View) -> Markup {
    let (to, name) = (view.own.state.opponent.id, &view.own.state.opponent.name);
    html! {
        @for pause in view.offers.iter().filter(|offer| matches!(offer, Action::Pause(_))) {
            button #pause data-do=(doing(pause.clone())) { (icon(Icon::Pause)) (lang.pause_after_this()) }
        }
        (chat(lang, &view.chat, &format!("{to:.12}"), |text| Action::Say { to, text }))
        details .card {
            summary { (lang.rules()) }
            p { (lang.rules_of(view.own.state.setup.game())) }
            p { (lang.about_matches()) }
        }
        @if view.is_opponent_muted {
            button .quiet data-do=(doing(frame::Action::Unmute(to))) { (lang.unmute()) " " (name) }
        } @else {
            button .quiet data-do=(doing(frame::Action::Mute(to))) { (lang.mute()) " " (name) }
        }
    }
}

impl Page for MatchPage {
    fn place(&self) -> Place {
        Place::Match
    }

    fn title(&self, cx: &Context) -> String {
        match cx.view().own_match() {
            Some(own) if own.state.stage == Stage::OurTurn && own.ended.is_none() => cx.lang.your_move(),
            _ => self.name(cx),
        }
    }

    fn name(&self, cx: &Context) -> String {
        cx.view().own_match().map_or_else(|| cx.lang.lobby(), |own| cx.lang.setup_name(own.state.setup))
    }

    fn draw(&self, cx: &Context) -> Markup {
        let (lang, Some(view)) = (cx.lang, cx.view_of::<Match>(self).flatten()) else {
            return Markup::default();
        };
        let own = view.own;
        // A phone has no room for a heading that only names the game on the board.
        let is_telling =
            lang.match_title(own) != lang.game_name(own.state.setup.game()) || view.arena_left.is_some();
        html! {
            .table.over[own.ended.is_some()] {
                #stage .stage { (view_of(own.state.setup.game()).in_play(cx, &view)) }
                #side .side {
                    section .card.state {
                        h1 #terms .hint.telling[is_telling] {
                            (lang.match_title(own))
                            @if let Some(left) = view.arena_left { " · " (lang.arena()) " " (clock(left, Running::Yes)) }
                        }
                        p role="status" { (status(cx, own)) }
                        .buttons { (buttons(lang, &view)) }
                    }
                    #aside .column.veiled[!view.allows_chat] { (aside(lang, &view)) }
                }
            }
        }
    }

    fn cell(&self, cx: &Context, cell: usize) -> Option<app::Action> {
        Some(Action::Play(cx.view().own_match()?.state.id, games::Action::Mark(cell)).into())
    }

    fn subject(&self, cx: &Context) -> String {
        cx.view().own_match().map(|own| format!("{:.12}", own.state.id)).unwrap_or_default()
    }

    fn layout(&self) -> Layout {
        Layout::Game
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
