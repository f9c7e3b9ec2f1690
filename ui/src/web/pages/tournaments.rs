//! The list of tournaments, and opening a new one.

use maud::{Markup, html};
use parlor_node::app::tournaments::{Action, Progress, Row, Tournaments};
use parlor_node::app::{Choice, Place};
use parlor_protocol::limits::MAX_TITLE_CHARS;

use crate::text::Lang;
use crate::web::context::{Context, Page};
use crate::web::games::view_of;
use crate::web::paths::path;
use crate::web::taps::{doing, typed};
use crate::web::widgets::choices::{segments, selects};
use crate::web::widgets::date::date;
use crate::web::widgets::icons::{Icon, icon};

pub(super) struct TournamentsPage;

fn row(cx: &Context, Row { id, plan, name, progress }: &Row) -> Markup {
    let class = match progress {
        Progress::Open(_) => Some("status online"),
        Progress::UnderWay => Some("status playing"),
        Progress::Won(_) | Progress::NoChampion => None,
    };
    html! {
        li id=(format!("t{id:.12}")) {
            a href=(path(Place::Tournament(*id))) {
                (view_of(plan.setup.game()).emblem())
                div {
                    span .name { (cx.lang.event_name(plan, name)) }
                    span class=[class] { (cx.lang.progress_line(progress)) }
                    small { (date(cx.lang, &cx.calendar(), plan.at)) }
                }
                (icon(Icon::Next))
            }
        }
    }
}

fn form(lang: Lang, choices: &[Choice]) -> Markup {
    html! {
        form #new .card.plan data-do=(doing(Action::Open { name: typed("title") })) {
            h2 { (lang.new_tournament()) }
            @if let Some((game, rest)) = choices.split_first() {
                (segments(lang, game, Action::Choose))
                (selects(lang, rest, Action::Choose))
            }
            #title .options {
                label {
                    (lang.title())
                    input type="text" name="title" maxlength=(MAX_TITLE_CHARS) autocomplete="off";
                }
            }
            button #open .primary { (lang.open_tournament()) }
        }
    }
}

impl Page for TournamentsPage {
    fn place(&self) -> Place {
        Place::Tournaments
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.tournaments()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let (lang, Some(view)) = (cx.lang, cx.view_of::<Tournaments>(self)) else { return Markup::default() };
        html! {
            .columns {
                section .card {
                    h1 { (lang.tournaments()) }
                    @if view.rows.is_empty() { p .empty { (lang.open_the_first()) } }
                    ul #tournaments .rows.links { @for listed in &view.rows { (row(cx, listed)) } }
                }
                .column {
                    @if let Some(own) = view.own {
                        section #ours .card {
                            p { (lang.already_organising()) }
                            a .button href=(path(Place::Tournament(own.id))) { (lang.event_name(&own.plan, &own.name)) }
                        }
                    }
                    @if let Some(choices) = &view.form { (form(lang, choices)) }
                    details #about .card {
                        summary { (lang.how_tournaments_work()) }
                        @for paragraph in lang.about_tournaments().split("\n\n") { p { (paragraph) } }
                        p { (lang.about_arenas()) }
                    }
                }
            }
        }
    }
}
