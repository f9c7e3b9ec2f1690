//! Reading the spreadsheets and lists that a teacher already has.

mod delimited;
mod error;
mod file;
pub(crate) mod limits;
mod questions;
mod roll;
mod table;
mod upload;
mod words;
mod workbook;

pub(crate) use error::SheetError;
pub(crate) use questions::{QuestionReading, read_questions};
pub(crate) use roll::read_roll;
pub(crate) use table::column_letter;
pub(crate) use upload::{Upload, read_upload};
