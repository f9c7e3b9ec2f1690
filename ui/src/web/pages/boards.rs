//! The leaderboards, with their filters and search.

use maud::{Markup, html};
use parlor_node::app::boards::{Action, Boards, View};
use parlor_node::app::{Form, Place};
use parlor_node::client::{Board, BoardChoice, BoardRow, Days};
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::replica::SortBy;

use crate::text::{self, Lang};
use crate::web::context::{Context, Page};
use crate::web::paths::path;
use crate::web::taps::{doing, typed};
use crate::web::widgets::choices::{buttons, list};
use crate::web::widgets::downloads::{date_fields, downloads};
use crate::web::widgets::problem::problem;
use crate::web::widgets::ranking::{Rank, podium, ranking};
use crate::web::widgets::search::search;

pub(super) struct BoardsPage(pub(super) Place);

/// What the rows are ranked by.
fn scoring(cx: &Context, choice: BoardChoice, rows: &[BoardRow]) -> String {
    let lang = cx.lang;
    let is_by_recall = |row: &BoardRow| matches!(row, BoardRow::Match(rated) if rated.row.points != rated.row.tally.points());
    match choice.board {
        Board::Runs => lang.scoring_of_runs(),
        Board::Parties => lang.about_party_board(cx.door.is_a_class()),
        _ if choice.order == SortBy::Rating => lang.about_ratings(),
        _ if rows.iter().any(is_by_recall) => lang.scoring_of_recall(),
        _ => lang.scoring_of_matches(),
    }
}

/// The first of the rows that were found, and the guest's own in its place, whether found or not.
fn shown(found: &[usize], count: usize, ours: Option<usize>) -> Vec<usize> {
    let mut shown = Vec::from_iter(found.iter().copied().take(count).chain(ours));
    shown.sort_unstable();
    shown.dedup();
    shown
}

fn days(cx: &Context, BoardChoice { board, days, order, .. }: BoardChoice) -> Markup {
    let lang = cx.lang;
    let (first, last) = cx.calendar().ends(days);
    let is_between = matches!(days, Days::Between(..));
    let usual = Days::USUAL.map(|usual| (Action::Days(usual), lang.days_name(usual), usual == days));
    let orders = [(SortBy::Points, lang.column_points()), (SortBy::Rating, lang.column_rating())];
    html! {
        #period .pair {
            (list(&lang.period(), usual.into_iter().chain([(Action::OtherDays, lang.other_dates(), is_between)])))
            @if board.has_matches() {
                (buttons(&lang.rank_by(), orders.map(|(by, name)| (Action::By(by), name, by == order))))
            }
        }
        @if is_between {
            form #dates .stack data-do=(doing(Action::Dates { first: typed("since"), last: typed("until") })) {
                (date_fields(lang, [first, last].map(|day| day.map(|day| day.to_string()))))
                (problem(cx, Form::Dates))
                button #show { (lang.show()) }
            }
        }
    }
}

fn filters(lang: Lang, view: &View) -> Markup {
    let BoardChoice { board, bots, size, unassisted, .. } = view.choice;
    let boards = Board::all().into_iter().map(|it| (Action::Board(it), lang.board_name(it), it == board));
    let whose = [(Action::Bots(false), lang.people(), !bots), (Action::Bots(true), lang.bots(), bots)];
    let sizes = [None].into_iter().chain(Size::all().map(Some));
    let sizes = sizes
        .map(|it| (Action::Size(it), it.map_or_else(|| lang.every_size(), text::side_by_side), it == size));
    html! {
        #boards { (buttons(&lang.board(), boards)) }
        #filters .pair { (buttons(&lang.whose_results(), whose)) (search(lang, view.search, Action::Search)) }
        @if board == Board::Parties {
            a #reports .button href=(path(Place::Parties)) { (lang.all_party_reports()) }
        }
        @if board == Board::Runs {
            #runs .pair {
                (list(&lang.column_size(), sizes))
                (buttons(&lang.column_assisted(), [(Action::Unassisted(!unassisted), lang.only_unassisted(), unassisted)]))
            }
        }
    }
}

fn table(cx: &Context, view: &View, rows: &[BoardRow]) -> Markup {
    let (lang, &View { choice, found, listed, .. }) = (cx.lang, view);
    let shown = shown(found, listed, view.ours).into_iter();
    let places = Vec::from_iter(shown.map(|at| Rank::on_board(lang, rows, &rows[at], choice.order)));
    html! {
        @if rows.is_empty() {
            p #none .empty { (lang.no_results()) }
        } @else if found.is_empty() {
            p #unfound .empty { (lang.nobody_found()) }
        } @else if view.search.is_empty() {
            (podium(cx.naming.names(), &Rank::best_on_board(lang, rows, choice.order)))
        }
        (ranking(lang, cx.naming.names(), &places, cx.view().me()))
        @if view.has_more {
            button #more data-do=(doing(Action::More)) { (lang.show_more()) }
        } @else if found.len() > listed {
            p #rest .empty { (lang.search_for_the_rest(listed, found.len())) }
        }
        @if !rows.is_empty() {
            small #scoring .empty {
                (scoring(cx, choice, rows))
                @if cx.door.is_a_class() && choice.board.has_matches() { " " (lang.scoring_in_class()) }
            }
            (downloads(cx, choice, None))
        }
    }
}

impl Page for BoardsPage {
    fn place(&self) -> Place {
        self.0
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.leaderboard()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let (lang, Some(view)) = (cx.lang, cx.view_of::<Boards>(self)) else { return Markup::default() };
        html! {
            .columns.leaders {
                section .card { h1 { (lang.leaderboard()) } (filters(lang, &view)) (days(cx, view.choice)) }
                section .card {
                    @match view.rows {
                        Some(rows) => (table(cx, &view, rows)),
                        None => p #loading .empty { (lang.loading()) },
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guests_row_is_shown_once_and_in_its_place() {
        assert_eq!(shown(&[0, 1, 2, 3], 2, Some(3)), [0, 1, 3]);
        assert_eq!(shown(&[0, 1, 2, 3], 2, Some(1)), [0, 1]);
        assert_eq!(shown(&[4, 9], 2, Some(6)), [4, 6, 9]);
        assert_eq!(shown(&[4, 9], 1, None), [4]);
    }
}
