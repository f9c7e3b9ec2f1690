//! The host's guests, the other players whom its pages show, and those who have been removed.

use maud::{Markup, html};
use parlor_node::client::is_found;
use parlor_protocol::PlayerId;

use crate::text::Lang;
use crate::web::context::Context;
use crate::web::widgets::people::{avatar, status};
use crate::web::widgets::search;

const OTHERS_SHOWN: usize = 20;

fn row(lang: Lang, player: PlayerId, name: &str, small_print: Markup) -> Markup {
    html! {
        li id={ "g" (player) } {
            (avatar(player, name))
            div { span .name { (name) } small { (small_print) } }
            button data-do={ "ask-remove " (player) } aria-label={ (lang.remove()) " " (name) } { (lang.remove()) }
        }
    }
}

pub(super) fn guests(cx: &Context) -> Markup {
    let lang = cx.lang;
    let callers = cx.door.callers();
    html! {
        section #guests .card {
            h2 { (lang.guests_connected(cx.door.connected())) }
            @if callers.is_empty() { p .empty { (lang.no_guests_yet()) } }
            ul #callers .rows {
                @for caller in &callers {
                    @let address = caller.address.map(|address| format!(" · {address}")).unwrap_or_default();
                    (row(lang, caller.player, &caller.name, html! { (status(lang, caller.status)) (address) }))
                }
            }
        }
    }
}

/// Other machines' players in the lobby, and anyone at all who has the whole name that was typed.
fn found(cx: &Context, typed: &str) -> Vec<(PlayerId, String)> {
    let mut players = cx.view().players();
    players.retain(|player| is_found(&player.name, typed) && cx.door.guests.get(player.id).is_none());
    let name = String::from_iter(typed.split_whitespace());
    let named = cx.query(move |replica| {
        let players = replica.players_named(&name).into_iter();
        Vec::from_iter(players.filter_map(|player| Some((player, replica.label(player)?))))
    });
    let mut found = named.unwrap_or_default();
    players.retain(|player| found.iter().all(|(named, _)| *named != player.id));
    found.extend(players.into_iter().map(|player| (player.id, player.name.clone())));
    found.truncate(OTHERS_SHOWN);
    found
}

/// In a class it is the desk that removes them.
pub(super) fn others(cx: &Context, typed: &str) -> Markup {
    let lang = cx.lang;
    html! {
        @if !cx.door.is_a_class() {
            details #others .card {
                summary { (lang.remove_someone_else()) }
                p .hint { (lang.about_removing_others()) }
                (search::field(lang))
                ul #found .rows {
                    @for (player, name) in found(cx, typed) { (row(lang, player, &name, status(lang, cx.view().status_of(player)))) }
                }
            }
        }
    }
}

/// It starts folded, so that a removed name isn't on the screen.
pub(super) fn removed(cx: &Context) -> Markup {
    let lang = cx.lang;
    let removed = cx.door.everyone_removed();
    html! {
        @if !removed.is_empty() {
            details #removed .card {
                summary { (lang.removed_guests()) }
                ul .rows {
                    @for (player, name) in &removed {
                        li id={ "r" (player) } {
                            (avatar(*player, name))
                            div { span .name { (name) } }
                            button data-do={ "readmit " (player) } aria-label={ (lang.readmit()) " " (name) } {
                                (lang.readmit())
                            }
                        }
                    }
                }
            }
        }
    }
}
