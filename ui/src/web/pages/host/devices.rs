//! Letting another device use the host's page, or show the projector.

use maud::{Markup, html};
use parlor_node::app::hosting::{Action, View};
use parlor_node::hosting::Purpose;

use crate::web::context::Context;
use crate::web::taps::doing;
use crate::web::widgets::handover;

pub(super) fn card(cx: &Context, view: &View) -> Markup {
    let (lang, Some(devices)) = (cx.lang, &view.devices) else { return Markup::default() };
    html! {
        section #devices .card {
            h2 { (lang.other_devices()) }
            @if let Some(handover) = &view.handover {
                (handover::draw(cx, handover, Action::Handover))
            } @else {
                p #about-devices .hint { (lang.about_devices()) }
                #offers .buttons {
                    button data-do=(doing(Action::Offer(Purpose::Hosting))) { (lang.let_in_to_host()) }
                    button data-do=(doing(Action::Offer(Purpose::Projector))) { (lang.let_in_to_project()) }
                }
            }
            ul #let-in .rows {
                @for device in devices {
                    li id={ "d" (device.id) } {
                        div {
                            span .name { @if device.purpose == Purpose::Hosting { (lang.hosting()) } @else { (lang.projector()) } }
                            small { (device.address) }
                        }
                        button data-do=(doing(Action::ShutOut(device.id))) { (lang.sign_out()) }
                    }
                }
            }
        }
    }
}
