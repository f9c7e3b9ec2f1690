//! The 2048 board, with digits as large as its tiles allow.

use std::time::Duration;

use parlor_node::app::twenty48::Motion;
use parlor_protocol::games::twenty48::{Direction, Grid, Slide};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use crate::tui::act::Act;
use crate::tui::draw::{Align, Canvas, Focus, GLYPH_HEIGHT, blend, centred, columns, glyphs_width, rows};

/// A move's whole animation: the tiles slide, and then the new ones pop.
pub(crate) const MOTION: Duration = Duration::from_millis(200);
const SLIDING: f32 = 0.5;
/// A tile is never narrower than six digits.
const DIGITS: usize = 6;
/// The least that the panel beside the board makes do with.
const NARROW_PANEL: u16 = 9;
const WIDE_PANEL: u16 = 22;

/// Where the tiles go, in pixels.
struct Layout {
    x: u16,
    y: u16,
    pitch: (u16, u16),
    tile: (u16, u16),
}

impl Layout {
    fn place(&self, row: f32, column: f32) -> Rect {
        let x = self.x + (column * f32::from(self.pitch.0)).round() as u16;
        // Whole rows, or the digits would jump about in a sliding tile.
        let y = self.y + 2 * (row * f32::from(self.pitch.1 / 2)).round() as u16;
        Rect::new(x, y, self.tile.0, self.tile.1)
    }
}

/// Draws the board, part of the way through a move if one is given. Gives the area beside it.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, grid: &Grid, motion: Option<(&Motion, f32)>) -> Rect {
    let theme = canvas.theme;
    let side = u16::from(grid.size().get());
    let least = DIGITS as u16 + 1;
    let panel = if area.width >= side * least + 3 + WIDE_PANEL { WIDE_PANEL } else { NARROW_PANEL };
    let across = (area.width.saturating_sub(panel + 2) / side).max(least);
    let tall = (area.height.saturating_sub(1) / side).min(across / 2).max(2);
    // Four digits of lines need 12 columns, which is worth a tile that isn't quite square.
    let wide = (if (4..=5).contains(&tall) { 14 } else { 2 * tall + 2 }).clamp(least, across);
    let gutter = if wide >= 14 { 2 } else { 1 };
    let width = side * wide + gutter;
    let height = side * tall + 1;
    let gap = (area.width.saturating_sub(width + panel) / 2).min(3);
    // A spare row goes above the board, to part it from the header.
    let area = rows(area, u16::from(area.height > height.max(21))).1;
    let (frame, beside) = columns(centred(area, width + gap + panel, height.max(21)), width, gap);
    let frame = centred(frame, width, height);
    let top = 2 * frame.y;
    let thick = if tall.is_multiple_of(2) || tall >= 7 { 2 } else { 1 };
    // Edges fall so that a row of text can sit in the very middle of a tile, where there is room.
    let layout = match tall {
        2 => Layout { x: frame.x + gutter, y: top + 1, pitch: (wide, 4), tile: (wide - gutter, 3) },
        _ => Layout {
            x: frame.x + gutter,
            y: top + 2,
            pitch: (wide, 2 * tall),
            tile: (wide - gutter, 2 * tall - thick),
        },
    };
    let layout = if tall == 3 || tall == 5 { Layout { y: top + 1, ..layout } } else { layout };
    let cells =
        || (0..usize::from(side)).flat_map(|row| (0..usize::from(side)).map(move |column| (row, column)));
    let place = |(row, column): (usize, usize)| layout.place(row as f32, column as f32);
    let tray = blend(theme.cells[1], theme.line, 0.55);
    if theme.solid {
        canvas.block(Rect::new(frame.x, top, width, layout.y - top + 2 * side * tall), tray);
    }
    for cell in cells() {
        match theme.solid {
            true => canvas.block(place(cell), theme.cells[1]),
            false => canvas.line(
                rows_of(place(cell)),
                (rows_of(place(cell)).height - 1) / 2,
                "·",
                theme.plain(),
                Align::Centre,
            ),
        }
    }
    motion.inspect(|_| canvas.animate());
    if let Some((motion, progress)) = motion.filter(|(_, progress)| *progress < SLIDING) {
        let eased = 1.0 - (1.0 - progress / SLIDING).powi(2);
        let between = |from: usize, to: usize| from as f32 + (to as f32 - from as f32) * eased;
        for Slide { from, to, value, .. } in &motion.slides {
            tile(canvas, layout.place(between(from.0, to.0), between(from.1, to.1)), *value, None);
        }
        return beside;
    }
    for cell in cells().filter(|&(row, column)| grid.tile(row, column) > 0) {
        let glow = motion.and_then(|(motion, progress)| {
            let left = (1.0 - progress) / (1.0 - SLIDING);
            let merged = motion.slides.iter().any(|slide| slide.merges && slide.to == cell);
            let new = (motion.spawn.row, motion.spawn.column) == cell;
            new.then_some((theme.cells[1], left))
                .or(merged.then_some((Color::Rgb(255, 255, 255), left * 0.7)))
        });
        tile(canvas, place(cell), grid.tile(cell.0, cell.1), glow);
    }
    beside
}

