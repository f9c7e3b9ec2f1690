//! The rules of a party: what each round asks, and what an answer earns.
//!
//! A leader's [`Script`] gives each round a [`Task`]. Players are shown only its [`Prompt`], and give a
//! [`Reply`]. Every node marks the replies in a round's record afresh, so the marking is frozen.

mod kind;
mod question;
mod script;
mod task;
#[cfg(test)]
mod tests;
mod typed;

pub use kind::Kind;
pub use question::{Question, QuestionError, Solution};
pub use script::{Script, ScriptError};
pub use task::{Mark, Prompt, Reply, Scoring, Task, race_board};
pub use typed::comparable;
