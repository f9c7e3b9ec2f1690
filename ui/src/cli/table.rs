//! A board or a list of results, in columns for people to read.

use parlor_node::client::Calendar;
use parlor_protocol::replica::MatchResult;

use crate::tables::{Cell, Sheet, board_grid};
use crate::text::{Columns, Lang, pad, plain};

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
            let grid = board_grid(lang, *board, rows);
            let words = |cells: &Vec<Cell>| cells.iter().map(|cell| cell.words(lang)).collect();
            lay_out(grid.headings, grid.rows.iter().map(words), |column| column != 1)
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
