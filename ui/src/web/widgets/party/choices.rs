//! A question, its choices, and how the answers fell.

use maud::{Markup, html};
use parlor_node::client::Spread;
use parlor_protocol::games::party::Task;
use parlor_protocol::replica::ClosedRound;

use crate::text::Lang;

/// On a grid of 24, in the order of [`Lang::shape_name`].
const SHAPES: [&str; 6] = [
    "M12 3l10 18H2z",
    "M12 1l11 11-11 11L1 12z",
    "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20",
    "M3 3h18v18H3z",
    "M12 1l3.2 7.4 7.8.7-5.9 5.2 1.7 7.7-6.8-4.1L5.2 22l1.7-7.7L1 9.1l7.8-.7z",
    "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z",
];

/// The class that sets a longer text in smaller type. One of up to `short` characters has the largest.
pub(in crate::web) fn size_of(text: &str, short: usize) -> &'static str {
    match text.chars().count().saturating_sub(1) / short {
        0 => "brief",
        1 | 2 => "longer",
        _ => "longest",
    }
}

pub(in crate::web) fn question(text: &str) -> Markup {
    html! { h2 class={ "asked " (size_of(text, 80)) } { (text) } }
}

/// What is inside the tile of a choice, by its position from 0.
pub(in crate::web) fn choice(lang: Lang, at: usize, text: &str) -> Markup {
    html! {
        svg .shape role="img" aria-label=(lang.shape_name(at)) viewBox="0 0 24 24" { path d=(SHAPES[at % SHAPES.len()]) {} }
        span { (text) }
    }
}

/// The policy of our pages allows no width in a style, but a picture can have one.
pub(super) fn bar(part: usize, whole: usize) -> Markup {
    html! { svg .bar aria-hidden="true" { rect width={ (100 * part / whole.max(1)) "%" } height="100%" {} } }
}

/// The right answer, with how many gave each choice, or else how many were right.
pub(in crate::web) fn spread(lang: Lang, round: &ClosedRound, spread: &Spread) -> Markup {
    let all = spread.right + spread.wrong;
    let longest = spread.choices.iter().map(|it| it.text).max_by_key(|text| text.len()).unwrap_or_default();
    let right = round.task.right_answers().join(" / ");
    html! {
        section #spread {
            @if let Task::Question { question: asked, .. } = &round.task { (question(&asked.text)) }
            @if spread.choices.is_empty() {
                p .hint { (lang.the_right_answer()) }
                p #solution class=(size_of(&right, 20)) { (right) }
            }
            ul class={ "spread " (size_of(longest, 30)) } {
                @for (at, picked) in spread.choices.iter().enumerate() {
                    li class={ "tile s" (at) @if picked.is_right { " right" } @else { " wrong" } } {
                        (bar(picked.count, all))
                        (choice(lang, at, picked.text))
                        @if picked.is_right { i role="img" aria-label=(lang.count_right()) { "✓" } }
                        b { (picked.count) }
                    }
                }
                @if spread.choices.is_empty() {
                    li .tile.s3.right { (bar(spread.right, all)) span { (lang.count_right()) } b { (spread.right) } }
                    li .tile.s0.wrong { (bar(spread.wrong, all)) span { (lang.count_wrong()) } b { (spread.wrong) } }
                }
            }
        }
    }
}
