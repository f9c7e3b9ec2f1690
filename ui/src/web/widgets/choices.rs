//! A model's choices, each of which acts as soon as it is made.

use maud::{Markup, html};
use parlor_node::app::{Action, Choice, Value};

use crate::text::Lang;
use crate::web::taps::doing;

/// As a row of buttons.
pub(in crate::web) fn segments<A: Into<Action>>(
    lang: Lang,
    choice: &Choice,
    choose: fn(Value) -> A,
) -> Markup {
    html! {
        .segments role="group" aria-label=(lang.heading(choice.chosen)) {
            @for &value in &choice.values {
                button type="button" data-do=(doing(choose(value))) aria-pressed=(value == choice.chosen) {
                    (lang.value(value))
                }
            }
        }
    }
}

/// As lists that drop down. An option's value is what choosing it does.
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
                        select data-acts {
                            @for &value in &choice.values {
                                option value=(doing(choose(value))) selected[value == choice.chosen] { (lang.value(value)) }
                            }
                        }
                    }
                }
            }
        }
    }
}
