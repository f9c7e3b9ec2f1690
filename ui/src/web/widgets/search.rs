//! Searching a list of players by name.

use maud::{Markup, html};

use crate::text::Lang;
use crate::web::context::Act;

const LENGTH: usize = 40;

/// It sends `search` at each key.
pub(in crate::web) fn field(lang: Lang) -> Markup {
    html! {
        form #search data-do="search" data-eager role="search" {
            input type="search" name="name" maxlength=(LENGTH) autocomplete="off"
                aria-label=(lang.search()) placeholder=(lang.search());
        }
    }
}

/// What the field held when it sent that act.
pub(in crate::web) fn typed(act: &Act) -> String {
    act.field("name").trim().chars().take(LENGTH).collect()
}
