//! A class's page: a student's seat and classmates, or the organiser's desk.

mod desk;
pub(super) mod lists;
mod recovery;
mod waiting;

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::class::{Action, Class, View};
use parlor_node::client::Roll;

pub(super) use self::desk::settings;
pub(super) use self::waiting::WaitingPage;
use crate::text::Lang;
use crate::web::context::{Context, Page};
use crate::web::widgets::people::{avatar, player_link};

/// The host's page draws it too, for the account that was lent to it.
pub(super) struct ClassPage;

fn own_seat(cx: &Context, roll: &Roll) -> Markup {
    let lang = cx.lang;
    let Some(membership) = cx.view().membership() else { return Markup::default() };
    html! {
        section #own .card {
            h1 { (lang.class_named(roll.class.title())) }
            p role="status" { strong { (lang.membership_line(membership)) } }
            p #scoring .hint { (lang.scoring_in_class()) }
        }
    }
}

fn classmates(lang: Lang, roll: &Roll) -> Markup {
    html! {
        section #seats .card {
            h2 { (lang.tab_seats(roll.class.seats.len())) }
            @if roll.class.seats.is_empty() { p .empty { (lang.no_seats()) } }
            ul .rows {
                @for seat in roll.seats() {
                    li { (avatar(seat.holder(), seat.label())) div { (player_link(seat.holder(), seat.label())) } }
                }
            }
        }
    }
}

impl Page for ClassPage {
    fn place(&self) -> Place {
        Place::Class
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.class()
    }

    fn draw(&self, cx: &Context) -> Markup {
        html! {
            @match cx.view_of::<Class>(self).unwrap_or(View::Loading) {
                View::Loading => p .loading { (cx.lang.loading()) },
                View::Absent => p #absent .card.narrow.empty { (cx.lang.class_not_here()) },
                View::Student(roll) => #student .narrow.column { (own_seat(cx, roll)) (classmates(cx.lang, roll)) },
                View::Organiser(view) => (desk::draw(cx, &view)),
                View::Deposed { seats, can_recover: true } => (recovery::card(cx, seats, Action::Recover)),
                View::Deposed { .. } => {}
            }
        }
    }
}
