//! How a player is shown.

use maud::{Markup, html};
use parlor_node::app::frame::Action;
use parlor_node::client::{ShortNames, initial};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::Status;

use crate::text::Lang;
use crate::web::taps::doing;

/// The first letter of their given name, on a colour that follows from their key.
pub(in crate::web) fn avatar(player: PlayerId, name: &str) -> Markup {
    html! { span class={ "avatar c" (player.0[0] % 6) } aria-hidden="true" { (initial(name)) } }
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
    html! { a .name.person href={ "/player/" (player) } { (name) } }
}

/// A name in a list, where a phone has room only for the short one. The styles choose which shows.
pub(in crate::web) fn listed_name(names: &ShortNames, name: &str) -> Markup {
    let short = names.short(name);
    html! { @if short == name { (name) } @else { span .in-full { (name) } span .in-short { (short) } } }
}

/// The same, leading to their page.
pub(in crate::web) fn listed_link(names: &ShortNames, player: PlayerId, name: &str) -> Markup {
    html! { a .name.person href={ "/player/" (player) } { (listed_name(names, name)) } }
}

/// For where there is never room for a full name.
pub(in crate::web) fn short_name(names: &ShortNames, name: &str) -> Markup {
    html! { span .name.person { (names.short(name)) } }
}

/// Says who this browser plays as, for whoever has picked up someone else's phone.
pub(in crate::web) fn not_you(lang: Lang, name: &str) -> Markup {
    html! { p #not-you .not-you { button .quiet data-do=(doing(Action::SignOut)) { (lang.not_you(name)) } } }
}
