//! Sharing a phone: the students who do, and the way to add one.

use maud::{Markup, html};

use crate::web::context::Context;
use crate::web::limits::SHARERS;
use crate::web::taps::Tap;

/// A match has no room for them, and passes the phone by itself.
pub(in crate::web) fn sharers(cx: &Context) -> Markup {
    let Some(phone) = cx.phone.as_ref().filter(|_| !cx.view().is_playing()) else { return Markup::default() };
    let view = cx.view();
    let name_of = |player| {
        if Some(player) == view.me() {
            Some(cx.label())
        } else {
            Some(view.lobby().get(&player)?.name.as_str())
        }
    };
    html! {
        #sharers .segments role="group" aria-label=(cx.lang.who_has_the_phone()) {
            @for (player, name) in phone.sharers.iter().filter_map(|player| Some((*player, name_of(*player)?))) {
                button data-do=(Tap::Pass(player).attribute()) aria-pressed=(Some(player) == view.me()) aria-label=(name) {
                    (cx.naming.names().short(name))
                }
            }
        }
    }
}

/// It is offered during a lesson, whose code is no secret from those who are in it.
pub(in crate::web) fn share_link(cx: &Context) -> Markup {
    let has_room = cx.phone.as_ref().is_none_or(|phone| phone.sharers.len() < SHARERS);
    html! {
        @if has_room && cx.door.class_in_lesson().is_some() {
            a #share .button.quiet href={ "/share?code=" (cx.door.code().unwrap_or_default()) } data-load { (cx.lang.share_phone()) }
        }
    }
}
