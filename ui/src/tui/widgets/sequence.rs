//! The memory game's sequences and answers, in a match or in practice.

use std::time::Duration;

use parlor_node::app::Key;
use parlor_protocol::games::memory::{Recall, normalise};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use crate::text::Columns;
use crate::tui::act::Act;
use crate::tui::context::Context;
use crate::tui::draw::{Align, Canvas, Focus, GLYPH_HEIGHT, centred, glyphs_width, rows};

const PER_LINE: usize = 12;

/// Whether an Enter would send nothing, and may be the one that hid the sequence, still held down.
pub(crate) fn is_slip(cx: &Context, answer: &str) -> bool {
    answer.is_empty() && cx.arrival.may_be_held
}

/// The key of the keypad that an act is.
pub(crate) fn key(act: Act) -> Option<Key> {
    match act {
        Act::Type(typed) => Some(Key::Type(typed)),
        Act::Erase => Some(Key::Erase),
        Act::Clear => Some(Key::Clear),
        _ => None,
    }
}

/// Big characters in the middle of an area, as large as fit.
pub(crate) fn big(canvas: &mut Canvas, area: Rect, sequence: &str, colour: Color) {
    let count = sequence.len().div_ceil(PER_LINE).max(1);
    let length = sequence.len().div_ceil(count).max(1);
    let height = |scale: u16| (count as u16 * (GLYPH_HEIGHT + 3) - 3) * scale;
    let fits =
        |scale: &u16| glyphs_width(length, *scale) + 4 <= area.width && height(*scale) <= 2 * area.height;
    let scale = (2..=(area.height / 7).clamp(2, 4)).rev().find(fits).unwrap_or(1);
    let top = 2 * (area.y + area.height.saturating_sub(height(scale).div_ceil(2)) / 2);
    for (line, row) in sequence.as_bytes().chunks(length).zip(0..) {
        let left = centred(area, glyphs_width(line.len(), scale), 1).x;
        canvas.glyphs(
            left,
            top + row * (GLYPH_HEIGHT + 3) * scale,
            &String::from_utf8_lossy(line),
            scale,
            colour,
        );
    }
}

/// A bar that drains, on the last row of an area. Gives the area above it.
pub(crate) fn time_bar(canvas: &mut Canvas, area: Rect, left: Duration, allowed: Duration) -> Rect {
    let (above, last) = rows(area, area.height.saturating_sub(1));
    let bar = centred(last, area.width * 3 / 4, 1);
    canvas.bar(bar, left.div_duration_f32(allowed), canvas.theme.accent);
    if !left.is_zero() {
        canvas.redraw_after((allowed / u32::from(bar.width.max(1))).min(left));
    }
    above
}

/// The distance between the characters of a line, which closes up when it is long.
fn pitch(length: usize, width: u16) -> u16 {
    (width / length.max(1) as u16).clamp(1, 4)
}

/// What has been typed, over one slot for each character of the sequence.
pub(crate) fn slots(canvas: &mut Canvas, area: Rect, typed: &str, length: usize, focus: Focus) {
    let theme = canvas.theme;
    let typed = normalise(typed);
    let count = length.max(typed.len());
    let pitch = pitch(count, area.width);
    let place = centred(area, count as u16 * pitch, 2);
    let slot = "━".repeat(usize::from(pitch.max(2) - 1));
    let inset = (pitch - 1) / 2;
    for at in 0..count {
        let x = place.x + at as u16 * pitch;
        let colour = if at >= length {
            theme.bad
        } else if focus.is_on() && at == typed.len() {
            theme.accent
        } else {
            theme.line
        };
        canvas.put(x + inset, place.y, typed.get(at..=at).unwrap_or(""), theme.strong(theme.text));
        canvas.put(x, place.y + 1, &slot, theme.plain().fg(colour));
    }
    if focus.is_on() {
        canvas.cursor = Some(Position::new(place.x + typed.len() as u16 * pitch + inset, place.y));
    }
}

/// The sequence, and under it each answer with every character marked right or wrong.
pub(crate) fn marked(canvas: &mut Canvas, area: Rect, sequence: &str, answers: &[(&str, &Recall)]) {
    let theme = canvas.theme;
    let heading = canvas.lang.sequence();
    let labels =
        answers.iter().map(|(name, _)| name.columns()).fold(heading.columns(), usize::max).min(21) as u16 + 2;
    let count = answers.iter().map(|(_, recall)| recall.answer.len()).fold(sequence.len(), usize::max);
    let pitch = pitch(count, area.width.saturating_sub(labels + 12)).min(3);
    let place = centred(area, labels + count as u16 * pitch + 12, 1 + 3 * answers.len() as u16);
    let x = |at: usize| place.x + labels + at as u16 * pitch;
    canvas.put(place.x, place.y, &heading, theme.faint());
    for at in 0..sequence.len() {
        canvas.put(x(at), place.y, &sequence[at..=at], theme.strong(theme.accent));
    }
    for ((name, recall), y) in answers.iter().zip((place.y + 2..).step_by(3)) {
        canvas.line(Rect::new(place.x, y, labels - 2, 1), 0, name, theme.plain(), Align::Left);
        for at in 0..sequence.len().max(recall.answer.len()) {
            let typed = recall.answer.get(at..=at);
            let (colour, mark) =
                if typed == sequence.get(at..=at) { (theme.good, "√") } else { (theme.bad, "×") };
            canvas.put(x(at), y, typed.unwrap_or("_"), theme.strong(colour));
            canvas.put(x(at), y + 1, mark, theme.plain().fg(colour));
        }
        let end =
            canvas.put(x(count) + 1, y, &format!("{}/{}", recall.correct, sequence.len()), theme.plain());
        if recall.points > 0 {
            canvas.put(end + 1, y, &format!("+{}", recall.points), theme.strong(theme.good));
        }
    }
}
