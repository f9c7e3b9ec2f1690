//! Lists and tables: a selection that scrolls, and columns that stay aligned.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::text::Columns;
use crate::tui::act::Act;
use crate::tui::draw::{Align, Canvas, Focus};

#[derive(Default)]
pub(crate) struct Selection {
    pub(crate) at: usize,
    /// The rows that were last in view. Only drawing knows how many fit.
    shown: Cell<(usize, usize)>,
}

impl Selection {
    pub(crate) fn at(at: usize) -> Selection {
        Selection { at, ..Selection::default() }
    }

    /// Moves within a list of that length. Gives whether the act was one that moves.
    pub(crate) fn steer(&mut self, act: Act, len: usize) -> bool {
        let page = self.shown.get().1.max(1);
        let to = match act {
            Act::Up => self.at.saturating_sub(1),
            Act::Down => self.at + 1,
            Act::PageUp => self.at.saturating_sub(page),
            Act::PageDown => self.at + page,
            Act::Home => 0,
            Act::End => len,
            _ => return false,
        };
        self.at = to.min(len.saturating_sub(1));
        true
    }

    /// The row that Enter or a click opens.
    pub(crate) fn opened(&mut self, act: Act, len: usize) -> Option<usize> {
        self.steer(act, len);
        match act {
            Act::Pick(at) if at < len => self.at = at,
            Act::Enter if self.at < len => {}
            _ => return None,
        }
        Some(self.at)
    }

    /// The rows in view, scrolled as little as keeps the selection among them.
    pub(crate) fn window(&self, len: usize, height: u16) -> Range<usize> {
        let height = usize::from(height);
        let top = self
            .shown
            .get()
            .0
            .max((self.at + 1).saturating_sub(height))
            .min(self.at)
            .min(len.saturating_sub(height));
        self.shown.set((top, height));
        top..len.min(top + height)
    }

    /// Prepares each row in view, and has `row` fill it in. Only those rows cost anything.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        len: usize,
        focus: Focus,
        mut row: impl FnMut(&mut Canvas, Rect, usize),
    ) {
        let window = self.window(len, area.height);
        for (at, line) in window.clone().zip(area.rows()) {
            let inner = canvas.row(line, if at == self.at { focus } else { Focus::Off }, Act::Pick(at));
            row(canvas, inner, at);
        }
        let faint = canvas.theme.faint();
        for (more, row, arrow) in
            [(window.start > 0, 0, "▲"), (window.end < len, area.height.saturating_sub(1), "▼")]
        {
            if more {
                canvas.put(area.right(), area.y + row, arrow, faint);
            }
        }
    }
}

/// A column's width and alignment. A width of 0 takes what the others leave.
pub(crate) type Column = (u16, Align);

/// Writes one row of a table. A figure that outgrows its column isn't cut, and takes room from the column of width 0.
pub(crate) fn cells(
    canvas: &mut Canvas,
    area: Rect,
    columns: &[Column],
    cells: impl IntoIterator<Item = (String, Style)>,
) {
    let (cells, mut columns) = (Vec::from_iter(cells), columns.to_vec());
    if columns.iter().any(|(width, _)| *width == 0) {
        for ((width, align), (text, _)) in columns.iter_mut().zip(&cells) {
            if *width > 0 && matches!(align, Align::Right) {
                *width = (*width).max(text.columns() as u16);
            }
        }
    }
    let fixed: u16 = columns.iter().map(|(width, _)| width + 1).sum();
    let mut x = area.x;
    for ((width, align), (text, style)) in columns.into_iter().zip(cells) {
        let width = if width == 0 { area.width.saturating_sub(fixed) } else { width };
        canvas.line(Rect { x, width, ..area }.intersection(area), 0, &text, style, align);
        x += width + 1;
    }
}

/// Writes a table's headings, in line with the rows of a [`Selection`].
pub(crate) fn headings(
    canvas: &mut Canvas,
    area: Rect,
    columns: &[Column],
    names: impl IntoIterator<Item = String>,
) {
    let faint = canvas.theme.faint();
    cells(
        canvas,
        crate::tui::draw::columns(area, 0, 2).1,
        columns,
        names.into_iter().map(|name| (name, faint)),
    );
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::settings::ThemeName;
    use crate::text::Lang;
    use crate::tui::draw::{Depth, Theme};

    fn written(columns: &[Column], values: [&str; 3]) -> String {
        let (theme, area) = (Theme::new(ThemeName::Dark, Depth::True), Rect::new(0, 0, 24, 1));
        let mut buffer = Buffer::empty(area);
        let values = values.map(|value| (value.to_owned(), theme.plain()));
        cells(&mut Canvas::new(Lang::En, &mut buffer, &theme, None), area, columns, values);
        buffer.content.iter().map(|cell| cell.symbol()).collect()
    }

    #[test]
    fn a_long_figure_cuts_the_name_and_not_itself() {
        let board = [(4, Align::Right), (0, Align::Left), (6, Align::Right)];
        assert_eq!(written(&board, ["9999", "Nguyen0Lan", "9999.5"]), "9999 Nguyen0Lan  9999.5 ");
        assert_eq!(written(&board, ["10000", "Nguyen0Lan", "10000.5"]), "10000 Nguyen0L… 10000.5 ");
    }

    #[test]
    fn a_row_with_no_room_to_give_keeps_its_columns() {
        let pairing = [(8, Align::Right), (5, Align::Centre), (8, Align::Left)];
        assert_eq!(written(&pairing, ["Nguyen0Lan", "1 - 0", "Minh"]), "Nguyen0… 1 - 0 Minh     ");
    }
}
