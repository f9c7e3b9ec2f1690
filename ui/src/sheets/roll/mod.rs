//! Finds the students' names in a class list.

mod columns;
mod header;
mod lines;
mod name;
mod students;
#[cfg(test)]
mod tests;
mod words;

use parlor_node::classes::{RollReading, RollSheet};
use parlor_protocol::limits::MAX_SEATS;
use parlor_protocol::steers_text;

use self::columns::{Columns, NameColumns};
use self::header::Header;
use self::lines::Line;
use self::words::Role;
use super::SheetError;
use super::file::read_tables;
use super::table::{Table, column_letter};

/// The most columns that she is asked to choose from.
const MAX_CANDIDATES: usize = 8;
/// Headings and sheets' names are cut to this many characters.
const MAX_LABEL_CHARS: usize = 64;

/// The sheets that hold names, of which there is at least one.
pub(crate) fn read_roll(bytes: &[u8]) -> Result<Vec<RollSheet>, SheetError> {
    let tables = read_tables(bytes)?;
    let mut sheets = Vec::new();
    for table in &tables {
        sheets.extend(read_sheet(table, tables.len() == 1)?);
    }
    if sheets.is_empty() { Err(SheetError::NoNames) } else { Ok(sheets) }
}

/// Whether a row heads a column of names, and one of something else that class lists have.
pub(super) fn heads_a_roll(cells: &[String]) -> bool {
    let roles = Vec::from_iter(cells.iter().map(|cell| words::role(cell)));
    let has = |role| roles.contains(&role);
    let is_split_name = has(Role::FamilyName) && has(Role::GivenName);
    is_split_name || (roles.iter().any(|role| role.is_name()) && (has(Role::Serial) || has(Role::Other)))
}

fn read_sheet(table: &Table, is_only_sheet: bool) -> Result<Option<RollSheet>, SheetError> {
    let lines = lines::lines(table);
    let header = Header::find(&lines);
    let body = &lines[header.lines..];
    let mut candidates = Columns::new(&header, body).candidates();
    candidates.truncate(MAX_CANDIDATES);
    let mut choices = Vec::from_iter(candidates.chunks(1));
    // A long list is often printed as two halves side by side, each with its own numbers.
    let follows_serial = |columns: &NameColumns| {
        columns.iter().any(|column| *column > 0 && header.role(column - 1) == Role::Serial)
    };
    if candidates.len() > 1 && candidates.iter().all(follows_serial) {
        choices.insert(0, &candidates);
    }
    let name = label(&table.name);
    let mut readings: Vec<RollReading> = Vec::new();
    for choice in choices {
        let reading = reading(&header, body, choice);
        if reading.names.len() > MAX_SEATS {
            return Err(SheetError::TooManyNames { sheet: name });
        }
        if !reading.names.is_empty() && readings.iter().all(|earlier| earlier.names != reading.names) {
            readings.push(reading);
        }
    }
    let is_half_a_name = candidates.iter().flatten().all(|column| header.role(*column) == Role::FamilyName);
    // Among other sheets, one with no headings may just as well be notes.
    let is_clear = readings.len() == 1
        && !is_half_a_name
        && (header.has_names() || (header.lines == 0 && is_only_sheet));
    Ok((!readings.is_empty()).then_some(RollSheet { name, readings, is_clear }))
}

/// Reads one list, or several that stand side by side.
fn reading(header: &Header, body: &[Line], lists: &[NameColumns]) -> RollReading {
    let headings = lists.iter().flatten().map(|column| match header.heading(*column) {
        "" => column_letter(*column),
        heading => label(heading),
    });
    let heading = Vec::from_iter(headings).join(" + ");
    let mut reading = RollReading { heading, names: Vec::new(), bad_rows: Vec::new() };
    for (index, columns) in lists.iter().enumerate() {
        // The later halves end before the first does.
        let last = body.iter().rposition(|line| index == 0 || !line.cell(columns[0]).is_empty());
        for (row, name) in
            students::students(&body[..last.map_or(0, |last| last + 1)], columns, header.lines > 0)
        {
            match name {
                Ok(name) => reading.names.push(name),
                Err(error) => reading.bad_rows.push((row, error)),
            }
        }
    }
    reading
}

/// Text from the file, made fit to show on one line.
fn label(text: &str) -> String {
    text.chars().take(MAX_LABEL_CHARS).map(|c| if steers_text(c) { ' ' } else { c }).collect()
}
