//! Boards, lists of results, gradebooks and parties' reports, as files for people and for scripts.

mod file_names;
mod gradebook;
mod grid;
mod parties;
mod questions;
mod ranks;
mod sheet;
mod workbook;

pub(crate) use file_names::{file_name, gradebook_file_name, report_file_name};
pub(crate) use gradebook::{gradebook_csv, gradebook_of_rooms, gradebook_workbook};
pub(crate) use grid::Cell;
pub(crate) use parties::report_workbook;
pub(crate) use questions::{set_file_name, set_workbook};
pub(crate) use ranks::board_grid;
pub(crate) use sheet::{Contents, Format, Sheet};
