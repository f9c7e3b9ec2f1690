//! A player's page: totals, points and rating over time, head to head, and recent games.

use parlor_node::app::Place;
use parlor_node::app::player::{Action, Player};
use parlor_node::client::Career;
use parlor_protocol::PlayerId;
use parlor_protocol::records::{RecordId, Score};
use parlor_protocol::replica::PastMatch;
use ratatui::layout::Rect;

use super::progress::{ProgressScreen, progress};
use crate::text;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, blend, centred, columns, rows};
use crate::tui::widgets::list::{Column, Selection, cells};
use crate::tui::widgets::names::outcome_name;

const COUNTS: [Column; 4] = [(0, Align::Left), (5, Align::Right), (5, Align::Right), (6, Align::Right)];
const GAMES: [Column; 4] = [(16, Align::Left), (12, Align::Left), (0, Align::Left), (10, Align::Right)];

pub(crate) struct PlayerScreen {
    player: PlayerId,
    selection: Selection,
}

/// One column of a chart, so many pixels above its floor.
fn draw_column(canvas: &mut Canvas, plot: Rect, column: u16, height: u16) {
    let (theme, top) = (canvas.theme, 2 * plot.bottom() - 1 - height);
    canvas.block(Rect::new(plot.x + column, top, 1, height + 1), blend(theme.back, theme.accent, 0.3));
    canvas.pixel(plot.x + column, top, theme.accent);
}

fn career(cx: &Context) -> Option<&Career> {
    Some(cx.view_of::<Player>()??.career)
}

/// The recent matches, the newest first, and after them the best runs.
fn games(career: &Career) -> usize {
    career.matches.len() + career.runs.len()
}

fn game(Career { matches, runs, .. }: &Career, at: usize) -> Result<&PastMatch, &(RecordId, Score)> {
    matches.iter().nth_back(at).ok_or_else(|| &runs[at - matches.len()])
}

impl PlayerScreen {
    pub(crate) fn new(player: PlayerId) -> PlayerScreen {
        PlayerScreen { player, selection: Selection::default() }
    }

    fn draw_counts(
        canvas: &mut Canvas,
        area: Rect,
        title: &str,
        lines: impl Iterator<Item = (String, [u32; 3])>,
    ) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let inner = canvas.panel(area, title, Focus::Off);
        let names = [String::new(), lang.column_wins(), lang.column_draws(), lang.column_losses()];
        cells(canvas, inner, &COUNTS, names.map(|name| (name, theme.faint())));
        for ((name, counts), line) in lines.zip(inner.rows().skip(1)) {
            let values = [name].into_iter().chain(counts.map(|count| count.to_string()));
            cells(canvas, line, &COUNTS, values.map(|value| (value, theme.plain())));
        }
    }

    /// Match points against time, as an area.
    fn draw_chart(cx: &Context, career: &Career, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let inner = canvas.panel(area, &lang.points_over_time(), Focus::Off);
        let matches = &career.matches;
        let (Some(first), Some(last), Some((_, total))) =
            (matches.first(), matches.last(), career.totals.first())
        else {
            return canvas.line(
                inner,
                inner.height / 2,
                &lang.no_matches_yet(),
                theme.faint(),
                Align::Centre,
            );
        };
        let (plot, dates) = rows(inner, inner.height - 1);
        let most = lang.points(total.points());
        let (scale, plot) = columns(plot, most.len() as u16, 1);
        canvas.line(scale, 0, &most, theme.faint(), Align::Right);
        canvas.line(scale, scale.height - 1, "0", theme.faint(), Align::Right);
        let dates = Rect { x: plot.x, width: plot.width, ..dates };
        let day = |past: &PastMatch| cx.calendar().time(past.record.at()).date().to_string();
        canvas.line(dates, 0, &day(first), theme.faint(), Align::Left);
        canvas.line(dates, 0, &day(last), theme.faint(), Align::Right);
        // Matches are spaced evenly, since one clock that is years off would flatten the rest.
        let mut halves = 0;
        let mut counted = 0;
        for column in 0..plot.width {
            let upto = usize::from(column) * (matches.len() + 1) / usize::from(plot.width);
            let upto = if column + 1 == plot.width { matches.len() } else { upto };
            halves += matches[counted..upto].iter().map(|past| past.points().halves).sum::<u32>();
            counted = upto;
            let height = (u64::from(halves) * u64::from(2 * plot.height - 1)
                / u64::from(total.points().halves.max(halves).max(1))) as u16;
            draw_column(canvas, plot, column, height);
        }
    }

    /// The rating at the end of each week, as steps.
    fn draw_ratings(career: &Career, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let inner = canvas.panel(area, &canvas.lang.rating_by_week(), Focus::Off);
        let weeks = &career.weeks;
        let Some(((first, _), (last, _))) = weeks.first().zip(weeks.last()) else {
            return canvas.line(
                inner,
                inner.height / 2,
                &canvas.lang.no_matches_yet(),
                theme.faint(),
                Align::Centre,
            );
        };
        let (low, high) = career.rating_range();
        let (plot, dates) = rows(inner, inner.height - 1);
        let (scale, plot) = columns(plot, 4, 1);
        canvas.line(scale, 0, &high.to_string(), theme.faint(), Align::Right);
        canvas.line(scale, scale.height - 1, &low.to_string(), theme.faint(), Align::Right);
        let dates = Rect { x: plot.x, width: plot.width, ..dates };
        canvas.line(dates, 0, &first.to_string(), theme.faint(), Align::Left);
        if last != first {
            canvas.line(dates, 0, &last.to_string(), theme.faint(), Align::Right);
        }
        for column in 0..plot.width {
            let (_, rating) = weeks[usize::from(column) * weeks.len() / usize::from(plot.width)];
            let height = (rating.value - low) * i32::from(2 * plot.height - 1) / (high - low);
            draw_column(canvas, plot, column, height as u16);
        }
    }

    fn draw_games(&self, cx: &Context, career: &Career, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let inner = canvas.panel(area, &lang.recent_games(), Focus::On);
        self.selection.draw(canvas, inner, games(career), Focus::On, |canvas, row, at| {
            let (record, game, who, (result, colour)) = match game(career, at) {
                Ok(past) => (
                    past.record,
                    lang.game_name(past.game),
                    lang.opponent_line(past),
                    outcome_name(lang, past.outcome, theme),
                ),
                Err((record, run)) => {
                    let assisted = if run.assisted { lang.assisted() } else { String::new() };
                    (
                        *record,
                        format!("2048 {}", text::side_by_side(run.size)),
                        assisted,
                        (run.score.to_string(), theme.accent),
                    )
                }
            };
            let values = [
                (cx.date(record.at()), theme.faint()),
                (game, theme.plain()),
                (who, theme.plain()),
                (result, theme.strong(colour)),
            ];
            cells(canvas, row, &GAMES, values);
        });
    }
}

