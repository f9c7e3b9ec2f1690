//! Two others' match, as a spectator and the projector show it.

use parlor_protocol::engine::Spectacle;
use ratatui::layout::Rect;

use crate::text;
use crate::tui::context::Context;
use crate::tui::draw::{Align, Canvas, rows};
use crate::tui::games::view_of;
use crate::tui::widgets::clock::seconds_left;

pub(super) fn draw(cx: &Context, canvas: &mut Canvas, area: Rect, spectacle: &Spectacle) {
    let lang = cx.lang;
    let (theme, names) = (canvas.theme, lang.watched_names(spectacle));
    let view = view_of(spectacle.setup.game());
    let (names, to_move) =
        (names.each_ref().map(String::as_str), spectacle.position.turn().filter(|_| !spectacle.over));
    let words = view.draw_for_onlooker(canvas, area, &spectacle.position, names, to_move);
    if let Some((result, why)) = lang.watched_result(spectacle) {
        let rest = canvas.paragraph(words, &result, theme.strong(theme.accent), Align::Centre);
        canvas.paragraph(rest, &why.unwrap_or_default(), theme.plain(), Align::Centre);
        return;
    }
    let (line, style) = match spectacle.position.turn() {
        _ if spectacle.over => (lang.match_has_ended(), theme.strong(theme.text)),
        None => (lang.rounds_show_later(), theme.faint()),
        Some(_) => (format!("● {}", lang.live()), theme.plain().fg(theme.good)),
    };
    let rest = rows(canvas.paragraph(words, &line, style, Align::Centre), 1).1;
    let clock = cx.view().watching().and_then(|watching| watching.clock(cx.now));
    if let Some(((left, allowed), mover)) = clock.zip(to_move) {
        let line = format!("{} {}", text::letter(mover), text::clock(seconds_left(canvas, left)));
        canvas.line(rest, 0, &line, theme.strong(theme.accent), Align::Centre);
        canvas.bar(rows(rest, 1).1, left.div_duration_f32(allowed), theme.accent);
    }
}
