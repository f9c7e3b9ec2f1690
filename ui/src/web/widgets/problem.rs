//! Why a form wasn't taken.

use maud::{Markup, html};
use parlor_node::app::Form;

use crate::web::context::Context;

pub(in crate::web) fn problem(cx: &Context, form: Form) -> Markup {
    let words = cx.problem().filter(|(sent, _)| *sent == form).and_then(|(_, notice)| cx.words(notice));
    html! { @if let Some(words) = words { p #problem .problem role="alert" { (words) } } }
}
