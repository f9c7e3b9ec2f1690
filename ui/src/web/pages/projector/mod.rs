//! The big screen: how to join, beside whatever is going on.

mod scenes;

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::projector::{Action, Feature, Projector};
use parlor_protocol::replica::SortBy;

use crate::web::context::{Context, Layout, Page};
use crate::web::taps::doing;
use crate::web::widgets::icons;
use crate::web::widgets::invitation::invitation;
use crate::web::widgets::party::screen;
use crate::web::widgets::ranking::Rank;

const LEADERS: usize = 8;

pub(super) struct ProjectorPage;

/// In a class, a guest with no seat is shown nothing.
fn is_barred(cx: &Context) -> bool {
    let is_the_hosts = cx.door.host_browsers().purpose(&cx.ticket).is_some();
    let guest = cx.door.guest_with(&cx.ticket).filter(|_| !is_the_hosts);
    guest.is_some_and(|guest| cx.door.is_outside(guest.account.player))
}

impl Page for ProjectorPage {
    fn place(&self) -> Place {
        Place::Projector
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.projector()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let Some(view) = cx.view_of::<Projector>(self).filter(|_| !is_barred(cx)) else {
            return html! { p .loading role="alert" { (lang.only_with_a_seat()) } };
        };
        let is_held = cx.rules().is_some_and(|rules| rules.paused);
        if let Some(party) = view.party.as_ref().filter(|_| !is_held) {
            return screen(cx, party, None);
        }
        let names = Vec::from_iter(view.names.iter().map(|(name, is_bot)| lang.tagged(Some(name), *is_bot)));
        let leaders = view
            .leaders
            .iter()
            .take(LEADERS)
            .map(|row| Rank::on_board(lang, view.leaders, row, SortBy::Points));
        let scene = match view.feature {
            Feature::Entries(opening) => scenes::entries(cx, opening, &names),
            Feature::Play(bracket) => scenes::play(cx, bracket, view.live, view.turns),
            Feature::Podium(bracket) => scenes::champion(cx, bracket),
            Feature::Lobby => scenes::lobby(cx, &names, &Vec::from_iter(leaders), view.live),
        };
        html! {
            .projector {
                aside {
                    p .brand { (icons::logo()) "Parlor" }
                    @if let Some(class) = cx.view().membership() { h2 #class { (lang.class_named(&class.title)) } }
                    (invitation(lang, &cx.door))
                    @if view.can_turn {
                        button #turn-to .quiet data-do=(doing(Action::Turn)) data-key="ArrowRight" { (lang.follow_another()) }
                    }
                }
                @if is_held {
                    section .show.held { h1 { (lang.class_is_held()) } }
                } @else {
                    (scene)
                }
            }
        }
    }

    fn layout(&self) -> Layout {
        Layout::Bare
    }
}
