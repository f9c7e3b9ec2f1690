//! The forms of a board: its days, and saving it to a file. The gradebook is saved likewise.

use parlor_node::FileError;
use parlor_node::app::boards::Action;
use parlor_node::classes::Gradebook;
use parlor_node::client::{Board, BoardChoice, Days};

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
    let options = [Some(lang.this_board()), (choice.board != Board::Runs).then(|| lang.every_match())];
    form.choice(lang.what_to_save(), options.into_iter().flatten(), 0)
        .field(lang.file(), file(Contents::Board))
        .only_if(0, 0)
        .field(lang.file(), file(Contents::Results))
        .only_if(0, 1)
        .note(lang.about_sheets())
}

pub(crate) fn gradebook_form(cx: &Context) -> Form {
    let lang = cx.lang;
    let form = Form::new(lang.gradebook(), lang.save(), move |form, cx| {
        let file = path(form.text(0));
        if Format::of(&file) != Some(Format::Xlsx) {
            return Err(lang.not_xlsx(file.display()).into());
        }
        let node = cx.node.clone();
        let save = move || {
            let class = Gradebook::read(&node, Days::All)?;
            let bytes = match tables::gradebook_workbook(lang, class.as_slice()) {
                Ok(bytes) => bytes,
                Err(failure) => return Ok(failure.words(lang)),
            };
            let file = saving::claim_name(&file)?;
            std::fs::write(&file, bytes).map_err(|error| FileError::Io(file.clone(), error))?;
            Ok(lang.rows_saved(class.map_or(0, |class| class.students.len()), file.display()))
        };
        later(save, |cx, outcome| cx.warn(outcome))
    });
    let name = tables::gradebook_file_name(cx.node.room(), Days::All, &cx.calendar());
    form.field(lang.file(), file_field(&name)).note(lang.about_gradebook())
}
