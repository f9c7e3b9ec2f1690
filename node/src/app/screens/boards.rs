//! The leaderboards, with their filters and search.

use std::time::Duration;

use jiff::civil::Date;
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::replica::SortBy;
use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::notice::Form;
use crate::app::reading::Reading;
use crate::client::{Board, BoardChoice, BoardRow, Days, search_text};

const ROWS_AT_A_TIME: usize = 25;
const ROWS_AT_MOST: usize = 300;
/// Nothing tells of midnight, and a timer that long would be late after a sleep.
const LOOK_AT_THE_DATE_EVERY: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Board(Board),
    Bots(bool),
    By(SortBy),
    Days(Days),
    /// Turns the period into its two dates, for the player to change.
    OtherDays,
    /// As they were typed. A blank one leaves that end open.
    Dates {
        first: String,
        last: String,
    },
    Size(Option<Size>),
    Unassisted(bool),
    Search(String),
    /// Raises [`View::listed`].
    More,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Debug)]
pub struct View<'a> {
    pub choice: BoardChoice,
    /// `None` until they have been read.
    pub rows: Option<&'a [BoardRow]>,
    pub search: &'a str,
    /// The places in `rows` that the search leaves.
    pub found: &'a [usize],
    /// The place of the player's own row.
    pub ours: Option<usize>,
    /// How many of those found to list, for a client that can't scroll through them all.
    pub listed: usize,
    pub has_more: bool,
}

#[derive(Default)]
pub struct Boards {
    choice: BoardChoice,
    search: String,
    /// The rows that were asked for, beyond the first lot.
    more: usize,
    rows: Reading<Vec<BoardRow>>,
    found: Vec<usize>,
    /// The day that the rows were read on.
    today: Date,
}

impl Boards {
    pub(super) fn of_2048() -> Boards {
        Boards { choice: BoardChoice::of(Board::Runs), ..Boards::default() }
    }

    fn find(&mut self) {
        self.found = BoardRow::search(self.rows.get().map_or(&[], Vec::as_slice), self.search.trim());
    }

    fn forget_rows(&mut self) {
        (self.rows, self.found) = Default::default();
    }
}

impl Model for Boards {
    type Action = Action;
    type Question = Question;
    type View<'a> = View<'a>;

    fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let (rows, listed) = (self.rows.get().map(Vec::as_slice), ROWS_AT_A_TIME + self.more);
        View {
            choice: self.choice,
            rows,
            search: &self.search,
            found: &self.found,
            ours: rows.and_then(|rows| rows.iter().position(|row| Some(row.player()) == cx.view().me())),
            listed,
            has_more: listed < self.found.len().min(ROWS_AT_MOST),
        }
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        *action != Action::More || self.view(cx).has_more
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        let before = self.choice;
        match action {
            Action::Board(board) => self.choice.board = board,
            Action::Bots(bots) => self.choice.bots = bots,
            Action::By(order) => self.choice.order = order,
            Action::Days(days) => self.choice.days = days,
            Action::OtherDays => {
                let (first, last) = cx.calendar().ends(before.days);
                self.choice.days = Days::Between(first, last);
            }
            Action::Dates { first, last } => {
                let days = cx.calendar().read_days(&first, &last);
                self.choice.days = cx.read(Form::Dates, days).unwrap_or(before.days);
            }
            Action::Size(size) => self.choice.size = size,
            Action::Unassisted(unassisted) => self.choice.unassisted = unassisted,
            Action::Search(typed) => {
                self.search = search_text(&typed);
                self.find();
            }
            Action::More => self.more += ROWS_AT_A_TIME,
        }
        if self.choice != before {
            self.more = 0;
            self.forget_rows();
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let (choice, calendar) = (self.choice, cx.calendar());
        if matches!(choice.days, Days::Today | Days::Week | Days::Month) {
            cx.wake_after(LOOK_AT_THE_DATE_EVERY);
        }
        if std::mem::replace(&mut self.today, calendar.today()) != self.today {
            self.rows.outdate();
        }
        if self.rows.renew(cx, |_| move |node| choice.rows(node, &calendar)) {
            self.find();
        }
    }

    fn leave(&mut self, _: &mut Context) {
        self.forget_rows();
    }
}
