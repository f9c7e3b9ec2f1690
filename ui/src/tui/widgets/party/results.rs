//! A round that has closed: how the player did, what was right, how the answers fell, and who leads.

use parlor_node::client::{PartyScene, Picked, Spread};
use parlor_protocol::engine::PartyRole;
use parlor_protocol::games::party::{Reply, Task};
use parlor_protocol::records::Marked;
use parlor_protocol::replica::ClosedRound;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::standings;
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows, wrap};
use crate::tui::widgets::question::{BADGE, badge};

/// The columns of a sign and a count, at the end of a row of the spread.
const FIGURES: u16 = 8;

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    shown: &PartyScene,
    round: &ClosedRound,
    spread: &Spread,
    own: Option<&Marked>,
) {
    let mut area = centred(area, 170, area.height);
    if shown.party.state.role == PartyRole::Player {
        area = verdict(canvas, area, round, own);
    }
    if matches!(round.task, Task::Race { .. }) {
        return standings::leaders(canvas, centred(area, 100, area.height), shown);
    }
    let (left, right) = columns(area, area.width * 11 / 20, 0);
    standings::leaders(canvas, right, shown);
    let mut inner = canvas.panel(left, &canvas.lang.the_right_answer(), Focus::Off);
    if let Task::Question { question, .. } = &round.task {
        // The answers come first, since the question has been read.
        let spare = inner.height.saturating_sub(2 * spread.choices.len() as u16).min(inner.height / 3).max(1);
        inner = abridged(canvas, inner, &question.text, spare);
    }
    let reply = own.and_then(|marked| marked.reply.as_ref());
    if spread.choices.is_empty() {
        typed(canvas, inner, round, spread, reply);
    } else {
        choices(canvas, inner, &spread.choices, reply);
    }
}

/// Gives the area below.
fn verdict(canvas: &mut Canvas, area: Rect, round: &ClosedRound, own: Option<&Marked>) -> Rect {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let points = own.map_or(0, |marked| marked.mark.points);
    let (line, colour) = match own {
        _ if matches!(round.task, Task::Race { .. }) => (lang.points_count(points), theme.accent),
        Some(marked) if marked.mark.is_right => {
            (format!("√ {}  +{points}", lang.party_verdict(own)), theme.good)
        }
        Some(_) => (format!("× {}", lang.party_verdict(own)), theme.bad),
        None => (lang.party_verdict(own), theme.dim),
    };
    let (band, below) = rows(area, 3);
    if theme.solid {
        canvas.block(Rect::new(band.x, 2 * band.y + 1, band.width, 4), colour);
    } else {
        canvas.outline(band, colour);
    }
    canvas.line(band, 1, &line, theme.strong(if theme.solid { theme.back } else { colour }), Align::Centre);
    below
}

/// A text in at most so many rows, of which the last may end in an ellipsis.
fn in_rows(text: &str, width: u16, most: u16) -> Vec<String> {
    let mut lines = wrap(text, width);
    let rest = lines.split_off(lines.len().min(usize::from(most.max(1)) - 1));
    lines.extend((!rest.is_empty()).then(|| rest.join(" ")));
    lines
}

/// Gives the area below.
fn abridged(canvas: &mut Canvas, area: Rect, text: &str, most: u16) -> Rect {
    let lines = in_rows(text, area.width, most);
    for (line, row) in lines.iter().zip(0..) {
        canvas.line(area, row, line, canvas.theme.plain(), Align::Left);
    }
    rows(area, (lines.len() as u16 + 1).min(most)).1
}

fn choices(canvas: &mut Canvas, area: Rect, choices: &[Picked], reply: Option<&Reply>) {
    let theme = canvas.theme;
    let most = choices.iter().map(|choice| choice.count).max().unwrap_or(0);
    let pitch = (area.height / choices.len() as u16).clamp(1, 5);
    let mut rest = area;
    for (at, choice) in choices.iter().enumerate() {
        let place;
        (place, rest) = rows(rest, pitch);
        badge(canvas, place, at);
        let beside = columns(place, BADGE, 1).1;
        let (words, figures) = columns(beside, beside.width - FIGURES, 0);
        let style = if choice.is_right { theme.strong(theme.good) } else { theme.faint() };
        let lines = in_rows(choice.text, words.width, pitch - 1);
        for (line, row) in lines.iter().zip(0..) {
            canvas.line(words, row, line, style, Align::Left);
        }
        let own = if reply == Some(&Reply::Choice(at)) { "◄" } else { " " };
        let sign = if choice.is_right { "√" } else { " " };
        canvas.line(figures, 0, &format!("{own} {sign} {:>3}", choice.count), style, Align::Right);
        share(canvas, rows(beside, lines.len() as u16).1, choice.count, most, theme.choice(at).0);
    }
}

fn typed(canvas: &mut Canvas, area: Rect, round: &ClosedRound, spread: &Spread, reply: Option<&Reply>) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let (top, counts) = rows(area, area.height.saturating_sub(4));
    let right = format!("√ {}", round.task.right_answers().join(" / "));
    let below = canvas.paragraph(rows(top, 1).1, &right, theme.strong(theme.good), Align::Centre);
    if let Some(Reply::Text(given)) = reply {
        canvas.paragraph(rows(below, 1).1, &lang.you_answered(given), theme.plain(), Align::Centre);
    }
    let sides =
        [(lang.count_right(), spread.right, theme.good), (lang.count_wrong(), spread.wrong, theme.bad)];
    for ((label, count, colour), skipped) in sides.into_iter().zip([0, 2]) {
        let place = rows(counts, skipped).1;
        canvas.line(place, 0, &label, theme.plain(), Align::Left);
        canvas.line(place, 0, &count.to_string(), theme.strong(colour), Align::Right);
        share(canvas, rows(place, 1).1, count, spread.right.max(spread.wrong), colour);
    }
}

fn share(canvas: &mut Canvas, area: Rect, count: usize, most: usize, colour: Color) {
    canvas.bar(area, count as f32 / most.max(1) as f32, colour);
}
