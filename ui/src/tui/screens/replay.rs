//! Any match or shared 2048 run, step by step from its record.

use parlor_node::app::Place;
use parlor_node::app::replay::{Action, Replaying};
use parlor_node::client::{Frame, Replay};
use parlor_protocol::records::RecordId;
use ratatui::layout::Rect;

use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::games::view_of;
use crate::tui::widgets::tiles;

pub(crate) struct ReplayScreen(pub(crate) RecordId);

fn replay(cx: &Context) -> Option<&Replay> {
    cx.view_of::<Replaying>()?
}

fn names(lang: Lang, replay: &Replay) -> Vec<String> {
    replay.players().iter().map(|(_, name)| name.clone().unwrap_or_else(|| lang.unknown_player())).collect()
}

impl Screen for ReplayScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Replay(self.0))
    }

    fn title(&self, cx: &Context) -> String {
        let (lang, Some(replay)) = (cx.lang, replay(cx)) else { return cx.lang.replay() };
        let game = match replay.frame() {
            Frame::Match(position, _) => lang.game_name(position.game()),
            Frame::Run(_) => "2048".to_owned(),
        };
        format!("{} · {game} · {}", lang.replay(), names(lang, replay).join(" - "))
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        vec![
            bind(Act::Left, lang.step()),
            key(' ', if replay(cx).and_then(Replay::next_at).is_some() { lang.pause() } else { lang.play() }),
            bind(Act::Down, lang.jump()),
            bind(Act::Home, lang.first_and_last()).quiet(),
            bind(Act::Back, lang.back()),
        ]
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let Some(replay) = replay(cx) else {
            return canvas.line(
                centred(area, area.width, 1),
                0,
                &lang.no_such_record(),
                theme.faint(),
                Align::Centre,
            );
        };
        let (at, last) = (replay.at(), replay.last());
        let words = match replay.frame() {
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
                let names = names(lang, replay);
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
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let action = match act {
            Act::Back => return cx.close(),
            Act::Key(' ') | Act::Enter => Action::Play,
            Act::Left => Action::Previous,
            Act::Right => Action::Next,
            Act::Up | Act::PageUp => Action::JumpBack,
            Act::Down | Act::PageDown => Action::JumpOn,
            Act::Home => Action::First,
            Act::End => Action::Last,
            _ => return,
        };
        cx.act(action);
    }
}
