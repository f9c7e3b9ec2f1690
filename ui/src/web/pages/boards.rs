//! The leaderboards, with their filters and search.

use maud::{Markup, html};
use parlor_node::calendar::Days;
use parlor_node::client::{Board, BoardChoice, BoardRow};
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::replica::SortBy;

use crate::text::{self, Lang};
use crate::web::context::{Act, Context, LastRead, Page};
use crate::web::widgets::downloads::{date_fields, downloads};
use crate::web::widgets::ranking::{Rank, podium, ranking};
use crate::web::widgets::search;

const ROWS_AT_A_TIME: usize = 25;
const ROWS_AT_MOST: usize = 300;

#[derive(Default)]
pub(super) struct Boards {
    /// The board that its path names, if it does.
    named: Option<Board>,
    choice: BoardChoice,
    search: String,
    /// The rows that were asked for, beyond the first lot.
    more: usize,
    rows: Vec<BoardRow>,
    /// The places in `rows` that the search leaves.
    found: Vec<usize>,
    read: LastRead,
}

/// What the rows are ranked by.
fn scoring(lang: Lang, choice: BoardChoice, rows: &[BoardRow]) -> String {
    let is_by_recall = |row: &BoardRow| matches!(row, BoardRow::Match(rated) if rated.row.points != rated.row.tally.points());
    match choice.board {
        Board::Runs => lang.scoring_of_runs(),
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

impl Boards {
    pub(super) fn of_2048() -> Boards {
        Boards { named: Some(Board::Runs), choice: BoardChoice::of(Board::Runs), ..Boards::default() }
    }

    fn count(&self) -> usize {
        ROWS_AT_A_TIME + self.more
    }

    fn days(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let BoardChoice { board, days, order, .. } = self.choice;
        let (first, last) = cx.calendar().ends(days);
        let is_between = matches!(days, Days::Between(..));
        html! {
            #period .pair {
                form data-do="days" data-eager {
                    select name="days" aria-label=(lang.period()) {
                        @for (at, usual) in Days::USUAL.into_iter().enumerate() {
                            option value=(at) selected[usual == days] { (lang.days_name(usual)) }
                        }
                        option value="other" selected[is_between] { (lang.other_dates()) }
                    }
                }
                @if board != Board::Runs {
                    .segments role="group" aria-label=(lang.rank_by()) {
                        button data-do="by points" aria-pressed=(order == SortBy::Points) { (lang.column_points()) }
                        button data-do="by rating" aria-pressed=(order == SortBy::Rating) { (lang.column_rating()) }
                    }
                }
            }
            @if is_between {
                form #dates .stack data-do="dates" {
                    (date_fields(lang, [first, last].map(|day| day.map(|day| day.to_string()))))
                    button { (lang.show()) }
                }
            }
        }
    }

    fn filters(&self, lang: Lang) -> Markup {
        let BoardChoice { bots, size, unassisted, .. } = self.choice;
        html! {
            #boards .segments role="group" aria-label=(lang.board()) {
                @for (at, board) in Board::all().into_iter().enumerate() {
                    button data-do={ "board " (at) } aria-pressed=(board == self.choice.board) {
                        (lang.board_name(board))
                    }
                }
            }
            #filters .pair {
                .segments role="group" aria-label=(lang.whose_results()) {
                    button data-do="bots false" aria-pressed=(!bots) { (lang.people()) }
                    button data-do="bots true" aria-pressed=(bots) { (lang.bots()) }
                }
                (search::field(lang))
            }
            @if self.choice.board == Board::Runs {
                form #runs .pair data-do="runs" data-eager {
                    select name="size" aria-label=(lang.column_size()) {
                        option value="" { (lang.every_size()) }
                        @for one in Size::all() {
                            option value=(one.get()) selected[Some(one) == size] { (text::side_by_side(one)) }
                        }
                    }
                    label .tick {
                        input type="checkbox" name="unassisted" checked[unassisted];
                        (lang.only_unassisted())
                    }
                }
            }
        }
    }
}

