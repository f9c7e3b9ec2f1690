//! What the teacher leads a lesson with.

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::lesson::{Action, View};
use parlor_protocol::games::Game;
use parlor_protocol::games::party::Kind;
use parlor_protocol::records::Format;

use crate::text::{Lang, clock};
use crate::web::context::Context;
use crate::web::paths::path;
use crate::web::taps::doing;
use crate::web::widgets::choices::selects;
use crate::web::widgets::invitation::invitation;

fn lesson(cx: &Context, view: &View) -> Markup {
    let (lang, is_paused) = (cx.lang, view.class.rules.paused);
    html! {
        section #opening .card aria-label=(lang.lesson_heading()) {
            @if view.is_open || (cx.door.teaching.is_none() && !view.class.has_roll()) { (invitation(lang, &cx.door)) }
            @if !view.is_open {
                button #start .primary.large data-do=(doing(Action::Start)) { (lang.start_lesson()) }
                p .hint { (lang.about_starting_lesson()) }
            }
            .buttons {
                button #pause .primary[is_paused] data-do=(doing(Action::Pause(!is_paused))) {
                    @if is_paused { (lang.resume_class()) } @else { (lang.pause_class()) }
                }
                @if view.is_open { button #end .danger data-do=(doing(Action::End)) { (lang.end_lesson()) } }
            }
        }
    }
}

fn activity(lang: Lang, view: &View) -> Markup {
    html! {
        section #activity .card {
            h2 { (lang.activity()) }
            @if view.is_starting {
                p #starting role="status" { (lang.one_moment()) }
            } @else if let Some(party) = &view.party {
                p #running {
                    (lang.activity_is_on(lang.party_name(party.party.state.plan.kind, party.title)))
                    @if let Some(progress) = lang.party_progress(party) { " · " b { (progress) } }
                }
                .buttons #running-buttons {
                    a .button.primary href=(path(Place::Party)) { (lang.back_to_party()) }
                    button .danger data-do=(doing(Action::EndActivity)) { (lang.end_activity()) }
                }
            } @else if let Some(plan) = view.activity {
                p #running {
                    (lang.activity_is_on(lang.event_name(&plan, &None)))
                    @if let Some(left) = view.time_left { " · " b { (clock(left.as_secs())) } }
                }
                .buttons #running-buttons {
                    a .button href=(path(Place::Tournament(plan.id()))) { (lang.see_standings()) }
                    button .danger data-do=(doing(Action::EndActivity)) { (lang.end_activity()) }
                }
            } @else {
                .buttons #parties role="group" aria-label=(lang.whole_class()) {
                    a .button.primary href=(path(Place::QuestionSets)) { (lang.party_kind(Kind::Questions)) }
                    @for kind in [Kind::Memory, Kind::Race] {
                        button .primary data-do=(doing(Action::Party(kind))) { (lang.party_for_all(kind)) }
                    }
                }
                (selects(lang, &view.form, Action::Choose))
                .buttons #formats {
                    @for format in [Format::Arena, Format::Knockout, Format::RoundRobin] {
                        button .primary data-do=(doing(Action::Run(format))) { (lang.format_name(format)) }
                    }
                }
            }
        }
    }
}

fn games(lang: Lang, view: &View) -> Markup {
    html! {
        section #allowed .card {
            h2 { (lang.allowed_games()) }
            .buttons {
                @for (name, is_barred) in &view.games {
                    button data-do=(doing(Action::Bar((*name).to_owned(), !is_barred))) aria-pressed=(!is_barred) {
                        (Game::named(name).map_or_else(|| (*name).to_owned(), |game| lang.game_name(game)))
                    }
                }
            }
        }
    }
}

pub(super) fn controls(cx: &Context, view: &View) -> Markup {
    html! { (lesson(cx, view)) (activity(cx.lang, view)) (games(cx.lang, view)) }
}

pub(super) fn contested(lang: Lang, view: &View) -> Markup {
    html! {
        @if !view.contested.is_empty() {
            ul #contested .card.rows.managed {
                @for (player, name) in &view.contested {
                    li id=(format!("c{player:.12}")) {
                        div { span .name { (name) } small .bad { (lang.picked_in_terminal()) } }
                        button data-do=(doing(Action::Decide(*player, false))) aria-label={ (lang.turn_away()) " " (name) } {
                            (lang.turn_away())
                        }
                        button .primary data-do=(doing(Action::Decide(*player, true))) aria-label={ (lang.readmit()) " " (name) } {
                            (lang.readmit())
                        }
                    }
                }
            }
        }
    }
}
