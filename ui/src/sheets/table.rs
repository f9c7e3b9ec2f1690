//! Rows of cells, the same whatever kind of file they came from.

use super::SheetError;
use super::limits::{Budget, MAX_COLUMNS, MAX_ROWS, at_most};

/// In a text file every cell is text, since only its reader knows what `1.234` means.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Empty,
    /// Trimmed, and never empty. A formula's error is text too, such as `#N/A`.
    Text(String),
    Number(f64),
    /// A date or a time, as ISO 8601 writes it.
    Date(String),
    Boolean(bool),
}

impl Cell {
    pub(super) fn of_text(text: &str) -> Cell {
        match text.trim() {
            "" => Cell::Empty,
            text => Cell::Text(text.to_owned()),
        }
    }

    pub(crate) fn text(&self) -> String {
        match self {
            Cell::Empty => String::new(),
            Cell::Text(text) | Cell::Date(text) => text.clone(),
            Cell::Number(number) => number.to_string(),
            Cell::Boolean(value) => value.to_string(),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Row {
    /// From 1, as a spreadsheet shows it.
    pub(crate) number: usize,
    /// From column A to the last one that is filled.
    pub(crate) cells: Vec<Cell>,
}

#[derive(Debug, Default)]
pub(crate) struct Table {
    /// The sheet's name. Empty for text.
    pub(crate) name: String,
    /// In order, without the empty ones.
    pub(crate) rows: Vec<Row>,
    /// It was split at commas that each had a space after them, so they may be mere punctuation.
    pub(crate) has_spaced_commas: bool,
}

impl Table {
    /// Fills a cell, if the limits allow. Here both the row and the column count from 0.
    pub(super) fn put(
        &mut self,
        row: usize,
        column: usize,
        cell: Cell,
        budget: &mut Budget,
    ) -> Result<(), SheetError> {
        match &cell {
            Cell::Empty => return Ok(()),
            Cell::Text(text) | Cell::Date(text) => budget.spend_bytes(text.len())?,
            Cell::Number(_) | Cell::Boolean(_) => {}
        }
        let (number, width) = (row.saturating_add(1), column.saturating_add(1));
        at_most(number, MAX_ROWS, SheetError::TooManyRows)?;
        at_most(width, MAX_COLUMNS, SheetError::TooManyColumns)?;
        let place = self.rows.binary_search_by_key(&number, |row| row.number).unwrap_or_else(|place| {
            self.rows.insert(place, Row { number, cells: Vec::new() });
            place
        });
        let cells = &mut self.rows[place].cells;
        if cells.len() < width {
            budget.spend_cells(width - cells.len())?;
            cells.resize(width, Cell::Empty);
        }
        cells[column] = cell;
        Ok(())
    }
}

/// Such as `A` for 0, and `AA` for 26.
pub(crate) fn column_letter(column: usize) -> String {
    let before = if column < 26 { String::new() } else { column_letter(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
