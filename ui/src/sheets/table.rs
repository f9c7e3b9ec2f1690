//! Rows of cells, the same whatever kind of file they came from.

use super::SheetError;
use super::limits::{Budget, MAX_COLUMNS, MAX_ROWS, at_most};

/// In a text file every cell is text, since only its reader knows what `1.234` means.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Empty,
    /// Trimmed, and never empty.
    Text(String),
    Number(f64),
    /// A number as its format shows it, such as `25%`.
    Styled(f64, String),
    /// A date or a time as its format shows it, or else as ISO 8601 does.
    Date(String),
    Boolean(bool),
    /// A formula's, such as `#N/A`.
    Error(String),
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
            Cell::Text(text) | Cell::Styled(_, text) | Cell::Date(text) | Cell::Error(text) => text.clone(),
            Cell::Number(number) => plain_number(*number),
            Cell::Boolean(true) => "True".to_owned(),
            Cell::Boolean(false) => "False".to_owned(),
        }
    }
}

/// To the 15 digits that a spreadsheet keeps, so that 0.1 + 0.2 is 0.3.
pub(super) fn plain_number(number: f64) -> String {
    let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    if rounded == 0.0 {
        "0".to_owned()
    } else if (1e-9..1e16).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        format!("{rounded:E}")
    }
}

#[derive(Debug)]
pub(crate) struct Row {
    /// From 1, as a spreadsheet shows it.
    pub(crate) number: usize,
    /// From column A to the last one that is filled.
    pub(crate) cells: Vec<Cell>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &Cell {
        self.cells.get(column).unwrap_or(&Cell::Empty)
    }

    pub(super) fn texts(&self) -> Vec<String> {
        self.cells.iter().map(Cell::text).collect()
    }

    /// The columns that hold something.
    pub(super) fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|column| self.cells[*column] != Cell::Empty)
    }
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
            Cell::Text(text) | Cell::Styled(_, text) | Cell::Date(text) => budget.spend_bytes(text.len())?,
            Cell::Number(_) | Cell::Boolean(_) | Cell::Error(_) => {}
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
