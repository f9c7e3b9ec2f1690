//! The forms of a board: its days, and saving it to a file. The gradebook and a party's report are saved likewise.

use parlor_node::app::boards::Action;
use parlor_node::classes::{Gradebook, Marksheet};
use parlor_node::client::{BoardChoice, Days};
use parlor_node::{Error, FileError};

use super::account::{MAX_PATH, path};
use super::form::{Form, acting, later};
use crate::saving;
use crate::tables::{self, Contents, Format, Sheet};
use crate::tui::context::Context;
use crate::tui::widgets::field::Field;

const DATE_FIELD: usize = 40;

pub(crate) fn dates_form(cx: &Context, days: Days) -> Form {
    let lang = cx.lang;
    let form = Form::new(lang.other_dates(), lang.show(), |form, _| {
        acting(Action::Dates { first: form.text(0).into(), last: form.text(1).into() })
    });
    let (first, last) = cx.calendar().ends(days);
    let [first, last] = [first, last]
        .map(|day| Field::new(DATE_FIELD).with(&day.map(|day| day.to_string()).unwrap_or_default()));
    form.field(lang.first_day(), first).field(lang.last_day(), last).optional().note(lang.about_dates())
}

/// Offers that name, in the home folder.
fn file_field(name: &str) -> Field {
    Field::new(MAX_PATH).with(&std::env::home_dir().unwrap_or_default().join(name).to_string_lossy())
}

pub(crate) fn save_form(cx: &Context, choice: BoardChoice) -> Form {
    let lang = cx.lang;
    let form = Form::new(lang.save_sheet(), lang.save(), move |form, cx| {
        let (contents, row) = if form.chosen(0) == 0 { (Contents::Board, 1) } else { (Contents::Results, 2) };
        let file = path(form.text(row));
        let format = Format::of(&file).ok_or_else(|| cx.lang.not_a_sheet(file.display()))?;
        let (node, calendar) = (cx.node.clone(), cx.calendar());
        let save = move || {
            let sheet = Sheet::read(&node, choice, contents, calendar, usize::MAX)?;
            let file = saving::claim_name(&file)?;
            sheet.save(lang, format, &file)?;
            Ok((sheet.len(), file))
        };
        later(save, |cx, (rows, file)| cx.warn(cx.lang.rows_saved(rows, file.display())))
    });
    let file = |contents| {
        file_field(&tables::file_name(cx.node.room(), choice, contents, Format::Xlsx, &cx.calendar()))
    };
    let options = [Some(lang.this_board()), choice.board.has_matches().then(|| lang.every_match())];
    form.choice(lang.what_to_save(), options.into_iter().flatten(), 0)
        .field(lang.file(), file(Contents::Board))
        .only_if(0, 0)
        .field(lang.file(), file(Contents::Results))
        .only_if(0, 1)
        .note(lang.about_sheets())
}

/// Has `make` give a workbook and its count of rows, or the words for why there is none, and saves that.
fn workbook_form(
    cx: &Context,
    title: String,
    name: &str,
    make: impl Fn() -> Result<Result<(Vec<u8>, usize), String>, Error> + Clone + Send + 'static,
) -> Form {
    let lang = cx.lang;
    let form = Form::new(title, lang.save(), move |form, _| {
        let (file, make) = (path(form.text(0)), make.clone());
        if Format::of(&file) != Some(Format::Xlsx) {
            return Err(lang.not_xlsx(file.display()).into());
        }
        let save = move || {
            let (bytes, rows) = match make()? {
                Ok(made) => made,
                Err(words) => return Ok(words),
            };
            let file = saving::claim_name(&file)?;
            std::fs::write(&file, bytes).map_err(|error| FileError::Io(file.clone(), error))?;
            Ok(lang.rows_saved(rows, file.display()))
        };
        later(save, |cx, outcome| cx.warn(outcome))
    });
    form.field(lang.file(), file_field(name))
}

pub(crate) fn gradebook_form(cx: &Context) -> Form {
    let (lang, node) = (cx.lang, cx.node.clone());
    let make = move || {
        let class = Gradebook::read(&node, Days::All)?;
        let made = tables::gradebook_workbook(lang, class.as_slice()).map_err(|failure| failure.words(lang));
        Ok(made.map(|bytes| (bytes, class.map_or(0, |class| class.students.len()))))
    };
    let name = tables::gradebook_file_name(cx.node.room(), Days::All, &cx.calendar());
    workbook_form(cx, lang.gradebook(), &name, make).note(lang.about_gradebook())
}

pub(crate) fn report_form(cx: &Context, party: &Marksheet) -> Form {
    let (lang, name, party) = (cx.lang, tables::report_file_name(cx.node.room(), party), party.clone());
    let make = move || Ok(tables::report_workbook(lang, &party).map(|bytes| (bytes, party.examinees.len())));
    workbook_form(cx, lang.report_heading(), &name, make).note(lang.about_report_file())
}
