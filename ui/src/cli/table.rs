//! A board or a list of results, in columns for people to read.

use parlor_node::calendar::Calendar;
use parlor_node::client::{Board, BoardRow};
use parlor_protocol::replica::{MatchResult, RatedRow, RunRow};

use crate::sheet::Sheet;
use crate::text::{self, Columns, pad, plain};

fn board_cells(row: &BoardRow) -> Vec<String> {
    match row {
        BoardRow::Match(RatedRow { row, rating, .. }) => {
            let tally = row.tally;
            let mut cells = vec![row.rank.to_string(), row.name.clone(), text::points(row.points)];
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
            if run.assisted { text::yes() } else { String::new() },
        ],
    }
}

fn board_headings(board: Board) -> Vec<String> {
    let mut headings = vec!["#".to_owned(), text::column_player()];
    if board == Board::Runs {
        headings.extend([
            text::column_score(),
            text::column_size(),
            text::column_steps(),
            text::column_assisted(),
        ]);
    } else {
        headings.extend([
            text::column_points(),
            text::column_wins(),
            text::column_draws(),
            text::column_losses(),
        ]);
        headings.extend([text::column_unfinished(), text::column_rating()]);
    }
    headings
}

fn result_cells(result: &MatchResult, calendar: &Calendar) -> Vec<String> {
    let [first, second] = text::result_names(result);
    vec![
        calendar.time(result.record.at()).strftime("%F %R").to_string(),
        result.game.name().to_owned(),
        first,
        second,
        text::result_score(result),
        result.uncounted.map(text::uncounted_mark).unwrap_or_default(),
    ]
}

/// Its lines, each with its end.
pub(super) fn of(sheet: &Sheet) -> String {
    match sheet {
        Sheet::Board(board, rows) => {
            lay_out(board_headings(*board), rows.iter().map(board_cells), |column| column != 1)
        }
        Sheet::Results(results, calendar) => {
            let headings = vec![
                text::date(),
                text::game(),
                text::column_first(),
                text::column_second(),
                text::column_result(),
            ];
            lay_out(headings, results.iter().map(|result| result_cells(result, calendar)), |_| false)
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
