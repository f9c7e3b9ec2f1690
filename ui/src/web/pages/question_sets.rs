//! This machine's sets of questions.

use maud::Markup;
use parlor_node::app::Place;

use crate::web::context::{Context, Page};

pub(super) struct QuestionSetsPage;

impl Page for QuestionSetsPage {
    fn place(&self) -> Place {
        Place::QuestionSets
    }

    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn draw(&self, _: &Context) -> Markup {
        Markup::default()
    }
}
