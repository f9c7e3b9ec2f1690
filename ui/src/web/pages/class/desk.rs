//! The organiser's desk.

use maud::{Markup, html};
use parlor_node::app::class::{Action, Desk};
use parlor_node::client::BoardChoice;

use super::lists;
use crate::web::context::Context;
use crate::web::taps::doing;
use crate::web::widgets::downloads::{date_fields, downloads, gradebook_download};

pub(in crate::web::pages) fn settings(cx: &Context, desk: &Desk) -> Markup {
    let (lang, class) = (cx.lang, &desk.roll.class);
    html! {
        section #settings .card {
            h1 { (lang.class_named(class.title())) }
            details #class-code {
                summary { (lang.show_the_code()) }
                @if let Some(code) = desk.code {
                    p { (lang.give_students()) }
                    p .code { (class.name) br; @if desk.is_replacing_code { (lang.one_moment()) } @else { (code) } }
                    button .danger.wide data-do=(doing(Action::ReplaceCode)) { (lang.replace_code()) }
                } @else {
                    p { (lang.code_stays_on_host()) }
                }
            }
            button #chat-switch data-do=(doing(Action::Chat(!class.chat))) {
                @if class.chat { (lang.turn_chat_off()) } @else { (lang.turn_chat_on()) }
            }
            button #events-switch data-do=(doing(Action::OpenEvents(!class.rules.open_events))) {
                @if class.rules.open_events { (lang.only_i_open()) } @else { (lang.let_students_open()) }
            }
        }
        section #sheets .card {
            h2 { (lang.save_sheet()) }
            (gradebook_download(cx))
            (downloads(cx, BoardChoice::default(), Some(date_fields(lang, [None, None]))))
        }
    }
}

pub(super) fn draw(cx: &Context, desk: &Desk) -> Markup {
    html! {
        #desk .columns {
            .column { (lists::waiting(cx, desk)) (lists::seats(cx, desk, None)) }
            .column {
                (settings(cx, desk))
                (lists::to_check(cx, desk.roll))
                (lists::matches(cx, desk))
                (lists::merged(cx.lang, desk.roll))
                (lists::removed(cx.lang, desk.roll))
            }
        }
    }
}
