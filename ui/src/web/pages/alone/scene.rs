//! How every game for one device is laid out.

use maud::{Markup, html};
use parlor_node::app::Action;

use crate::text::Lang;
use crate::web::widgets::choices::{Pick, buttons};
use crate::web::widgets::icons::{Icon, icon};

/// The parts of a page, from the top of a phone. A wide screen has the stage beside the rest.
pub(super) struct Scene {
    /// The class that gives the page its colours.
    pub(super) skin: &'static str,
    pub(super) name: String,
    /// A word on how it is being played.
    pub(super) tag: Option<String>,
    pub(super) counts: [Markup; 3],
    pub(super) status: Markup,
    pub(super) stage: Markup,
    pub(super) buttons: Markup,
    /// What a phone may have to scroll to.
    pub(super) more: Markup,
}

impl Scene {
    pub(super) fn draw(self, lang: Lang) -> Markup {
        html! {
            div class={ "solo " (self.skin) } {
                header {
                    a .button.quiet href="/alone" aria-label=(lang.back()) { (icon(Icon::ArrowLeft)) }
                    h1 { (self.name) }
                    @if let Some(tag) = self.tag { span .tag { (tag) } }
                }
                dl .counts { @for count in self.counts { (count) } }
                p .saying role="status" { (self.status) }
                .stage { (self.stage) }
                .buttons { (self.buttons) }
                .column { (self.more) }
            }
        }
    }
}

/// One of a scene's three figures.
pub(super) fn count(name: impl maud::Render, value: impl maud::Render) -> Markup {
    html! { div { dt { (name) } dd { (value) } } }
}

/// A row of buttons under its name.
pub(super) fn choice<A: Into<Action>>(name: &str, options: impl IntoIterator<Item = Pick<A>>) -> Markup {
    html! { .pick { span .hint aria-hidden="true" { (name) } (buttons(name, options)) } }
}

pub(super) fn rules(lang: Lang, paragraphs: &[String]) -> Markup {
    html! {
        details .card {
            summary { (lang.rules()) }
            @for paragraph in paragraphs { p { (paragraph) } }
        }
    }
}
