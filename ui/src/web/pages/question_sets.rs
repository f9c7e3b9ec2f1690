//! This machine's sets of questions, and bringing in more.

use maud::{Markup, html};
use parlor_node::app::question_sets::{Action, QuestionSets};
use parlor_node::app::{Form, Place};
use parlor_node::questions::Listing;
use parlor_protocol::limits::MAX_TITLE_CHARS;

use crate::text::Lang;
use crate::web::context::{Context, Page};
use crate::web::limits::UPLOAD_BYTES;
use crate::web::paths::{SET_PATH, path};
use crate::web::taps::{doing, typed};
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::problem::problem;

pub(super) struct QuestionSetsPage;

pub(super) fn counts(lang: Lang, questions: usize, bad_rows: usize) -> Markup {
    html! {
        (lang.questions_in_set(questions))
        @if bad_rows > 0 { " · " b .bad { (lang.rows_to_mend(bad_rows)) } }
    }
}

fn list(lang: Lang, listing: &Listing) -> Markup {
    let starter = Action::Starter { is_vietnamese: lang == Lang::Vi };
    html! {
        section #question-sets .card {
            h1 { (lang.question_sets()) }
            p .hint { (lang.about_question_sets()) }
            @if listing.sets.is_empty() { p .empty { (lang.no_sets_yet()) } }
            ul .rows.links {
                @for set in &listing.sets {
                    li id={ "set-" (set.id) } {
                        a href=(path(Place::QuestionSet(set.id))) {
                            div { span .name { (set.name) } small { (counts(lang, set.questions, set.bad_rows)) } }
                            (icon(Icon::Next))
                        }
                    }
                }
            }
            @for error in &listing.unreadable { p .warning { (lang.failure(error)) } }
            button .quiet[!listing.sets.is_empty()] data-do=(doing(starter)) { (lang.open_starter_set()) }
        }
    }
}

/// The script posts whatever is chosen, pasted, or dropped anywhere on the page.
fn upload(cx: &Context) -> Markup {
    let lang = cx.lang;
    html! {
        form #upload .card data-upload={ (SET_PATH) "?token=" (cx.token()) } data-bytes=(UPLOAD_BYTES) {
            h2 { (lang.bring_in_questions()) }
            p .hint { (lang.about_bringing_questions()) }
            (problem(cx, Form::Sets))
            label #chooser .button.primary {
                (lang.choose_question_file())
                input .unseen type="file" accept=".xlsx,.xls,.ods,.csv,.txt";
            }
            label for="pasted" { (lang.paste_questions()) }
            textarea #pasted rows="6" placeholder=(lang.pasted_question_example()) required {}
            button { (lang.read_pasted_questions()) }
        }
    }
}

fn new_set(lang: Lang) -> Markup {
    html! {
        form #new-set .card data-do=(doing(Action::New(typed("name")))) {
            h2 { (lang.write_questions()) }
            .inline {
                input type="text" name="name" placeholder=(lang.name_of_set()) aria-label=(lang.name_of_set())
                    maxlength=(MAX_TITLE_CHARS) required autocomplete="off";
                button { (lang.new_set()) }
            }
        }
    }
}

impl Page for QuestionSetsPage {
    fn place(&self) -> Place {
        Place::QuestionSets
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.question_sets()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let Some(listing) = cx.view_of::<QuestionSets>(self) else { return Markup::default() };
        html! {
            .columns {
                .column { (list(cx.lang, listing)) }
                .column { (upload(cx)) (new_set(cx.lang)) }
            }
        }
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
