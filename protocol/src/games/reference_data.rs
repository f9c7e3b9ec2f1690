//! Third-party test data, which isn't part of the repository.

use std::path::Path;

const FOLDER: &str = "PARLOR_REFERENCE_DATA";

/// A file of the folder that the environment names. A test that can't read it fails.
pub(crate) fn read(file: &str) -> String {
    let folder = std::env::var_os(FOLDER).unwrap_or_else(|| panic!("set {FOLDER} to the folder of {file}"));
    let path = Path::new(&folder).join(file);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
