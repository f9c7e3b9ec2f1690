//! Sending frames to the terminal, with every cell in its place.
//!
//! Terminals disagree on how wide emoji, kana with voicing marks and much else are. Where one
//! draws a letter narrower than its cells, old text would stay, and where wider, a neighbour would
//! be lost. So a row that holds such a letter is drawn whole, each piece at a stated column.

use std::io::{self, Write};

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;

use crate::text::Columns;

pub(crate) struct Painter<W: Write> {
    backend: CrosstermBackend<W>,
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
}

/// Whether terminals agree that it is one column: Latin letters, and the lines and signs we draw.
fn has_sure_width(cell: &Cell) -> bool {
    let mut characters = cell.symbol().chars();
    let sure = matches!(
        characters.next(),
        Some(
            ' '..='\u{ac}'
            | '\u{ae}'..='\u{24f}'
            | '\u{1e00}'..='\u{1eff}'
            | '\u{2010}'..='\u{2027}'
            | '←'..='↓'
            | '√'
            | '\u{2500}'..='\u{25cf}',
        )
    );
    sure && characters.next().is_none()
}

impl<W: Write> Painter<W> {
    pub(crate) fn new(terminal: W) -> Painter<W> {
        Painter { backend: CrosstermBackend::new(terminal), shown: None }
    }

    /// Has the next frame drawn in full, since something else may have changed the screen.
    pub(crate) fn forget(&mut self) {
        self.shown = None;
    }

    /// Sends what has changed. The frame is the whole window.
    pub(crate) fn paint(&mut self, frame: Buffer, cursor: Option<Position>) -> io::Result<()> {
        let shown = match self.shown.take() {
            Some(shown) if shown.area == frame.area => shown,
            _ => {
                self.backend.clear()?;
                Buffer::empty(frame.area)
            }
        };
        let mut changes = Vec::new();
        let width = usize::from(frame.area.width.max(1));
        for ((old, new), y) in shown.content.chunks(width).zip(frame.content.chunks(width)).zip(0..) {
            if old == new {
                continue;
            }
            if old.iter().chain(new).all(has_sure_width) {
                let changed = new.iter().zip(0..).filter(|(cell, x)| **cell != old[usize::from(*x)]);
                changes.extend(changed.map(|(cell, x)| (x, y, cell)));
            } else {
                self.paint_whole_row(new, y)?;
            }
        }
        self.backend.draw(changes.into_iter())?;
        match cursor {
            Some(cursor) => {
                self.backend.set_cursor_position(cursor)?;
                self.backend.show_cursor()?;
            }
            None => self.backend.hide_cursor()?,
        }
        self.shown = Some(frame);
        Backend::flush(&mut self.backend)
    }

    /// Each call of the backend's `draw` begins by placing the cursor.
    fn paint_whole_row(&mut self, row: &[Cell], y: u16) -> io::Result<()> {
        let mut x = 0;
        let end = row.len() as u16;
        let mut run = Vec::new();
        while x < end {
            let cell = &row[usize::from(x)];
            if has_sure_width(cell) {
                run.push((x, y, cell));
                x += 1;
                continue;
            }
            self.backend.draw(run.drain(..))?;
            let next = x.saturating_add(cell.symbol().columns().max(1) as u16).min(end);
            let mut blank = cell.clone();
            blank.set_symbol(" ");
            self.backend.draw((x..next).map(|under| (under, y, &blank)))?;
            self.backend.draw([(x, y, cell)].into_iter())?;
            x = next;
        }
        self.backend.draw(run.into_iter())
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;

    use super::*;
    use crate::settings::ThemeName;
    use crate::text::Lang;
    use crate::tui::draw::{Canvas, Depth, Theme};

    /// Paints one row after another, and gives what each column of a terminal then holds. This
    /// terminal measures each character by itself, so a heart is narrow and a family is wide.
    fn shown_after(rows: &[&dyn Fn(&mut Canvas)]) -> Vec<String> {
        let (theme, mut sent) = (Theme::new(ThemeName::Dark, Depth::True), Vec::new());
        let mut painter = Painter::new(&mut sent);
        for draw in rows {
            let mut frame = Buffer::empty(Rect::new(0, 0, 20, 1));
            draw(&mut Canvas::new(Lang::En, &mut frame, &theme, None));
            painter.paint(frame, None).unwrap();
        }
        let mut terminal = vt100::Parser::default();
        terminal.process(&sent);
        (0..8).map(|column| terminal.screen().cell(0, column).unwrap().contents().trim().to_owned()).collect()
    }

    fn text(text: &str) -> impl Fn(&mut Canvas) {
        move |canvas| _ = canvas.put(0, 0, text, canvas.theme.plain())
    }

    #[test]
    fn kana_and_a_letter_drawn_narrower_leave_nothing_stale() {
        let shown = shown_after(&[&text("abcdef|x"), &text("ﾊﾞﾋﾞ❤️|x")]);
        assert_eq!(shown, ["ﾊ", "ﾞ", "ﾋ", "ﾞ", "❤️", "", "|", "x"]);
    }

    #[test]
    fn a_letter_drawn_wider_takes_no_neighbour_with_it() {
        let family = text("👨\u{200d}👩\u{200d}👧cdef|x");
        assert_eq!(shown_after(&[&text("abcdef|x"), &family])[2..], ["c", "d", "e", "f", "|", "x"]);
        assert_eq!(shown_after(&[&family, &text("abcdef|x")]).concat(), "abcdef|x");
    }

    #[test]
    fn an_edge_that_cuts_a_wide_letter_is_drawn() {
        let covered = |canvas: &mut Canvas| {
            text("漢字漢字")(canvas);
            canvas.clear(Rect::new(3, 0, 2, 1), canvas.theme.back);
            canvas.put(3, 0, "||", canvas.theme.plain());
        };
        assert_eq!(shown_after(&[&text("漢字漢字"), &covered]), ["漢", "", "", "|", "|", "", "字", ""]);
    }
}
