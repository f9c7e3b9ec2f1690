//! What a win is greeted with.

use maud::{Markup, html};

const PIECES: usize = 18;

/// It falls over the stage once, when it first comes into the page.
pub(in crate::web) fn confetti() -> Markup {
    html! { #confetti aria-hidden="true" { @for _ in 0..PIECES { i {} } } }
}
