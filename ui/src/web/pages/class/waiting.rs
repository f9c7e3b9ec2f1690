//! All that a guest with no seat sees of a class.

use maud::{Markup, html};
use parlor_node::app::waiting::{Action, Waiting};
use parlor_node::app::{Form, Place};
use parlor_protocol::limits::MAX_REAL_NAME_CHARS;

use super::recovery;
use crate::web::context::{Context, Page};
use crate::web::taps::{doing, typed};
use crate::web::widgets::people::not_you;
use crate::web::widgets::problem::problem;

pub(in crate::web::pages) struct WaitingPage;

fn asking_form(cx: &Context, name: Option<&str>) -> Markup {
    let lang = cx.lang;
    html! {
        form #ask .stack data-do=(doing(Action::Ask(typed("name")))) {
            label for="real" { (lang.full_name()) }
            input #real type="text" name="name" value=[name] required autocomplete="name"
                maxlength=(2 * MAX_REAL_NAME_CHARS) autocapitalize="words" spellcheck="false";
            (problem(cx, Form::Name))
            button #send .primary[name.is_none()] {
                @if name.is_some() { (lang.change_asked_name()) } @else { (lang.ask_for_seat()) }
            }
        }
    }
}

impl Page for WaitingPage {
    fn place(&self) -> Place {
        Place::Waiting
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.class()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let (lang, Some(view)) = (cx.lang, cx.view_of::<Waiting>(self)) else { return Markup::default() };
        html! {
            #outside .narrow.column {
                (not_you(lang, &cx.own_name()))
                section #own .card {
                    @if let Some(place) = lang.present_place(cx) { h1 { (place) } }
                    p role="status" {
                        strong { (view.membership.map_or_else(|| lang.class_not_here(), |membership| lang.membership_line(membership))) }
                    }
                    @if view.asked.is_some() { p #patience .hint { (lang.page_changes_when_admitted()) } }
                    @if view.can_ask { (asking_form(cx, view.asked)) }
                }
                @if let Some(seats) = view.recovery { (recovery::card(cx, seats, Action::Recover)) }
            }
        }
    }
}