/// The rows of text that lie wholly within some pixels.
fn rows_of(pixels: Rect) -> Rect {
    let y = pixels.y.div_ceil(2);
    Rect { y, height: (pixels.bottom() / 2).saturating_sub(y).max(1), ..pixels }
}

fn label(value: u64) -> String {
    let units = [(0, ""), (20, "M"), (30, "G"), (40, "T")];
    let mut labels = units.iter().map(|(shift, unit)| format!("{}{unit}", value >> shift));
    labels.find(|label| label.len() <= DIGITS).unwrap_or_default()
}

/// `glow` is a colour that the tile is still partly in, as it pops.
fn tile(canvas: &mut Canvas, pixels: Rect, value: u64, glow: Option<(Color, f32)>) {
    let theme = canvas.theme;
    let label = label(value);
    let text = rows_of(pixels);
    let (face, ink) = theme.tile(value);
    let [face, ink] =
        [face, ink].map(|colour| glow.map_or(colour, |(tint, share)| blend(colour, tint, share)));
    let mut room = text;
    if theme.solid {
        canvas.block(pixels, face);
    } else if text.height >= 3 && usize::from(text.width) >= label.len() + 2 {
        canvas.clear(text, theme.back);
        canvas.outline(text, face);
        room = Rect { x: text.x + 1, width: text.width - 2, ..text };
    } else {
        canvas.clear(text, theme.back);
        canvas.style(text, theme.plain().fg(face).add_modifier(Modifier::REVERSED));
    }
    let count = label.len();
    let digits = label.bytes().all(|byte| byte.is_ascii_digit());
    let fits = |scale: &u16| {
        digits
            && glyphs_width(count, *scale) + 2 <= room.width
            && (GLYPH_HEIGHT + 2) * scale + 4 * u16::from(!theme.solid) < pixels.height
    };
    if let Some(scale) = (1..=6).rev().find(fits) {
        let at = centred(pixels, glyphs_width(count, scale), GLYPH_HEIGHT * scale);
        canvas.glyphs(at.x, at.y, &label, scale, ink);
    } else if theme.solid && digits && text.height >= 3 && 3 * count as u16 <= text.width {
        let at = centred(text, 3 * count as u16, 3);
        canvas.line_digits(at.x, at.y, &label, theme.plain().fg(ink));
    } else {
        canvas.line(
            room,
            (text.height - 1) / 2,
            &label,
            theme.strong(if theme.solid { ink } else { face }),
            Align::Centre,
        );
    }
}

/// Labelled figures down the panel beside the board. Gives the area below them.
pub(crate) fn figures(canvas: &mut Canvas, area: Rect, figures: &[(String, String)]) -> Rect {
    let theme = canvas.theme;
    if area.width < WIDE_PANEL {
        let area = columns(area, 0, 1).1;
        for ((name, value), row) in figures.iter().zip((0..).step_by(3)) {
            canvas.line(area, row, name, theme.faint(), Align::Left);
            canvas.line(area, row + 1, value, theme.strong(theme.text), Align::Left);
        }
        return rows(area, 3 * figures.len() as u16).1;
    }
    let (top, below) = rows(area, 2 * figures.len() as u16 + 1);
    let inner = canvas.panel(top, "", Focus::Off);
    for ((name, value), row) in figures.iter().zip((0..).step_by(2)) {
        canvas.line(inner, row, name, theme.faint(), Align::Left);
        canvas.line(
            inner,
            row,
            value,
            theme.strong(if row == 0 { theme.accent } else { theme.text }),
            Align::Right,
        );
    }
    below
}

/// Buttons that slide, for the mouse, if there is room.
pub(crate) fn arrows(canvas: &mut Canvas, area: Rect) {
    let pad = centred(area, 17, 3);
    if (pad.width, pad.height) != (17, 3) {
        return;
    }
    let arrows =
        [("←", Act::Left, 0, 2), ("→", Act::Right, 12, 2), ("↑", Act::Up, 6, 0), ("↓", Act::Down, 6, 2)];
    for (arrow, act, x, y) in arrows {
        canvas.button((pad.x + x, pad.y + y).into(), "", arrow, Focus::Off, act);
    }
}

/// The way that an act slides the tiles.
pub(crate) fn direction(act: Act) -> Option<Direction> {
    match act {
        Act::Left => Some(Direction::Left),
        Act::Right => Some(Direction::Right),
        Act::Up => Some(Direction::Up),
        Act::Down => Some(Direction::Down),
        _ => None,
    }
}
