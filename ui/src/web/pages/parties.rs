//! The parties that can be joined, and opening a new one.

use maud::Markup;
use parlor_node::app::Place;

use crate::web::context::{Context, Page};

pub(super) struct PartiesPage;

impl Page for PartiesPage {
    fn place(&self) -> Place {
        Place::Parties
    }

    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn draw(&self, _: &Context) -> Markup {
        Markup::default()
    }
}
