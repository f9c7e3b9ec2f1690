//! Showing a one-time code, and confirming the browser that has typed it.

use std::time::Duration;

use maud::{Markup, html};
use parlor_node::guests::Pass;

use super::clock::{Running, clock};
use super::invitation::picture;
use crate::qr::Qr;
use crate::web::context::{Act, Context};
use crate::web::door::{Access, Judge, Request, spaced};
use crate::web::registry::TabRole;

const LOOK_EVERY: Duration = Duration::from_millis(500);

/// A code belongs to a browser and not to a tab, since a phone drops its tab when another app is opened.
fn own_pass(cx: &Context) -> Option<Pass> {
    if cx.role == TabRole::Host { cx.ticket.host_pass.clone() } else { cx.ticket.pass.clone() }
}

fn waiting(cx: &Context) -> Option<Request> {
    let judge = Judge::Browser(own_pass(cx)?);
    cx.door.requests().unanswered().find(|request| request.judge == judge).cloned()
}

/// Makes a code for this browser to show.
pub(in crate::web) fn offer(cx: &Context, access: Access) {
    if let Some(pass) = own_pass(cx) {
        cx.door.requests().offer(&pass, access, cx.now);
    }
}

/// The code, or the question once it has been typed. `None` while this browser has neither.
pub(in crate::web) fn draw(cx: &Context) -> Option<Markup> {
    let lang = cx.lang;
    if let Some(request) = waiting(cx) {
        return Some(html! {
            .stack id={ "request" (request.id) } role="alert" {
                p { strong { (lang.is_this_the_number()) } }
                p #check .check { (request.check) }
                p .hint { (lang.if_not_the_number()) }
                .buttons {
                    button data-do="end-offer" { (lang.no_refuse()) }
                    button .primary data-do={ "let-in " (request.id) } { (lang.yes_let_in()) }
                }
            }
        });
    }
    let offer = cx.door.requests().offer_shown_to(&own_pass(cx)?)?;
    let address = format!("{}/code", cx.door.origin());
    Some(html! {
        #offer .invitation {
            @if let Some(qr) = Qr::of(&format!("{address}?key={}", offer.code)) { (picture(lang, &qr)) }
            p .hint { (lang.scan_or_type()) }
            p .address { (address) }
            p #one-time-code .code { (spaced(&offer.code)) }
            p .hint { (lang.works_once()) " " (clock(offer.until.saturating_duration_since(cx.now), Running::Yes)) }
            button .wide data-do="end-offer" { (lang.cancel()) }
        }
    })
}

/// Ignores an act that isn't one of its own.
pub(in crate::web) fn act(cx: &mut Context, act: &Act) {
    match (act.verb(), own_pass(cx)) {
        ("end-offer", Some(pass)) => cx.door.requests().withdraw(&pass),
        ("let-in", _) => {
            if let Some(request) = waiting(cx).filter(|request| act.object() == Some(request.id)) {
                cx.door.requests().grant(request.id);
                cx.say(cx.lang.other_browser_is_in());
            }
        }
        _ => {}
    }
}

/// The other browser's steps are no events of the node, so the page looks for them.
pub(in crate::web) fn update(cx: &mut Context) {
    if cx.door.requests().has_codes() {
        cx.wake_after(LOOK_EVERY);
    }
}
