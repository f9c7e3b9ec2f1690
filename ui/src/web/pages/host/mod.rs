//! The host's own page, at its secret address.

mod devices;
mod people;
mod returning;

use std::time::Duration;

use maud::{Markup, html};

use super::class::ClassPage;
use crate::web::context::{Act, Context, Layout, Page};
use crate::web::paths::PROJECTOR_PATH;
use crate::web::widgets::icons;
use crate::web::widgets::invitation::invitation;
use crate::web::widgets::search;

const LOOK_EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Host {
    class: ClassPage,
    search: String,
}

fn door_card(cx: &Context) -> Markup {
    let lang = cx.lang;
    html! {
        section .card.stack {
            (invitation(lang, &cx.door))
            a .button href=(PROJECTOR_PATH) target="_blank" data-load { (lang.projector()) }
            @if cx.door.is_closed() {
                button data-do="reopen" { (lang.open_door()) }
            } @else {
                button data-do="close" { (lang.close_door()) }
            }
            @if cx.door.code().is_some() { button data-do="ask-code" { (lang.change_code()) } }
            button .danger data-do="ask-stop" { (lang.stop_hosting()) }
        }
    }
}

impl Page for Host {
    fn title(&self, cx: &Context) -> String {
        cx.lang.hosting()
    }

    fn draw(&self, cx: &Context) -> Markup {
        html! {
            .host {
                header { (icons::logo()) h1 { (cx.lang.hosting()) } }
                (returning::card(cx))
                @if cx.member().is_some() { (self.class.draw(cx)) }
                #door .columns {
                    .column {
                        (people::guests(cx))
                        (people::others(cx, &self.search))
                        (people::removed(cx))
                    }
                    .column {
                        (door_card(cx))
                        (devices::card(cx))
                    }
                }
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        let lang = cx.lang;
        let door = cx.door.clone();
        let done = match (act.verb(), act.object()) {
            ("ask-remove", Some(player)) if self.class.is_the_organisers(cx) => {
                return self.class.act(cx, &Act { words: format!("ask-expel {player}"), ..Act::default() });
            }
            ("ask-remove", Some(player)) => {
                let guest = door.guests.known(player).ok().flatten().map(|guest| guest.label);
                let Some(name) = guest.or_else(|| cx.query(move |replica| replica.label(player))?) else {
                    return;
                };
                return cx.confirm(
                    door.removal_question(lang, &name),
                    lang.remove(),
                    format!("remove {player}"),
                );
            }
            ("ask-code", _) => return cx.confirm(lang.ask_change_code(), lang.change_code(), "code"),
            ("ask-stop", _) => return cx.confirm(lang.ask_stop_hosting(), lang.stop_hosting(), "stop"),
            ("search", _) => return self.search = search::typed(act),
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
        cx.wake_after(LOOK_EVERY);
    }

    fn layout(&self) -> Layout {
        Layout::Bare
    }
}
