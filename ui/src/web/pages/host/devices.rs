//! Letting another device use the host's page, or show the projector.

use maud::{Markup, html};

use crate::web::context::{Act, Context};
use crate::web::door::{Access, Purpose};
use crate::web::widgets::handover;

/// A device that was let in can let no other in.
fn is_offered(cx: &Context) -> bool {
    cx.door.host_browsers().is_own(&cx.ticket)
}

pub(super) fn card(cx: &Context) -> Markup {
    let lang = cx.lang;
    if !is_offered(cx) {
        return Markup::default();
    }
    let devices = cx.door.host_browsers().devices();
    html! {
        section #devices .card {
            h2 { (lang.other_devices()) }
            @if let Some(handover) = handover::draw(cx) {
                (handover)
            } @else {
                p #about-devices .hint { (lang.about_devices()) }
                #offers .buttons {
                    button data-do="offer hosting" { (lang.let_in_to_host()) }
                    button data-do="offer projector" { (lang.let_in_to_project()) }
                }
            }
            ul #let-in .rows {
                @for device in devices {
                    li id={ "d" (device.id) } {
                        div {
                            span .name { @if device.purpose == Purpose::Hosting { (lang.hosting()) } @else { (lang.projector()) } }
                            small { (device.address) }
                        }
                        button data-do={ "shut-out " (device.id) } { (lang.sign_out()) }
                    }
                }
            }
        }
    }
}

/// Ignores an act that isn't one of its own.
pub(super) fn act(cx: &mut Context, act: &Act) {
    match (act.verb(), act.word(1)) {
        _ if !is_offered(cx) => {}
        ("offer", "hosting") => handover::offer(cx, Access::Device(Purpose::Hosting)),
        ("offer", "projector") => handover::offer(cx, Access::Device(Purpose::Projector)),
        ("shut-out", _) => {
            cx.door.host_browsers().shut_out(act.object().unwrap_or_default());
            cx.door.registry.review();
        }
        _ => handover::act(cx, act),
    }
}
