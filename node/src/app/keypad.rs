//! Typing a sequence back, in a match or in practice.

use parlor_protocol::games::memory::normalise;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Type(char),
    Erase,
    Clear,
}

impl Key {
    /// Changes the answer to a sequence of that length. It is kept as it will be marked.
    pub(super) fn edit(self, answer: &mut String, length: usize) {
        match self {
            Key::Type(typed) if answer.len() < length => answer.push_str(&normalise(&typed.to_string())),
            Key::Type(_) => {}
            Key::Erase => _ = answer.pop(),
            Key::Clear => answer.clear(),
        }
    }
}
