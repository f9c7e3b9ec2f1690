//! The leaderboards, with their tabs, filters and search.

use std::cell::Cell;
use std::rc::Rc;

use parlor_node::calendar::Days;
use parlor_node::client::{Board, BoardChoice, BoardRow};
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::replica::{MatchRow, RatedRow, RunRow, SortBy};
use ratatui::layout::Rect;

use super::form::turn;
use super::player::PlayerPage;
use super::{replay, sheets};
use crate::text::{self, Lang};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Reading, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::list::{Column, Selection, cells, headings};
use crate::tui::widgets::tabs;

const MATCH_COLUMNS: [Column; 8] = [
    (4, Align::Right),
    (0, Align::Left),
    (6, Align::Right),
    (6, Align::Right),
    (5, Align::Right),
    (5, Align::Right),
    (6, Align::Right),
    (10, Align::Right),
];
const RUN_COLUMNS: [Column; 6] = [
    (5, Align::Right),
    (0, Align::Left),
    (10, Align::Right),
    (6, Align::Right),
    (8, Align::Right),
    (9, Align::Right),
];

fn values(lang: Lang, row: &BoardRow, name: String) -> Vec<String> {
    match row {
        BoardRow::Match(RatedRow { row: MatchRow { rank, points, tally, .. }, rating, .. }) => {
            let counts =
                [tally.wins, tally.draws, tally.losses, tally.unfinished].map(|count| count.to_string());
            [rank.to_string(), name, lang.points(*points), rating.to_string()]
                .into_iter()
                .chain(counts)
                .collect()
        }
        BoardRow::Run(RunRow { rank, run, .. }) => {
            let assisted = if run.assisted { lang.yes() } else { String::new() };
            vec![
                rank.to_string(),
                name,
                run.score.to_string(),
                text::side_by_side(run.size),
                run.steps.to_string(),
                assisted,
            ]
        }
    }
}

#[derive(Default)]
pub(crate) struct Boards {
    choice: BoardChoice,
    /// What the rows are of.
    shown: BoardChoice,
    typed_days: Rc<Cell<Option<Days>>>,
    search: Option<Field>,
    rows: Vec<BoardRow>,
    /// The places in `rows` that the search leaves.
    found: Vec<usize>,
    reading: Reading<Vec<BoardRow>>,
    selection: Selection,
}

impl Boards {
    pub(crate) fn of_2048() -> Boards {
        Boards { choice: BoardChoice::of(Board::Runs), ..Boards::default() }
    }

    fn find(&mut self) {
        let typed = self.search.as_ref().map(|field| field.text().to_owned()).unwrap_or_default();
        self.found = BoardRow::search(&self.rows, &typed);
        self.selection.at = self.selection.at.min(self.found.len().saturating_sub(1));
    }

    fn selected(&self) -> Option<&BoardRow> {
        self.found.get(self.selection.at).map(|at| &self.rows[*at])
    }

    fn tab(&self) -> usize {
        Board::all().iter().position(|board| *board == self.choice.board).unwrap_or(0)
    }

    fn turn_to(&mut self, act: Act) {
        self.choice.board = Board::all()[turn(self.tab(), Board::all().len(), act)];
    }

    fn draw_tabs(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let name = |board| lang.board_name(board);
        let right = tabs::draw(canvas, area, Board::all().into_iter().map(name), self.tab());
        if let Some(field) = &self.search {
            return field.draw(canvas, columns(right, right.width.saturating_sub(22), 0).1, Focus::On);
        }
        let BoardChoice { board, bots, size, unassisted, .. } = self.choice;
        let size = size.filter(|_| board == Board::Runs).map(text::side_by_side);
        let who = if bots { lang.bots() } else { lang.people() };
        let filters =
            [size, (board == Board::Runs && unassisted).then(|| lang.unassisted()), Some(who + " ")];
        let line = Vec::from_iter(filters.into_iter().flatten()).join(" · ");
        canvas.line(right, 0, &line, canvas.theme.faint(), Align::Right);
    }
}

impl Screen for Boards {
    fn title(&self, cx: &Context) -> String {
        let lang = cx.lang;
        let order = (self.choice.order == SortBy::Rating && self.choice.board != Board::Runs)
            .then(|| lang.by_rating());
        let parts = [lang.leaderboard(), lang.days_name(self.choice.days)];
        Vec::from_iter(parts.into_iter().chain(order)).join(" · ")
    }

    fn is_typing(&self, _: &Context) -> bool {
        self.search.is_some()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let scroll = bind(Act::Down, lang.scroll()).quiet();
        let page = bind(Act::Enter, lang.their_page());
        if self.search.is_some() {
            return vec![scroll, page, bind(Act::Back, lang.stop_search())];
        }
        let mut keys = vec![bind(Act::Back, lang.back()), bind(Act::Left, lang.board())];
        if self.choice.board == Board::Runs {
            keys.extend([
                key('s', lang.column_size()),
                key('u', lang.column_assisted()),
                key('r', lang.replay()),
            ]);
        } else {
            keys.push(key(
                'o',
                if self.choice.order == SortBy::Points { lang.column_rating() } else { lang.column_points() },
            ));
        }
        keys.extend([key('p', lang.period()), key('e', lang.save()), key('/', lang.search())]);
        keys.push(key('b', if self.choice.bots { lang.people() } else { lang.bots() }));
        keys.extend([key('d', lang.other_dates()), page, scroll]);
        keys
    }

