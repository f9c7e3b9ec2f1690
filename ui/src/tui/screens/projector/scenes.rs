//! What the big screen shows. Each scene spreads over all the room that it is given.

use parlor_node::app::tournament::current_round;
use parlor_node::client::BoardRow;
use parlor_protocol::engine::Opening;
use parlor_protocol::games::Points;
use parlor_protocol::records::Format;
use parlor_protocol::replica::{Bracket, Entrant};
use ratatui::layout::{Margin, Rect};

use crate::text::{self, Lang};
use crate::tui::context::Context;
use crate::tui::draw::{Align, Canvas, Focus, columns, rows};
use crate::tui::widgets::big_screen::{self, Step, crowd, heading, large};
use crate::tui::widgets::bracket;
use crate::tui::widgets::clock::seconds_left;

/// A table's rank, name and points take no fewer columns than this.
const ROW_WIDTH: u16 = 34;

/// Names with their points, and a bar for each. What doesn't fit comes on later turns.
fn table(canvas: &mut Canvas, area: Rect, places: &[(String, Points)], turns: usize) {
    let theme = canvas.theme;
    let height = usize::from(area.height.max(1));
    let across = places.len().div_ceil(height).clamp(1, usize::from(area.width / ROW_WIDTH).max(1));
    let first = turns % places.len().div_ceil(across * height).max(1) * across * height;
    let down = places.len().div_ceil(across).clamp(1, height);
    let (width, pitch) = (area.width / across as u16, (height / down).min(3) as u16);
    let most = places.iter().map(|(_, points)| points.halves).max().unwrap_or(0).max(1);
    for (at, (name, points)) in places.iter().skip(first).take(across * down).enumerate() {
        let row =
            Rect::new(area.x + (at / down) as u16 * width, area.y + (at % down) as u16 * pitch, width - 1, 1);
        let (words, bar) = columns(row, ROW_WIDTH.min(row.width), 1);
        let (label, score) = columns(words, words.width.saturating_sub(6), 0);
        let colour = if first + at < 3 { theme.accent } else { theme.text };
        canvas.line(label, 0, &format!("{:>3} {name}", first + at + 1), theme.strong(colour), Align::Left);
        canvas.line(score, 0, &canvas.lang.points(*points), theme.strong(colour), Align::Right);
        let length = (u64::from(bar.width) * u64::from(points.halves) / u64::from(most)) as u16;
        canvas.block(
            Rect::new(bar.x, 2 * bar.y, length, pitch.min(2)),
            if first + at < 3 { theme.accent } else { theme.dim },
        );
    }
}

fn places(lang: Lang, bracket: &Bracket) -> Vec<(String, Points)> {
    let entrants = bracket.ranking.iter().map(|seed| &bracket.entrants[*seed]);
    entrants.map(|entrant| (lang.entrant_name(entrant), entrant.points)).collect()
}

pub(super) fn lobby(canvas: &mut Canvas, area: Rect, names: &[String], leaders: &[BoardRow]) {
    let shown = leaders.iter().take(usize::from(area.height / 3));
    let leaders = Vec::from_iter(shown.filter_map(|row| match row {
        BoardRow::Match(rated) => Some((rated.row.name.clone(), rated.row.points)),
        BoardRow::Run(_) | BoardRow::Party(_) => None,
    }));
    let (top, bottom) = rows(area, if leaders.is_empty() { 0 } else { area.height * 3 / 5 });
    if !leaders.is_empty() {
        let inner = canvas.panel(top, &canvas.lang.leaderboard(), Focus::On);
        table(canvas, inner, &leaders, 0);
    }
    let mut inner = canvas.panel(bottom, &canvas.lang.players_here(names.len()), Focus::On);
    if leaders.is_empty() {
        inner = large(canvas, rows(inner, 1).1, &names.len().to_string(), inner.height / 3);
    }
    crowd(canvas, inner, names);
}

pub(super) fn entries(canvas: &mut Canvas, area: Rect, opening: &Opening, names: &[String]) {
    let lang = canvas.lang;
    let rest =
        heading(canvas, area, &lang.event_name(&opening.plan, &opening.name), &lang.event_facts(opening));
    let rest = large(canvas, rows(rest, 1).1, &names.len().to_string(), rest.height / 4);
    let inner = canvas.panel(rest, &lang.opening_line(opening), Focus::On);
    crowd(canvas, inner, names);
}

pub(super) fn play(cx: &Context, canvas: &mut Canvas, area: Rect, bracket: &Bracket, turns: usize) {
    let lang = cx.lang;
    let round = current_round(bracket);
    let state =
        if bracket.plan.format == Format::Arena { String::new() } else { lang.round_name(bracket, round) };
    let mut rest = heading(canvas, area, &lang.event_name(&bracket.plan, &bracket.name), &state);
    if let Some(arena) = cx.view().arena(bracket.id) {
        let left = seconds_left(canvas, cx.view().time_left(arena, cx.now));
        rest = large(canvas, rest, &text::clock(left), rest.height / 4);
    }
    let inner = canvas.panel(rest, "", Focus::On);
    if bracket.plan.format != Format::Knockout {
        return table(canvas, inner, &places(lang, bracket), turns);
    }
    let (from, page) =
        (bracket::first_round_that_fits(bracket, inner), usize::from((inner.height - 1) / 2 * 2));
    let skip = turns % bracket::tree_height(bracket, from).div_ceil(page) * page;
    bracket::tree(cx, canvas, inner, bracket, from, skip);
}

pub(super) fn podium(canvas: &mut Canvas, area: Rect, bracket: &Bracket) {
    let lang = canvas.lang;
    let line = bracket
        .champion()
        .map(|entrant| lang.entrant_name(entrant))
        .map_or_else(|| lang.no_champion(), |name| lang.champion_is(name));
    let stage =
        heading(canvas, area, &lang.event_name(&bracket.plan, &bracket.name), &line).inner(Margin::new(1, 0));
    if bracket.champion().is_none() {
        return table(canvas, rows(stage, 1).1, &places(lang, bracket), 0);
    }
    let step = |(entrant, rank): (&Entrant, usize)| Step {
        rank,
        name: lang.entrant_name(entrant),
        points: lang.points_count(lang.points(entrant.points)),
    };
    big_screen::podium(canvas, stage, &Vec::from_iter(bracket.podium().into_iter().zip(1..).map(step)));
}
