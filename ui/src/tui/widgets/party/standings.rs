//! Who is ahead in a party: during a race, after a round and at the end.

use std::cmp::Ordering;

use parlor_node::client::PartyScene;
use parlor_protocol::replica::{PartyRow, PartyTable, TeamRow};
use ratatui::layout::{Margin, Rect};

use crate::text::Lang;
use crate::tui::draw::{Align, Canvas, Focus, rows};
use crate::tui::widgets::big_screen::{self, Step};
use crate::tui::widgets::list::{Column, cells};
use crate::tui::widgets::question::in_the_middle;

const COLUMNS: [Column; 4] = [(1, Align::Right), (1, Align::Left), (0, Align::Left), (4, Align::Right)];

struct Standing {
    rank: usize,
    /// Greater if they have climbed.
    movement: Ordering,
    name: String,
    points: u64,
    is_own: bool,
}

/// The player's place and points, once a round has counted.
pub(super) fn own_line(lang: Lang, shown: &PartyScene) -> Option<String> {
    let table = shown.party.table().filter(|table| !table.rounds.is_empty())?;
    Some(lang.party_standing(shown.own?, table.rows.len()))
}

fn label(lang: Lang, row: &PartyRow) -> String {
    lang.tagged(Some(&row.name), row.bot)
}

/// Each with a bar under it, if there is room.
fn ranking(canvas: &mut Canvas, area: Rect, standings: &[Standing]) {
    let theme = canvas.theme;
    let most = standings.iter().map(|it| it.points).max().unwrap_or(0).max(1);
    let pitch = (area.height / standings.len().max(1) as u16).clamp(1, if area.height > 20 { 4 } else { 2 });
    for (standing, line) in standings.iter().zip(area.rows().step_by(pitch.into())) {
        let style = theme.strong(if standing.is_own { theme.accent } else { theme.text });
        let movement = match standing.movement {
            Ordering::Greater => ("↑".to_owned(), theme.strong(theme.good)),
            Ordering::Less => ("↓".to_owned(), theme.strong(theme.bad)),
            Ordering::Equal => (String::new(), style),
        };
        let values = [
            (standing.rank.to_string(), style),
            movement,
            (standing.name.clone(), style),
            (standing.points.to_string(), style),
        ];
        // The last column has no gap after it.
        cells(canvas, Rect { width: line.width + 1, ..line }, &COLUMNS, values);
        if pitch > 1 {
            let colour = if standing.rank == 1 { theme.accent } else { theme.dim };
            canvas.bar(Rect { y: line.y + 1, ..line }, standing.points as f32 / most as f32, colour);
        }
    }
}

/// The best scores of a race that is on.
pub(crate) fn racers(canvas: &mut Canvas, area: Rect, shown: &PartyScene) {
    let racing = &shown.party.state.racing;
    let standings = racing.iter().map(|(player, name, score)| Standing {
        rank: 1 + racing.iter().filter(|(.., other)| other > score).count(),
        movement: Ordering::Equal,
        name: name.clone(),
        points: (*score).into(),
        is_own: shown.own.is_some_and(|own| own.player == *player),
    });
    ranking(canvas, area, &Vec::from_iter(standings));
}

/// The top of the table, and under it any teams.
pub(super) fn leaders(canvas: &mut Canvas, area: Rect, shown: &PartyScene) {
    let (lang, Some(table)) = (canvas.lang, shown.party.table()) else { return };
    let for_teams = if table.teams.is_empty() { 0 } else { table.teams.len() as u16 + 2 };
    let (top, bottom) = rows(area, area.height.saturating_sub(for_teams));
    let inner = canvas.panel(top, &lang.top_of_party(), Focus::On);
    if shown.top().is_empty() {
        in_the_middle(canvas, inner, &lang.nobody_has_points(), canvas.theme.faint());
    }
    let player = |row: &PartyRow| Standing {
        rank: row.rank,
        movement: if table.rounds.len() > 1 { row.rank_before.cmp(&row.rank) } else { Ordering::Equal },
        name: label(lang, row),
        points: row.points,
        is_own: shown.own == Some(row),
    };
    ranking(canvas, inner, &Vec::from_iter(shown.top().iter().map(player)));
    let team = |row: &TeamRow| Standing {
        rank: row.rank,
        movement: Ordering::Equal,
        name: lang.team_name(row.team),
        points: row.points,
        is_own: shown.own.is_some_and(|own| own.team == Some(row.team)),
    };
    if !table.teams.is_empty() {
        let inner = canvas.panel(bottom, &lang.teams(), Focus::Off);
        ranking(canvas, inner, &Vec::from_iter(table.teams.iter().map(team)));
    }
}

pub(super) fn podium(canvas: &mut Canvas, area: Rect, shown: &PartyScene, table: &PartyTable) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let (top, rest) = rows(area.inner(Margin::new(1, 0)), 2);
    let line = own_line(lang, shown).unwrap_or_else(|| lang.party_podium());
    canvas.line(top, 1, &line, theme.strong(theme.text), Align::Centre);
    let (stage, foot) = rows(rest, rest.height - if table.teams.is_empty() { 2 } else { 4 });
    if shown.top().is_empty() {
        return in_the_middle(canvas, stage, &lang.nobody_has_points(), theme.faint());
    }
    let step = |row: &PartyRow| Step {
        rank: row.rank,
        name: label(lang, row),
        points: lang.points_count(row.points),
    };
    big_screen::podium(canvas, stage, &Vec::from_iter(shown.top().iter().map(step)));
    for (row, line) in shown.top().iter().skip(3).zip(0..) {
        let words = format!("{}. {} · {}", row.rank, label(lang, row), lang.points_count(row.points));
        canvas.line(foot, line, &words, theme.plain(), Align::Centre);
    }
    canvas.paragraph(
        rows(foot, 2).1,
        &teams_line(lang, &table.teams),
        theme.strong(theme.accent),
        Align::Centre,
    );
}

/// Each team's place and points.
pub(crate) fn teams_line(lang: Lang, teams: &[TeamRow]) -> String {
    let teams =
        teams.iter().map(|row| format!("{}. {} ({})", row.rank, lang.team_name(row.team), row.points));
    Vec::from_iter(teams).join(" · ")
}
