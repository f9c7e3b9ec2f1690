//! Taking a class back, with its recovery code.

use maud::{Markup, html};
use parlor_node::app::{Action, Form};

use crate::web::context::Context;
use crate::web::taps::{doing, typed};
use crate::web::widgets::problem::problem;

pub(super) fn card<A: Into<Action>>(cx: &Context, seats: usize, recover: fn(String) -> A) -> Markup {
    let lang = cx.lang;
    html! {
        details #recovery .card {
            summary { (lang.take_class_back()) }
            p { (lang.about_recovery(seats)) " " (lang.recovery_trusts_host()) }
            form .stack data-do=(doing(recover(typed("code")))) {
                label for="code" { (lang.recovery_code()) }
                input #code type="text" name="code" maxlength="100" required autocomplete="off"
                    autocapitalize="characters" spellcheck="false";
                (problem(cx, Form::Recovery))
                button #take-back .danger { (lang.take_back()) }
            }
        }
    }
}
