//! Reads text whose cells are parted by tabs, semicolons or commas.

use super::SheetError;
use super::limits::Budget;
use super::table::{Cell, Table};

/// How much of the text is looked at to choose the separator.
const SAMPLE_BYTES: usize = 64 * 1024;

/// With every line ending in `\n`, so that the empty rows that `csv` passes over can be counted.
pub(super) fn decode(bytes: &[u8]) -> Result<String, SheetError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(SheetError::NotUtf8);
    }
    if text.trim_start().starts_with('<') && text.contains("</") {
        return Err(SheetError::WebPage);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub(super) fn read(text: &str) -> Result<Table, SheetError> {
    match text.as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, b'\n', rest @ ..] => split(rest, *separator),
        text => split(text, likeliest_separator(text)),
    }
}

fn reader(text: &[u8], separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text)
}

/// Commas also stand inside names, addresses and marks, so a rarer separator wins if it splits
/// at least half as many rows.
fn likeliest_separator(text: &[u8]) -> u8 {
    let sample = &text[..text.len().min(SAMPLE_BYTES)];
    let counts = [b'\t', b';', b'|', b','].map(|separator| {
        let records = reader(sample, separator).into_byte_records().flatten();
        (separator, records.filter(|record| record.len() > 1).count())
    });
    let most = counts.iter().map(|(_, rows)| *rows).max().unwrap_or(0);
    counts.iter().find(|(_, rows)| rows * 2 >= most).map_or(b',', |(separator, _)| *separator)
}

fn split(text: &[u8], separator: u8) -> Result<Table, SheetError> {
    let mut table = Table { has_spaced_commas: separator == b',', ..Table::default() };
    let mut budget = Budget::default();
    let mut reader = reader(text, separator);
    let mut record = csv::StringRecord::new();
    let (mut row, mut start) = (0, 0);
    while reader.read_record(&mut record).map_err(|_| SheetError::NotUtf8)? {
        let end = reader.position().byte() as usize;
        let written = text.get(start..end).unwrap_or_default();
        row += written.iter().take_while(|byte| **byte == b'\n').count();
        // A quote that is left open would swallow the rows below it.
        let quotes = written.iter().filter(|byte| **byte == b'"').count();
        if quotes % 2 == 1 && record.as_slice().trim_end().contains('\n') {
            return Err(SheetError::OpenQuote { row: row + 1 });
        }
        for (column, field) in record.iter().enumerate() {
            table.has_spaced_commas &= column == 0 || field.is_empty() || field.starts_with(' ');
            table.put(row, column, Cell::of_text(field), &mut budget)?;
        }
        (row, start) = (row + 1, end);
    }
    Ok(table)
}
