//! The host's own page, at its secret address. For a class's organiser it is her desk.

mod classes;
mod devices;
mod enrolment;
mod lesson;
mod people;
mod returning;

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::class::{self, Class};
use parlor_node::app::enrolment::Enrolling;
use parlor_node::app::hosting::{Action, Hosting, View};
use parlor_node::app::lesson::{self as leading, Leading};
use parlor_node::app::teacher::{self, Teacher};

use super::class::{ClassPage, lists, settings};
use crate::text::Lang;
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
            @if !cx.organises_class() { (invitation(lang, &cx.door)) (projector_link(lang)) }
            @if cx.door.is_closed() {
                button data-do=(doing(Action::Reopen)) { (lang.open_door()) }
            } @else {
                button data-do=(doing(Action::Close)) { (lang.close_door()) }
            }
            @if cx.door.code().is_some() { button data-do=(doing(Action::ChangeCode)) { (lang.change_code()) } }
            @if cx.door.teaching.is_none() { button .danger data-do=(doing(Action::Stop)) { (lang.stop_hosting()) } }
        }
    }
}

fn projector_link(lang: Lang) -> Markup {
    html! { a .button href=(PROJECTOR_PATH) target="projector" data-load { (lang.projector()) } }
}

impl HostPage {
    fn header(&self, cx: &Context, teacher: Option<&teacher::View>) -> Markup {
        let lang = cx.lang;
        html! {
            header {
                (icons::logo())
                h1 .unseen[teacher.is_some()] { (self.title(cx)) }
                @if let Some(teacher) = teacher { (classes::tabs(lang, teacher)) }
                @if cx.organises_class() {
                    nav .tools aria-label=(lang.menu()) {
                        (projector_link(lang))
                        a .button href={ "/sheet?contents=gradebook&all_classes=true&token=" (cx.token()) } data-load {
                            (lang.gradebook())
                        }
                        a .button href="/parties" { (lang.parties()) }
                        a .button href="/tournaments" { (lang.tournaments()) }
                        a .button href="/boards" { (lang.boards()) }
                    }
                }
                @if teacher.is_some() { button .danger data-do=(doing(Action::Stop)) { (lang.stop_parlor()) } }
            }
        }
    }

    /// What a lesson needs comes first, on one screen.
    fn desk(&self, cx: &Context, hosting: &View, desk: &class::Desk, lesson: &leading::View) -> Markup {
        let list = cx.view_of::<Enrolling>(self).flatten();
        let has_seats = !desk.roll.class.seats.is_empty();
        html! {
            #lesson {
                .column {
                    (returning::card(cx.lang, hosting))
                    (lesson::contested(cx.lang, lesson))
                    @if desk.admit_all.is_some() { (lists::waiting(cx, desk)) }
                    @if let Some(list) = &list { (enrolment::preview(cx, list)) }
                    @else if !has_seats { (enrolment::upload(cx)) }
                    @if has_seats && list.is_none() { (lists::seats(cx, desk, Some(lesson))) }
                }
                .column { (lesson::controls(cx, lesson)) }
            }
            #desk .columns {
                .column {
                    @if has_seats && list.is_none() { (enrolment::upload(cx)) }
                    @if desk.admit_all.is_none() && !(desk.strangers.is_empty() && desk.roll.class.has_roll()) { (lists::waiting(cx, desk)) }
                    (lists::to_check(cx, desk.roll))
                    (lists::matches(cx, desk))
                }
                .column { (classes::rename(cx)) (settings(cx, desk)) (lists::merged(cx.lang, desk.roll)) (lists::removed(cx.lang, desk.roll)) }
            }
        }
    }
}

impl Page for HostPage {
    fn place(&self) -> Place {
        Place::Hosting
    }

    fn also_shows(&self) -> &'static [Place] {
        &[Place::Class, Place::Teacher, Place::Lesson, Place::Enrolment]
    }

    fn title(&self, cx: &Context) -> String {
        if cx.organises_class() || cx.door.teaching.is_some() { cx.lang.desk() } else { cx.lang.hosting() }
    }

    fn draw(&self, cx: &Context) -> Markup {
        let Some(view) = cx.view_of::<Hosting>(self).flatten() else { return Markup::default() };
        let teacher = cx.view_of::<Teacher>(self).flatten();
        if let Some(teacher) = teacher.as_ref().filter(|_| cx.node.room().is_none()) {
            return classes::first_run(cx, teacher);
        }
        let at_desk = match (cx.view_of::<Class>(self), cx.view_of::<Leading>(self).flatten()) {
            (Some(class::View::Organiser(desk)), Some(lesson)) => Some((desk, lesson)),
            _ => None,
        };
        html! {
            .host .teaching[at_desk.is_some()] {
                (self.header(cx, teacher.as_ref()))
                @if let Some(teacher) = &teacher { (classes::forms(cx, teacher)) }
                @if let Some((desk, lesson)) = &at_desk {
                    (self.desk(cx, &view, desk, lesson))
                } @else {
                    (returning::card(cx.lang, &view))
                    @if cx.may_see(Place::Class) { (ClassPage.draw(cx)) }
                }
                #door .columns {
                    .column {
                        @if !at_desk.as_ref().is_some_and(|(desk, _)| desk.roll.class.has_roll()) { (people::guests(cx, &view)) }
                        (people::others(cx, &view))
                        (people::removed(cx, &view))
                    }
                    .column {
                        (door_card(cx))
                        (devices::card(cx, &view))
                        @if teacher.is_some() { p .aside { (classes::other_language(cx)) } }
                    }
                }
            }
        }
    }

    fn layout(&self) -> Layout {
        Layout::Bare
    }
}
