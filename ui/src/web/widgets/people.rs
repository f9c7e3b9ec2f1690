//! How a player is shown.

use maud::{Markup, html};
use parlor_node::app::frame::Action;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::Status;

use crate::text::Lang;
use crate::web::taps::doing;

/// Their first letter, on a colour that follows from their key.
pub(in crate::web) fn avatar(player: PlayerId, name: &str) -> Markup {
    let letter = String::from_iter(name.chars().take(1).flat_map(char::to_uppercase));
    html! { span class={ "avatar c" (player.0[0] % 6) } aria-hidden="true" { (letter) } }
}

pub(in crate::web) fn status(lang: Lang, status: Status) -> Markup {
    let class = match status {
        Status::Online => "status online",
        Status::Playing => "status playing",
        _ => "status",
    };
    html! { span class=(class) { (lang.status_word(status)) } }
}

/// Their name, which leads to their page.
pub(in crate::web) fn player_link(player: PlayerId, name: &str) -> Markup {
    html! { a .name href={ "/player/" (player) } { (name) } }
}

/// Says who this browser plays as, for whoever has picked up someone else's phone.
pub(in crate::web) fn not_you(lang: Lang, name: &str) -> Markup {
    html! { p #not-you .not-you { button .quiet data-do=(doing(Action::SignOut)) { (lang.not_you(name)) } } }
}
