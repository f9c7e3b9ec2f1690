//! The parties that can be joined, those that have been played, and opening a new one.

use maud::{Markup, html};
use parlor_node::app::parties::{Action, Parties};
use parlor_node::app::{self, Choice, Form, Place};
use parlor_node::questions::starter;
use parlor_protocol::games::party::Kind;

use crate::reading::pasted_questions;
use crate::text::Lang;
use crate::web::context::{Context, Page};
use crate::web::limits::PASTE_CHARS;
use crate::web::paths::path;
use crate::web::taps::{Tap, doing, typed};
use crate::web::widgets::choices::{segments, selects};
use crate::web::widgets::date::date;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::party::{joinable, styles};
use crate::web::widgets::problem::problem;

pub(super) struct PartiesPage;

/// A guest has no sets, so their questions are asked as they are pasted, and aren't kept.
fn questions(cx: &Context) -> Markup {
    let lang = cx.lang;
    if cx.keeps_questions() {
        return html! { a #sets .button.primary href=(path(Place::QuestionSets)) { (lang.your_own_sets()) } };
    }
    let set = starter(lang == Lang::Vi);
    let ask_starter = Action::Ask { questions: set.questions().cloned().collect(), title: set.name };
    html! {
        form #paste .stack data-do=(Tap::Paste(typed("questions")).attribute()) {
            label .pasting {
                (lang.paste_to_ask())
                textarea name="questions" rows="6" placeholder=(lang.pasted_question_example()) maxlength=(PASTE_CHARS) required {}
            }
            (problem(cx, Form::Sets))
            button .primary { (lang.open_party()) }
        }
        button #starter .quiet data-do=(doing(ask_starter)) { (lang.open_starter_set()) }
    }
}

fn form(cx: &Context, kind: Kind, choices: &[Choice]) -> Markup {
    let (lang, Some((kinds, options))) = (cx.lang, choices.split_first()) else { return Markup::default() };
    let words = if kind == Kind::Memory { typed("words") } else { String::new() };
    html! {
        section #new .card.plan {
            h2 { (lang.lead_a_party()) }
            (segments(lang, kinds, Action::Choose))
            @if kind == Kind::Questions {
                (questions(cx))
            } @else {
                form #options .stack data-do=(doing(Action::Open { words })) {
                    (selects(lang, options, Action::Choose))
                    @if kind == Kind::Memory {
                        label #words .pasting { (lang.words_instead()) textarea name="words" rows="4" maxlength=(PASTE_CHARS) {} }
                    }
                    button #open .primary { (lang.open_party()) }
                }
            }
        }
    }
}

impl Page for PartiesPage {
    fn place(&self) -> Place {
        Place::Parties
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.parties()
    }

    fn paste(&self, lang: Lang, text: &str) -> Option<app::Action> {
        // The field cuts what is longer without a word, perhaps in the middle of a question.
        let is_cut = text.encode_utf16().count() >= PASTE_CHARS;
        let read =
            if is_cut { Err(lang.paste_is_too_long(PASTE_CHARS)) } else { pasted_questions(lang, text) };
        let ask = |questions| Action::Ask { title: String::new(), questions };
        Some(read.map_or_else(Action::Unreadable, ask).into())
    }

    fn draw(&self, cx: &Context) -> Markup {
        let (lang, Some(view)) = (cx.lang, cx.view_of::<Parties>(self)) else { return Markup::default() };
        html! {
            (styles())
            .columns {
                .column {
                    @for open in view.open { (joinable(cx, open)) }
                    @if let Some(choices) = &view.form { (form(cx, view.kind, choices)) }
                    details #about .card {
                        summary { (lang.how_parties_work()) }
                        @for paragraph in lang.about_parties().split("\n\n") { p { (paragraph) } }
                    }
                }
                section .card {
                    h1 { (lang.past_parties()) }
                    @if view.past.is_empty() { p .empty { (lang.no_party_yet()) } }
                    ul #past .rows.links {
                        @for (plan, title) in view.past {
                            li id=(format!("t{:.12}", plan.id())) {
                                a href=(path(Place::PartyReport(plan.id()))) {
                                    div {
                                        span .name { (lang.party_name(plan.kind, title.as_deref())) }
                                        small { (date(lang, &cx.calendar(), plan.at)) }
                                    }
                                    (icon(Icon::Next))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
