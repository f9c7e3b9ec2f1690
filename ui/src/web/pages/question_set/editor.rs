//! The form for one question.

use maud::{Markup, html};
use parlor_node::app::Form;
use parlor_node::app::question_set::{Action, Editor, Fields};
use parlor_node::questions::{Draft, Entry};
use parlor_protocol::games::party::Question;
use parlor_protocol::limits::{
    CHOICES, MAX_ANSWER_CHARS, MAX_CHOICE_CHARS, MAX_QUESTION_CHARS, MAX_RIGHT_ANSWERS, QUESTION_SECONDS,
};

use crate::sheets::column_letter;
use crate::text::Lang;
use crate::web::context::Context;
use crate::web::taps::{doing, typed};
use crate::web::widgets::choices::buttons;
use crate::web::widgets::problem::problem;

/// A field takes more than is allowed, so that a long paste is refused with its cause, and not cut unseen.
const fn with_room(limit: usize) -> usize {
    2 * limit
}

fn fields(slots: usize) -> Fields {
    let numbered = |name: &str| (0..slots).map(|at| typed(&format!("{name}{at}"))).collect();
    Fields {
        text: typed("text"),
        choices: numbered("choice"),
        ticks: numbered("tick"),
        answers: typed("answers"),
        seconds: typed("seconds"),
        number: typed("number"),
    }
}

fn choice(lang: Lang, draft: &Draft, at: usize) -> Markup {
    let letter = column_letter(at);
    html! {
        .slot {
            label {
                // A box that isn't ticked sends nothing, and then this one counts.
                input type="hidden" name={ "tick" (at) } value="";
                input type="checkbox" name={ "tick" (at) } checked[draft.correct.contains(&at)]
                    aria-label=(lang.choice_is_right_of(&letter));
                (letter)
            }
            input type="text" name={ "choice" (at) } value=[draft.choices.get(at)] aria-label=(lang.choice_of(&letter))
                maxlength=(with_room(MAX_CHOICE_CHARS)) autocomplete="off";
        }
    }
}

/// `at` is its place in the set, and a new question has no `entry`.
pub(super) fn form(cx: &Context, editor: &Editor, at: usize, entry: Option<&Entry>) -> Markup {
    let (lang, draft) = (cx.lang, &editor.draft);
    let slots = draft.choices.len().max(*CHOICES.end());
    let kinds = [(false, lang.answer_is_chosen()), (true, lang.answer_is_typed())];
    let kinds = kinds.map(|(is_typed, name)| (Action::Typed(is_typed), name, is_typed == editor.is_typed));
    html! {
        li id={ "editor-" (editor.key) } {
            form #editor .card data-do=(doing(Action::Save(editor.key, fields(slots).into()))) {
                label for="text" { (lang.question_heading()) " " (at + 1) }
                @if let Some(Entry::Bad(row)) = entry { p #cause .warning { (lang.bad_question_row("", row)) } }
                textarea #text name="text" rows="2" maxlength=(with_room(MAX_QUESTION_CHARS)) required autofocus { (draft.text) }
                (buttons(&lang.kind_of_answer(), kinds))
                #chosen .stack hidden[editor.is_typed] {
                    p .hint { (lang.about_choices()) }
                    .lettered { @for at in 0..slots { (choice(lang, draft, at)) } }
                }
                #typed .stack hidden[!editor.is_typed] {
                    label .hint for="answers" { (lang.about_typed_answers()) }
                    textarea #answers name="answers" rows="3" maxlength=(with_room(MAX_RIGHT_ANSWERS * MAX_ANSWER_CHARS)) {
                        (draft.answers.join("\n"))
                    }
                }
                (problem(cx, Form::Question))
                #editor-end {
                    label {
                        (lang.seconds_heading())
                        input type="number" name="seconds" value=(draft.seconds) placeholder=(Question::USUAL_SECONDS)
                            min=(QUESTION_SECONDS.start()) max=(QUESTION_SECONDS.end());
                    }
                    label { (lang.place_in_set()) input type="number" name="number" value=(at + 1) min="1"; }
                    .buttons {
                        button type="button" data-do=(doing(Action::Cancel)) { (lang.cancel()) }
                        button .primary { (lang.save_question()) }
                    }
                }
            }
        }
    }
}
