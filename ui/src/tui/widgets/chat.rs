//! Lines of chat, and the field to add one.

use parlor_node::app::{Action, Chat};
use parlor_protocol::limits::MAX_CHAT_CHARS;
use ratatui::layout::Rect;

use super::field::Field;
use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::Context;
use crate::tui::draw::{Align, Canvas, Focus, rows, wrap};

/// Closed, it only shows what was said.
#[derive(Default)]
pub(crate) struct ChatBox {
    field: Option<Field>,
    /// The number of the last refused line that was put back in the field.
    returned: u64,
}

impl ChatBox {
    pub(crate) fn is_open(&self) -> bool {
        self.field.is_some()
    }

    pub(crate) fn open(&mut self, cx: &mut Context) {
        if !cx.settings.chat {
            cx.say(cx.lang.chat_is_off());
        } else if !cx.view().can_chat() {
            cx.say(cx.lang.class_chat_is_off());
        } else if self.field.is_none() {
            self.field = Some(Field::new(MAX_CHAT_CHARS));
        }
    }

    pub(crate) fn close(&mut self) {
        self.field = None;
    }

    /// Puts a line that was refused back, unless the next has been begun.
    pub(crate) fn follow(&mut self, chat: &Chat) {
        if let Some(line) = chat.returned
            && std::mem::replace(&mut self.returned, line.number) != line.number
            && let Some(field) = self.field.as_mut().filter(|field| field.text().is_empty())
        {
            *field = Field::new(MAX_CHAT_CHARS).with(&line.text);
        }
    }

    pub(crate) fn keys(lang: Lang) -> Vec<Binding> {
        vec![bind(Act::Enter, lang.send()), bind(Act::Back, lang.close())]
    }

    /// Gives whether the act was for it. It stays open after a line, and a click closes it.
    pub(crate) fn act(&mut self, cx: &mut Context, act: Act, say: impl FnOnce(String) -> Action) -> bool {
        let Some(field) = &mut self.field else { return false };
        match act {
            // A pasted paragraph mustn't go out line by line, and then on to the game's keys.
            Act::Enter | Act::Tab if cx.arrival.pasted && !cx.arrival.deliberate => {
                _ = field.edit(Act::Type(' '))
            }
            Act::Enter if !field.text().trim().is_empty() => {
                cx.act(say(field.text().to_owned()));
                field.clear();
            }
            Act::Enter | Act::Back | Act::Tab => self.close(),
            Act::Pick(_) | Act::Key(_) => {
                self.close();
                return false;
            }
            act => _ = field.edit(act),
        }
        true
    }

    /// The newest lines that fit, over the field. `opener` is the act that opens it.
    pub(crate) fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect, chat: &Chat, opener: Act) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let (log, last) = rows(area, area.height.saturating_sub(1));
        if !cx.settings.chat {
            return canvas.line(last, 0, &lang.chat_off(), theme.faint(), Align::Left);
        }
        match &self.field {
            Some(field) => field.draw(canvas, last, Focus::On),
            None if !chat.can_say => canvas.line(last, 0, &lang.chat_off(), theme.faint(), Align::Left),
            None => {
                let style = if canvas.target(last, opener) { theme.plain() } else { theme.faint() };
                canvas.line(last, 0, &lang.press_to_chat(opener.name()), style, Align::Left);
            }
        }
        let mut free = log.rows().rev();
        for (line, is_bots) in chat.lines.iter().rev() {
            let name = canvas.lang.tagged(Some(&line.name), *is_bots);
            let lines = wrap(&format!("{name}: {}", line.text), log.width);
            for (at, words) in lines.iter().enumerate().rev() {
                let Some(row) = free.next() else { return };
                canvas.line(row, 0, words, theme.plain(), Align::Left);
                if at == 0 {
                    let colour =
                        if Some(line.player) == cx.view().me() { theme.accent } else { theme.marks[1] };
                    canvas.line(row, 0, &name, theme.strong(colour), Align::Left);
                }
            }
        }
    }
}
