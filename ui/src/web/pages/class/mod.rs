//! A class's page: a student's seat and classmates, or the organiser's desk.

mod desk;
mod lists;
mod recovery;
mod waiting;

use maud::{Markup, html};
use parlor_node::client::Roll;

use self::desk::Desk;
pub(super) use self::waiting::WaitingPage;
use crate::text::Lang;
use crate::web::context::{Act, Context, LastRead, Page};
use crate::web::widgets::people::{avatar, player_link};

/// The host's page holds one too, for the account that was lent to it.
#[derive(Default)]
pub(super) struct ClassPage {
    roll: Option<Roll>,
    read: LastRead,
    desk: Desk,
}

fn own_seat(cx: &Context, roll: &Roll) -> Markup {
    let lang = cx.lang;
    let Some(membership) = cx.view().membership() else { return Markup::default() };
    html! {
        section #own .card {
            h1 { (lang.class_named(&roll.class.name)) }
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

impl ClassPage {
    /// Whether it shows the desk.
    pub(super) fn is_the_organisers(&self, cx: &Context) -> bool {
        self.roll.as_ref().is_some_and(|roll| cx.member() == Some(roll.class.organiser))
    }
}

impl Page for ClassPage {
    fn title(&self, cx: &Context) -> String {
        cx.lang.class()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let Some(roll) = &self.roll else {
            return html! { p #absent .card.narrow.empty { (cx.lang.class_not_here()) } };
        };
        html! {
            @if self.is_the_organisers(cx) {
                (self.desk.draw(cx, roll))
            } @else if cx.session.is_none() {
                (recovery::card(cx, roll.class.seats.len()))
            } @else {
                #student .narrow.column {
                    (own_seat(cx, roll))
                    (classmates(cx.lang, roll))
                }
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        let Some(roll) = &self.roll else { return };
        let is_organiser = self.is_the_organisers(cx);
        let wanted = if is_organiser { self.desk.act(cx, roll, act) } else { recovery::act(cx, act) };
        match wanted {
            Ok(Some(act)) => {
                cx.in_class(act);
                self.read = LastRead::default();
            }
            Ok(None) => {}
            Err(failure) => cx.say(failure.words(cx.lang)),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.read.renew(cx) {
            self.roll = Roll::read(&cx.door.node, cx.member()).unwrap_or_default();
        }
    }
}