impl Screen for PlayerScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Player(self.player))
    }

    fn title(&self, cx: &Context) -> String {
        let lang = cx.lang;
        let Some(Career { name, rank, rating, totals, bots, .. }) = career(cx) else { return lang.loading() };
        let standing = rank.zip(totals.first()).map(|(rank, (_, total))| {
            lang.rank_and_points(rank, lang.points_count(lang.points(total.points())))
        });
        let name = Some(name.clone().unwrap_or_else(|| lang.unknown_player()));
        let parts = [name, standing, rating.map(|rating| rating.to_string()), bots.then(|| lang.with_bots())];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let who =
            key('b', if career(cx).is_some_and(|career| career.bots) { lang.people() } else { lang.bots() });
        let mut keys = vec![bind(Act::Down, lang.choose()), bind(Act::Enter, lang.replay())];
        keys.extend(progress(cx).map(|_| key('l', lang.students_lessons())));
        keys.extend([who, bind(Act::Back, lang.back())]);
        keys
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_player()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (lang, Some(career)) = (cx.lang, career(cx)) else { return };
        let area = centred(area, 120, area.height);
        let counts = career.totals.len().max(1) as u16 + 3;
        let (top, rest) = rows(area, counts);
        let (totals, rivals) = columns(top, top.width / 2, 0);
        let by_game = career.totals.iter().map(|(game, tally)| {
            (
                game.map_or_else(|| lang.all_matches(), |game| lang.game_name(game)),
                [tally.wins, tally.draws, tally.losses],
            )
        });
        PlayerScreen::draw_counts(canvas, totals, &lang.totals(), by_game);
        let by_rival = career.rivals.iter().map(|rival| (rival.name.clone(), rival.counts));
        PlayerScreen::draw_counts(canvas, rivals, &lang.head_to_head(), by_rival);
        let (chart, games) = rows(rest, (rest.height * 2 / 5).max(7));
        let (points, ratings) = columns(chart, chart.width / 2, 0);
        PlayerScreen::draw_chart(cx, career, canvas, points);
        PlayerScreen::draw_ratings(career, canvas, ratings);
        self.draw_games(cx, career, canvas, games);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match (act, career(cx)) {
            (Act::Back, _) => cx.close(),
            (Act::Key('l'), _) => cx.open(ProgressScreen::new(self.player)),
            (Act::Key('b'), Some(career)) => cx.act(Action::Bots(!career.bots)),
            (_, Some(career)) => {
                if let Some(at) = self.selection.opened(act, games(career)) {
                    cx.go(Place::Replay(
                        game(career, at).map_or_else(|(record, _)| *record, |past| past.record),
                    ));
                }
            }
            (_, None) => {}
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if let Some(career) = career(cx).filter(|_| layer == Layer::Top) {
            self.selection.at = self.selection.at.min(games(career).saturating_sub(1));
        }
    }
}
