//! A question or a notice over the screen.

use ratatui::layout::{Position, Rect};

use crate::text::{Columns, Lang};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen, ScreenKind};
use crate::tui::draw::{Align, Canvas, Focus, centred, wrap};

const WIDTH: u16 = 62;

/// A button's key and label, and what it passes to the screen below.
type Button = (char, String, Option<char>);

type Holds = Box<dyn Fn(&Context) -> bool>;

pub(crate) struct Dialog {
    message: String,
    buttons: Vec<Button>,
    selected: usize,
    holds: Option<Holds>,
}

impl Dialog {
    pub(crate) fn notice(lang: Lang, message: String) -> Dialog {
        Dialog::ask(message, vec![('o', lang.ok(), None)])
    }

    /// Enter picks the first button.
    pub(crate) fn ask(message: String, buttons: Vec<Button>) -> Dialog {
        Dialog { message, buttons, selected: 0, holds: None }
    }

    /// Asks before something that can't be undone. Enter alone doesn't do it.
    pub(crate) fn confirm(lang: Lang, message: String, action: String, answer: char) -> Dialog {
        Dialog {
            selected: 1,
            ..Dialog::ask(message, vec![('y', action, Some(answer)), ('n', lang.cancel(), None)])
        }
    }

    /// Makes it close once what it says no longer holds, and pass [`Act::Outdated`] to the screen below.
    pub(crate) fn only_while(self, holds: impl Fn(&Context) -> bool + 'static) -> Dialog {
        Dialog { holds: Some(Box::new(holds)), ..self }
    }
}

impl Screen for Dialog {
    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn role(&self) -> ScreenKind {
        ScreenKind::Overlay
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let buttons = self.buttons.iter().map(|(letter, label, _)| key(*letter, label.clone()).quiet());
        let arrows = (self.buttons.len() > 1).then(|| bind(Act::Left, lang.choose()));
        arrows
            .into_iter()
            .chain([bind(Act::Enter, lang.confirm()), bind(Act::Back, lang.close())])
            .chain(buttons)
            .collect()
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas, area: Rect) {
        // An address or a path can be copied only if it is on one line.
        let longest = self.message.split_whitespace().map(Columns::columns).max().unwrap_or(0);
        let width = (longest + 4).min(area.width.into()).max(WIDTH.into()) as u16;
        let height = (wrap(&self.message, width - 4).len() as u16).min(area.height - 6);
        let inner = canvas.panel(centred(area, width, height + 6), "", Focus::On);
        canvas.paragraph(
            Rect { y: inner.y + 1, height, ..inner },
            &self.message,
            canvas.theme.plain(),
            Align::Centre,
        );
        let width =
            self.buttons.iter().map(|(_, label, _)| Canvas::button_width("y", label) + 2).sum::<u16>() - 2;
        let mut at = Position::new(centred(inner, width, 1).x, inner.y + height + 2);
        for (index, (letter, label, _)) in self.buttons.iter().enumerate() {
            at.x = canvas.button(
                at,
                &letter.to_string(),
                label,
                Focus::when(index == self.selected),
                Act::Key(*letter),
            ) + 2;
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let chosen = match act {
            // Moves that were queued for the game below are no answer.
            Act::Left | Act::Right if !cx.arrival.deliberate => None,
            Act::Left | Act::BackTab => return self.selected = self.selected.saturating_sub(1),
            Act::Right => return self.selected = (self.selected + 1).min(self.buttons.len() - 1),
            Act::Tab => return self.selected = (self.selected + 1) % self.buttons.len(),
            Act::Back => return cx.close(),
            Act::Enter => self.buttons.get(self.selected),
            Act::Key(pressed) => self.buttons.iter().find(|(letter, ..)| *letter == pressed),
            _ => None,
        };
        if let Some((.., answer)) = chosen.filter(|(.., answer)| cx.arrival.deliberate || answer.is_none()) {
            cx.close();
            if let Some(answer) = answer {
                cx.pass(Act::Answer(*answer));
            }
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if layer == Layer::Top && self.holds.as_ref().is_some_and(|holds| !holds(cx)) {
            cx.close();
            cx.pass(Act::Outdated);
        }
    }
}
