//! A board or a list of results, in columns for people to read.

use parlor_node::client::Calendar;
use parlor_node::client::{Board, BoardRow};
use parlor_protocol::replica::{MatchResult, RatedRow, RunRow};

use crate::sheet::Sheet;
use crate::text::{Columns, Lang, pad, plain};

fn board_cells(lang: Lang, row: &BoardRow) -> Vec<String> {
    match row {
        BoardRow::Match(RatedRow { row, rating, .. }) => {
            let tally = row.tally;
            let mut cells = vec![row.rank.to_string(), row.name.clone(), lang.points(row.points)];
            cells.extend(
                [tally.wins, tally.draws, tally.losses, tally.unfinished].map(|count| count.to_string()),
            );
            cells.push(rating.to_string());
            cells
        }
        BoardRow::Run(RunRow { rank, name, run, .. }) => vec![
            rank.to_string(),
            name.clone(),
            run.score.to_string(),
            run.size.get().to_string(),
            run.steps.to_string(),
            if run.assisted { lang.yes() } else { String::new() },
        ],
    }
}

fn board_headings(lang: Lang, board: Board) -> Vec<String> {
    let mut headings = vec!["#".to_owned(), lang.column_player()];
    if board == Board::Runs {
        headings.extend([
            lang.column_score(),
            lang.column_size(),
            lang.column_steps(),
            lang.column_assisted(),
        ]);
    } else {
        headings.extend([
            lang.column_points(),
            lang.column_wins(),
            lang.column_draws(),
            lang.column_losses(),
        ]);
        headings.extend([lang.column_unfinished(), lang.column_rating()]);
    }
    headings
}

fn result_cells(lang: Lang, result: &MatchResult, calendar: &Calendar) -> Vec<String> {
    let [first, second] = lang.result_names(result);
    vec![
        calendar.time(result.record.at()).strftime("%F %R").to_string(),
        result.game.name().to_owned(),
        first,
        second,
        lang.result_score(result),
        result.uncounted.map(|why| lang.uncounted_mark(why)).unwrap_or_default(),
    ]
}

/// Its lines, each with its end.
pub(super) fn of(lang: Lang, sheet: &Sheet) -> String {
    match sheet {
        Sheet::Board(board, rows) => {
            lay_out(board_headings(lang, *board), rows.iter().map(|it| board_cells(lang, it)), |column| {
                column != 1
            })
        }
        Sheet::Results(results, calendar) => {
            let headings = vec![
                lang.date(),
                lang.game(),
                lang.column_first(),
                lang.column_second(),
                lang.column_result(),
            ];
            lay_out(headings, results.iter().map(|result| result_cells(lang, result, calendar)), |_| false)
        }
    }
}

fn lay_out(
    headings: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
    is_number: fn(usize) -> bool,
) -> String {
    let rows = Vec::from_iter([headings].into_iter().chain(rows));
    let width =
        |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.columns())).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width));
    let mut lines = String::new();
    for row in &rows {
        let cells =
            row.iter().enumerate().map(|(column, cell)| pad(&plain(cell), widths[column], is_number(column)));
        lines += Vec::from_iter(cells).join("  ").trim_end();
        lines.push('\n');
    }
    lines
}
