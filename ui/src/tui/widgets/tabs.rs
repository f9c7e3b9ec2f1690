//! A row of tabs.

use ratatui::layout::Rect;

use crate::text::Columns;
use crate::tui::act::Act;
use crate::tui::draw::{Canvas, columns};

/// A click on one is an [`Act::Choose`]. Gives the rest of the row.
pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    names: impl IntoIterator<Item = String>,
    chosen: usize,
) -> Rect {
    let theme = canvas.theme;
    canvas.clear(area, theme.raised);
    let mut x = area.x;
    for (tab, name) in names.into_iter().enumerate() {
        let place = Rect::new(x, area.y, name.columns() as u16 + 2, 1);
        let hovered = canvas.target(place, Act::Choose(tab));
        if tab == chosen || hovered {
            canvas.style(place, theme.ground(if tab == chosen { theme.accent } else { theme.chosen }));
        }
        let (label, style) = if tab == chosen {
            (format!("[{name}]"), theme.strong(theme.back))
        } else {
            (format!(" {name} "), theme.plain())
        };
        x = canvas.put(x, area.y, &label, style);
    }
    columns(area, x - area.x, 1).1
}
