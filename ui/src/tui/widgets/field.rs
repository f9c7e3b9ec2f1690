//! A line of text being typed.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use zeroize::{Zeroize, Zeroizing};

use crate::text::Columns;
use crate::tui::act::Act;
use crate::tui::draw::{Align, Canvas, Focus};

pub(crate) struct Field {
    /// It never grows past its first capacity, so it leaves no copy behind in memory.
    text: Zeroizing<String>,
    limit: usize,
    secret: bool,
}

impl Field {
    pub(crate) fn new(limit: usize) -> Field {
        Field { text: Zeroizing::new(String::with_capacity(4 * limit)), limit, secret: false }
    }

    pub(crate) fn secret() -> Field {
        Field { secret: true, ..Field::new(128) }
    }

    pub(crate) fn with(mut self, text: &str) -> Field {
        for c in text.chars() {
            self.edit(Act::Type(c));
        }
        self
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn is_secret(&self) -> bool {
        self.secret
    }

    pub(crate) fn clear(&mut self) {
        self.text.zeroize();
    }

    /// Gives whether the act was one that edits.
    pub(crate) fn edit(&mut self, act: Act) -> bool {
        match act {
            Act::Type(c) if self.text.chars().count() < self.limit => self.text.push(c),
            Act::Type(_) => {}
            // One code point, since that is what a Vietnamese keyboard counts as it rewrites.
            Act::Erase => _ = self.text.pop(),
            Act::Clear => self.clear(),
            _ => return false,
        }
        true
    }

    /// Shows as much of the end as fits.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, focus: Focus) {
        let theme = canvas.theme;
        let area = Rect { height: area.height.min(1), ..area };
        let text: String = self.text.nfc().map(|c| if self.secret { '•' } else { c }).collect();
        let tails = text.grapheme_indices(true).rev().map(|(at, _)| &text[at..]);
        let shown = tails.take_while(|tail| tail.columns() < area.width.into()).last().unwrap_or("");
        canvas.clear(area, if focus.is_on() { theme.chosen } else { theme.raised });
        if !theme.solid {
            canvas.style(area, Style::new().add_modifier(Modifier::UNDERLINED));
        }
        canvas.line(area, 0, shown, theme.plain(), Align::Left);
        if focus.is_on() {
            canvas.cursor = Some(Position::new(area.x + shown.columns() as u16, area.y));
        }
    }
}
