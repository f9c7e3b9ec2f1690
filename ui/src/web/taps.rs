//! What a browser sends when something is tapped, and how a page says what that should be.

use std::collections::BTreeMap;

use parlor_node::app::Action;
use parlor_protocol::PlayerId;
use parlor_protocol::games::twenty48::Direction;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Tap {
    /// Follows a link to that path.
    Go(String),
    /// Answers the open question.
    Yes,
    No,
    /// Opens the sheet that challenges a player.
    Choose(PlayerId),
    /// The page turns these two into an action, which spares each cell of a board its own.
    Cell(usize),
    Swipe(Direction),
    #[serde(untagged)]
    Do(Action),
    #[serde(untagged)]
    Words(String),
}

impl Tap {
    /// What an element's `data-do` holds, for the script to send back: JSON, or one bare word.
    pub(super) fn attribute(&self) -> String {
        match serde_json::to_value(self).expect("a tap has no map in it") {
            Value::String(word) => word,
            other => other.to_string(),
        }
    }
}

/// The `data-do` of an element that does this.
pub(super) fn doing(action: impl Into<Action>) -> String {
    Tap::Do(action.into()).attribute()
}

/// In a form's action, stands for what has been typed in the field of that name.
pub(super) fn typed(field: &str) -> String {
    format!("${field}")
}

/// One message of a socket.
#[derive(Deserialize)]
pub(super) struct Tapped {
    /// Anything that is no [`Tap`] does nothing.
    #[serde(rename = "do")]
    pub(super) tap: Value,
    /// The page or the question that the browser was showing, as its `data-for` names it.
    #[serde(default, rename = "for")]
    pub(super) subject: Option<String>,
    #[serde(default)]
    pub(super) fields: BTreeMap<String, String>,
}

/// The words of a page that has no model yet, and the fields if they are a form's.
#[derive(Clone, Debug, Default)]
pub(super) struct Act {
    pub(super) words: String,
    pub(super) fields: BTreeMap<String, String>,
    /// Whether it is the yes to a question that the page asked. No browser can set this.
    pub(super) is_confirmed: bool,
}

impl Act {
    /// The first word, which says what to do.
    pub(super) fn verb(&self) -> &str {
        self.word(0)
    }

    pub(super) fn word(&self, at: usize) -> &str {
        self.words.split(' ').nth(at).unwrap_or_default()
    }

    /// The second word, which says to what.
    pub(super) fn object<T: std::str::FromStr>(&self) -> Option<T> {
        self.word(1).parse().ok()
    }

    pub(super) fn field(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }
}
