//! What a browser sends when something is tapped, and how a page says what that should be.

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
    /// Hands a shared phone to that player.
    Pass(PlayerId),
    /// The page turns these two into an action, which spares each cell of a board its own.
    Cell(usize),
    Swipe(Direction),
    /// A text that the page reads, to make an action of it.
    Paste(String),
    #[serde(untagged)]
    Do(Action),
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

/// In an action, stands for the milliseconds that the page has shown its `data-timed` bar as spent.
pub(super) fn time_taken() -> String {
    typed("took")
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
}
