//! `parlor export`, `import` and `verify`.

use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlor_node::archive::{self, Report};
use parlor_node::{Error, FileError};
use parlor_protocol::ClassCode;
use parlor_protocol::records::Invalid;

use super::{Options, say};
use crate::failure::{Failure, warn};
use crate::saving;
use crate::text::Lang;

/// A bar on stderr, if that is a terminal. It goes when it is dropped.
fn progress() -> impl FnMut(u64, u64) {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta:>4}");
    let bar = ProgressBar::new(0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let bar = bar.with_finish(ProgressFinish::AndClear);
    move |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    }
}

/// A command that only reads can't mend a damaged replica, so it says what can.
pub(super) fn read_only<T>(lang: Lang, result: Result<T, Error>) -> Result<T, Failure> {
    result.map_err(|error| match error {
        Error::File(FileError::Damaged(path)) => lang.replica_damaged(path.display()).into(),
        other => other.into(),
    })
}

fn cause(lang: Lang, invalid: Invalid) -> String {
    match invalid {
        Invalid::TooLarge => lang.cause_too_large(),
        Invalid::Unknown => lang.cause_unknown(),
        Invalid::Rules => lang.cause_rules(),
        Invalid::Signature => lang.cause_signature(),
        _ => lang.cause_malformed(),
    }
}

fn refused(report: &Report) -> u64 {
    report.refused.values().map(|refused| refused.count).sum()
}

/// Prints what went wrong, and fails if anything did.
fn conclude(problems: impl IntoIterator<Item = String>) -> Result<(), Failure> {
    let mut conclusion = Ok(());
    for problem in problems {
        warn(&problem);
        conclusion = Err(Failure::Silent);
    }
    conclusion
}

/// Has `write` fill a file. Unless the user has asked to replace it, what was there is kept.
pub(super) fn write_file<T>(
    lang: Lang,
    file: &Path,
    replace: bool,
    write: impl FnOnce() -> Result<T, Failure>,
) -> Result<T, Failure> {
    if replace {
        return write();
    }
    let (written, kept) = saving::keeping_earlier(file, write)?;
    if let Some(kept) = kept {
        warn(&lang.earlier_file_kept(kept.display()));
    }
    Ok(written)
}

pub(super) fn export(lang: Lang, options: &Options, file: &Path, replace: bool) -> Result<(), Failure> {
    let room = options.room_to_read(lang)?;
    let write =
        || read_only(lang, archive::export(&options.data_dir(lang)?, room.as_ref(), file, progress()));
    let count = write_file(lang, file, replace, write)?;
    if count > 0 && room.is_some_and(|room| room.class_code().is_some_and(ClassCode::is_first)) {
        warn(&lang.export_gives_code_away());
    }
    say(lang.exported(count, file.display()))
}

pub(super) fn import(lang: Lang, options: &Options, file: &Path) -> Result<(), Failure> {
    let (folder, room) = (options.folder(lang)?, options.room(lang)?);
    let report = archive::import(options.max_records(lang)?, &folder, room.as_ref(), file, progress())?;
    if let Some(kept) = &report.set_aside {
        warn(&lang.replica_set_aside(kept.0.display()));
    }
    say(lang.imported(report.added, report.known, refused(&report) + report.no_room + report.misplaced))?;
    let causes = report
        .refused
        .iter()
        .map(|(why, some)| lang.refused_lines(some.count, cause(lang, *why), some.first));
    let no_room = (report.no_room > 0).then(|| lang.no_room(report.no_room));
    let misplaced = (report.misplaced > 0).then(|| lang.misplaced_records(report.misplaced));
    conclude(causes.chain(no_room).chain(misplaced).chain(report.cut_short.then(|| lang.cut_short())))
}

pub(super) fn verify(lang: Lang, options: &Options) -> Result<(), Failure> {
    let report = read_only(
        lang,
        archive::verify(&options.data_dir(lang)?, options.room_to_read(lang)?.as_ref(), progress()),
    )?;
    say(lang.verified(report.known, refused(&report)))?;
    conclude(
        report
            .refused
            .iter()
            .map(|(why, some)| lang.invalid_records(some.count, cause(lang, *why), some.first)),
    )
}
