//! A tournament's table, its knockout tree, and a round robin's pairings.

use parlor_node::app::tournament::{current_round, is_being_played};
use parlor_protocol::replica::{Bracket, PairingState};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::list::{Column, Selection, cells, headings};
use crate::text::{Columns, Lang};
use crate::tui::context::Context;
use crate::tui::draw::{Align, Canvas, Focus, Theme, centred, rows};

const TABLE: [Column; 6] = [
    (3, Align::Right),
    (0, Align::Left),
    (6, Align::Right),
    (5, Align::Right),
    (5, Align::Right),
    (6, Align::Right),
];
const PAIRINGS: [Column; 3] = [(0, Align::Right), (7, Align::Centre), (0, Align::Left)];
const MIN_COLUMN: u16 = 15;
const MAX_COLUMN: u16 = 26;

pub(crate) fn name(lang: Lang, bracket: &Bracket, seed: usize) -> String {
    lang.entrant_name(&bracket.entrants[seed])
}

/// The player's own name stands out. Any other has the `usual` style.
fn style_of(cx: &Context, theme: &Theme, bracket: &Bracket, seed: usize, usual: Style) -> Style {
    if Some(bracket.entrants[seed].player) == cx.view().me() { theme.strong(theme.accent) } else { usual }
}

pub(crate) fn table(
    cx: &Context,
    canvas: &mut Canvas,
    area: Rect,
    bracket: &Bracket,
    selection: &Selection,
    focus: Focus,
) {
    let lang = cx.lang;
    let theme = canvas.theme;
    let names = [
        "#".to_owned(),
        lang.column_player(),
        lang.column_points(),
        lang.column_wins(),
        lang.column_draws(),
        lang.column_losses(),
    ];
    headings(canvas, area, &TABLE, names);
    let count =
        bracket.ranking.len() + bracket.removed.len() * usize::from(cx.view().organises(&bracket.plan));
    selection.draw(canvas, rows(area, 1).1, count, focus, |canvas, row, at| {
        let Some(&seed) = bracket.ranking.get(at) else {
            let name = lang.name_removed(lang.entrant_name(&bracket.removed[at - bracket.ranking.len()]));
            return cells(canvas, row, &TABLE, [String::new(), name].map(|value| (value, theme.faint())));
        };
        let entrant = &bracket.entrants[seed];
        let tally = bracket.entrants[seed].tally;
        let name = if entrant.withdrawn {
            lang.name_withdrawn(name(lang, bracket, seed))
        } else {
            name(lang, bracket, seed)
        };
        let counts = [tally.wins, tally.draws, tally.losses].map(|count| count.to_string());
        let values = [(at + 1).to_string(), name, lang.points(entrant.points)].into_iter().chain(counts);
        let style =
            style_of(cx, theme, bracket, seed, if entrant.withdrawn { theme.faint() } else { theme.plain() });
        cells(canvas, row, &TABLE, values.map(|value| (value, style)));
    });
}

/// One round's pairings, from that one on.
pub(crate) fn pairings(
    cx: &Context,
    canvas: &mut Canvas,
    area: Rect,
    bracket: &Bracket,
    round: usize,
    skip: usize,
) {
    let lang = cx.lang;
    let theme = canvas.theme;
    canvas.line(area, 0, &lang.round_of(round + 1, bracket.rounds.len()), theme.faint(), Align::Centre);
    let half = area.width.saturating_sub(9) / 2;
    let columns = PAIRINGS.map(|(width, align)| (if width == 0 { half } else { width }, align));
    for (pairing, line) in bracket.rounds[round].iter().skip(skip).zip(area.rows().skip(1)) {
        let first_won = pairing.state.winner() == pairing.players[0];
        let score = match pairing.state {
            PairingState::Won(_) | PairingState::Walkover(_) => {
                (if first_won { "1 - 0" } else { "0 - 1" }).to_owned()
            }
            PairingState::Drawn => lang.draw(),
            PairingState::Void => "0 - 0".to_owned(),
            _ if is_being_played(cx.view(), bracket, pairing) => "►".to_owned(),
            _ => "·".to_owned(),
        };
        let [first, second] = pairing.players.map(|seed| match seed {
            Some(seed) if matches!(pairing.state, PairingState::Walkover(winner) if winner != seed) => {
                (format!("{} ({})", name(lang, bracket, seed), lang.absent()), theme.faint())
            }
            Some(seed) => (name(lang, bracket, seed), style_of(cx, theme, bracket, seed, theme.plain())),
            None => (lang.bye(), theme.faint()),
        });
        cells(canvas, line, &columns, [first, (score, theme.strong(theme.text)), second]);
    }
}

