//! Practising the rounds of a party that the player missed.

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;
use parlor_protocol::records::PartyId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Default)]
pub struct Revision {}

impl Revision {
    pub fn new(_: PartyId) -> Revision {
        Revision {}
    }
}

impl Model for Revision {
    type Action = Action;
    type Question = Question;
    type View<'a> = ();

    fn view(&self, _: &Context) {}

    fn act(&mut self, _: &mut Context, action: Action) {
        match action {}
    }
}
