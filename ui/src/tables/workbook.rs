//! Tables as an .xlsx file. A number in one is a number in every locale, and a text is never a formula.

use jiff::tz::Offset;
use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};

use super::grid::{Cell, Grid, Tone};
use crate::text::{Columns, Lang};

/// Excel's limit, in UTF-16 units.
const LONGEST_SHEET_NAME: usize = 31;
/// Widths are in digits.
const WIDEST_COLUMN: usize = 48;
const WIDEST_PROSE: usize = 26;
const PADDING: usize = 2;
/// As much as a page can take at about two thirds of the size. A wider table goes on to more pages.
const UPRIGHT_PAGE_WIDTH: usize = 130;
const SIDEWAYS_PAGE_WIDTH: usize = 200;
/// In points.
const LINE_HEIGHT: f64 = 15.0;
const A4: u8 = 9;
/// Excel takes no more on one sheet.
const MOST_PAGE_BREAKS: usize = 1_023;
const HEADING_GROUND: u32 = 0xE8E6FA;
const DAY: u32 = 24 * 60 * 60;

/// A file with a sheet for each table, or the words for why there can't be one.
pub(super) fn workbook(lang: Lang, grids: &[Grid]) -> Result<Vec<u8>, String> {
    write_workbook(lang, grids).map_err(|error| match error {
        XlsxError::RowColumnLimitError => lang.too_much_for_excel(),
        other => lang.workbook_failed(other),
    })
}

fn write_workbook(lang: Lang, grids: &[Grid]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // With no time of day, a table that is saved twice comes out the same, so no copy is kept of it.
    let today = ExcelDateTime::from_timestamp((parlor_node::wall_clock() / DAY * DAY).into())?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&today));
    let styles = Styles::new(lang);
    let names = sheet_names(grids);
    for (grid, name) in grids.iter().zip(names) {
        let sheet = workbook.add_worksheet().set_name(name)?;
        let widths = column_widths(lang, grid);
        fill(sheet, grid, &styles)?;
        lay_out(sheet, grid, &widths)?;
        set_up_printing(sheet, grid, widths.iter().sum())?;
    }
    workbook.save_to_buffer()
}

struct Styles {
    heading: Format,
    number: Format,
    /// A rating that rests on few results.
    provisional: Format,
    text: Format,
    time: Format,
    mark: Format,
    /// Text that wraps.
    prose: Format,
}

impl Styles {
    fn new(lang: Lang) -> Styles {
        let ruled = Format::new().set_border(FormatBorder::Thin).set_border_color(0xA6A6A6);
        let centred = ruled.clone().set_align(FormatAlign::Center);
        let heading = centred.clone().set_align(FormatAlign::VerticalCenter).set_text_wrap();
        Styles {
            heading: heading.set_bold().set_background_color(HEADING_GROUND),
            mark: centred.clone().set_num_format("0.0"),
            prose: ruled.clone().set_num_format("@").set_text_wrap(),
            provisional: centred.clone().set_italic(),
            // So that `007` is still text after it has been edited.
            text: ruled.set_num_format("@"),
            time: centred.clone().set_num_format(lang.excel_date_format()),
            number: centred,
        }
    }

    fn prose(&self, tone: Tone) -> Format {
        let prose = self.prose.clone();
        match tone {
            Tone::Plain => prose,
            Tone::Heading => {
                prose.set_bold().set_background_color(HEADING_GROUND).set_align(FormatAlign::Top)
            }
            Tone::Right => prose.set_background_color(0xDDF2E1),
            Tone::Wrong => prose.set_background_color(0xFBE0DD),
            Tone::Faint => prose.set_italic().set_font_color(0x6B6B6B),
        }
    }
}

fn fill(sheet: &mut Worksheet, grid: &Grid, styles: &Styles) -> Result<(), XlsxError> {
    for (heading, column) in grid.headings.iter().zip(0..) {
        sheet.write_string_with_format(0, column, heading, &styles.heading)?;
    }
    for (cells, row) in grid.rows.iter().zip(1..) {
        for (cell, column) in cells.iter().zip(0..) {
            write_cell(sheet, (row, column), cell, styles)?;
        }
    }
    Ok(())
}

fn write_cell<'a>(
    sheet: &'a mut Worksheet,
    (row, column): (u32, u16),
    cell: &Cell,
    styles: &Styles,
) -> Result<&'a mut Worksheet, XlsxError> {
    match cell {
        Cell::Empty => sheet.write_blank(row, column, &styles.number),
        Cell::Text(text) => sheet.write_string_with_format(row, column, text, &styles.text),
        Cell::Prose(text, tone) => sheet.write_string_with_format(row, column, text, &styles.prose(*tone)),
        Cell::OutOfTen(share) => {
            sheet.write_number_with_format(row, column, *share as f64 / 10.0, &styles.mark)
        }
        Cell::Count(count) => sheet.write_number_with_format(row, column, *count as f64, &styles.number),
        Cell::Points(points) => {
            sheet.write_number_with_format(row, column, f64::from(points.halves) / 2.0, &styles.number)
        }
        Cell::Rating(rating) => {
            let style = if rating.provisional { &styles.provisional } else { &styles.number };
            sheet.write_number_with_format(row, column, rating.value, style)
        }
        Cell::Time(time) => {
            // Excel's times have no zone, so the class's own goes in as though it were UTC.
            let second = Offset::UTC.to_timestamp(*time).unwrap_or_default().as_second();
            sheet.write_datetime_with_format(
                row,
                column,
                ExcelDateTime::from_timestamp(second)?,
                &styles.time,
            )
        }
    }
}

