//! The memory game's sequences, answers and keypad, in a match or in practice.

use std::time::Duration;

use maud::{Markup, html};
use parlor_node::app::Key;
use parlor_protocol::games::memory::{Alphabet, Recall};

use super::icons::{Icon, icon};
use crate::text::Lang;

/// The sequence to remember. The script takes it away in time, even if the link has dropped.
pub(in crate::web) fn prompt(sequence: &str, left: Duration) -> Markup {
    html! {
        p #prompt .letters.prompt role="alert" data-fleeting data-left=(left.as_millis()) data-running {
            @for character in sequence.chars() { span { (character) } " " }
        }
    }
}

/// What has been typed, over one slot for each character of the sequence.
pub(in crate::web) fn slots(lang: Lang, typed: &str, length: usize) -> Markup {
    html! {
        p #slots .letters.slots role="status" aria-label=(lang.your_answer()) {
            @for at in 0..length {
                span .next[at == typed.len()] { (typed.get(at..=at).unwrap_or_default()) } " "
            }
        }
    }
}

/// A phone's own keyboard would cover the slots, correct the answer, and apply Telex to it.
/// `press` and `answer` give the `data-do` of its keys.
pub(in crate::web) fn keypad(
    lang: Lang,
    alphabet: Alphabet,
    press: impl Fn(Key) -> String,
    answer: String,
) -> Markup {
    let mut keys = Vec::from_iter(alphabet.characters().chars());
    if alphabet == Alphabet::Digits {
        keys.rotate_left(1);
    }
    html! {
        #keypad class={ "keypad of-" (alphabet.name()) } role="group" aria-label=(lang.keypad()) {
            @for key in keys { button data-do=(press(Key::Type(key))) data-key=(key) data-quick { (key) } }
            button .erase data-do=(press(Key::Erase)) data-key="Backspace" data-quick data-repeats aria-label=(lang.erase()) {
                (icon(Icon::Erase))
            }
            button .primary data-do=(answer) data-key="Enter" { (lang.send_answer()) }
        }
    }
}

/// The sequence, and under it each answer with its wrong characters struck out.
pub(in crate::web) fn marked(lang: Lang, sequence: &str, answers: &[(&str, &Recall)]) -> Markup {
    html! {
        #marked .marked {
            p .hint { (lang.sequence()) }
            p .letters { @for character in sequence.chars() { span { (character) } " " } }
            @for (name, recall) in answers {
                p .hint {
                    (name) " · " (recall.correct) "/" (sequence.len())
                    @if recall.points > 0 { " " strong .good { "+" (recall.points) } }
                }
                p .letters {
                    @for at in 0..sequence.len().max(recall.answer.len()) {
                        @let typed = recall.answer.get(at..=at);
                        @if typed == sequence.get(at..=at) {
                            span .right { (typed.unwrap_or_default()) }
                        } @else if let Some(typed) = typed {
                            del { (typed) }
                        } @else {
                            span .bad { "–" }
                        }
                        " "
                    }
                }
            }
        }
    }
}
