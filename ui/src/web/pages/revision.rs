//! Practising the rounds of a party that the player missed.

use maud::Markup;
use parlor_node::app::Place;
use parlor_protocol::records::PartyId;

use crate::web::context::{Context, Page};

pub(super) struct RevisionPage(pub(super) PartyId);

impl Page for RevisionPage {
    fn place(&self) -> Place {
        Place::Revision(self.0)
    }

    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn draw(&self, _: &Context) -> Markup {
        Markup::default()
    }
}
