//! Finds a teacher's questions in a workbook or a text.

mod aiken;
mod cells;
mod headings;
mod layout;
mod right;
mod rows;
#[cfg(test)]
mod tests;

use parlor_node::app::question_sets::Import;
use parlor_node::questions::{BadRow, Entry, Set, set_name};
use parlor_protocol::games::party::Question;
use parlor_protocol::limits::MAX_PARTY_ROUNDS;

use self::aiken::Line;
use self::layout::Layout;
use super::file::{Content, read_content};
use super::limits::{MAX_ROWS, at_most};
use super::table::Table;
use super::{SheetError, delimited};

#[derive(Debug)]
pub(crate) struct QuestionReading {
    /// One for each sheet that holds questions, under its name. There is at least one, and none is empty.
    pub(crate) sets: Vec<Set>,
    /// The names of the other sheets that hold anything.
    pub(crate) skipped: Vec<String>,
    /// Whether the file says that it holds questions, by its headings or as Aiken text.
    pub(crate) is_clear: bool,
}

impl QuestionReading {
    /// Those that can be asked, of every sheet.
    pub(crate) fn questions(&self) -> Vec<Question> {
        self.sets.iter().flat_map(Set::questions).cloned().collect()
    }

    /// Names the sets after their file, and if there are several, after their sheets too.
    pub(crate) fn import(mut self, file: &str) -> Import {
        let is_alone = self.sets.len() == 1;
        for set in &mut self.sets {
            // A name that is too long loses its end, which mustn't be the part that tells it from the others.
            set.name = if is_alone { file.to_owned() } else { format!("{} – {file}", set.name) };
        }
        Import { sets: self.sets, skipped: self.skipped }
    }

    /// Each with its sheet's name, which is empty if only one sheet was read.
    pub(crate) fn bad_rows(&self) -> impl Iterator<Item = (&str, &BadRow)> {
        self.sets.iter().flat_map(|set| {
            let sheet = if self.sets.len() > 1 { set.name.as_str() } else { "" };
            set.bad_rows().map(move |row| (sheet, row))
        })
    }
}

/// What one sheet holds.
struct Found {
    entries: Vec<Entry>,
    evidence: Evidence,
}

/// Why it is taken for questions, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    Shape,
    /// Such as "Word" and "Meaning".
    PairOfHeadings,
    SaysSo,
}

pub(crate) fn read_questions(bytes: &[u8]) -> Result<QuestionReading, SheetError> {
    let sheets = match read_content(bytes)? {
        Content::Text(text) => vec![(String::new(), read_text(&text))],
        Content::Sheets(tables) => {
            let filled = tables.iter().filter(|table| !table.rows.is_empty());
            filled.map(|table| (set_name(&table.name), read_sheet(table))).collect()
        }
    };
    let best = sheets.iter().filter_map(|(_, found)| Some(found.as_ref().ok()?.evidence)).max();
    let Some(best) = best else {
        return Err(sheets.into_iter().find_map(|(_, found)| found.err()).unwrap_or(SheetError::NoQuestions));
    };
    let mut reading =
        QuestionReading { sets: Vec::new(), skipped: Vec::new(), is_clear: best == Evidence::SaysSo };
    for (name, found) in sheets {
        // Beside a sheet with headings, one with none may just as well be notes.
        match found.ok().filter(|found| found.evidence > Evidence::Shape || best == Evidence::Shape) {
            Some(Found { entries, .. }) => {
                let too_many = SheetError::TooManyQuestions { is_clear: reading.is_clear };
                at_most(entries.len(), MAX_PARTY_ROUNDS, too_many)?;
                reading.sets.push(Set { name, entries });
            }
            None => reading.skipped.push(name),
        }
    }
    Ok(reading)
}

fn read_text(text: &str) -> Result<Found, SheetError> {
    let lines = text.lines().zip(1..).map(|(text, number)| Line { number, text: text.trim().to_owned() });
    let lines = Vec::from_iter(lines.filter(|line| !line.text.is_empty()).take(MAX_ROWS + 1));
    at_most(lines.len(), MAX_ROWS, SheetError::TooManyRows)?;
    // Aiken's commas and quotes are only punctuation, so it may well be no table at all.
    read_either(&lines, delimited::read(text).as_ref(), true)
}

fn read_sheet(table: &Table) -> Result<Found, SheetError> {
    let mut lines = Vec::new();
    for row in &table.rows {
        let text = row.texts().join("\t");
        let filled = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let room = MAX_ROWS - lines.len();
        lines.extend(filled.take(room).map(|text| Line { number: row.number, text: text.to_owned() }));
    }
    read_either(&lines, Ok(table), false)
}

fn read_either(
    lines: &[Line],
    table: Result<&Table, &SheetError>,
    is_text: bool,
) -> Result<Found, SheetError> {
    let found = |entries: Vec<Entry>, evidence| {
        if entries.is_empty() { Err(SheetError::NoQuestions) } else { Ok(Found { entries, evidence }) }
    };
    let headed = table.ok().and_then(Layout::by_headings);
    if headed.is_none() && aiken::is_aiken(lines) {
        return found(aiken::read(lines), Evidence::SaysSo);
    }
    let table = table.map_err(SheetError::clone)?;
    let (layout, evidence) = match headed {
        Some(layout) => (layout, Evidence::SaysSo),
        None => {
            let layout = Layout::by_shape(table)?;
            let evidence = if layout.headings.is_some() { Evidence::PairOfHeadings } else { Evidence::Shape };
            (layout, evidence)
        }
    };
    found(rows::read(table, &layout, is_text), evidence)
}
