//! Any match or shared 2048 run, step by step from its record.

use parlor_node::client::{Frame, Replay};
use parlor_protocol::records::RecordId;
use ratatui::layout::Rect;

use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::games::view_of;
use crate::tui::widgets::tiles;

struct ReplayScreen(Replay);

pub(crate) fn open(cx: &mut Context, record: RecordId) {
    match Replay::load(&cx.node, record) {
        Ok(Some(replay)) => cx.open(ReplayScreen(replay)),
        Ok(None) => cx.say(cx.lang.record_replaced()),
        Err(error) => cx.warn(error),
    }
}

impl ReplayScreen {
    fn names(&self, lang: Lang) -> Vec<String> {
        self.0
            .players()
            .iter()
            .map(|(_, name)| name.clone().unwrap_or_else(|| lang.unknown_player()))
            .collect()
    }
}

impl Screen for ReplayScreen {
    fn title(&self, cx: &Context) -> String {
        let lang = cx.lang;
        let game = match self.0.frame() {
            Frame::Match(position, _) => lang.game_name(position.game()),
            Frame::Run(_) => "2048".to_owned(),
        };
        format!("{} · {game} · {}", lang.replay(), self.names(lang).join(" - "))
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        vec![
            bind(Act::Left, lang.step()),
            key(' ', if self.0.next_at().is_some() { lang.pause() } else { lang.play() }),
            bind(Act::Down, lang.jump()),
            bind(Act::Home, lang.first_and_last()).quiet(),
            bind(Act::Back, lang.back()),
        ]
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let (at, last) = (self.0.at(), self.0.last());
        let words = match self.0.frame() {
            Frame::Run(play) => {
                let beside = tiles::draw(canvas, area, play.grid(), None);
                let figures = [
                    (lang.column_score(), play.score()),
                    (lang.step(), at as u64),
                    (lang.column_steps(), last as u64),
                ];
                rows(
                    tiles::figures(canvas, beside, &figures.map(|(name, value)| (name, value.to_string()))),
                    1,
                )
                .1
            }
            Frame::Match(position, outcomes) => {
                let names = self.names(lang);
                let names = [&*names[0], &names[1]];
                let to_move = position.turn().filter(|_| at < last);
                let words =
                    view_of(position.game()).draw_for_onlooker(canvas, area, position, names, to_move);
                let (line, style) = match at == last {
                    true => (lang.result_line(names, outcomes), theme.strong(theme.accent)),
                    false => (lang.step_of(at, last), theme.plain()),
                };
                canvas.line(words, 0, &line, style, Align::Centre);
                if let Some(why) = lang.why_line(names, outcomes, position, None).filter(|_| at == last) {
                    // Under the bar and the buttons, so that those stay where they are.
                    canvas.paragraph(rows(words, 5).1, &why, theme.plain(), Align::Centre);
                }
                rows(words, 1).1
            }
        };
        canvas.bar(words, at as f32 / last.max(1) as f32, theme.accent);
        let buttons = centred(rows(rows(words, 2).1, 1).0, 11, 1);
        for (offset, arrow, act) in
            [(0, "◄", Act::Left), (6, "►", Act::Right)].into_iter().filter(|_| buttons.area() == 11)
        {
            canvas.button((buttons.x + offset, buttons.y).into(), "", arrow, Focus::Off, act);
        }
        if let Some(at) = self.0.next_at() {
            canvas.redraw_after(at.saturating_duration_since(cx.now));
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let replay = &mut self.0;
        let step = match act {
            Act::Back => return cx.close(),
            Act::Key(' ') | Act::Enter => return replay.play_or_pause(cx.now),
            Act::Left => replay.at().saturating_sub(1),
            Act::Right => replay.at() + 1,
            Act::Up | Act::PageUp => replay.at().saturating_sub(replay.jump()),
            Act::Down | Act::PageDown => replay.at() + replay.jump(),
            Act::Home => 0,
            Act::End => replay.last(),
            _ => replay.at(),
        };
        replay.seek(step);
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if layer == Layer::Top {
            self.0.tick(cx.now);
        }
    }
}
