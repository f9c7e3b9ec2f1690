use std::io::{Cursor, Read, Write};

use rust_xlsxwriter::Workbook;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::*;
use crate::sheets::limits::{MAX_SHEETS, MAX_UNPACKED_BYTES};
use crate::sheets::read_roll;
use crate::sheets::table::Cell;

const XLS: &[u8] = include_bytes!("../fixtures/roll.xls");
const ODS: &[u8] = include_bytes!("../fixtures/roll.ods");

fn refusal(bytes: &[u8]) -> SheetError {
    read_tables(bytes).unwrap_err()
}

fn zipped(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        let is_large = bytes.as_ref().len() > MAX_FILE_BYTES;
        let method = if is_large { CompressionMethod::Deflated } else { CompressionMethod::Stored };
        zip.start_file(name.as_ref(), SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn unzipped(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let names = [
        "mimetype",
        "META-INF/manifest.xml",
        "content.xml",
        "[Content_Types].xml",
        "_rels/.rels",
        "xl/workbook.xml",
        "xl/_rels/workbook.xml.rels",
        "xl/styles.xml",
        "xl/sharedStrings.xml",
        "xl/worksheets/sheet1.xml",
    ];
    Vec::from_iter(names.into_iter().filter_map(|name| {
        let mut bytes = Vec::new();
        zip.by_name(name).ok()?.read_to_end(&mut bytes).unwrap();
        Some((name.to_owned(), bytes))
    }))
}

fn compound(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(bytes).unwrap();
    file.into_inner().into_inner()
}

fn xlsx(row: u32, column: u16) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Name").unwrap().write(row, column, "An").unwrap();
    workbook.save_to_buffer().unwrap()
}

fn ods(rows: usize, columns: usize, text: &str) -> Vec<u8> {
    let content = format!(
        "<table:table table:name='A'><table:table-row table:number-rows-repeated='{rows}'>\
        <table:table-cell table:number-columns-repeated='{columns}' office:value-type='string'>\
        <text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"
    );
    let mut parts = unzipped(ODS);
    parts[2].1 = content.into_bytes();
    zipped(&parts)
}

#[test]
fn cells_keep_their_kinds_and_rows_their_numbers() {
    for bytes in [XLS, ODS] {
        let row = &read_tables(bytes).unwrap()[0].rows[2];
        assert_eq!(row.number, 4);
        assert_eq!(row.cells[0], Cell::Number(1.0));
        assert_eq!(row.cells[2..], [Cell::Text("An".into()), Cell::Date("2011-01-03".into())]);
    }
}

#[test]
fn a_file_that_is_no_list_is_named_for_what_it_is() {
    assert_eq!(refusal(b"%PDF-1.7"), SheetError::Pdf);
    assert_eq!(refusal(b"\x89PNG\r\n"), SheetError::Image);
    assert_eq!(refusal(b"<html><table></table></html>"), SheetError::WebPage);
    assert_eq!(refusal(b"L\xea Nam"), SheetError::NotUtf8);
    assert_eq!(refusal(b"An\n\"Bao\nChi\n"), SheetError::OpenQuote { row: 2 });
    assert_eq!(refusal(&zipped(&[("word/document.xml", "")])), SheetError::Document);
    assert_eq!(refusal(&compound("EncryptedPackage", b"")), SheetError::Password);
    assert_eq!(refusal(&compound("Workbook", b"\x2f\0\x02\0\x01\0")), SheetError::Password);
    assert_eq!(refusal(&ODS[..500]), SheetError::Damaged);
}

#[test]
fn far_and_repeated_cells_are_refused() {
    assert_eq!(refusal(&vec![b'a'; MAX_FILE_BYTES + 1]), SheetError::TooBig);
    assert_eq!(refusal(&xlsx(1_048_575, 16_383)), SheetError::TooManyRows);
    assert_eq!(refusal(&xlsx(1, 16_383)), SheetError::TooManyColumns);
    assert_eq!(read_tables(&ods(3, 2, "An")).unwrap()[0].rows.len(), 3);
    assert_eq!(refusal(&ods(1_000_000, 1, "An")), SheetError::TooManyRows);
    assert_eq!(refusal(&ods(10_000, 256, "An")), SheetError::TooManyCells);
    assert_eq!(refusal(&ods(5_000, 100, "<text:s text:c='30000'/>")), SheetError::TooBigUnpacked);
    let mut workbook = Workbook::new();
    for _ in 0..=MAX_SHEETS {
        workbook.add_worksheet();
    }
    assert_eq!(refusal(&workbook.save_to_buffer().unwrap()), SheetError::TooManySheets);
}

#[test]
fn one_long_string_in_many_cells_of_an_xls_is_refused() {
    let record =
        |kind: u16, data: &[u8]| [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat();
    let strings = record(0xfc, &[&[0; 8][..], &8000_u16.to_le_bytes(), &[0], &[b'a'; 8000]].concat());
    let start = 8 + strings.len() as u32 + 4;
    let cells = record(0xfd, &[0; 10]).repeat(10_000);
    let stream = [record(0x85, &start.to_le_bytes()), strings, record(0x0a, &[]), cells].concat();
    assert_eq!(refusal(&compound("Workbook", &stream)), SheetError::TooBigUnpacked);
}

#[test]
fn a_zip_bomb_is_refused_even_if_it_lies_about_its_size() {
    let size = MAX_UNPACKED_BYTES + 1;
    let mut bomb = zipped(&[("content.xml", vec![0; size])]);
    assert_eq!(refusal(&bomb), SheetError::TooBigUnpacked);
    while let Some(at) = bomb.windows(4).position(|bytes| bytes == (size as u32).to_le_bytes()) {
        bomb[at..at + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    assert!(matches!(refusal(&bomb), SheetError::TooBigUnpacked | SheetError::Damaged));
}

#[test]
fn damaged_files_never_panic() {
    let mut seed = 23_u64;
    let mut below = move |limit: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % limit
    };
    let mut damage = |bytes: &[u8]| {
        let mut bytes = bytes.to_vec();
        for _ in 0..1 + below(4) {
            let at = below(bytes.len());
            bytes[at] = [0, 0xff, b'9', b'"', below(256) as u8][below(5)];
        }
        if below(8) == 0 {
            bytes.truncate(below(bytes.len()));
        }
        bytes
    };
    let xlsx = xlsx(1, 0);
    for round in 0..200 {
        for bytes in [XLS, ODS, &xlsx, b"No,Name,\n1,\"Roy, A\",B\n2,Sam,C\nTeacher"] {
            let _ = read_roll(&damage(bytes));
        }
        // Damage inside a part gets past the archive's checksums.
        for bytes in [ODS, &xlsx] {
            let mut parts = unzipped(bytes);
            let index = round % parts.len();
            parts[index].1 = damage(&parts[index].1);
            let _ = read_roll(&zipped(&parts));
        }
    }
}
