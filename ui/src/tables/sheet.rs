//! A board or a list of results as Excel's workbook, CSV or JSON, for stdout, a file or a download.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use parlor_node::client::Calendar;
use parlor_node::client::{Board, BoardChoice, BoardRow};
use parlor_node::json::{BoardFields, ResultFields};
use parlor_node::{Error, FileError, Node};
use parlor_protocol::replica::MatchResult;
use serde_json::Value;

use super::grid::{Cell, Grid};
use super::ranks::{board_grid, results_grid};
use super::workbook::workbook;
use crate::text::Lang;

const BYTE_ORDER_MARK: &str = "\u{feff}";
const MATCH_KEYS: &[&str] =
    &["rank", "id", "name", "points", "wins", "draws", "losses", "unfinished", "rating", "provisional"];
const RUN_KEYS: &[&str] = &["rank", "id", "name", "score", "size", "steps", "assisted"];
const PARTY_KEYS: &[&str] = &["rank", "id", "name", "points", "wins", "podiums", "played"];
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
    /// For people, so its headings are in their language.
    Xlsx,
    Csv,
    /// With the byte order mark without which Excel spoils every Vietnamese name.
    CsvFile,
    Json,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Format::Xlsx => "xlsx",
            Format::Csv | Format::CsvFile => "csv",
            Format::Json => "json",
        }
    }

    pub(crate) fn media_type(self) -> &'static str {
        match self {
            Format::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            Format::Csv | Format::CsvFile => "text/csv; charset=utf-8",
            Format::Json => "application/json",
        }
    }

    /// The format that a file's name says.
    pub(crate) fn of(file: &Path) -> Option<Format> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "xlsx" => Some(Format::Xlsx),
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

/// Any table as a CSV file. Its numbers are written the same in every language.
pub(super) fn csv_file(grid: &Grid) -> io::Result<Vec<u8>> {
    let field = |cell: &Cell| match cell {
        Cell::Empty => String::new(),
        Cell::Text(text) | Cell::Prose(text, _) => as_text(text),
        Cell::Count(count) => count.to_string(),
        Cell::OutOfTen(share) => (*share as f64 / 10.0).to_string(),
        Cell::Points(points) => (f64::from(points.halves) / 2.0).to_string(),
        Cell::Rating(rating) => rating.value.to_string(),
        Cell::Time(time) => time.to_string(),
    };
    let mut csv = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    csv.write_record(grid.headings.iter().map(|heading| as_text(heading)))?;
    for row in &grid.rows {
        csv.write_record(row.iter().map(field))?;
    }
    csv.into_inner().map_err(|error| error.into_error())
}

impl Sheet {
    /// Every row, or the latest so many results. It blocks. 2048 and parties have only a board.
    pub(crate) fn read(
        node: &Node,
        choice: BoardChoice,
        contents: Contents,
        calendar: Calendar,
        at_most: usize,
    ) -> Result<Sheet, Error> {
        if contents == Contents::Results && choice.board.has_matches() {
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
            Sheet::Board(Board::Parties, _) => PARTY_KEYS,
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

    pub(crate) fn write(&self, lang: Lang, format: Format, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        match format {
            Format::Xlsx => out.write_all(&self.to_workbook(lang).map_err(io::Error::other)?)?,
            Format::Csv => self.write_csv(&mut out)?,
            Format::CsvFile => {
                write!(out, "{BYTE_ORDER_MARK}")?;
                self.write_csv(&mut out)?;
            }
            Format::Json => self.write_json(&mut out)?,
        }
        out.flush()
    }

    fn to_workbook(&self, lang: Lang) -> Result<Vec<u8>, String> {
        let grid = match self {
            Sheet::Board(board, rows) => board_grid(lang, *board, rows),
            Sheet::Results(results, calendar) => results_grid(lang, results, calendar),
        };
        workbook(lang, &[grid])
    }

    fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        write!(out, "[")?;
        for at in 0..self.len() {
            write!(out, "{}{}", if at == 0 { "" } else { "," }, self.row(at)?)?;
        }
        writeln!(out, "]")
    }

    fn write_csv(&self, out: impl Write) -> io::Result<()> {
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

    pub(crate) fn save(&self, lang: Lang, format: Format, file: &Path) -> Result<(), FileError> {
        File::create(file)
            .and_then(|out| self.write(lang, format, out))
            .map_err(|error| FileError::Io(file.to_owned(), error))
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::games::party::Kind;
    use parlor_protocol::games::twenty48::Size;
    use parlor_protocol::replica::{MatchFilter, Replica};
    use parlor_protocol::testing::{PlayedParty, key, profile, run, typed_task, win};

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
        for record in
            PlayedParty::new(&binh, Kind::Questions, 1, [1]).round(typed_task("?", "!"), []).records()
        {
            replica.merge(&record);
        }
        let board = |board| Sheet::Board(board, BoardChoice::of(board).rows_in(&replica, &calendar));
        let results = Sheet::Results(replica.ledger().results(MatchFilter::default(), 1), calendar.clone());
        for sheet in [board(Board::Matches), board(Board::Runs), board(Board::Parties), results] {
            assert_eq!(Vec::from_iter(sheet.row(0).unwrap().as_object().unwrap().keys()), sheet.keys());
        }
    }
}
