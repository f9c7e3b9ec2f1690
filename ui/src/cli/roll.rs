//! `parlor class roll`.

use std::path::PathBuf;

use parlor_node::archive;
use parlor_node::classes::{Enrolment, RollReading, RollSheet, in_roll_order};
use parlor_node::client::Client;
use parlor_node::guests::Guests;
use parlor_protocol::Name;
use parlor_protocol::limits::MAX_SEATS;
use parlor_protocol::replica::ClassRefusal;
use serde_json::json;

use super::account::{find, unlock};
use super::{Options, say, settle};
use crate::failure::{Failure, warn};
use crate::reading::read_file;
use crate::sheets::read_roll;
use crate::text::Lang;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(requires = "organiser")]
    file: Option<PathBuf>,
    #[arg(long = "as", value_name = "ORGANISER", requires = "file")]
    organiser: Option<String>,
    #[arg(long, value_name = "NAME", requires = "file")]
    sheet: Option<String>,
    #[arg(long, default_value = "table", conflicts_with = "file")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Format {
    Table,
    Json,
}

pub(super) fn run(lang: Lang, options: &Options, arguments: Arguments) -> Result<(), Failure> {
    match arguments.file.zip(arguments.organiser) {
        Some((file, organiser)) => {
            let sheets = read_roll(&read_file(lang, &file)?).map_err(|error| lang.sheet_problem(&error))?;
            let sheet = choose(lang, sheets, arguments.sheet.as_deref())?;
            enrol(lang, options, &organiser, clear_reading(lang, sheet)?)
        }
        None => print(lang, options, arguments.format),
    }
}

fn choose(lang: Lang, mut sheets: Vec<RollSheet>, wanted: Option<&str>) -> Result<RollSheet, Failure> {
    let names = Vec::from_iter(sheets.iter().map(|sheet| sheet.name.clone()));
    sheets.retain(|sheet| wanted.is_none_or(|it| Name::fold(it.trim()) == Name::fold(sheet.name.trim())));
    let [sheet] = <[RollSheet; 1]>::try_from(sheets).map_err(|_| lang.name_the_sheet(names.join(", ")))?;
    Ok(sheet)
}

fn clear_reading(lang: Lang, sheet: RollSheet) -> Result<RollReading, Failure> {
    let headings = Vec::from_iter(sheet.readings.iter().map(|reading| reading.heading.clone()));
    let reading = sheet.readings.into_iter().next().filter(|_| sheet.is_clear);
    Ok(reading.ok_or_else(|| lang.column_is_unclear(headings.join(", ")))?)
}

fn enrol(lang: Lang, options: &Options, organiser: &str, reading: RollReading) -> Result<(), Failure> {
    let node = settle(options.local_config(lang)?)?;
    let class = node.query(|replica| replica.class().cloned())?.ok_or_else(|| lang.needs_room())?;
    let mut session = unlock(lang, &node, &find(lang, &node, organiser)?)?;
    let enrolment = Enrolment::of(&class, &reading.names, &Default::default());
    if class.organiser != session.account().player {
        return Err(lang.class_refusal(ClassRefusal::NotOrganiser).into());
    } else if class.seats.len() + enrolment.newcomers() > MAX_SEATS {
        return Err(lang.roll_is_full(MAX_SEATS).into());
    }
    for (row, problem) in reading.bad_rows {
        warn(&lang.row_left_out(row, lang.real_name_problem(problem)));
    }
    let summary = lang.list_summary(enrolment.lines.len(), enrolment.newcomers(), enrolment.renamed());
    Client::new(&node).send(session.class_command(enrolment.prepare(&Guests::open(&node)?.0)?)?);
    node.stop()?;
    say(summary)
}

fn print(lang: Lang, options: &Options, format: Format) -> Result<(), Failure> {
    let replica = archive::read(&options.data_dir(lang)?, options.room_to_read(lang)?.as_ref())?;
    let seats = in_roll_order(replica.class().ok_or_else(|| lang.needs_room())?);
    let mut roll = seats.into_iter().zip(1..).map(|(seat, number)| (number, seat.name().to_string()));
    match format {
        Format::Table => roll.try_for_each(|(number, name)| say(format!("{number:>3}  {name}"))),
        Format::Json => {
            say(json!(Vec::from_iter(roll.map(|(number, name)| json!({ "number": number, "name": name }))))
                .to_string())
        }
    }
}
