//! Reading a sheet or a text that the user has named or pasted.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use parlor_node::app::question_sets::Import;
use parlor_node::questions::set_name;
use parlor_protocol::games::party::Question;

use crate::failure::Failure;
use crate::sheets::limits::MAX_FILE_BYTES;
use crate::sheets::{QuestionReading, read_questions};
use crate::text::Lang;

/// No more of it than is enough to tell that it is too large.
pub(crate) fn read_file(lang: Lang, file: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| lang.cannot_read_list(file.display(), error))?;
    Ok(bytes)
}

/// For a node that is running, which a pipe or a device could keep waiting for ever.
fn question_file(lang: Lang, file: &Path) -> Result<QuestionReading, Failure> {
    if file.metadata().is_ok_and(|it| !it.is_file()) {
        return Err(lang.not_an_ordinary_file(file.display()).into());
    }
    Ok(read_questions(&read_file(lang, file)?).map_err(|error| lang.sheet_problem(&error))?)
}

/// What a file's questions are called: its name, without the ending.
pub(crate) fn title(file: &Path) -> String {
    set_name(&file.file_stem().unwrap_or_default().to_string_lossy())
}

/// A file's questions as sets to keep, with any bad rows in their places.
pub(crate) fn sets_in(lang: Lang, file: &Path) -> Result<Import, Failure> {
    Ok(question_file(lang, file)?.import(&title(file)))
}

/// A file's questions to ask at once.
pub(crate) fn questions_in(lang: Lang, file: &Path) -> Result<Vec<Question>, Failure> {
    Ok(all_questions(lang, &question_file(lang, file)?)?)
}

/// A paste's questions to ask at once.
pub(crate) fn pasted_questions(lang: Lang, text: &str) -> Result<Vec<Question>, String> {
    all_questions(lang, &read_questions(text.as_bytes()).map_err(|error| lang.sheet_problem(&error))?)
}

/// A bad row fails them, so that a part isn't taken for the whole.
fn all_questions(lang: Lang, reading: &QuestionReading) -> Result<Vec<Question>, String> {
    let mut bad_rows = reading.bad_rows();
    let Some((sheet, row)) = bad_rows.next() else { return Ok(reading.questions()) };
    let first = lang.bad_question_row(sheet, row);
    Err(match bad_rows.count() {
        0 => first,
        more => format!("{first} {}", lang.more_bad_rows(more)),
    })
}
