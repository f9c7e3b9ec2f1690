//! Tells a file's kind from its first bytes, since names lie, and reads its tables.

use super::limits::{MAX_FILE_BYTES, at_most};
use super::table::Table;
use super::{SheetError, delimited, workbook};

pub(super) enum Content {
    /// A workbook's visible sheets.
    Sheets(Vec<Table>),
    Text(String),
}

/// A table for each visible sheet of a workbook, or one for text.
pub(crate) fn read_tables(bytes: &[u8]) -> Result<Vec<Table>, SheetError> {
    match read_content(bytes)? {
        Content::Sheets(tables) => Ok(tables),
        Content::Text(text) => Ok(vec![delimited::read(&text)?]),
    }
}

pub(super) fn read_content(bytes: &[u8]) -> Result<Content, SheetError> {
    at_most(bytes.len(), MAX_FILE_BYTES, SheetError::TooBig)?;
    if bytes.starts_with(b"PK\x03\x04") {
        workbook::read_zipped(bytes).map(Content::Sheets)
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        workbook::read_compound(bytes).map(Content::Sheets)
    } else if bytes.starts_with(b"%PDF-") {
        Err(SheetError::Pdf)
    } else if bytes.starts_with(b"{\\rtf") {
        Err(SheetError::Document)
    } else if is_image(bytes) {
        Err(SheetError::Image)
    } else {
        delimited::decode(bytes).map(Content::Text)
    }
}

fn is_image(bytes: &[u8]) -> bool {
    const MARKS: [(usize, &[u8]); 10] = [
        (0, b"\x89PNG"),
        (0, b"\xff\xd8\xff"),
        (0, b"GIF87a"),
        (0, b"GIF89a"),
        (0, b"II*\0"),
        (0, b"MM\0*"),
        (8, b"WEBPVP8"),
        (4, b"ftyphei"),
        (4, b"ftypmif1"),
        (4, b"ftypavif"),
    ];
    let has = |place: usize, mark: &[u8]| bytes.get(place..).is_some_and(|rest| rest.starts_with(mark));
    let is_bitmap = has(0, b"BM") && has(6, &[0; 4]);
    is_bitmap || MARKS.iter().any(|(place, mark)| has(*place, mark))
}

#[cfg(test)]
mod tests;