    fn help(&self, cx: &Context) -> String {
        format!("{}\n\n{}", cx.lang.about_boards(), cx.lang.about_ratings())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let (tabs, rest) = rows(area, 1);
        self.draw_tabs(canvas, tabs);
        let table = centred(rest, (rest.width - 2).min(100), rest.height);
        if self.found.is_empty() {
            let why = if self.rows.is_empty() && self.reading.is_pending() {
                lang.loading()
            } else if self.rows.is_empty() {
                lang.no_results()
            } else {
                lang.nobody_found()
            };
            return canvas.line(centred(table, table.width, 1), 0, &why, theme.faint(), Align::Centre);
        }
        let (layout, names): (&[Column], _) = match self.choice.board {
            Board::Runs => (
                &RUN_COLUMNS,
                vec![lang.column_score(), lang.column_size(), lang.column_steps(), lang.column_assisted()],
            ),
            _ => (
                &MATCH_COLUMNS,
                vec![
                    lang.column_points(),
                    lang.column_rating(),
                    lang.column_wins(),
                    lang.column_draws(),
                    lang.column_losses(),
                    lang.column_unfinished(),
                ],
            ),
        };
        headings(canvas, table, layout, ["#".to_owned(), lang.column_player()].into_iter().chain(names));
        let (list, pinned) = rows(rows(table, 1).1, table.height - 2);
        let draw_row = |canvas: &mut Canvas, area: Rect, at: usize| {
            let row = &self.rows[at];
            let (name, style) = match Some(row.player()) == cx.view().me() {
                true => (lang.name_you(row.name()), theme.strong(theme.accent)),
                false => (row.name().to_owned(), theme.plain()),
            };
            cells(canvas, area, layout, values(lang, row, name).into_iter().map(|value| (value, style)));
        };
        self.selection.draw(canvas, list, self.found.len(), Focus::On, |canvas, area, at| {
            draw_row(canvas, area, self.found[at])
        });
        let shown = &self.found[self.selection.window(self.found.len(), list.height)];
        if let Some(ours) = self
            .rows
            .iter()
            .position(|row| Some(row.player()) == cx.view().me())
            .filter(|ours| !shown.contains(ours))
        {
            draw_row(canvas, columns(pinned, 0, 2).1, ours);
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let choice = &mut self.choice;
        match act {
            Act::Back if self.search.take().is_some() => self.find(),
            Act::Back => cx.close(),
            Act::Key('/') => self.search = Some(Field::new(24)),
            Act::Type(_) | Act::Erase | Act::Clear => {
                if let Some(field) = &mut self.search {
                    field.edit(act);
                }
                self.selection.at = 0;
                self.find();
            }
            Act::Left | Act::BackTab => self.turn_to(Act::Left),
            Act::Right | Act::Tab => self.turn_to(Act::Right),
            Act::Choose(tab) => choice.board = Board::all()[tab],
            Act::Key('b') => choice.bots = !choice.bots,
            Act::Key('u') => choice.unassisted = !choice.unassisted,
            Act::Key('s') => choice.size = Size::all().find(|size| Some(*size) > choice.size),
            Act::Key('o') => {
                choice.order = if choice.order == SortBy::Points { SortBy::Rating } else { SortBy::Points }
            }
            Act::Key('p') => {
                let at = Days::USUAL.iter().position(|days| *days == choice.days);
                choice.days = at.map_or(Days::All, |at| Days::USUAL[turn(at, Days::USUAL.len(), Act::Right)]);
            }
            Act::Key('d') => cx.open(sheets::dates_form(cx, choice.days, self.typed_days.clone())),
            Act::Key('e') => cx.open(sheets::save_form(cx, *choice)),
            Act::Key('r') => {
                if let Some(BoardRow::Run(row)) = self.selected() {
                    replay::open(cx, row.record);
                }
            }
            act => {
                let opened = self.selection.opened(act, self.found.len()).and(self.selected());
                if let Some(row) = opened {
                    cx.open(PlayerPage::new(row.player()));
                }
            }
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        self.choice.days = self.typed_days.take().unwrap_or(self.choice.days);
        if std::mem::replace(&mut self.shown, self.choice) != self.choice {
            self.reading = Reading::default();
            self.rows.clear();
            self.find();
        }
        let (choice, calendar) = (self.choice, cx.calendar());
        if layer == Layer::Top
            && let Some(rows) = self.reading.poll(cx, move |node| choice.rows(node, &calendar))
        {
            self.rows = rows;
            self.find();
        }
    }
}