/// The rows that the tree takes from that round on, at its tightest.
pub(crate) fn tree_height(bracket: &Bracket, from: usize) -> usize {
    2 * bracket.rounds[from].len()
}

/// The earliest round from which the rest of the tree fits, but none after the current one.
pub(crate) fn first_round_that_fits(bracket: &Bracket, area: Rect) -> usize {
    let fits = |from: &usize| {
        tree_height(bracket, *from) < area.height.into()
            && (bracket.rounds.len() - from + 1) as u16 * MIN_COLUMN <= area.width
    };
    (0..current_round(bracket)).find(fits).unwrap_or(current_round(bracket))
}

/// A knockout's tree from one round on, scrolled by `skip` rows.
pub(crate) fn tree(
    cx: &Context,
    canvas: &mut Canvas,
    area: Rect,
    bracket: &Bracket,
    from: usize,
    skip: usize,
) {
    let lang = cx.lang;
    let theme = canvas.theme;
    let last = bracket.rounds.len();
    let count = ((last - from + 1) as u16).min(area.width / MIN_COLUMN).max(1);
    let width = (area.width / count).min(MAX_COLUMN);
    let pitch = if 2 * tree_height(bracket, from) <= area.height.into() { 2 } else { 1 };
    let (heading, body) =
        rows(centred(area, width * count, (pitch * tree_height(bracket, from)) as u16 + 1), 1);
    // Each place lies midway between the two that lead to it.
    let row_of = |depth: usize, place: usize| (place << depth) * pitch + ((1 << depth) - 1) * pitch / 2;
    let line = |x: u16, width: u16, row: usize| {
        let row = row.checked_sub(skip).filter(|row| *row < body.height.into())?;
        Some(Rect::new(x, body.y + row as u16, width, 1))
    };
    for (depth, round) in (from..=last).take(count.into()).enumerate() {
        let x = body.x + depth as u16 * width;
        let title = if round == last { lang.champion() } else { lang.round_name(bracket, round) };
        canvas.line(Rect { x, width, ..heading }, 0, &title, theme.faint(), Align::Left);
        let places = bracket.rounds.get(round).map_or(1, |pairings| 2 * pairings.len());
        for place in 0..places {
            let came_from = round.checked_sub(1).map(|before| bracket.rounds[before][place].state);
            let pairing = bracket.rounds.get(round).map(|pairings| &pairings[place / 2]);
            let seed = came_from.map_or_else(|| pairing?.players[1 - place % 2], PairingState::winner);
            let out =
                pairing.is_some_and(|pairing| pairing.state.is_settled() && pairing.state.winner() != seed);
            let (label, style) = match seed {
                Some(seed) if pairing.is_none() => (name(lang, bracket, seed), theme.strong(theme.good)),
                Some(seed) => {
                    let live = pairing.is_some_and(|pairing| is_being_played(cx.view(), bracket, pairing));
                    (
                        format!("{}{}", name(lang, bracket, seed), if live { " ►" } else { "" }),
                        style_of(cx, theme, bracket, seed, if out { theme.faint() } else { theme.plain() }),
                    )
                }
                None if came_from.is_none_or(PairingState::is_settled) => (lang.bye(), theme.faint()),
                None => ("?".to_owned(), theme.faint()),
            };
            let Some(at) = line(x, width - 3, row_of(depth, place)) else { continue };
            let label = canvas.shortened(&label, at.width);
            canvas.line(at, 0, &label, style, Align::Left);
            let used = (label.columns() as u16 + 1).min(at.width);
            if pairing.is_some() {
                canvas.put(
                    x + used,
                    at.y,
                    &"─".repeat((at.width - used).into()),
                    theme.plain().fg(theme.line),
                );
            }
        }
        for pair in 0..places / 2 {
            let top = row_of(depth, 2 * pair);
            let bottom = row_of(depth, 2 * pair + 1);
            let onward = row_of(depth + 1, pair);
            for row in top..=bottom {
                let joint = match (row == onward, row == top) {
                    (true, true) => "┬─",
                    (true, false) => "├─",
                    (false, true) => "╮",
                    (false, false) if row == bottom => "╯",
                    (false, false) => "│",
                };
                if let Some(at) = line(x + width - 3, 2, row) {
                    canvas.put(at.x, at.y, joint, theme.plain().fg(theme.line));
                }
            }
        }
    }
}
