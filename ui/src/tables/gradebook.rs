//! The gradebook as a workbook, with a sheet for each class.

use std::path::Path;

use parlor_node::classes::{Gradebook, Grades};
use parlor_node::client::Days;
use parlor_node::{Room, archive};

use super::grid::{Cell, Grid};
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
    Ok(workbook(lang, &Vec::from_iter(classes.iter().map(|class| grid(lang, class))))?)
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
    Grid { title: class.title.clone(), headings, rows, naming_columns: 2 }
}

fn cells(student: &Grades) -> Vec<Cell> {
    let number = student.number.map_or(Cell::Empty, |number| Cell::Count(number as u64));
    let mut cells = vec![number, Cell::Text(student.name.clone())];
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
