//! The buttons that download a board, its matches, the gradebook or a report as a spreadsheet.

use maud::{Markup, html};
use parlor_node::client::BoardChoice;
use parlor_protocol::records::PartyId;

use super::icons::{Icon, icon};
use crate::text::Lang;
use crate::web::context::Context;

/// It uses `GET`, since a browser inside an Android app saves a file by asking for its address again.
///
/// `dates` are fields for its first and last day, where the page has no other way to choose them.
pub(in crate::web) fn downloads(cx: &Context, choice: BoardChoice, dates: Option<Markup>) -> Markup {
    let (first, last) = cx.calendar().ends(choice.days);
    html! {
        form #downloads .stack method="get" action="/sheet" {
            input type="hidden" name="token" value=(cx.token());
            input type="hidden" name="game" value=(choice.board.name());
            @if let Some(id) = choice.tournament { input type="hidden" name="tournament" value=(id); }
            input type="hidden" name="by" value=(choice.order.name());
            input type="hidden" name="bots" value=(choice.bots);
            input type="hidden" name="unassisted" value=(choice.unassisted);
            input type="hidden" name="size" value=(choice.size.map_or(0, |size| size.get()));
            @if let Some(dates) = dates { (dates) } @else {
                input type="hidden" name="since" value=[first];
                input type="hidden" name="until" value=[last];
            }
            .buttons {
                button name="contents" value="board.xlsx" { (icon(Icon::Download)) (cx.lang.download_board()) }
                @if choice.board.has_matches() {
                    button name="contents" value="results.xlsx" { (icon(Icon::Download)) (cx.lang.download_matches()) }
                }
            }
            .buttons {
                button .quiet name="contents" value="board" { (cx.lang.board_as_csv()) }
                @if choice.board.has_matches() {
                    button .quiet name="contents" value="results" { (cx.lang.matches_as_csv()) }
                }
            }
        }
    }
}

/// For the host's page and the organiser: every lesson of this class.
pub(in crate::web) fn gradebook_download(cx: &Context) -> Markup {
    html! {
        form #gradebook .stack method="get" action="/sheet" {
            input type="hidden" name="token" value=(cx.token());
            button name="contents" value="gradebook" { (icon(Icon::Download)) (cx.lang.download_gradebook()) }
        }
    }
}

/// For a party's leader and the organiser.
pub(in crate::web) fn report_download(cx: &Context, party: PartyId) -> Markup {
    html! {
        form #report-file .stack method="get" action="/sheet" {
            input type="hidden" name="token" value=(cx.token());
            input type="hidden" name="party" value=(party);
            button name="contents" value="report" { (icon(Icon::Download)) (cx.lang.download_report()) }
        }
    }
}

/// The browser shows each in its own order, and always sends it year first.
pub(in crate::web) fn date_fields(lang: Lang, values: [Option<String>; 2]) -> Markup {
    let [first, last] = values;
    html! {
        .pair {
            label { (lang.first_day()) input type="date" name="since" value=[first]; }
            label { (lang.last_day()) input type="date" name="until" value=[last]; }
        }
    }
}
