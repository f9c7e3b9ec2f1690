//! The leaderboards, with their tabs, filters and search.

use parlor_node::app::Place;
use parlor_node::app::boards::{Action, Boards, View};
use parlor_node::client::{Board, BoardChoice, BoardRow, Days};
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::replica::{MatchRow, RatedRow, RunRow, SortBy};
use ratatui::layout::Rect;

use super::form::turn;
use super::sheets;
use crate::text::{self, Lang};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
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
const PARTY_COLUMNS: [Column; 6] = [
    (4, Align::Right),
    (0, Align::Left),
    (6, Align::Right),
    (7, Align::Right),
    (7, Align::Right),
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
        BoardRow::Party(row) => {
            let counts = [row.points, row.wins, row.podiums, row.played].map(|count| count.to_string());
            [row.rank.to_string(), name].into_iter().chain(counts).collect()
        }
    }
}

pub(crate) struct BoardsScreen {
    place: Place,
    search: Option<Field>,
    selection: Selection,
}

fn tab(board: Board) -> usize {
    Board::all().iter().position(|other| *other == board).unwrap_or(0)
}

fn choice(cx: &Context) -> BoardChoice {
    cx.view_of::<Boards>().map(|view| view.choice).unwrap_or_default()
}

impl BoardsScreen {
    pub(crate) fn new(place: Place) -> BoardsScreen {
        BoardsScreen { place, search: None, selection: Selection::default() }
    }

    fn act_on_row(&mut self, cx: &mut Context, act: Act) {
        let Some(View { rows: Some(rows), found, .. }) = cx.view_of::<Boards>() else { return };
        let is_opened = self.selection.opened(act, found.len()).is_some();
        match found.get(self.selection.at).map(|at| &rows[*at]) {
            Some(BoardRow::Run(row)) if act == Act::Key('r') => cx.go(Place::Replay(row.record)),
            Some(row) if is_opened => cx.go(Place::Player(row.player())),
            _ => {}
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas, area: Rect, choice: BoardChoice) {
        let lang = canvas.lang;
        let name = |board| lang.board_name(board);
        let right = tabs::draw(canvas, area, Board::all().into_iter().map(name), tab(choice.board));
        if let Some(field) = &self.search {
            return field.draw(canvas, columns(right, right.width.saturating_sub(22), 0).1, Focus::On);
        }
        let BoardChoice { board, bots, size, unassisted, .. } = choice;
        let size = size.filter(|_| board == Board::Runs).map(text::side_by_side);
        let who = if bots { lang.bots() } else { lang.people() };
        let filters =
            [size, (board == Board::Runs && unassisted).then(|| lang.unassisted()), Some(who + " ")];
        let line = Vec::from_iter(filters.into_iter().flatten()).join(" · ");
        canvas.line(right, 0, &line, canvas.theme.faint(), Align::Right);
    }
}

impl Screen for BoardsScreen {
    fn place(&self) -> Option<Place> {
        Some(self.place)
    }

    fn title(&self, cx: &Context) -> String {
        let (lang, choice) = (cx.lang, choice(cx));
        let order = (choice.order == SortBy::Rating && choice.board.has_matches()).then(|| lang.by_rating());
        let parts = [lang.leaderboard(), lang.days_name(choice.days)];
        Vec::from_iter(parts.into_iter().chain(order)).join(" · ")
    }

    fn is_typing(&self, _: &Context) -> bool {
        self.search.is_some()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let (lang, choice) = (cx.lang, choice(cx));
        let scroll = bind(Act::Down, lang.scroll()).quiet();
        let page = bind(Act::Enter, lang.their_page());
        if self.search.is_some() {
            return vec![scroll, page, bind(Act::Back, lang.stop_search())];
        }
        let mut keys = vec![bind(Act::Back, lang.back()), bind(Act::Left, lang.board())];
        if choice.board == Board::Runs {
            keys.extend([
                key('s', lang.column_size()),
                key('u', lang.column_assisted()),
                key('r', lang.replay()),
            ]);
        } else if choice.board.has_matches() {
            keys.push(key(
                'o',
                if choice.order == SortBy::Points { lang.column_rating() } else { lang.column_points() },
            ));
        }
        keys.extend([key('p', lang.period()), key('e', lang.save()), key('/', lang.search())]);
        keys.push(key('b', if choice.bots { lang.people() } else { lang.bots() }));
        keys.extend([key('d', lang.other_dates()), page, scroll]);
        keys
    }

