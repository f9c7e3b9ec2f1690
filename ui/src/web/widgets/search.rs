//! Searching a list of players by name.

use maud::{Markup, html};
use parlor_node::app::Action;

use crate::text::Lang;
use crate::web::taps::{self, doing};

const LENGTH: usize = 40;

/// It acts at each key.
pub(in crate::web) fn search<A: Into<Action>>(lang: Lang, shown: &str, search: fn(String) -> A) -> Markup {
    html! {
        form #search data-do=(doing(search(taps::typed("name")))) data-eager role="search" {
            input type="search" name="name" value=(shown) maxlength=(LENGTH) autocomplete="off"
                aria-label=(lang.search()) placeholder=(lang.search());
        }
    }
}
