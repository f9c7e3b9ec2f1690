//! Watching two others play.

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Cue, Event, Refusal, Spectacle};
use ratatui::layout::Rect;

use super::replay::{draw_position, result_line};
use crate::app::{Act, Binding, Context, Screen, bind};
use crate::draw::{Align, Canvas, centred};
use crate::text;
use crate::widgets::{game_rules, setup_name};

#[derive(Default)]
struct Watch {
    spectacle: Option<Spectacle>,
    /// Whether there is nothing more to see here.
    gone: bool,
}

pub(crate) fn open(cx: &mut Context, player: PlayerId) {
    cx.send(Command::Watch(Some(player)));
    cx.open(Watch::default());
}

impl Screen for Watch {
    fn title(&self, _: &Context) -> String {
        let game = self.spectacle.as_ref().map(|spectacle| setup_name(spectacle.setup));
        Vec::from_iter([text::watching()].into_iter().chain(game)).join(" · ")
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![bind(Act::Back, text::back())]
    }

    fn help(&self, _: &Context) -> String {
        self.spectacle.as_ref().map(|spectacle| game_rules(spectacle.setup.game())).unwrap_or_default()
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let Some(spectacle) = &self.spectacle else {
            return canvas.line(
                centred(area, area.width, 1),
                0,
                &text::one_moment(),
                theme.faint(),
                Align::Centre,
            );
        };
        let names = spectacle.names.clone().map(|name| name.unwrap_or_else(text::unknown_player));
        let names = names.each_ref().map(String::as_str);
        let words = draw_position(canvas, area, &spectacle.position, names);
        let (line, style) = match spectacle.outcomes {
            [Some(_), _] => (result_line(canvas, names, spectacle.outcomes), theme.strong(theme.accent)),
            _ if spectacle.over => (text::match_has_ended(), theme.strong(theme.text)),
            _ if spectacle.position.marks().is_none() => (text::rounds_show_later(), theme.faint()),
            _ => (format!("● {}", text::live()), theme.plain().fg(theme.good)),
        };
        canvas.paragraph(words, &line, style, Align::Centre);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        if act == Act::Back {
            cx.close();
        }
    }

    fn update(&mut self, cx: &mut Context, on_top: bool) {
        if self.gone && on_top {
            cx.close();
        }
    }

    fn hear(&mut self, _: &mut Context, event: &Event) {
        match event {
            Event::Spectacle(spectacle) => self.spectacle = Some((**spectacle).clone()),
            Event::Refused(Refusal::NotPlaying | Refusal::NotOnline | Refusal::InMatch) => {
                self.gone |= self.spectacle.is_none()
            }
            Event::Match(Cue::Started, _) => self.gone = true,
            _ => {}
        }
    }

    fn close(&mut self, cx: &mut Context) {
        cx.send(Command::Watch(None));
    }
}
