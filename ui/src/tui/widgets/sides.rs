//! A match's two sides, as X and O.

use parlor_protocol::games::Side;
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::text::letter;
use crate::tui::draw::{Align, Canvas, Focus};

/// A panel with a player's mark and name, in focus on their turn. Gives the area inside it.
pub(crate) fn player_card(canvas: &mut Canvas, area: Rect, side: Side, name: &str, focus: Focus) -> Rect {
    let theme = canvas.theme;
    let inner = canvas.panel(area, "", focus);
    if focus.is_on() {
        canvas.put(area.x + 1, inner.y, "►", theme.strong(theme.accent));
    }
    canvas.line(inner, 0, letter(side), theme.strong(theme.marks[side as usize]), Align::Left);
    canvas.line(
        Rect { x: inner.x + 2, width: inner.width.saturating_sub(7), ..inner },
        0,
        name,
        theme.strong(theme.text),
        Align::Left,
    );
    inner
}

/// An X or an O that fills a square of pixels.
pub(crate) fn art(canvas: &mut Canvas, pixels: Rect, side: Side, colour: Color) {
    let size = f32::from(pixels.width);
    let stroke = (size / 5.0).max(0.95);
    for at in pixels.positions() {
        let [x, y] = [at.x - pixels.x, at.y - pixels.y].map(|offset| f32::from(offset) + 0.5 - size / 2.0);
        let inked = match side {
            Side::First => (x.abs() - y.abs()).abs() < stroke * 0.72,
            Side::Second => (size / 2.0 - stroke..size / 2.0 + 0.1).contains(&x.hypot(y)),
        };
        if inked {
            canvas.pixel(at.x, at.y, colour);
        }
    }
}