impl Page for Boards {
    fn title(&self, cx: &Context) -> String {
        cx.lang.leaderboard()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let me = cx.view().me();
        let ours = self.rows.iter().position(|row| Some(row.player()) == me);
        let shown = shown(&self.found, self.count(), ours);
        let places = Vec::from_iter(
            shown.into_iter().map(|at| Rank::on_board(lang, &self.rows, &self.rows[at], self.choice.order)),
        );
        html! {
            .columns.leaders {
                section .card { h1 { (lang.leaderboard()) } (self.filters(lang)) (self.days(cx)) }
                section .card {
                    @if self.rows.is_empty() {
                        p #none .empty { (lang.no_results()) }
                    } @else if self.found.is_empty() {
                        p #unfound .empty { (lang.nobody_found()) }
                    } @else if self.search.is_empty() {
                        (podium(&Rank::best_on_board(lang, &self.rows, self.choice.order)))
                    }
                    (ranking(lang, &places, me))
                    @if self.found.len() <= self.count() {
                    } @else if self.count() < ROWS_AT_MOST {
                        button #more data-do="more" { (lang.show_more()) }
                    } @else {
                        p #rest .empty { (lang.search_for_the_rest(self.count(), self.found.len())) }
                    }
                    @if !self.rows.is_empty() {
                        small #scoring .empty {
                            (scoring(lang, self.choice, &self.rows))
                            @if cx.door.is_a_class() && self.choice.board != Board::Runs {
                                " " (lang.scoring_in_class())
                            }
                        }
                        (downloads(cx, self.choice, None))
                    }
                }
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        let before = self.choice;
        match act.verb() {
            "board" => {
                let chosen = act.object().and_then(|at: usize| Board::all().get(at).copied());
                self.choice.board = chosen.unwrap_or(before.board);
            }
            "bots" => self.choice.bots = act.object().unwrap_or(before.bots),
            "by" => self.choice.order = if act.word(1) == "rating" { SortBy::Rating } else { SortBy::Points },
            "days" => {
                let usual = act.field("days").parse().ok().and_then(|at: usize| Days::USUAL.get(at).copied());
                let (first, last) = cx.calendar().ends(before.days);
                self.choice.days = usual.unwrap_or(Days::Between(first, last));
            }
            "dates" => match cx.calendar().read_days(act.field("since"), act.field("until")) {
                Ok(Days::All) => self.choice.days = Days::Between(None, None),
                Ok(days) => self.choice.days = days,
                Err(error) => cx.say(cx.lang.date_problem(error)),
            },
            "runs" => {
                self.choice.size = act.field("size").parse().ok().and_then(Size::new);
                self.choice.unassisted = !act.field("unassisted").is_empty();
            }
            "search" => {
                self.search = search::typed(act);
                self.found = BoardRow::search(&self.rows, &self.search);
            }
            "more" if self.count() < ROWS_AT_MOST => self.more += ROWS_AT_A_TIME,
            _ => {}
        }
        if before != self.choice {
            self.read = LastRead::default();
            self.more = 0;
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.read.renew(cx) {
            self.rows = self.choice.rows(&cx.door.node, &cx.calendar()).unwrap_or_default();
            self.found = BoardRow::search(&self.rows, &self.search);
        }
    }

    /// A new tab has an empty search field.
    fn enter(&mut self, _: &mut Context) {
        self.search.clear();
        self.found = BoardRow::search(&self.rows, "");
    }

    /// Coming back from a player's page finds the same board, and nothing else is worth its memory.
    fn leave(&mut self, _: &mut Context) {
        self.choice.board = self.named.unwrap_or(self.choice.board);
        *self = Boards { named: self.named, choice: self.choice, ..Boards::default() };
    }

    fn lasts(&self) -> bool {
        true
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
