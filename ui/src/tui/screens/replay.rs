//! Any match or shared 2048 run, step by step from its record.

use std::time::{Duration, Instant};

use parlor_protocol::games::Position;
use parlor_protocol::games::twenty48::{Grid, Play};
use parlor_protocol::records::{Claim, RecordId, Run, Verified};
use parlor_protocol::replica::Outcome;
use ratatui::layout::Rect;

use crate::text;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::games::{game_name, view_of};
use crate::tui::widgets::tiles;

enum Frames {
    Match(Vec<Position>, [Option<Outcome>; 2]),
    /// Each board, with its score.
    Run(Vec<(Grid, u64)>),
}

struct Replay {
    game: String,
    names: Vec<String>,
    frames: Frames,
    at: usize,
    /// While it plays by itself: when the next step is due.
    next_at: Option<Instant>,
}

pub(crate) fn open(cx: &mut Context, record: RecordId) {
    match cx.node.record(record).map(|record| Replay::of(cx, &record?)) {
        Ok(Some(replay)) => cx.open(replay),
        Ok(None) => cx.say(text::record_replaced()),
        Err(error) => cx.warn(error),
    }
}

fn run_frames(run: &Run) -> Vec<(Grid, u64)> {
    let mut play = Play::new(run.size, Run::seed(run.player, run.nonce));
    let start = (*play.grid(), 0);
    let later =
        run.moves.iter().map_while(|direction| play.step(direction).map(|_| (*play.grid(), play.score())));
    std::iter::once(start).chain(later).collect()
}

impl Replay {
    fn of(cx: &Context, record: &Verified) -> Option<Replay> {
        let players = record.claim().signers().to_vec();
        let names =
            cx.query(move |replica| Vec::from_iter(players.iter().map(|player| replica.label(*player))))?;
        let (game, frames) = match *record.claim() {
            Claim::Match(played) => {
                let outcomes =
                    cx.query(move |replica| played.players.map(|player| replica.outcome(played.id, player)))?;
                // Where both act at once, nothing shows of a round until it is complete.
                let mut positions = record.positions()?;
                positions.dedup_by_key(|position| position.steps());
                (game_name(played.game), Frames::Match(positions, outcomes))
            }
            _ => ("2048".to_owned(), Frames::Run(run_frames(&record.run()?))),
        };
        let names = names.into_iter().map(|name| name.unwrap_or_else(text::unknown_player)).collect();
        Some(Replay { game, names, frames, at: 0, next_at: None })
    }

    fn last(&self) -> usize {
        match &self.frames {
            Frames::Match(positions, _) => positions.len() - 1,
            Frames::Run(boards) => boards.len() - 1,
        }
    }

    fn pace(&self) -> Duration {
        Duration::from_millis(if let Frames::Run(_) = self.frames { 120 } else { 900 })
    }
}

impl Screen for Replay {
    fn title(&self, _: &Context) -> String {
        format!("{} · {} · {}", text::replay(), self.game, self.names.join(" - "))
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![
            bind(Act::Left, text::step()),
            key(' ', if self.next_at.is_some() { text::pause() } else { text::play() }),
            bind(Act::Down, text::jump()),
            bind(Act::Home, text::first_and_last()).quiet(),
            bind(Act::Back, text::back()),
        ]
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let words = match &self.frames {
            Frames::Run(boards) => {
                let beside = tiles::draw(canvas, area, &boards[self.at].0, None);
                let figures = [
                    (text::column_score(), boards[self.at].1),
                    (text::step(), self.at as u64),
                    (text::column_steps(), self.last() as u64),
                ];
                rows(
                    tiles::figures(canvas, beside, &figures.map(|(name, value)| (name, value.to_string()))),
                    1,
                )
                .1
            }
            Frames::Match(positions, outcomes) => {
                let names = [&*self.names[0], &self.names[1]];
                let position = &positions[self.at];
                let words = view_of(position.game()).draw_for_onlooker(canvas, area, position, names);
                let (line, style) = match self.at == self.last() {
                    true => (text::result_line(names, *outcomes), theme.strong(theme.accent)),
                    false => (text::step_of(self.at, self.last()), theme.plain()),
                };
                canvas.line(words, 0, &line, style, Align::Centre);
                rows(words, 1).1
            }
        };
        canvas.bar(words, self.at as f32 / self.last().max(1) as f32, theme.accent);
        let buttons = centred(rows(rows(words, 2).1, 1).0, 11, 1);
        for (offset, arrow, act) in
            [(0, "◄", Act::Left), (6, "►", Act::Right)].into_iter().filter(|_| buttons.area() == 11)
        {
            canvas.button((buttons.x + offset, buttons.y).into(), "", arrow, Focus::Off, act);
        }
        if let Some(at) = self.next_at {
            canvas.redraw_after(at.saturating_duration_since(cx.now));
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let jump = self.last().div_ceil(20);
        let playing = self.next_at.take().is_some();
        self.at = self.last().min(match act {
            Act::Back => return cx.close(),
            Act::Key(' ') | Act::Enter => {
                self.next_at = (!playing).then_some(cx.now);
                if self.at == self.last() { 0 } else { self.at }
            }
            Act::Left => self.at.saturating_sub(1),
            Act::Right => self.at + 1,
            Act::Up | Act::PageUp => self.at.saturating_sub(jump),
            Act::Down | Act::PageDown => self.at + jump,
            Act::Home => 0,
            Act::End => self.last(),
            _ => self.at,
        });
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if layer == Layer::Top && self.next_at.is_some_and(|at| at <= cx.now) {
            self.at = self.last().min(self.at + 1);
            self.next_at = (self.at < self.last()).then(|| cx.now + self.pace());
        }
    }
}
