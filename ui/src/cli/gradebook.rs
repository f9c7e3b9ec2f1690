//! `parlor gradebook`.

use std::path::PathBuf;

use parlor_node::classes::Gradebook;
use parlor_node::client::Calendar;
use parlor_node::{FileError, archive};

use super::records::{read_only, write_file};
use super::{Options, say};
use crate::failure::Failure;
use crate::tables::{Format, gradebook_csv, gradebook_workbook};
use crate::text::Lang;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    #[arg(long)]
    replace: bool,
}

pub(super) fn run(lang: Lang, options: &Options, arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { output, since, until, replace } = arguments;
    let make = match Format::of(output) {
        Some(Format::Xlsx) => |lang, class: &Gradebook| gradebook_workbook(lang, std::slice::from_ref(class)),
        Some(Format::CsvFile) => gradebook_csv,
        _ => return Err(lang.not_xlsx_or_csv(output.display()).into()),
    };
    let room = options.room_to_read(lang)?.ok_or_else(|| lang.gradebook_needs_room())?;
    let replica = read_only(lang, archive::read(&options.data_dir(lang)?, Some(&room)))?;
    let calendar = Calendar::now(replica.class().map(|class| class.utc_offset));
    let [since, until] = [since, until].map(|day| day.as_deref().unwrap_or(""));
    let class = Gradebook::of(&replica, calendar.read_days(since, until)?)
        .ok_or_else(|| lang.gradebook_needs_class())?;
    let bytes = make(lang, &class)?;
    write_file(lang, output, *replace, || {
        std::fs::write(output, bytes).map_err(|error| FileError::Io(output.clone(), error).into())
    })?;
    say(lang.rows_saved(class.students.len(), output.display()))
}
