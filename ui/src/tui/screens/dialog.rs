//! A question or a notice over the screen.

use parlor_node::app::Asked;
use ratatui::layout::{Position, Rect};

use crate::text::{Columns, Lang};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen, ScreenKind};
use crate::tui::draw::{Align, Canvas, Focus, centred, wrap};

const WIDTH: u16 = 62;

/// A button's key and label, and what it passes to the screen below.
type Button = (char, String, Option<char>);

pub(crate) struct Dialog {
    message: String,
    buttons: Vec<Button>,
    selected: usize,
    /// The model's question that it is.
    asked: Option<Asked>,
}

impl Dialog {
    pub(crate) fn notice(lang: Lang, message: String) -> Dialog {
        Dialog::ask(message, vec![('o', lang.ok(), None)])
    }

    /// Enter picks the first button.
    pub(crate) fn ask(message: String, buttons: Vec<Button>) -> Dialog {
        Dialog { message, buttons, selected: 0, asked: None }
    }

    /// Asks before something that can't be undone. Enter alone doesn't do it.
    pub(crate) fn confirm(lang: Lang, message: String, action: String, answer: char) -> Dialog {
        Dialog {
            selected: 1,
            ..Dialog::ask(message, vec![('y', action, Some(answer)), ('n', lang.cancel(), None)])
        }
    }

    /// Asks a model's question, for as long as it stands.
    pub(crate) fn question(lang: Lang, asked: Asked) -> Dialog {
        let (question, yes) = lang.question(&asked.question);
        Dialog { asked: Some(asked), ..Dialog::confirm(lang, question, yes, 'y') }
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
            match (answer, self.asked.take()) {
                (Some(_), Some(asked)) => cx.confirm(asked),
                (Some(answer), None) => cx.pass(Act::Answer(*answer)),
                (None, _) => {}
            }
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        let Some(asked) = self.asked.as_ref().filter(|_| layer == Layer::Top) else { return };
        let as_it_stands = cx.app.review(asked);
        if as_it_stands.as_ref() != Some(asked) {
            cx.close();
            cx.ask(as_it_stands);
        }
    }
}
