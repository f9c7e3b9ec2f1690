//! Showing a one-time code, and confirming the browser that has typed it.

use maud::{Markup, html};
use parlor_node::app;
use parlor_node::app::handover::{Action, Handover};
use parlor_node::hosting::spaced;

use super::clock::{Running, clock};
use super::invitation::picture;
use crate::qr::Qr;
use crate::web::context::Context;
use crate::web::taps::doing;

pub(in crate::web) fn draw<A: Into<app::Action>>(
    cx: &Context,
    handover: &Handover,
    act: fn(Action) -> A,
) -> Markup {
    let lang = cx.lang;
    let address = format!("{}/code", cx.door.origin());
    html! {
        @match handover {
            Handover::Typed(request) => .stack id={ "request" (request.id) } role="alert" {
                p { strong { (lang.is_this_the_number()) } }
                p #check .check { (request.check) }
                p .hint { (lang.if_not_the_number()) }
                .buttons {
                    button data-do=(doing(act(Action::End))) { (lang.no_refuse()) }
                    button .primary data-do=(doing(act(Action::LetIn(request.id)))) { (lang.yes_let_in()) }
                }
            },
            Handover::Offered(offer) => #offer .invitation {
                @if let Some(qr) = Qr::of(&format!("{address}?key={}", offer.code)) { (picture(lang, &qr)) }
                p .hint { (lang.scan_or_type()) }
                p .address { (address) }
                p #one-time-code .code { (spaced(&offer.code)) }
                p .hint { (lang.works_once()) " " (clock(offer.until.saturating_duration_since(cx.now), Running::Yes)) }
                button .wide data-do=(doing(act(Action::End))) { (lang.cancel()) }
            },
        }
    }
}
