//! Any match or shared 2048 run, step by step.

use maud::{Markup, html};
use parlor_node::app::replay::{Action, Replaying};
use parlor_node::app::{self, Place};
use parlor_node::client::{Frame, Replay};
use parlor_protocol::records::RecordId;

use crate::text::Lang;
use crate::web::context::{Context, Layout, Page};
use crate::web::games::view_of;
use crate::web::taps::doing;
use crate::web::widgets::date::date;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::marks::last_move;
use crate::web::widgets::tiles::grid_to_watch;

/// Each notch that a drag crosses is a message, and a socket that sends too many is closed.
const NOTCHES: usize = 40;

pub(super) struct ReplayPage(pub(super) RecordId);

/// The slider of a replay with that last step.
struct Slider {
    last: usize,
}

impl Slider {
    fn notches(&self) -> usize {
        self.last.clamp(1, NOTCHES)
    }

    fn notch_of(&self, step: usize) -> usize {
        step * self.notches() / self.last.max(1)
    }

    fn step_of(&self, notch: usize) -> usize {
        (notch.min(self.notches()) * self.last).div_ceil(self.notches())
    }
}

fn controls(lang: Lang, replay: &Replay) -> Markup {
    let slider = Slider { last: replay.last() };
    let notch = slider.notch_of(replay.at());
    let button = |action: Action, keys, symbol, name: String| {
        html! { button data-do=(doing(action)) data-key=(keys) data-quick data-repeats aria-label=(name) title=(name) { (icon(symbol)) } }
    };
    let (symbol, name) = match replay.next_at() {
        Some(_) => (Icon::Pause, lang.pause()),
        None => (Icon::Play, lang.play()),
    };
    html! {
        input #seek type="range" max=(slider.notches()) value=(notch) aria-label=(lang.jump())
            aria-valuetext=(lang.step_of(replay.at(), replay.last()));
        #steps .steps {
            (button(Action::First, "Home", Icon::First, lang.first_step()))
            (button(Action::Previous, "ArrowLeft", Icon::Previous, lang.previous_step()))
            button .primary data-do=(doing(Action::Play)) data-key="Space" aria-label=(name) title=(name) { (icon(symbol)) }
            (button(Action::Next, "ArrowRight", Icon::Next, lang.next_step()))
            (button(Action::Last, "End", Icon::Last, lang.last_step()))
        }
    }
}

impl ReplayPage {
    fn table(&self, cx: &Context, replay: &Replay) -> Markup {
        let lang = cx.lang;
        let players = replay.players();
        let names = [0, 1].map(|side| players.get(side).and_then(|(_, name)| name.clone()));
        let names = names
            .map(|name| name.map_or_else(|| lang.unknown_player(), |name| cx.naming.names().short(&name)));
        let names = names.each_ref().map(String::as_str);
        let step = lang.step_of(replay.at(), replay.last());
        let (game, stage, headline, small_print) = match replay.frame() {
            Frame::Run(play) => (
                "2048".to_owned(),
                grid_to_watch(lang, play.grid()),
                lang.points_count(play.score()),
                Some(step),
            ),
            Frame::Match(position, outcomes) => {
                let view = view_of(position.game());
                let is_over = replay.at() == replay.last();
                let stage = view.for_onlooker(lang, position, names, position.turn().filter(|_| !is_over));
                if is_over {
                    let why = lang.why_line(names, outcomes, position, None);
                    (
                        lang.game_name(view.game()),
                        stage,
                        lang.result_line(names, outcomes),
                        why.or(Some(step)),
                    )
                } else {
                    (
                        lang.game_name(view.game()),
                        stage,
                        step,
                        position.marks().and_then(|it| last_move(lang, it)),
                    )
                }
            }
        };
        html! {
            .table {
                .stage { (stage) }
                .side {
                    section .card.state {
                        h1 .hint { (lang.replay()) " · " (game) " · " (date(lang, &cx.calendar(), self.0.at())) }
                        // A screen reader couldn't keep up while it plays.
                        p role="status" aria-busy=(replay.next_at().is_some()) {
                            strong { (headline) }
                            @if let Some(line) = small_print { small { (line) } }
                        }
                        (controls(lang, replay))
                    }
                    .buttons {
                        @for (player, name) in players {
                            @if let Some(name) = name { a .button href={ "/player/" (player) } { (name) } }
                        }
                    }
                }
            }
        }
    }
}

impl Page for ReplayPage {
    fn place(&self) -> Place {
        Place::Replay(self.0)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.replay()
    }

    fn draw(&self, cx: &Context) -> Markup {
        match cx.view_of::<Replaying>(self).flatten() {
            Some(replay) => self.table(cx, replay),
            None => html! {
                section #gone .card.narrow {
                    h1 .empty { (cx.lang.no_such_record()) }
                    a .button href="/boards" { (cx.lang.leaderboard()) }
                }
            },
        }
    }

    fn cell(&self, cx: &Context, notch: usize) -> Option<app::Action> {
        let slider = Slider { last: cx.view_of::<Replaying>(self)??.last() };
        Some(Action::Seek(slider.step_of(notch)).into())
    }

    fn layout(&self) -> Layout {
        Layout::Game
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slider_stays_where_it_is_put_and_reaches_both_ends() {
        for last in [1, 9, NOTCHES + 1, 200_000] {
            let slider = Slider { last };
            for notch in 0..=slider.notches() {
                assert_eq!(slider.notch_of(slider.step_of(notch)), notch, "of {last} steps");
            }
            assert_eq!([0, usize::MAX].map(|notch| slider.step_of(notch)), [0, last]);
        }
        assert_eq!(Slider { last: 0 }.notch_of(0), 0);
    }
}
