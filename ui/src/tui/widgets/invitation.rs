//! How to join this machine from a browser: the QR code, and the address.

use parlor_node::hosting::Door;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::qr::Qr;
use crate::tui::draw::{Align, Canvas, centred, rows};

/// Wide enough for the code and the address of any IPv4 host.
pub(crate) const WIDTH: u16 = 35;
const WORDS_HEIGHT: u16 = 3;

/// Black on white in every theme, since a camera may not read a negative. Gives the area below.
fn draw_code(canvas: &mut Canvas, area: Rect, qr: Qr) -> Rect {
    let room = area.width.min(2 * area.height.saturating_sub(WORDS_HEIGHT));
    let qr = qr.within(room.into());
    let side = qr.side() as u16;
    let scale = room / side;
    if scale == 0 || canvas.theme.is_ascii() {
        return area;
    }
    let scale = if canvas.theme.solid { scale } else { 1 };
    let height = (side * scale).div_ceil(2);
    let (top, below) = rows(centred(area, area.width, height + WORDS_HEIGHT), height);
    let place = centred(top, side * scale, height);
    if !canvas.theme.solid {
        for (line, y) in qr.lines().iter().zip(place.y..) {
            canvas.put(place.x, y, line, Style::new().fg(Color::White).bg(Color::Black));
        }
        return below;
    }
    for at in Rect::new(0, 0, place.width, 2 * height).positions() {
        let shade = if qr.is_dark((at.x / scale).into(), (at.y / scale).into()) { 0 } else { 255 };
        canvas.pixel(place.x + at.x, 2 * place.y + at.y, Color::Rgb(shade, shade, shade));
    }
    below
}

/// As large as there is room for. Without room for the QR code, the words still say it all.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, door: &Door) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    if door.is_closed() {
        canvas.paragraph(centred(area, area.width, 2), &lang.door_is_closed(), theme.faint(), Align::Centre);
        return;
    }
    let words = Qr::of(&door.address()).map_or(area, |qr| draw_code(canvas, area, qr));
    canvas.line(words, 0, &lang.scan_or_open(), theme.faint(), Align::Centre);
    let rest = canvas.paragraph(rows(words, 1).1, &door.origin(), theme.strong(theme.accent), Align::Centre);
    if let Some(code) = door.spaced_code() {
        canvas.line(
            rest,
            0,
            &format!("{}: {code}", lang.join_code()),
            theme.strong(theme.text),
            Align::Centre,
        );
    }
}
