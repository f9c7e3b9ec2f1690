//! The gradebook as a workbook, with a sheet for each class, and after those the sheets of their parties.

use std::path::Path;

use parlor_node::classes::{Gradebook, Grades};
use parlor_node::client::Days;
use parlor_node::{Room, archive};

use super::grid::{Cell, Grid, naming_cells};
use super::parties::{marks_grid, party_grids};
use super::sheet::csv_file;
use super::workbook::workbook;
use crate::failure::Failure;
use crate::text::Lang;

/// The .xlsx file of these rooms' classes, in their order. It reads them from a data folder, and works
/// beside a running node. A room whose class has no records there is left out.
pub(crate) fn gradebook_of_rooms(
    lang: Lang,
    folder: &Path,
    rooms: &[Room],
    days: Days,
) -> Result<Vec<u8>, Failure> {
    let mut classes = Vec::new();
    for room in rooms {
        classes.extend(Gradebook::of(&archive::read(folder, Some(room))?, days));
    }
    gradebook_workbook(lang, &classes)
}

/// The same of classes that have been read.
pub(crate) fn gradebook_workbook(lang: Lang, classes: &[Gradebook]) -> Result<Vec<u8>, Failure> {
    if classes.is_empty() {
        return Err(lang.gradebook_needs_class().into());
    }
    let lessons = classes.iter().map(|class| grid(lang, class));
    let parties = classes.iter().flat_map(|class| party_grids(lang, class));
    Ok(workbook(lang, &Vec::from_iter(lessons.chain(parties)))?)
}

/// One class's as a CSV file. That holds one table, so the columns of any parties follow those of the lessons.
pub(crate) fn gradebook_csv(lang: Lang, class: &Gradebook) -> Result<Vec<u8>, Failure> {
    let mut whole = grid(lang, class);
    if !class.parties.is_empty() {
        let parties = marks_grid(lang, class);
        let names = usize::from(parties.naming_columns);
        whole.headings.extend(parties.headings.into_iter().skip(names));
        for (row, more) in whole.rows.iter_mut().zip(parties.rows) {
            row.extend(more.into_iter().skip(names));
        }
    }
    Ok(csv_file(&whole)?)
}

fn grid(lang: Lang, class: &Gradebook) -> Grid {
    let mut headings = vec![lang.column_number(), lang.full_name()];
    for began in &class.lessons {
        let when = began.strftime(&lang.date_format()).to_string();
        headings.extend([lang.column_present(), lang.column_points()].map(|what| format!("{when} {what}")));
    }
    headings.extend([
        lang.column_points_outside(),
        lang.column_attended(),
        lang.column_games(),
        lang.column_total_points(),
        lang.column_rating(),
    ]);
    let rows = class.students.iter().map(cells).collect();
    Grid { title: class.title.clone(), part: None, headings, rows, naming_columns: 2 }
}

fn cells(student: &Grades) -> Vec<Cell> {
    let mut cells = naming_cells(student.number, &student.name);
    for lesson in &student.lessons {
        cells.extend([Cell::Count(lesson.is_present.into()), Cell::Points(lesson.earned.points)]);
    }
    let total = student.total();
    cells.extend([
        Cell::Points(student.outside.points),
        Cell::Count(student.attended() as u64),
        Cell::Count(total.games.into()),
        Cell::Points(total.points),
        Cell::Rating(student.rating),
    ]);
    cells
}
