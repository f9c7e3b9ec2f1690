//! The host's guests, the other players whom its pages show, and those who have been removed.

use maud::{Markup, html};
use parlor_node::app::hosting::{Action, View};
use parlor_protocol::PlayerId;

use crate::text::Lang;
use crate::web::context::Context;
use crate::web::taps::doing;
use crate::web::widgets::people::{avatar, status};
use crate::web::widgets::search::search;

fn row(lang: Lang, player: PlayerId, name: &str, small_print: Markup) -> Markup {
    html! {
        li id={ "g" (player) } {
            (avatar(player, name))
            div { span .name { (name) } small { (small_print) } }
            button data-do=(doing(Action::Remove(player))) aria-label={ (lang.remove()) " " (name) } { (lang.remove()) }
        }
    }
}

pub(super) fn guests(cx: &Context, view: &View) -> Markup {
    let lang = cx.lang;
    let callers = view.guests;
    html! {
        section #guests .card {
            h2 { (lang.guests_connected(cx.door.connected())) }
            @if callers.is_empty() { p .empty { (lang.no_guests_yet()) } }
            ul #callers .rows {
                @for caller in callers {
                    @let address = caller.address.map(|address| format!(" · {address}")).unwrap_or_default();
                    (row(lang, caller.player, &caller.name, html! { (status(lang, caller.status)) (address) }))
                }
            }
        }
    }
}

pub(super) fn others(cx: &Context, view: &View) -> Markup {
    let lang = cx.lang;
    html! {
        @if let Some(others) = view.others {
            details #others .card {
                summary { (lang.remove_someone_else()) }
                p .hint { (lang.about_removing_others()) }
                (search(lang, view.search, Action::Search))
                ul #found .rows {
                    @for (player, name) in others { (row(lang, *player, name, status(lang, cx.view().status_of(*player)))) }
                }
            }
        }
    }
}

/// It starts folded, so that a removed name isn't on the screen.
pub(super) fn removed(cx: &Context, view: &View) -> Markup {
    let lang = cx.lang;
    let removed = view.removed;
    html! {
        @if !removed.is_empty() {
            details #removed .card {
                summary { (lang.removed_guests()) }
                ul .rows {
                    @for (player, name) in removed {
                        li id={ "r" (player) } {
                            (avatar(*player, name))
                            div { span .name { (name) } }
                            button data-do=(doing(Action::Readmit(*player))) aria-label={ (lang.readmit()) " " (name) } {
                                (lang.readmit())
                            }
                        }
                    }
                }
            }
        }
    }
}
