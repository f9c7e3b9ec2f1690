//! Watching two others play.

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Spectacle};
use ratatui::layout::Rect;

use super::spectacle;
use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, centred};

struct Watch;

pub(crate) fn open(cx: &mut Context, player: PlayerId) {
    cx.send(Command::Watch(Some(player)));
    cx.open(Watch);
}

fn spectacle(cx: &Context) -> Option<&Spectacle> {
    cx.view().watching()?.spectacle.as_ref()
}

impl Screen for Watch {
    fn title(&self, cx: &Context) -> String {
        let lang = cx.lang;
        match spectacle(cx) {
            Some(spectacle) => format!("{} · {}", lang.watching(), lang.setup_name(spectacle.setup)),
            None => lang.watching(),
        }
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        vec![bind(Act::Back, cx.lang.back())]
    }

    fn help(&self, cx: &Context) -> String {
        spectacle(cx).map(|spectacle| cx.lang.rules_of(spectacle.setup.game())).unwrap_or_default()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let Some(spectacle) = spectacle(cx) else {
            let middle = centred(area, area.width, 1);
            return canvas.line(middle, 0, &cx.lang.one_moment(), theme.faint(), Align::Centre);
        };
        spectacle::draw(cx, canvas, area, spectacle);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        if act == Act::Back {
            cx.close();
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if layer == Layer::Top && cx.view().watching().is_none() {
            cx.close();
        }
    }

    fn close(&mut self, cx: &mut Context) {
        cx.send(Command::Watch(None));
    }
}
