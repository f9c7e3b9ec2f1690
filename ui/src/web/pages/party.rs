//! The party that the player leads or plays in.

use maud::Markup;
use parlor_node::app::Place;

use crate::web::context::{Context, Page};

pub(super) struct PartyPage;

impl Page for PartyPage {
    fn place(&self) -> Place {
        Place::Party
    }

    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn draw(&self, _: &Context) -> Markup {
        Markup::default()
    }
}
