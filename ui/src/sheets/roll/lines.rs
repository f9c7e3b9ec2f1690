//! A table's rows as text, put right where typing a list has bent its shape.

use super::name::{after_numbering, is_serial, looks_like_name};
use super::words::{Role, name_role, role};
use crate::sheets::table::Table;

pub(super) struct Line {
    pub(super) number: usize,
    pub(super) cells: Vec<String>,
}

impl Line {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn is_numbered(&self) -> bool {
        self.filled().next().is_some_and(|first| is_serial(first) || after_numbering(first).is_some())
    }

    fn is_all_names(&self) -> bool {
        self.filled().all(looks_like_name)
    }
}

pub(super) fn lines(table: &Table) -> Vec<Line> {
    let rows = table.rows.iter();
    let mut lines = Vec::from_iter(rows.map(|row| Line { number: row.number, cells: row.texts() }));
    // Names typed one after another on a single line.
    if let [line] = lines.as_slice()
        && line.filled().count() > 2
        && line.filled().all(|cell| name_role(cell).is_none())
        && line.is_all_names()
    {
        return line
            .filled()
            .map(|name| Line { number: line.number, cells: vec![name.to_owned()] })
            .collect();
    }
    if table.has_spaced_commas && is_last_comma_first(&lines) {
        for line in lines.iter_mut().filter(|line| line.is_all_names()) {
            line.cells = vec![line.cells.join(", ")];
        }
    }
    lines
}

/// Whether the commas stand inside names, as in "Roy, Anne", and not between columns.
fn is_last_comma_first(lines: &[Line]) -> bool {
    let split = || lines.iter().filter(|line| line.cells.len() > 1);
    let has_headings = split().next().is_some_and(|line| {
        line.filled().any(|cell| name_role(cell).is_some() || role(cell) == Role::Serial)
    });
    // Two whole names on a line are two people.
    let is_one_name = |line: &&Line| {
        line.cells.len() == 2 && line.is_all_names() && (line.filled().any(|cell| !cell.contains(' ')))
    };
    !has_headings && split().filter(is_one_name).count() * 2 > split().count()
}
