//! One set of questions, to be mended and played.

use maud::Markup;
use parlor_node::app::Place;
use parlor_node::questions::SetId;

use crate::web::context::{Context, Page};

pub(super) struct QuestionSetPage(pub(super) SetId);

impl Page for QuestionSetPage {
    fn place(&self) -> Place {
        Place::QuestionSet(self.0)
    }

    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn draw(&self, _: &Context) -> Markup {
        Markup::default()
    }
}
