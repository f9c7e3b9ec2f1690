//! The guest's kept games of 2048.

use maud::{Markup, html};
use parlor_node::Kept;

use crate::text;

/// The best are shown. The rest stay in the account.
const ROWS: usize = 20;

/// In the host's time zone, which is the guest's too: they share a network.
fn date(at: u32) -> String {
    let time = jiff::Timestamp::from_second(at.into()).unwrap_or_default();
    time.to_zoned(jiff::tz::TimeZone::system()).strftime(&text::date_format()).to_string()
}

/// The results, which are given best first.
pub(super) fn card(results: &[Kept]) -> Markup {
    html! {
        section .card.kept {
            h2 { (text::your_results()) }
            @if results.is_empty() {
                p .hint { (text::nothing_kept()) }
            } @else {
                ol .rows {
                    @for kept in results.iter().take(ROWS) {
                        li {
                            strong { (kept.score) }
                            div {
                                span {
                                    (kept.size.get()) "×" (kept.size.get()) " · " (text::clock(kept.seconds.into()))
                                    @if kept.assisted { " · " (text::assisted()) }
                                }
                                small { (date(kept.at)) }
                            }
                        }
                    }
                }
                button .quiet data-do="ask-clear" { (text::clear_results()) }
            }
        }
    }
}
