//! This machine's sets of questions.

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Default)]
pub struct QuestionSets {}

impl Model for QuestionSets {
    type Action = Action;
    type Question = Question;
    type View<'a> = ();

    fn view(&self, _: &Context) {}

    fn act(&mut self, _: &mut Context, action: Action) {
        match action {}
    }
}
