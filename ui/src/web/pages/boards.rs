//! The leaderboards, with their filters and search.

use maud::{Markup, html};
use parlor_node::client::{Board, BoardRow};
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::replica::RunFilter;

use crate::text;
use crate::web::context::{Act, Context, LastRead, Page};
use crate::web::games::view_of;
use crate::web::widgets::ranking::{Place, podium, ranking};

const ROWS_AT_A_TIME: usize = 25;
const ROWS_AT_MOST: usize = 300;
const SEARCH_LENGTH: usize = 40;

#[derive(Default)]
pub(super) struct Boards {
    /// The board that its path names, if it does.
    named: Option<Board>,
    board: Board,
    filter: RunFilter,
    search: String,
    /// The rows that were asked for, beyond the first lot.
    more: usize,
    rows: Vec<BoardRow>,
    /// The places in `rows` that the search leaves.
    found: Vec<usize>,
    read: LastRead,
}

fn board_name(board: Board) -> String {
    match board {
        Board::Matches => text::all_matches(),
        Board::Game(game) => view_of(game).name(),
        Board::Runs => "2048".to_owned(),
    }
}

/// What the rows are ranked by.
fn scoring(board: Board, rows: &[BoardRow]) -> String {
    let is_by_recall =
        |row: &BoardRow| matches!(row, BoardRow::Match(row) if row.points != row.tally.points());
    match board {
        Board::Runs => text::scoring_of_runs(),
        _ if rows.iter().any(is_by_recall) => text::scoring_of_recall(),
        _ => text::scoring_of_matches(),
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
        Boards { named: Some(Board::Runs), board: Board::Runs, ..Boards::default() }
    }

    fn count(&self) -> usize {
        ROWS_AT_A_TIME + self.more
    }

    fn filters(&self) -> Markup {
        let RunFilter { bots, size, unassisted, .. } = self.filter;
        html! {
            #boards .segments role="group" aria-label=(text::board()) {
                @for (at, board) in Board::all().into_iter().enumerate() {
                    button data-do={ "board " (at) } aria-pressed=(board == self.board) {
                        (board_name(board))
                    }
                }
            }
            #filters .pair {
                .segments role="group" aria-label=(text::whose_results()) {
                    button data-do="bots false" aria-pressed=(!bots) { (text::people()) }
                    button data-do="bots true" aria-pressed=(bots) { (text::bots()) }
                }
                form data-do="search" data-eager role="search" {
                    input type="search" name="name" maxlength=(SEARCH_LENGTH) autocomplete="off"
                        aria-label=(text::search()) placeholder=(text::search());
                }
            }
            @if self.board == Board::Runs {
                form #runs .pair data-do="runs" data-eager {
                    select name="size" aria-label=(text::column_size()) {
                        option value="" { (text::every_size()) }
                        @for one in Size::all() {
                            option value=(one.get()) selected[Some(one) == size] { (text::side_by_side(one)) }
                        }
                    }
                    label .tick {
                        input type="checkbox" name="unassisted" checked[unassisted];
                        (text::only_unassisted())
                    }
                }
            }
        }
    }
}

impl Page for Boards {
    fn title(&self, _: &Context) -> String {
        text::leaderboard()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let me = cx.view().me();
        let ours = self.rows.iter().position(|row| Some(row.player()) == me);
        let shown = shown(&self.found, self.count(), ours);
        let places = Vec::from_iter(shown.into_iter().map(|at| Place::on_board(&self.rows[at])));
        html! {
            .columns.leaders {
                section .card { h1 { (text::leaderboard()) } (self.filters()) }
                section .card {
                    @if self.rows.is_empty() {
                        p #none .empty { (text::no_results()) }
                    } @else if self.found.is_empty() {
                        p #unfound .empty { (text::nobody_found()) }
                    } @else if self.search.is_empty() {
                        (podium(&places))
                    }
                    (ranking(&places, me))
                    @if self.found.len() <= self.count() {
                    } @else if self.count() < ROWS_AT_MOST {
                        button #more data-do="more" { (text::show_more()) }
                    } @else {
                        p #rest .empty { (text::search_for_the_rest(self.count(), self.found.len())) }
                    }
                    @if !self.rows.is_empty() { small #scoring .empty { (scoring(self.board, &self.rows)) } }
                }
            }
        }
    }

    fn act(&mut self, _: &mut Context, act: &Act) {
        let before = (self.board, self.filter);
        match act.verb() {
            "board" => {
                let chosen = act.object().and_then(|at: usize| Board::all().get(at).copied());
                self.board = chosen.unwrap_or(self.board);
            }
            "bots" => self.filter.bots = act.object().unwrap_or(self.filter.bots),
            "runs" => {
                self.filter.size = act.field("size").parse().ok().and_then(Size::new);
                self.filter.unassisted = !act.field("unassisted").is_empty();
            }
            "search" => {
                self.search = act.field("name").trim().chars().take(SEARCH_LENGTH).collect();
                self.found = BoardRow::search(&self.rows, &self.search);
            }
            "more" if self.count() < ROWS_AT_MOST => self.more += ROWS_AT_A_TIME,
            _ => {}
        }
        if before != (self.board, self.filter) {
            self.read = LastRead::default();
            self.more = 0;
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.read.renew(cx) {
            let (board, filter) = (self.board, self.filter);
            self.rows = cx.query(move |replica| board.rows(replica, filter)).unwrap_or_default();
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
        let board = self.named.unwrap_or(self.board);
        *self = Boards { named: self.named, board, filter: self.filter, ..Boards::default() };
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
