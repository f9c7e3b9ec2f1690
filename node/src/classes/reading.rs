//! What has been read from a class list.

use parlor_protocol::{RealName, RealNameError};

/// One sheet that holds names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollSheet {
    /// Empty for text.
    pub name: String,
    /// The likeliest first. There is at least one.
    pub readings: Vec<RollReading>,
    /// If not, the teacher must pick the reading.
    pub is_clear: bool,
}

/// The names in one column, or in two that go together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollReading {
    /// The column's heading, or its letter.
    pub heading: String,
    pub names: Vec<RealName>,
    /// The rows whose names can't be taken, by their numbers.
    pub bad_rows: Vec<(usize, RealNameError)>,
}