/// Each column fits its cells and the longest word of its heading, which wraps.
fn column_widths(lang: Lang, grid: &Grid) -> Vec<usize> {
    let width = |(column, heading): (usize, &String)| {
        let words = heading.split(' ').map(str::columns);
        let cells = grid.rows.iter().filter_map(|cells| cells.get(column)).map(|cell| {
            let widest = if matches!(cell, Cell::Prose(..)) { WIDEST_PROSE } else { WIDEST_COLUMN };
            cell.words(lang).columns().min(widest)
        });
        words.chain(cells).max().unwrap_or(0).min(WIDEST_COLUMN) + PADDING
    };
    grid.headings.iter().enumerate().map(width).collect()
}

fn lay_out(sheet: &mut Worksheet, grid: &Grid, widths: &[usize]) -> Result<(), XlsxError> {
    let mut heading_lines = 1;
    for ((heading, width), column) in grid.headings.iter().zip(widths).zip(0..) {
        sheet.set_column_width(column, *width as f64)?;
        heading_lines = heading_lines.max(textwrap::wrap(heading, width - PADDING).len());
    }
    sheet.set_row_height(0, LINE_HEIGHT * heading_lines as f64 + 4.0)?;
    sheet.set_freeze_panes(1, grid.naming_columns)?;
    Ok(())
}

fn set_up_printing(sheet: &mut Worksheet, grid: &Grid, width: usize) -> Result<(), XlsxError> {
    if width > UPRIGHT_PAGE_WIDTH {
        sheet.set_landscape();
    }
    sheet.set_paper_size(A4).set_margins(0.4, 0.4, 0.7, 0.6, 0.3, 0.3);
    sheet.set_print_fit_to_pages(width.div_ceil(SIDEWAYS_PAGE_WIDTH) as u16, 0);
    // The codes are for the sheet's name, the page's number and the number of pages.
    sheet.set_header("&C&B&A").set_footer("&C&P/&N");
    sheet.set_repeat_rows(0, 0)?;
    let is_heading = |cells: &[Cell]| matches!(cells.first(), Some(Cell::Prose(_, Tone::Heading)));
    let later_headings = grid.rows.iter().zip(1..).skip(1).filter(|(cells, _)| is_heading(cells));
    sheet.set_page_breaks(&Vec::from_iter(later_headings.map(|(_, row)| row).take(MOST_PAGE_BREAKS)))?;
    if let Some(last) = grid.naming_columns.checked_sub(1) {
        sheet.set_repeat_columns(0, last)?;
    }
    Ok(())
}

/// A name that Excel takes for each table. No two are the same, in any case.
fn sheet_names(grids: &[Grid]) -> Vec<String> {
    // Excel keeps this one for itself.
    let mut taken = vec!["history".to_owned()];
    let mut names = Vec::new();
    for Grid { title, part, .. } in grids {
        let part = part.as_ref().map(|part| format!(" {part}")).unwrap_or_default();
        let mut name = sheet_name(title, &part);
        for copy in 2.. {
            if !taken.contains(&name.to_lowercase()) {
                break;
            }
            name = sheet_name(title, &format!("{part} ({copy})"));
        }
        taken.push(name.to_lowercase());
        names.push(name);
    }
    names
}

fn sheet_name(title: &str, ending: &str) -> String {
    let allowed = |character| match character {
        '/' | '\\' | ':' | '*' | '?' => '-',
        '[' => '(',
        ']' => ')',
        '\'' => '’',
        other => other,
    };
    let mut name = String::from_iter(title.chars().map(allowed));
    while name.encode_utf16().chain(ending.encode_utf16()).count() > LONGEST_SHEET_NAME {
        name.pop();
    }
    name + ending
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use calamine::{Reader, Xlsx};

    use super::*;

    fn titled(title: &str) -> Grid {
        Grid {
            title: title.to_owned(),
            part: None,
            headings: vec!["#".to_owned()],
            rows: Vec::new(),
            naming_columns: 1,
        }
    }

    #[test]
    fn every_title_gives_a_sheet_name_that_is_valid_and_its_own() {
        let (long, wide) = ("Lớp chuyên Toán Tin khóa 2026 buổi sáng", "𠮷".repeat(16));
        let titles = ["10/3", "10-3", "10a", "10A", "'[Toán]?'", "History", long, long, &wide];
        let file = workbook(Lang::Vi, &titles.map(titled)).unwrap();
        let expected = [
            "10-3",
            "10-3 (2)",
            "10a",
            "10A (2)",
            "’(Toán)-’",
            "History (2)",
            "Lớp chuyên Toán Tin khóa 2026 b",
            "Lớp chuyên Toán Tin khóa 20 (2)",
            &"𠮷".repeat(15),
        ];
        assert_eq!(Xlsx::new(Cursor::new(file)).unwrap().sheet_names(), expected);
    }

    #[test]
    fn a_long_title_gives_way_to_the_name_of_its_part() {
        let part = || Grid {
            part: Some("Bài làm".into()),
            ..titled("Lớp chuyên Toán Tin khóa 2026 buổi sáng")
        };
        assert_eq!(
            sheet_names(&[part(), part()]),
            ["Lớp chuyên Toán Tin khó Bài làm", "Lớp chuyên Toán Tin Bài làm (2)"]
        );
    }

    #[test]
    fn a_table_that_is_past_excels_limits_is_refused_in_words() {
        let grid = Grid { headings: vec!["#".to_owned(); 16_385], ..titled("10A") };
        assert_eq!(workbook(Lang::Vi, &[grid]), Err(Lang::Vi.too_much_for_excel()));
    }
}
