//! A set of questions, with the rows that are still to be mended in their places.

use parlor_protocol::games::party::Question;
use parlor_protocol::limits::MAX_TITLE_CHARS;
use parlor_protocol::steers_text;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::draft::{BadRow, Doubt, Draft};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Set {
    /// As [`set_name`] leaves it. That of a sheet which has just been read is empty for text.
    pub name: String,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Good(Question),
    Bad(BadRow),
}

impl Entry {
    /// What the row of that number comes to.
    pub fn of_row(number: usize, draft: Draft, doubt: Option<Doubt>) -> Entry {
        match draft.question() {
            Ok(question) if doubt.is_none() => Entry::Good(question),
            _ => Entry::Bad(BadRow { number, draft: draft.clipped(), doubt }),
        }
    }

    pub fn draft(&self) -> Draft {
        match self {
            Entry::Good(question) => question.into(),
            Entry::Bad(row) => row.draft.clone(),
        }
    }
}

impl Set {
    /// Those that can be asked.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Good(question) => Some(question),
            Entry::Bad(_) => None,
        })
    }

    pub fn bad_rows(&self) -> impl Iterator<Item = &BadRow> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Good(_) => None,
            Entry::Bad(row) => Some(row),
        })
    }
}

/// A text on one line, cut to the length of a party's title.
pub fn set_name(text: &str) -> String {
    let line = text.trim().nfc().map(|c| if steers_text(c) { ' ' } else { c });
    String::from_iter(line.take(MAX_TITLE_CHARS)).trim().to_owned()
}
