//! What `?` shows: how the game is played, and every key.

use ratatui::layout::Rect;

use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::{Context, Screen, ScreenKind};
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows, wrap};

const WIDTH: u16 = 78;

pub(crate) struct Help {
    about: String,
    keys: Vec<(String, String)>,
}

impl Help {
    pub(crate) fn about(screen: &dyn Screen, cx: &Context) -> Help {
        let mut keys: Vec<(String, String)> = Vec::new();
        let mut bindings = screen.keys(cx);
        if bindings.iter().all(|binding| binding.label != cx.lang.exit()) {
            bindings.push(bind(Act::Quit, cx.lang.exit()));
        }
        for Binding { act, label, .. } in bindings {
            match keys.last_mut().filter(|(_, last)| *last == label && matches!(act, Act::Key('1'..='9'))) {
                // A run of keys that do the same, such as 1 to 9.
                Some((names, _)) => {
                    *names = format!("{}-{}", names.split('-').next().unwrap_or(""), act.name())
                }
                None => keys.push((act.name(), label)),
            }
        }
        Help { about: screen.help(cx), keys }
    }
}

impl Screen for Help {
    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn role(&self) -> ScreenKind {
        ScreenKind::Overlay
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        vec![bind(Act::Back, cx.lang.close()), bind(Act::Help, cx.lang.close()).quiet()]
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let about = if self.about.is_empty() { 0 } else { wrap(&self.about, WIDTH - 4).len() as u16 + 1 };
        let half = self.keys.len().div_ceil(2);
        canvas.target(area, Act::Back);
        let inner = canvas.panel(centred(area, WIDTH, about + half as u16 + 2), &cx.lang.help(), Focus::On);
        canvas.paragraph(inner, &self.about, theme.plain(), Align::Left);
        let (left, right) = columns(rows(inner, about).1, inner.width / 2, 0);
        for (keys, area) in self.keys.chunks(half).zip([left, right]) {
            let (names, labels) = columns(area, 8, 1);
            for ((name, label), row) in keys.iter().zip(0..) {
                canvas.line(names, row, name, theme.strong(theme.accent), Align::Right);
                canvas.line(labels, row, label, theme.plain(), Align::Left);
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        if let Act::Back | Act::Enter | Act::Help = act {
            cx.close();
        }
    }
}
