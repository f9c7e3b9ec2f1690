//! Measures an .ods before calamine opens it. A few bytes can say "repeat this a million times",
//! and calamine writes every repeat out.

use quick_xml::events::{BytesStart, Event};

use crate::sheets::SheetError;
use crate::sheets::limits::{Budget, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_SHEETS, at_most};

#[derive(Default)]
struct Size {
    budget: Budget,
    sheets: usize,
    /// The sheet's rows so far, with the one being read.
    rows: usize,
    row_repeats: usize,
    /// The row's cells so far, with the one being read.
    columns: usize,
    cell_repeats: usize,
    /// How many filled cells the one being read stands for.
    copies: usize,
    /// The sheet's last filled column, and the cells up to its last filled row and column.
    width: usize,
    area: usize,
    /// calamine holds a row's empty cells too, all but the last run of them.
    held: usize,
}

pub(super) fn check(content: &[u8]) -> Result<(), SheetError> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut size = Size::default();
    // A table in a drawing or a comment must not restart the count of the sheet around it.
    let mut open_tables = 0;
    loop {
        let start = reader.buffer_position();
        match reader.read_event().map_err(|_| SheetError::Damaged)? {
            Event::Start(tag) if tag.name().as_ref() == "table:table" => {
                if open_tables == 0 {
                    size.start_sheet()?;
                }
                open_tables += 1;
            }
            Event::Start(tag) => size.add(&tag)?,
            Event::End(tag) if tag.name().as_ref() == "table:table" => open_tables -= 1,
            Event::End(tag) if tag.name().as_ref().ends_with("table-cell") => size.copies = 0,
            Event::Eof => return Ok(()),
            _ => {}
        }
        size.budget.spend_bytes(size.copies.saturating_mul((reader.buffer_position() - start) as usize))?;
    }
}

impl Size {
    fn start_sheet(&mut self) -> Result<(), SheetError> {
        (self.rows, self.width, self.area) = (0, 0, 0);
        self.sheets += 1;
        at_most(self.sheets, MAX_SHEETS, SheetError::TooManySheets)
    }

    fn add(&mut self, tag: &BytesStart) -> Result<(), SheetError> {
        match tag.name().as_ref() {
            "table:table-row" => {
                self.row_repeats = count(tag, "table:number-rows-repeated")?;
                self.rows = self.rows.saturating_add(self.row_repeats);
                (self.columns, self.cell_repeats) = (0, 0);
                Ok(())
            }
            "table:table-cell" | "table:covered-table-cell" => self.add_cell(tag),
            "text:s" => self.budget.spend_bytes(count(tag, "text:c")?.saturating_mul(self.copies)),
            _ => Ok(()),
        }
    }

    fn add_cell(&mut self, tag: &BytesStart) -> Result<(), SheetError> {
        self.held = self.held.saturating_add(self.cell_repeats);
        at_most(self.held, 3 * MAX_CELLS, SheetError::TooManyCells)?;
        self.cell_repeats = count(tag, "table:number-columns-repeated")?;
        self.columns = self.columns.saturating_add(self.cell_repeats);
        let mut keys = tag.attributes().flatten().map(|attribute| attribute.key);
        if !keys.any(|key| key.as_ref().contains("value") || key.as_ref() == "table:formula") {
            return Ok(());
        }
        at_most(self.rows, MAX_ROWS, SheetError::TooManyRows)?;
        at_most(self.columns, MAX_COLUMNS, SheetError::TooManyColumns)?;
        self.copies = self.row_repeats.saturating_mul(self.cell_repeats);
        self.width = self.width.max(self.columns);
        let area = self.rows * self.width;
        self.budget.spend_cells(area.saturating_sub(self.area))?;
        self.area = area;
        Ok(())
    }
}

fn count(tag: &BytesStart, name: &str) -> Result<usize, SheetError> {
    match tag.try_get_attribute(name).map_err(|_| SheetError::Damaged)? {
        Some(attribute) => {
            attribute.value.parse::<usize>().map(|count| count.max(1)).map_err(|_| SheetError::Damaged)
        }
        None => Ok(1),
    }
}
