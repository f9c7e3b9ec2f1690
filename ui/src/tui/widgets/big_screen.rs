//! Pieces for a whole room to read. Each spreads over all the area that it is given.

use ratatui::layout::Rect;

use crate::text::Columns;
use crate::tui::draw::{Align, Canvas, GLYPH_HEIGHT, centred, glyphs_width, rows};

/// Someone on a podium.
pub(crate) struct Step {
    /// From 1. Those who share one stand equally high.
    pub(crate) rank: usize,
    pub(crate) name: String,
    pub(crate) points: String,
}

/// Gives the area below.
pub(crate) fn heading(canvas: &mut Canvas, area: Rect, title: &str, small_print: &str) -> Rect {
    let theme = canvas.theme;
    let (bar, rest) = rows(area, if area.height > 30 { 3 } else { 1 });
    canvas.clear(bar, theme.raised);
    canvas.line(bar, bar.height / 2, title, theme.strong(theme.accent), Align::Centre);
    canvas.line(rest, 0, small_print, theme.plain(), Align::Centre);
    rows(rest, 1).1
}

/// Writes digits as large as fits in so many rows. Gives the area below.
pub(crate) fn large(canvas: &mut Canvas, area: Rect, digits: &str, height: u16) -> Rect {
    let scale = (2 * height / (GLYPH_HEIGHT + 1)).min(area.width / glyphs_width(digits.len(), 1)).max(1);
    let (place, rest) = rows(area, (GLYPH_HEIGHT + 1) * scale / 2);
    let x = centred(place, glyphs_width(digits.len(), scale), 1).x;
    canvas.glyphs(x, 2 * place.y, digits, scale, canvas.theme.accent);
    rest
}

/// The latest first, as many as fit.
pub(crate) fn crowd(canvas: &mut Canvas, area: Rect, names: &[String]) {
    let theme = canvas.theme;
    let longest = names.iter().map(|name| name.columns() as u16).max().unwrap_or(0).clamp(10, 24);
    let across = (area.width / (longest + 3)).clamp(1, names.len().clamp(1, 12) as u16);
    let down = (names.len() as u16).div_ceil(across).max(1);
    let (width, pitch) = (area.width / across, (area.height / down).clamp(1, 4));
    for (name, at) in names.iter().zip(0..across * (area.height / pitch)) {
        let place = Rect::new(area.x + at % across * width, area.y + at / across * pitch, width - 1, pitch);
        let tile = rows(place, if pitch > 3 { 3 } else { 1 }).0;
        canvas.clear(tile, theme.raised);
        let style = theme.strong(if at == 0 { theme.accent } else { theme.text });
        canvas.line(tile, tile.height / 2, name, style, Align::Centre);
    }
}

/// The first three, with the best in the middle.
pub(crate) fn podium(canvas: &mut Canvas, stage: Rect, steps: &[Step]) {
    let (theme, width) = (canvas.theme, stage.width / 3);
    for (Step { rank, name, points }, column) in steps.iter().zip([1, 0, 2]) {
        let (fifths, colour) = match rank {
            1 => (5, theme.accent),
            2 => (4, theme.marks[1]),
            _ => (3, theme.marks[0]),
        };
        let height = (stage.height - 3) * fifths / 5;
        let step = Rect::new(stage.x + column * width, stage.bottom() - height, width - 1, height);
        let above = Rect { y: step.y - 2, height: 2, ..step };
        canvas.line(above, 0, name, theme.strong(colour), Align::Centre);
        canvas.line(above, 1, points, theme.plain(), Align::Centre);
        canvas.clear(step, theme.raised);
        canvas.outline(step, colour);
        let scale = (height / 8).max(1).min(width / 8).max(1);
        let x = centred(step, glyphs_width(1, scale), 1).x;
        canvas.glyphs(x, 2 * step.y + height - GLYPH_HEIGHT * scale / 2, &rank.to_string(), scale, colour);
    }
}
