//! The big screen: how to join, beside whatever is going on.

mod scenes;

use maud::{Markup, html};
use parlor_node::client::{BoardChoice, Feature, Programme};
use parlor_protocol::engine::Command;

use crate::web::context::{Act, Context, LastRead, Layout, Page};
use crate::web::widgets::icons;
use crate::web::widgets::invitation::invitation;
use crate::web::widgets::ranking::Place;

const LEADERS: usize = 8;

#[derive(Default)]
pub(super) struct Projector {
    programme: Programme,
    leaders: Vec<Place>,
    read: LastRead,
    /// In a class, a guest with no seat is shown nothing.
    is_barred: bool,
}

fn leaders(cx: &Context) -> Vec<Place> {
    let choice = BoardChoice::default();
    let rows = choice.rows(&cx.door.node, &cx.calendar()).unwrap_or_default();
    rows.iter().take(LEADERS).map(|row| Place::on_board(cx.lang, &rows, row, choice.order)).collect()
}

impl Page for Projector {
    fn title(&self, cx: &Context) -> String {
        cx.lang.projector()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        if self.is_barred {
            return html! { p .loading role="alert" { (lang.only_with_a_seat()) } };
        }
        let names =
            Vec::from_iter(self.programme.names().map(|(name, is_bot)| lang.tagged(Some(name), is_bot)));
        let live = self.programme.spectacle();
        let scene = match self.programme.feature(cx.view()) {
            Feature::Entries(opening) => scenes::entries(lang, opening, &names),
            Feature::Play(bracket) => scenes::play(cx, bracket, live, self.programme.turns()),
            Feature::Podium(bracket) => scenes::champion(lang, bracket),
            _ => scenes::lobby(cx, &names, &self.leaders, live),
        };
        html! {
            .projector {
                aside {
                    p .brand { (icons::logo()) "Parlor" }
                    (invitation(lang, &cx.door))
                    @if self.programme.has_choice(cx.view()) {
                        button #turn-to .quiet data-do="turn" data-key="ArrowRight" { (lang.follow_another()) }
                    }
                }
                (scene)
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        if act.verb() == "turn" {
            self.programme.turn(cx.view());
        }
    }

    fn update(&mut self, cx: &mut Context) {
        // A match that can't be watched is no news for a whole room.
        cx.note = None;
        let is_the_hosts = cx.door.host_browsers().purpose(&cx.ticket).is_some();
        let guest = cx.door.guest_with(&cx.ticket).filter(|_| !is_the_hosts);
        self.is_barred = guest.is_some_and(|guest| cx.door.is_outside(guest.account.player));
        if self.read.renew(cx) || self.programme.is_behind(cx.view()) {
            let lineup = cx.query(self.programme.reader()).unwrap_or_default();
            self.programme.take(cx.view(), lineup);
            self.leaders = leaders(cx);
        }
        if let Some(command) = self.programme.update(cx.view(), cx.now, parlor_node::wall_clock()) {
            cx.send(command);
        }
        if let Some(wait) = self.programme.wakes_in(cx.now) {
            cx.redraw_after(wait);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.send(Command::Watch(None));
    }

    fn layout(&self) -> Layout {
        Layout::Bare
    }
}
