//! One set of questions, to be mended and played.

mod editor;

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::question_set::{Action, Key, QuestionSet, View};
use parlor_node::questions::{Draft, Entry, SetId};
use parlor_protocol::limits::MAX_TITLE_CHARS;

use super::question_sets::counts;
use crate::sheets::column_letter;
use crate::text::Lang;
use crate::web::context::{Context, Page};
use crate::web::paths::{SET_PATH, path};
use crate::web::taps::{doing, typed};
use crate::web::widgets::icons::{Icon, icon};

pub(super) struct QuestionSetPage(pub(super) SetId);

fn summary(lang: Lang, view: &View) -> Markup {
    html! {
        section #set .card {
            div {
                h1 { (view.set.name) }
                p #summary .hint role="status" {
                    (counts(lang, view.set.questions().count(), view.set.bad_rows().count()))
                }
            }
            @if view.is_in_party {
                a #play .button.primary href=(path(Place::Party)) { (lang.party_is_under_way()) }
            } @else {
                button #play .primary data-do=(doing(Action::Play)) disabled[!view.can_play] {
                    (icon(Icon::Play)) (lang.play_set())
                }
            }
        }
    }
}

/// They are listed at the top too, since in a long set they would be out of sight.
fn bad_rows(lang: Lang, view: &View) -> Markup {
    html! {
        @if view.set.bad_rows().next().is_some() {
            ul #bad-rows .warning {
                @for (key, entry) in view.keys.iter().zip(&view.set.entries) {
                    @if let Entry::Bad(row) = entry {
                        li {
                            span { (lang.bad_question_row("", row)) }
                            button .quiet data-do=(doing(Action::Edit(*key))) disabled[view.editor.is_some()] {
                                (lang.mend_row())
                            }
                        }
                    }
                }
            }
        }
    }
}

fn answers(lang: Lang, draft: &Draft) -> Markup {
    html! {
        ul .answers {
            @for (at, choice) in draft.choices.iter().enumerate().filter(|(_, choice)| !choice.is_empty()) {
                @let is_right = draft.correct.contains(&at);
                li .right[is_right] {
                    b { (column_letter(at)) } span { (choice) }
                    @if is_right { (tick(lang)) }
                }
            }
            @for answer in &draft.answers { li .right { span { (answer) } (tick(lang)) } }
        }
    }
}

fn tick(lang: Lang) -> Markup {
    html! { span .check role="img" aria-label=(lang.choice_is_right()) { "✓" } }
}

fn entry(lang: Lang, view: &View, at: usize, key: Key) -> Markup {
    let entry = &view.set.entries[at];
    let draft = entry.draft();
    let is_held = view.editor.is_some();
    let tool = |action: Action, name: String, is_possible: bool, face: Markup| {
        html! {
            button .quiet data-do=(doing(action)) aria-label=(name) title=(name) disabled[is_held || !is_possible] { (face) }
        }
    };
    html! {
        li id={ "question-" (key) } .card.flawed[matches!(entry, Entry::Bad(_))] {
            header {
                span .number { (at + 1) }
                h2 { (draft.text) }
                .tools {
                    button data-do=(doing(Action::Edit(key))) disabled[is_held] {
                        @if matches!(entry, Entry::Bad(_)) { (lang.mend_row()) } @else { (lang.edit_question()) }
                    }
                    (tool(Action::Up(key), lang.move_question_up(), at > 0, html! { "↑" }))
                    (tool(Action::Down(key), lang.move_question_down(), at + 1 < view.keys.len(), html! { "↓" }))
                    (tool(Action::Remove(key), lang.remove_question(), true, icon(Icon::Close)))
                }
            }
            (answers(lang, &draft))
            @match entry {
                Entry::Bad(row) => p .problem { (lang.bad_question_row("", row)) },
                Entry::Good(question) => small {
                    (lang.question_seconds(question.seconds))
                    @if question.choices().is_empty() { " · " (lang.answer_is_typed()) }
                },
            }
        }
    }
}

impl QuestionSetPage {
    fn keeping(&self, cx: &Context, view: &View) -> Markup {
        let lang = cx.lang;
        html! {
            section #keeping .card {
                form .inline data-do=(doing(Action::Rename(typed("name")))) {
                    input type="text" name="name" value=(view.set.name) aria-label=(lang.name_of_set())
                        maxlength=(MAX_TITLE_CHARS) required autocomplete="off";
                    button { (lang.rename_set()) }
                }
                a .button href={ (SET_PATH) "?id=" (self.0) "&token=" (cx.token()) } data-load {
                    (icon(Icon::Download)) (lang.download_set())
                }
                button .danger data-do=(doing(Action::Delete)) { (lang.delete_set()) }
            }
        }
    }
}

impl Page for QuestionSetPage {
    fn place(&self) -> Place {
        Place::QuestionSet(self.0)
    }

    fn title(&self, cx: &Context) -> String {
        let view = cx.view_of::<QuestionSet>(self).flatten();
        view.map_or_else(|| cx.lang.question_sets(), |view| view.set.name.clone())
    }

    fn draw(&self, cx: &Context) -> Markup {
        let Some(view) = cx.view_of::<QuestionSet>(self).flatten() else { return Markup::default() };
        let lang = cx.lang;
        html! {
            a #all-sets .button.quiet href=(path(Place::QuestionSets)) { (icon(Icon::ArrowLeft)) (lang.question_sets()) }
            #set-page {
                #about-set .column { (summary(lang, &view)) (self.keeping(cx, &view)) }
                .column {
                    (bad_rows(lang, &view))
                    ol #questions {
                        @for (at, key) in view.keys.iter().enumerate() {
                            @match view.editor.filter(|editor| editor.key == *key) {
                                Some(open) => (editor::form(cx, open, at, view.set.entries.get(at))),
                                None => (entry(lang, &view, at, *key)),
                            }
                        }
                        @if let Some(open) = view.editor.filter(|editor| !view.keys.contains(&editor.key)) {
                            (editor::form(cx, open, view.keys.len(), None))
                        }
                    }
                    @if view.can_add { button #add .large data-do=(doing(Action::Add)) { (lang.add_question()) } }
                }
            }
        }
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
