//! Who answered what in a party.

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
pub struct PartyReport {}

impl PartyReport {
    pub fn new(_: PartyId) -> PartyReport {
        PartyReport {}
    }
}

impl Model for PartyReport {
    type Action = Action;
    type Question = Question;
    type View<'a> = ();

    fn view(&self, _: &Context) {}

    fn act(&mut self, _: &mut Context, action: Action) {
        match action {}
    }
}
