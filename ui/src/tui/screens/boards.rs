//! The leaderboards, with their tabs, filters and search.

use parlor_node::client::{Board, BoardRow};
use parlor_protocol::games::Game;
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::replica::{MatchRow, RunFilter, RunRow};
use ratatui::layout::Rect;

use super::form::turn;
use super::player::PlayerPage;
use super::replay;
use crate::text::{self, Columns};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, LastRead, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows};
use crate::tui::games::game_name;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::list::{Column, Selection, cells, headings};

const MATCH_COLUMNS: [Column; 7] = [
    (5, Align::Right),
    (0, Align::Left),
    (8, Align::Right),
    (6, Align::Right),
    (6, Align::Right),
    (6, Align::Right),
    (11, Align::Right),
];
const RUN_COLUMNS: [Column; 6] = [
    (5, Align::Right),
    (0, Align::Left),
    (10, Align::Right),
    (6, Align::Right),
    (8, Align::Right),
    (9, Align::Right),
];
/// The tabs are all matches, each match game, and then 2048.
const RUNS_TAB: usize = Game::ALL.len() + 1;

fn values(row: &BoardRow, name: String) -> Vec<String> {
    match row {
        BoardRow::Match(MatchRow { rank, points, tally, .. }) => {
            let counts =
                [tally.wins, tally.draws, tally.losses, tally.unfinished].map(|count| count.to_string());
            [rank.to_string(), name, points.to_string()].into_iter().chain(counts).collect()
        }
        BoardRow::Run(RunRow { rank, run, .. }) => {
            let assisted = if run.assisted { text::yes() } else { String::new() };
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
    tab: usize,
    filter: RunFilter,
    search: Option<Field>,
    rows: Vec<BoardRow>,
    /// The places in `rows` that the search leaves.
    found: Vec<usize>,
    read: LastRead,
    selection: Selection,
}

impl Boards {
    pub(crate) fn of_2048() -> Boards {
        Boards { tab: RUNS_TAB, ..Boards::default() }
    }

    fn find(&mut self) {
        let typed = self.search.as_ref().map(|field| field.text().to_owned()).unwrap_or_default();
        self.found = BoardRow::search(&self.rows, &typed);
        self.selection.at = self.selection.at.min(self.found.len().saturating_sub(1));
    }

    fn selected(&self) -> Option<&BoardRow> {
        self.found.get(self.selection.at).map(|at| &self.rows[*at])
    }

    fn draw_tabs(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        canvas.clear(area, theme.raised);
        let names = [text::all_matches()]
            .into_iter()
            .chain(Game::ALL.iter().copied().map(game_name))
            .chain(["2048".to_owned()]);
        let mut x = area.x;
        for (tab, name) in names.enumerate() {
            let place = Rect::new(x, area.y, name.columns() as u16 + 2, 1);
            let hovered = canvas.target(place, Act::Choose(tab));
            if tab == self.tab || hovered {
                canvas.style(place, theme.ground(if tab == self.tab { theme.accent } else { theme.chosen }));
            }
            let (label, style) = if tab == self.tab {
                (format!("[{name}]"), theme.strong(theme.back))
            } else {
                (format!(" {name} "), theme.plain())
            };
            x = canvas.put(x, area.y, &label, style);
        }
        let right = columns(area, x - area.x, 1).1;
        if let Some(field) = &self.search {
            return field.draw(canvas, columns(right, right.width.saturating_sub(22), 0).1, Focus::On);
        }
        let runs = self.tab == RUNS_TAB;
        let size = self.filter.size.filter(|_| runs).map(text::side_by_side);
        let who = if self.filter.bots { text::bots() } else { text::people() };
        let filters = [size, (runs && self.filter.unassisted).then(text::unassisted), Some(who + " ")];
        canvas.line(
            right,
            0,
            &Vec::from_iter(filters.into_iter().flatten()).join(" · "),
            theme.faint(),
            Align::Right,
        );
    }
}

impl Screen for Boards {
    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn is_typing(&self, _: &Context) -> bool {
        self.search.is_some()
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let scroll = bind(Act::Down, text::scroll()).quiet();
        let page = bind(Act::Enter, text::their_page());
        if self.search.is_some() {
            return vec![scroll, page, bind(Act::Back, text::stop_search())];
        }
        let who = key('b', if self.filter.bots { text::people() } else { text::bots() });
        let mut keys = vec![
            bind(Act::Back, text::back()),
            bind(Act::Left, text::board()),
            key('/', text::search()),
            who,
        ];
        if self.tab == RUNS_TAB {
            keys.extend([
                key('s', text::column_size()),
                key('u', text::column_assisted()),
                key('r', text::replay()),
            ]);
        }
        keys.extend([page, scroll]);
        keys
    }

    fn help(&self, _: &Context) -> String {
        text::about_boards()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let (tabs, rest) = rows(area, 1);
        self.draw_tabs(canvas, tabs);
        let table = centred(rest, (rest.width - 2).min(100), rest.height);
        if self.found.is_empty() {
            let why = if !cx.node_state.loaded {
                text::loading()
            } else if self.rows.is_empty() {
                text::no_results()
            } else {
                text::nobody_found()
            };
            return canvas.line(centred(table, table.width, 1), 0, &why, theme.faint(), Align::Centre);
        }
        let (layout, names): (&[Column], _) = match self.tab {
            RUNS_TAB => (
                &RUN_COLUMNS,
                vec![
                    text::column_score(),
                    text::column_size(),
                    text::column_steps(),
                    text::column_assisted(),
                ],
            ),
            _ => (
                &MATCH_COLUMNS,
                vec![
                    text::column_points(),
                    text::column_wins(),
                    text::column_draws(),
                    text::column_losses(),
                    text::column_unfinished(),
                ],
            ),
        };
        headings(canvas, table, layout, ["#".to_owned(), text::column_player()].into_iter().chain(names));
        let (list, pinned) = rows(rows(table, 1).1, table.height - 2);
        let draw_row = |canvas: &mut Canvas, area: Rect, at: usize| {
            let row = &self.rows[at];
            let (name, style) = match Some(row.player()) == cx.view().me() {
                true => (text::name_you(row.name()), theme.strong(theme.accent)),
                false => (row.name().to_owned(), theme.plain()),
            };
            cells(canvas, area, layout, values(row, name).into_iter().map(|value| (value, style)));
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
        let before = (self.tab, self.filter);
        match act {
            Act::Back if self.search.take().is_some() => self.find(),
            Act::Back => cx.close(),
            Act::Key('/') => self.search = Some(Field::new(24)),
            Act::Type(_) | Act::Erase => {
                if let Some(field) = &mut self.search {
                    field.edit(act);
                }
                self.selection.at = 0;
                self.find();
            }
            Act::Left | Act::BackTab => self.tab = turn(self.tab, RUNS_TAB + 1, Act::Left),
            Act::Right | Act::Tab => self.tab = turn(self.tab, RUNS_TAB + 1, Act::Right),
            Act::Choose(tab) => self.tab = tab,
            Act::Key('b') => self.filter.bots = !self.filter.bots,
            Act::Key('u') => self.filter.unassisted = !self.filter.unassisted,
            Act::Key('s') => self.filter.size = Size::all().find(|size| Some(*size) > self.filter.size),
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
        if before != (self.tab, self.filter) {
            self.read = LastRead::default();
            self.selection.at = 0;
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        let board = Board::all()[self.tab];
        let filter = self.filter;
        if layer == Layer::Top && self.read.renew(cx) {
            self.rows = cx.query(move |replica| board.rows(replica, filter)).unwrap_or_default();
            self.find();
        }
    }
}
