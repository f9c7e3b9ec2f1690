//! The player's kept games of 2048.

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;
use crate::{Kept, Session};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Clears them, here and on every machine's board.
    Reset,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Reset,
}

pub struct Achievements;

impl Model for Achievements {
    type Action = Action;
    type Question = Question;
    /// The best first.
    type View<'a> = Vec<Kept>;

    fn view(&self, cx: &Context) -> Vec<Kept> {
        cx.session.as_ref().map(Session::achievements).unwrap_or_default()
    }

    fn allows(&self, cx: &Context, Action::Reset: &Action) -> bool {
        !cx.only_plays() && cx.session.as_ref().and_then(Session::best_score).is_some()
    }

    fn asks(&self, _: &Context, Action::Reset: &Action) -> Option<Question> {
        Some(Question::Reset)
    }

    fn act(&mut self, cx: &mut Context, Action::Reset: Action) {
        if let Some(cleared) = cx.session.as_mut().map(Session::reset_achievements) {
            cx.check(cleared);
        }
    }
}
