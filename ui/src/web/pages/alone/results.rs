//! The guest's kept games of 2048.

use maud::{Markup, html};
use parlor_node::Kept;
use parlor_node::app::achievements::Action;

use crate::text;
use crate::web::context::Context;
use crate::web::taps::doing;
use crate::web::widgets::date::date;

/// The best are shown. The rest stay in the account.
const ROWS: usize = 20;

/// The results, which are given best first.
pub(super) fn card(cx: &Context, results: &[Kept]) -> Markup {
    let (lang, calendar) = (cx.lang, &cx.calendar());
    html! {
        section .card.kept {
            h2 { (lang.your_results()) }
            @if results.is_empty() {
                p .hint { (lang.nothing_kept()) }
            } @else {
                ol .rows {
                    @for kept in results.iter().take(ROWS) {
                        li {
                            strong { (kept.score) }
                            div {
                                span {
                                    (text::side_by_side(kept.size)) " · " (text::clock(kept.seconds.into()))
                                    @if kept.assisted { " · " (lang.assisted()) }
                                }
                                small { (date(lang, calendar, kept.at)) }
                            }
                        }
                    }
                }
                @if !cx.only_plays() { button .quiet data-do=(doing(Action::Reset)) { (lang.clear_results()) } }
            }
        }
    }
}
