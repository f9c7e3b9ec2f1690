//! How much a file may hold. A whole school's list fits several times over.

use super::SheetError;

pub(crate) const MEGABYTE: usize = 1024 * 1024;
/// The file as it is on disk.
pub(crate) const MAX_FILE_BYTES: usize = 10 * MEGABYTE;
/// The parts of a zipped workbook, and also the text of all cells once repeats are written out.
pub(crate) const MAX_UNPACKED_BYTES: usize = 50 * MEGABYTE;
/// Hidden sheets count too.
pub(crate) const MAX_SHEETS: usize = 100;
/// The last row that may hold something.
pub(crate) const MAX_ROWS: usize = 10_000;
/// The last column that may hold something.
pub(crate) const MAX_COLUMNS: usize = 256;
/// In the whole file, with the empty cells that lie before filled ones.
pub(crate) const MAX_CELLS: usize = 1_000_000;

/// What a file has used of the limits that its sheets share.
#[derive(Default)]
pub(super) struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub(super) fn spend_cells(&mut self, cells: usize) -> Result<(), SheetError> {
        self.cells = self.cells.saturating_add(cells);
        at_most(self.cells, MAX_CELLS, SheetError::TooManyCells)
    }

    pub(super) fn spend_bytes(&mut self, bytes: usize) -> Result<(), SheetError> {
        self.bytes = self.bytes.saturating_add(bytes);
        at_most(self.bytes, MAX_UNPACKED_BYTES, SheetError::TooBigUnpacked)
    }
}

pub(super) fn at_most(amount: usize, limit: usize, error: SheetError) -> Result<(), SheetError> {
    if amount <= limit { Ok(()) } else { Err(error) }
}
