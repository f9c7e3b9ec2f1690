//! Reads .xlsx, .ods and .xls through calamine, once each is known to be small enough.

mod formats;
mod ods_size;
mod xls_size;

use std::io::{self, Cursor, Read};
use std::thread;

use calamine::{Data, Ods, OdsError, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use zip::ZipArchive;
use zip::result::ZipError;

use super::SheetError;
use super::limits::{Budget, MAX_CELLS, MAX_SHEETS, MAX_UNPACKED_BYTES, at_most};
use super::table::{Cell, Table};

type Bytes<'a> = Cursor<&'a [u8]>;
type Tables = Result<Vec<Table>, SheetError>;

/// A zip archive, which .xlsx and .ods both are.
pub(super) fn read_zipped(bytes: &[u8]) -> Tables {
    surviving_panics(|| {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        check_unpacked_size(&mut archive)?;
        let kind = part(&mut archive, "mimetype").unwrap_or_default();
        let has = |name| archive.index_for_name(name).is_some();
        if kind.starts_with(b"application/vnd.oasis.opendocument.spreadsheet") {
            read_ods(bytes, &mut archive)
        } else if has("word/document.xml") || kind.starts_with(b"application/vnd.oasis.opendocument.text") {
            Err(SheetError::Document)
        } else if has("xl/workbook.bin") || has("ppt/presentation.xml") || !has("[Content_Types].xml") {
            Err(SheetError::OtherKind)
        } else {
            read_xlsx(bytes)
        }
    })
}

/// Office's older container, which holds .xls, .doc, and any .xlsx that has a password.
pub(super) fn read_compound(bytes: &[u8]) -> Tables {
    surviving_panics(|| {
        let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
        if file.exists("EncryptedPackage") {
            return Err(SheetError::Password);
        } else if file.exists("WordDocument") {
            return Err(SheetError::Document);
        }
        let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name));
        let stream = file.open_stream(name.ok_or(SheetError::OtherKind)?).map_err(damaged)?;
        let mut records = Vec::new();
        stream.take(bytes.len() as u64 + 1).read_to_end(&mut records).map_err(damaged)?;
        at_most(records.len(), bytes.len(), SheetError::Damaged)?;
        xls_size::check(&records)?;
        let mut options = XlsOptions::default();
        options.max_cells = MAX_CELLS;
        read_ranges(Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::Password => SheetError::Password,
            XlsError::CellLimitExceeded { .. } => SheetError::TooManyCells,
            _ => SheetError::Damaged,
        })?)
    })
}

/// A parser may panic on a damaged file. It gets a thread of its own because a panic on the
/// terminal's thread gives the terminal back, even if it is caught.
fn surviving_panics(read: impl FnOnce() -> Tables + Send) -> Tables {
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, read).map_err(damaged)?.join().map_err(damaged)?
    })
}

fn damaged<E>(_: E) -> SheetError {
    SheetError::Damaged
}

/// Unpacks every part and keeps nothing, since the sizes that an archive declares can be false.
fn check_unpacked_size(archive: &mut ZipArchive<Bytes>) -> Result<(), SheetError> {
    let declared = archive.decompressed_size().unwrap_or(0);
    if declared > MAX_UNPACKED_BYTES as u128 {
        return Err(SheetError::TooBigUnpacked);
    }
    let mut budget = Budget::default();
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => SheetError::Password,
            _ => SheetError::Damaged,
        })?;
        let size = io::copy(&mut part.take(MAX_UNPACKED_BYTES as u64 + 1), &mut io::sink());
        budget.spend_bytes(size.map_err(damaged)? as usize)?;
    }
    Ok(())
}

fn part(archive: &mut ZipArchive<Bytes>, name: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    archive.by_name(name).ok()?.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

fn read_ods(bytes: &[u8], archive: &mut ZipArchive<Bytes>) -> Tables {
    let manifest = part(archive, "META-INF/manifest.xml").unwrap_or_default();
    if String::from_utf8_lossy(&manifest).contains("<manifest:encryption-data") {
        return Err(SheetError::Password);
    }
    ods_size::check(&part(archive, "content.xml").ok_or(SheetError::Damaged)?)?;
    read_ranges(Ods::new(Cursor::new(bytes)).map_err(|error| match error {
        OdsError::Password => SheetError::Password,
        _ => SheetError::Damaged,
    })?)
}

/// Goes cell by cell, since a whole range would take memory for the space between far cells.
fn read_xlsx(bytes: &[u8]) -> Tables {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut tables = visible_sheets(&workbook)?;
    let mut budget = Budget::default();
    // Empty cells count here too, as many sheets can all point at one large part.
    let mut visited = 0;
    for table in &mut tables {
        let mut cells = workbook.worksheet_cells_reader(&table.name).map_err(damaged)?;
        while let Some((found, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            visited += 1;
            at_most(visited, 4 * MAX_CELLS, SheetError::TooManyCells)?;
            let (row, column) = found.get_position();
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let code = format.filter(|it| !formats::follows_locale(it.format_id)).map(|it| &*it.format_code);
            let cell = cell(&found.get_value().clone().into(), code.unwrap_or_default());
            table.put(row as usize, column as usize, cell, &mut budget)?;
        }
    }
    Ok(tables)
}

fn read_ranges<'a>(mut workbook: impl Reader<Bytes<'a>>) -> Tables {
    let mut tables = visible_sheets(&workbook)?;
    let mut budget = Budget::default();
    for table in &mut tables {
        let range = workbook.worksheet_range(&table.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            table.put(top as usize + row, left as usize + column, cell(data, ""), &mut budget)?;
        }
    }
    Ok(tables)
}

/// An empty table for each.
fn visible_sheets<'a>(workbook: &impl Reader<Bytes<'a>>) -> Tables {
    let sheets = workbook.sheets_metadata();
    at_most(sheets.len(), MAX_SHEETS, SheetError::TooManySheets)?;
    let visible = sheets
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    Ok(visible.map(|sheet| Table { name: sheet.name.clone(), ..Table::default() }).collect())
}

/// `format` is the code of its number format, or empty.
fn cell(data: &Data, format: &str) -> Cell {
    match data {
        Data::Empty => Cell::Empty,
        Data::String(text) => Cell::of_text(text),
        Data::Int(number) => formats::number(*number as f64, format),
        Data::Float(number) => formats::number(*number, format),
        Data::Bool(value) => Cell::Boolean(*value),
        Data::DateTime(date) => Cell::Date(formats::date(date, format)),
        Data::DateTimeIso(date) => Cell::Date(date.trim_end_matches("T00:00:00").replace('T', " ")),
        Data::DurationIso(time) => Cell::Date(formats::iso_duration(time)),
        Data::Error(error) => Cell::Error(error.to_string()),
    }
}
