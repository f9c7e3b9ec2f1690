//! The host's own page, at its secret address.

mod devices;
mod returning;

use std::time::Duration;

use maud::{Markup, html};

use super::class::ClassPage;
use crate::text;
use crate::web::context::{Act, Context, Layout, Page};
use crate::web::door::PROJECTOR_PATH;
use crate::web::widgets::icons;
use crate::web::widgets::invitation::invitation;
use crate::web::widgets::people::{avatar, status};

const LOOK_EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Host {
    class: ClassPage,
}

fn guests(cx: &Context) -> Markup {
    let callers = cx.door.callers();
    let removed = cx.door.removed();
    html! {
        section #guests .card {
            h2 { (text::guests_connected(cx.door.connected())) }
            @if callers.is_empty() { p .empty { (text::no_guests_yet()) } }
            ul #callers .rows {
                @for caller in &callers {
                    li id={ "g" (caller.player) } {
                        (avatar(caller.player, &caller.name))
                        div {
                            span .name { (caller.name) }
                            small { (status(caller.status)) @if let Some(address) = caller.address { " · " (address) } }
                        }
                        button data-do={ "ask-remove " (caller.player) }
                            aria-label={ (text::remove()) " " (caller.name) } {
                            (text::remove())
                        }
                    }
                }
            }
        }
        @if !removed.is_empty() {
            section #removed .card {
                h2 { (text::removed_guests()) }
                ul .rows {
                    @for guest in &removed {
                        @let (player, name) = (guest.account.player, guest.account.name.to_string());
                        li id={ "r" (player) } {
                            (avatar(player, &name))
                            div { span .name { (name) } }
                            button data-do={ "readmit " (player) }
                                aria-label={ (text::readmit()) " " (name) } {
                                (text::readmit())
                            }
                        }
                    }
                }
            }
        }
    }
}

impl Page for Host {
    fn title(&self, _: &Context) -> String {
        text::hosting()
    }

    fn draw(&self, cx: &Context) -> Markup {
        html! {
            .host {
                header { (icons::logo()) h1 { (text::hosting()) } }
                (returning::card(cx))
                @if cx.member().is_some() { (self.class.draw(cx)) }
                #door .columns {
                    .column { (guests(cx)) (devices::card(cx)) }
                    section .card.stack {
                        (invitation(&cx.door))
                        a .button href=(PROJECTOR_PATH) target="_blank" data-load { (text::projector()) }
                        @if cx.door.is_closed() {
                            button data-do="reopen" { (text::open_door()) }
                        } @else {
                            button data-do="close" { (text::close_door()) }
                        }
                        @if cx.door.code().is_some() { button data-do="ask-code" { (text::change_code()) } }
                        button .danger data-do="ask-stop" { (text::stop_hosting()) }
                    }
                }
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        let door = cx.door.clone();
        let done = match (act.verb(), act.object()) {
            ("ask-remove", Some(player)) if self.class.is_the_organisers(cx) => {
                return self.class.act(cx, &Act { words: format!("ask-expel {player}"), ..Act::default() });
            }
            ("ask-remove", Some(player)) => {
                let caller = door.callers().into_iter().find(|caller| caller.player == player);
                let Some(caller) = caller else { return };
                return cx.confirm(text::ask_remove(caller.name), text::remove(), format!("remove {player}"));
            }
            ("ask-code", _) => return cx.confirm(text::ask_change_code(), text::change_code(), "code"),
            ("ask-stop", _) => return cx.confirm(text::ask_stop_hosting(), text::stop_hosting(), "stop"),
            ("stop", _) => return door.ask_to_stop(),
            ("remove", Some(player)) => door.remove(player),
            ("readmit", Some(player)) => door.readmit(player),
            ("close", _) => door.close(),
            ("reopen", _) => door.reopen(),
            ("code", _) => door.change_code(),
            _ => {
                returning::act(cx, act);
                devices::act(cx, act);
                return self.class.act(cx, act);
            }
        };
        cx.check(done);
    }

    fn update(&mut self, cx: &mut Context) {
        if cx.member().is_some() {
            self.class.update(cx);
        }
        cx.redraw_after(LOOK_EVERY);
    }

    fn layout(&self) -> Layout {
        Layout::Bare
    }
}