    fn help(&self, cx: &Context) -> String {
        let more = match choice(cx).board {
            Board::Parties => cx.lang.about_party_board(cx.class_room().is_some()),
            _ => cx.lang.about_ratings(),
        };
        format!("{}\n\n{more}", cx.lang.about_boards())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let Some(view @ View { choice, found, .. }) = cx.view_of::<Boards>() else { return };
        let (tabs, rest) = rows(area, 1);
        self.draw_tabs(canvas, tabs, choice);
        let table = centred(rest, (rest.width - 2).min(100), rest.height);
        let Some(all) = view.rows.filter(|_| !found.is_empty()) else {
            let why = match view.rows {
                None => lang.loading(),
                Some([]) => lang.no_results(),
                Some(_) => lang.nobody_found(),
            };
            return canvas.line(centred(table, table.width, 1), 0, &why, theme.faint(), Align::Centre);
        };
        let (layout, names): (&[Column], _) = match choice.board {
            Board::Runs => (
                &RUN_COLUMNS,
                vec![lang.column_score(), lang.column_size(), lang.column_steps(), lang.column_assisted()],
            ),
            Board::Parties => (
                &PARTY_COLUMNS,
                vec![lang.column_points(), lang.column_wins(), lang.column_podiums(), lang.column_played()],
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
            let row = &all[at];
            let (name, style) = match Some(row.player()) == cx.view().me() {
                true => (lang.name_you(row.name()), theme.strong(theme.accent)),
                false => (row.name().to_owned(), theme.plain()),
            };
            cells(canvas, area, layout, values(lang, row, name).into_iter().map(|value| (value, style)));
        };
        self.selection
            .draw(canvas, list, found.len(), Focus::On, |canvas, area, at| draw_row(canvas, area, found[at]));
        let shown = &found[self.selection.window(found.len(), list.height)];
        if let Some(ours) = view.ours.filter(|ours| !shown.contains(ours)) {
            draw_row(canvas, columns(pinned, 0, 2).1, ours);
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let choice @ BoardChoice { board, bots, days, order, size, unassisted, .. } = choice(cx);
        let turn_to = |act| Action::Board(Board::all()[turn(tab(board), Board::all().len(), act)]);
        let action = match (act, &mut self.search) {
            (Act::Back, Some(_)) => return self.search = None,
            (Act::Back, None) => return cx.close(),
            (Act::Key('/'), _) => return self.search = Some(Field::new(24)),
            (Act::Type(_) | Act::Erase | Act::Clear, Some(field)) => {
                field.edit(act);
                self.selection.at = 0;
                Action::Search(field.text().to_owned())
            }
            (Act::Left | Act::BackTab, _) => turn_to(Act::Left),
            (Act::Right | Act::Tab, _) => turn_to(Act::Right),
            (Act::Choose(tab), _) => Action::Board(Board::all()[tab]),
            (Act::Key('b'), _) => Action::Bots(!bots),
            (Act::Key('u'), _) => Action::Unassisted(!unassisted),
            (Act::Key('s'), _) => Action::Size(Size::all().find(|larger| Some(*larger) > size)),
            (Act::Key('o'), _) => {
                Action::By(if order == SortBy::Points { SortBy::Rating } else { SortBy::Points })
            }
            (Act::Key('p'), _) => {
                let at = Days::USUAL.iter().position(|usual| *usual == days);
                Action::Days(at.map_or(Days::All, |at| Days::USUAL[turn(at, Days::USUAL.len(), Act::Right)]))
            }
            (Act::Key('d'), _) => return cx.open(sheets::dates_form(cx, days)),
            (Act::Key('e'), _) => return cx.open(sheets::save_form(cx, choice)),
            _ => return self.act_on_row(cx, act),
        };
        cx.act(action);
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        let Some(view) = cx.view_of::<Boards>().filter(|_| layer == Layer::Top) else { return };
        if view.rows.is_some() {
            self.selection.at = self.selection.at.min(view.found.len().saturating_sub(1));
        }
        if self.search.is_none() && !view.search.is_empty() {
            cx.act(Action::Search(String::new()));
        }
    }
}
