//! One set of questions, to be mended and played.

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;
use crate::questions::SetId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Default)]
pub struct QuestionSet {}

impl QuestionSet {
    pub fn new(_: SetId) -> QuestionSet {
        QuestionSet {}
    }
}

impl Model for QuestionSet {
    type Action = Action;
    type Question = Question;
    type View<'a> = ();

    fn view(&self, _: &Context) {}

    fn act(&mut self, _: &mut Context, action: Action) {
        match action {}
    }
}
