//! A board or a list of results as CSV or JSON, for stdout, a file or a download.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use parlor_node::client::Calendar;
use parlor_node::client::{Board, BoardChoice, BoardRow};
use parlor_node::json::{BoardFields, ResultFields};
use parlor_node::{Error, FileError, Node, Room};
use parlor_protocol::replica::{MatchResult, SortBy};
use serde_json::Value;

const MATCH_KEYS: &[&str] =
    &["rank", "id", "name", "points", "wins", "draws", "losses", "unfinished", "rating", "provisional"];
const RUN_KEYS: &[&str] = &["rank", "id", "name", "score", "size", "steps", "assisted"];
const RESULT_KEYS: &[&str] = &[
    "date",
    "time",
    "game",
    "first",
    "second",
    "outcome",
    "first_points",
    "second_points",
    "counted",
    "uncounted",
    "steps",
    "forfeited",
    "first_recall",
    "second_recall",
    "first_id",
    "second_id",
    "match",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Csv,
    /// With the byte order mark without which Excel spoils every Vietnamese name.
    CsvFile,
    Json,
}

impl Format {
    /// The format that a file's name says.
    pub(crate) fn of(file: &Path) -> Option<Format> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "csv" => Some(Format::CsvFile),
            "json" => Some(Format::Json),
            _ => None,
        }
    }
}

/// What is wanted of a board's matches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contents {
    Board,
    Results,
}

pub(crate) enum Sheet {
    Board(Board, Vec<BoardRow>),
    Results(Vec<MatchResult>, Calendar),
}

/// A name for the file, such as `10A-leaderboard-caro-2026-09-05.csv`. No two boards share one.
pub(crate) fn file_name(
    room: Option<&Room>,
    choice: BoardChoice,
    contents: Contents,
    calendar: &Calendar,
) -> String {
    let place = room.map_or("parlor".to_owned(), |room| room.name().to_string());
    let what = if contents == Contents::Board { "leaderboard" } else { "results" };
    if let Some(id) = choice.tournament {
        return format!("{place}-tournament-{id:.8}-{what}.csv");
    }
    let (is_runs, (first, last)) = (choice.board == Board::Runs, calendar.ends(choice.days));
    let by_rating = !is_runs && contents == Contents::Board && choice.order == SortBy::Rating;
    let parts = [
        Some(format!("{place}-{what}")),
        (choice.board != Board::Matches).then(|| choice.board.name().to_owned()),
        choice.size.filter(|_| is_runs).map(|size| format!("{0}x{0}", size.get())),
        (is_runs && choice.unassisted).then(|| "unassisted".to_owned()),
        choice.bots.then(|| "bots".to_owned()),
        by_rating.then(|| "rating".to_owned()),
        first.map(|day| format!("from-{day}")),
        Some(last.map_or_else(|| calendar.today().to_string(), |day| format!("to-{day}"))),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("-") + ".csv"
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula. Where the list separator
/// is a semicolon, as in Vietnam, a cell can begin after one of those too.
fn as_text(cell: &str) -> String {
    let is_formula = |piece: &str| {
        piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let defused = |piece: &str| if is_formula(piece) { format!("'{piece}") } else { piece.to_owned() };
    Vec::from_iter(cell.split(';').map(defused)).join(";")
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => as_text(text),
        other => other.to_string(),
    }
}

impl Sheet {
    /// Every row, or the latest so many results. It blocks. 2048 has only a board.
    pub(crate) fn read(
        node: &Node,
        choice: BoardChoice,
        contents: Contents,
        calendar: Calendar,
        at_most: usize,
    ) -> Result<Sheet, Error> {
        if contents == Contents::Results && choice.board != Board::Runs {
            return Ok(Sheet::Results(choice.results(node, &calendar, at_most)?, calendar));
        }
        Ok(Sheet::Board(choice.board, choice.rows(node, &calendar)?))
    }

    pub(crate) fn len(&self) -> usize {
        match self {
            Sheet::Board(_, rows) => rows.len(),
            Sheet::Results(results, _) => results.len(),
        }
    }

    fn keys(&self) -> &'static [&'static str] {
        match self {
            Sheet::Board(Board::Runs, _) => RUN_KEYS,
            Sheet::Board(..) => MATCH_KEYS,
            Sheet::Results(..) => RESULT_KEYS,
        }
    }

    fn row(&self, at: usize) -> serde_json::Result<Value> {
        match self {
            Sheet::Board(_, rows) => serde_json::to_value(BoardFields::from(&rows[at])),
            Sheet::Results(results, calendar) => {
                serde_json::to_value(ResultFields::new(&results[at], calendar))
            }
        }
    }

    pub(crate) fn write(&self, format: Format, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        if format == Format::Json {
            write!(out, "[")?;
            for at in 0..self.len() {
                write!(out, "{}{}", if at == 0 { "" } else { "," }, self.row(at)?)?;
            }
            writeln!(out, "]")?;
            return out.flush();
        }
        if format == Format::CsvFile {
            write!(out, "\u{feff}")?;
        }
        // Its own conversion would hide a closed pipe, which is no failure worth a message.
        let plain = |error: csv::Error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        };
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(self.keys()).map_err(plain)?;
        for at in 0..self.len() {
            let row = self.row(at)?;
            csv.write_record(self.keys().iter().map(|key| cell(&row[*key]))).map_err(plain)?;
        }
        csv.flush()
    }

    pub(crate) fn save(&self, format: Format, file: &Path) -> Result<(), FileError> {
        File::create(file)
            .and_then(|out| self.write(format, out))
            .map_err(|error| FileError::Io(file.to_owned(), error))
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::games::twenty48::Size;
    use parlor_protocol::replica::{MatchFilter, Replica};
    use parlor_protocol::testing::{key, profile, run, win};

    use super::*;

    #[test]
    fn no_name_is_a_formula() {
        let names = ["=1+1", "+84", "-An", "@SUM(A1)", "An;=1+1", "An; \"=1", "＝1", "Jean-Luc", "Trần; Thị"];
        let shown =
            ["'=1+1", "'+84", "'-An", "'@SUM(A1)", "An;'=1+1", "An;' \"=1", "'＝1", "Jean-Luc", "Trần; Thị"];
        assert_eq!(names.map(as_text), shown);
    }

    #[test]
    fn csv_has_the_columns_of_json_in_their_order() {
        let (an, binh, calendar) = (key(1), key(2), Calendar::now(None));
        let mut replica = Replica::default();
        for record in
            [profile(&an, "An", false), win([&an, &binh], 1), run(&an, Size::CLASSIC, 9).sign(&an).unwrap()]
        {
            replica.merge(&record);
        }
        let board = |board| Sheet::Board(board, BoardChoice::of(board).rows_in(&replica, &calendar));
        let results = Sheet::Results(replica.ledger().results(MatchFilter::default(), 1), calendar.clone());
        for sheet in [board(Board::Matches), board(Board::Runs), results] {
            assert_eq!(Vec::from_iter(sheet.row(0).unwrap().as_object().unwrap().keys()), sheet.keys());
        }
    }
}
