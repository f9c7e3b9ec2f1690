//! The columns of a board, and of the results behind it.

use parlor_node::client::{Board, BoardRow, Calendar};
use parlor_protocol::replica::{MatchResult, Outcome, RatedRow, RunRow};

use super::grid::{Cell, Grid};
use crate::text::Lang;

pub(crate) fn board_grid(lang: Lang, board: Board, rows: &[BoardRow]) -> Grid {
    let mut headings = vec!["#".to_owned(), lang.column_player()];
    if board == Board::Runs {
        headings.extend([
            lang.column_score(),
            lang.column_size(),
            lang.column_steps(),
            lang.column_assisted(),
        ]);
    } else if board == Board::Parties {
        headings.extend([
            lang.column_points(),
            lang.column_wins(),
            lang.column_podiums(),
            lang.column_played(),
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
    let rows = rows.iter().map(|row| board_cells(lang, row)).collect();
    Grid { title: lang.leaderboard(), part: None, headings, rows, naming_columns: 2 }
}

fn board_cells(lang: Lang, row: &BoardRow) -> Vec<Cell> {
    match row {
        BoardRow::Match(RatedRow { row, rating, .. }) => vec![
            Cell::Count(row.rank as u64),
            Cell::Text(row.name.clone()),
            Cell::Points(row.points),
            Cell::Count(row.tally.wins.into()),
            Cell::Count(row.tally.draws.into()),
            Cell::Count(row.tally.losses.into()),
            Cell::Count(row.tally.unfinished.into()),
            Cell::Rating(*rating),
        ],
        BoardRow::Run(RunRow { rank, name, run, .. }) => vec![
            Cell::Count(*rank as u64),
            Cell::Text(name.clone()),
            Cell::Count(run.score),
            Cell::Count(run.size.get().into()),
            Cell::Count(run.steps as u64),
            if run.assisted { Cell::Text(lang.yes()) } else { Cell::Empty },
        ],
        BoardRow::Party(row) => {
            let counts =
                [row.points, row.wins, row.podiums, row.played].map(|count| Cell::Count(count as u64));
            [Cell::Count(row.rank as u64), Cell::Text(row.name.clone())].into_iter().chain(counts).collect()
        }
    }
}

pub(super) fn results_grid(lang: Lang, results: &[MatchResult], calendar: &Calendar) -> Grid {
    let headings = vec![
        lang.date(),
        lang.game(),
        lang.column_first(),
        lang.column_second(),
        lang.column_first_points(),
        lang.column_second_points(),
        lang.column_steps(),
        lang.column_not_counted(),
    ];
    let rows = results.iter().map(|result| result_cells(lang, result, calendar)).collect();
    Grid { title: lang.every_match(), part: None, headings, rows, naming_columns: 0 }
}

fn result_cells(lang: Lang, result: &MatchResult, calendar: &Calendar) -> Vec<Cell> {
    let [first, second] = lang.result_names(result);
    let why_not_counted = match (result.uncounted, result.outcomes[0]) {
        (Some(why), _) => Cell::Text(lang.uncounted_mark(why)),
        (None, Outcome::Unfinished) => Cell::Text(lang.column_unfinished()),
        (None, _) => Cell::Empty,
    };
    vec![
        Cell::Time(calendar.time(result.record.at()).datetime()),
        Cell::Text(lang.game_name(result.game)),
        Cell::Text(first),
        Cell::Text(second),
        Cell::Points(result.outcomes[0].points()),
        Cell::Points(result.outcomes[1].points()),
        Cell::Count(result.steps.into()),
        why_not_counted,
    ]
}
