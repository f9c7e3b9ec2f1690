//! The host's own page, at its secret address.

mod devices;
mod people;
mod returning;

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::hosting::{Action, Hosting};

use super::class::ClassPage;
use crate::web::context::{Context, Layout, Page};
use crate::web::paths::PROJECTOR_PATH;
use crate::web::taps::doing;
use crate::web::widgets::icons;
use crate::web::widgets::invitation::invitation;

pub(super) struct HostPage;

fn door_card(cx: &Context) -> Markup {
    let lang = cx.lang;
    html! {
        section .card.stack {
            (invitation(lang, &cx.door))
            a .button href=(PROJECTOR_PATH) target="_blank" data-load { (lang.projector()) }
            @if cx.door.is_closed() {
                button data-do=(doing(Action::Reopen)) { (lang.open_door()) }
            } @else {
                button data-do=(doing(Action::Close)) { (lang.close_door()) }
            }
            @if cx.door.code().is_some() { button data-do=(doing(Action::ChangeCode)) { (lang.change_code()) } }
            button .danger data-do=(doing(Action::Stop)) { (lang.stop_hosting()) }
        }
    }
}

impl Page for HostPage {
    fn place(&self) -> Place {
        Place::Hosting
    }

    fn also_shows(&self) -> Option<Place> {
        Some(Place::Class)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.hosting()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let Some(view) = cx.view_of::<Hosting>(self).flatten() else { return Markup::default() };
        html! {
            .host {
                header { (icons::logo()) h1 { (cx.lang.hosting()) } }
                (returning::card(cx.lang, &view))
                @if cx.may_see(Place::Class) { (ClassPage.draw(cx)) }
                #door .columns {
                    .column {
                        (people::guests(cx, &view))
                        (people::others(cx, &view))
                        (people::removed(cx, &view))
                    }
                    .column {
                        (door_card(cx))
                        (devices::card(cx, &view))
                    }
                }
            }
        }
    }

    fn layout(&self) -> Layout {
        Layout::Bare
    }
}
