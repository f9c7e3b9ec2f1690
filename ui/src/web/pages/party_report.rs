//! Who answered what in a party.

use maud::Markup;
use parlor_node::app::Place;
use parlor_protocol::records::PartyId;

use crate::web::context::{Context, Page};

pub(super) struct PartyReportPage(pub(super) PartyId);

impl Page for PartyReportPage {
    fn place(&self) -> Place {
        Place::PartyReport(self.0)
    }

    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn draw(&self, _: &Context) -> Markup {
        Markup::default()
    }
}
