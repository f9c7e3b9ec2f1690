//! Reading the spreadsheets and lists that a teacher already has.

mod delimited;
mod error;
mod file;
pub(crate) mod limits;
mod roll;
mod table;
mod workbook;

pub(crate) use error::SheetError;
pub(crate) use roll::read_roll;
