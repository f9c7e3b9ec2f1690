//! What can be done in a party.

use parlor_protocol::engine::PartyStage;
use parlor_protocol::games::twenty48::Direction;
use serde::{Deserialize, Serialize};

use crate::app::choices::Value;
use crate::app::keypad::Key;

/// Rounds count from 1. `took` is the milliseconds that a page has shown the round for. A terminal leaves it
/// blank, since the engine's own measure is as good there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Pick {
        round: usize,
        choice: usize,
        took: String,
    },
    /// Answers a question or a word.
    Type {
        round: usize,
        text: String,
        took: String,
    },
    /// Has a sequence or a word vanish early.
    Hide(usize),
    /// Edits the view's `draft`.
    Key(usize, Key),
    /// Answers with it.
    Recall(usize),
    Slide(Direction),
    /// Leaves the party, or its podium.
    Leave,

    /// Changes a row of the view's `form`.
    Choose(Value),
    Start,
    /// Moves on from that stage of that round.
    Next(usize, PartyStage),
    Skip(usize),
    Pause(bool),
    End,
}
