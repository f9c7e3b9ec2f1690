//! A model's choices, each of which acts as soon as it is made.

use maud::{Markup, html};
use parlor_node::app::{Action, Choice, Value};

use crate::text::Lang;
use crate::web::taps::doing;

/// One of a few things to choose: what choosing it does, its name, and whether it is the chosen one.
pub(in crate::web) type Pick<A> = (A, String, bool);

pub(in crate::web) fn options<A>(lang: Lang, choice: &Choice, choose: fn(Value) -> A) -> Vec<Pick<A>> {
    choice.values.iter().map(|&value| (choose(value), lang.value(value), value == choice.chosen)).collect()
}

pub(in crate::web) fn buttons<A: Into<Action>>(
    name: &str,
    options: impl IntoIterator<Item = Pick<A>>,
) -> Markup {
    html! {
        .segments role="group" aria-label=(name) {
            @for (action, label, is_chosen) in options {
                button type="button" data-do=(doing(action)) aria-pressed=(is_chosen) { (label) }
            }
        }
    }
}

/// It drops down. An option's value is what choosing it does.
pub(in crate::web) fn list<A: Into<Action>>(
    name: &str,
    options: impl IntoIterator<Item = Pick<A>>,
) -> Markup {
    html! {
        select data-acts aria-label=(name) {
            @for (action, label, is_chosen) in options { option value=(doing(action)) selected[is_chosen] { (label) } }
        }
    }
}

/// As a row of buttons.
pub(in crate::web) fn segments<A: Into<Action>>(
    lang: Lang,
    choice: &Choice,
    choose: fn(Value) -> A,
) -> Markup {
    buttons(&lang.heading(choice.chosen), options(lang, choice, choose))
}

/// As lists that drop down.
pub(in crate::web) fn selects<A: Into<Action>>(
    lang: Lang,
    choices: &[Choice],
    choose: fn(Value) -> A,
) -> Markup {
    html! {
        @if !choices.is_empty() {
            .options {
                @for choice in choices {
                    @let heading = lang.heading(choice.chosen);
                    label id={ "choice-" (heading.replace(' ', "-")) } {
                        (heading)
                        (list(&heading, options(lang, choice, choose)))
                    }
                }
            }
        }
    }
}
