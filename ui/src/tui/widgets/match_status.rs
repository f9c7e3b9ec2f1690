//! What a match says in every game: that it is interrupted, how it ended, and what may follow.

use parlor_node::app::own_match::View;
use parlor_node::client::OwnMatch;
use parlor_protocol::engine::Ended;
use parlor_protocol::replica::Outcome;
use ratatui::layout::{Position, Rect};

use crate::tui::act::Act;
use crate::tui::context::Context;
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::clock::seconds_left;

/// Gives whether the match is interrupted.
pub(crate) fn draw_interruption(cx: &Context, canvas: &mut Canvas, area: Rect, own: &OwnMatch) -> bool {
    let Some(left) = own.countdown(cx.now) else { return false };
    let theme = canvas.theme;
    let [line, stake] =
        canvas.lang.waiting_lines(own.state.stake, &own.state.opponent.name, seconds_left(canvas, left));
    let rest = canvas.paragraph(area, &line, theme.strong(theme.bad), Align::Centre);
    canvas.paragraph(rest, &stake, theme.faint(), Align::Centre);
    true
}

pub(crate) fn draw_result(canvas: &mut Canvas, area: Rect, view: &View, ended: Ended) {
    let theme = canvas.theme;
    let headline = canvas.lang.headline(ended.outcome);
    let colour = match ended.outcome {
        Outcome::Win => theme.good,
        Outcome::Loss => theme.bad,
        Outcome::Draw => theme.accent,
        _ => theme.dim,
    };
    let banner = centred(rows(area, 1).0, 28, 1);
    canvas.style(banner, theme.ground(colour));
    canvas.line(banner, 0, &headline, theme.strong(theme.back), Align::Centre);
    let lines = canvas.lang.ending_lines(ended, &view.own.state).join("\n");
    let rest = canvas.paragraph(rows(area, 1).1, &lines, theme.plain(), Align::Centre);
    draw_buttons(canvas, rest, view);
}

fn draw_buttons(canvas: &mut Canvas, area: Rect, view: &View) {
    let buttons =
        [("r", canvas.lang.sequel_label(view.sequel), Act::Key('r')), ("Esc", canvas.lang.back(), Act::Back)];
    let widths = buttons.each_ref().map(|(key, label, _)| Canvas::button_width(key, label));
    let side_by_side = widths[0] + 1 + widths[1] <= area.width;
    let rest = rows(area, u16::from(area.height > 2 - u16::from(side_by_side))).1;
    let mut at = Position::new(
        centred(rest, if side_by_side { widths[0] + 1 + widths[1] } else { widths[0] }, 1).x,
        rest.y,
    );
    for (key, label, act) in buttons {
        let end = canvas.button(at, key, &label, Focus::Off, act);
        at = if side_by_side {
            Position { x: end + 1, ..at }
        } else {
            Position::new(centred(rest, widths[1], 1).x, at.y + 1)
        };
    }
}
