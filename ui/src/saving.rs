//! Saving a file without losing one that has its name.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use parlor_node::FileError;

/// Makes an empty file of that name, or else of the first such as `name (2).csv` that is free.
pub(crate) fn claim_name(wanted: &Path) -> Result<PathBuf, FileError> {
    let mut file = wanted.to_owned();
    for number in 2_u32.. {
        match File::create_new(&file) {
            Ok(_) => break,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => file = numbered(wanted, number),
            Err(error) => return Err(FileError::Io(file, error)),
        }
    }
    Ok(file)
}

fn numbered(file: &Path, number: u32) -> PathBuf {
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push(format!(" ({number})"));
    file.with_file_name(name).with_added_extension(file.extension().unwrap_or_default())
}

/// Has `write` replace a file that a script may count on by name. What was there is kept beside it,
/// unless it comes out the same. Gives where.
pub(crate) fn keeping_earlier<T, E: From<FileError>>(
    file: &Path,
    write: impl FnOnce() -> Result<T, E>,
) -> Result<(T, Option<PathBuf>), E> {
    if !file.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
        return Ok((write()?, None));
    }
    let kept = claim_name(file)?;
    if let Err(error) = fs::copy(file, &kept) {
        drop(fs::remove_file(&kept));
        return Err(FileError::Io(kept, error).into());
    }
    let written = write();
    let is_removed = are_same(file, &kept).unwrap_or(false) && fs::remove_file(&kept).is_ok();
    Ok((written?, (!is_removed).then_some(kept)))
}

fn are_same(one: &Path, other: &Path) -> io::Result<bool> {
    let hash = |path| io::Result::Ok(blake3::Hasher::new().update_reader(File::open(path)?)?.finalize());
    Ok(hash(one)? == hash(other)?)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_read_is_not_taken_for_an_empty_one() {
        let (folder, empty) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
        // On Unix a folder opens, and fails only when it is read.
        assert!(are_same(folder.path(), empty.path()).is_err());
    }
}
