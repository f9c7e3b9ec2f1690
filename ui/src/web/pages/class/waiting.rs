//! All that a guest with no seat sees of a class.

use maud::{Markup, html};
use parlor_protocol::RealName;
use parlor_protocol::limits::MAX_REAL_NAME_CHARS;
use parlor_protocol::replica::{ClassAct, ClassStatus};

use super::recovery;
use crate::failure::Failure;
use crate::text::Lang;
use crate::web::context::{Act, Context, LastRead, Page};
use crate::web::widgets::people::not_you;

#[derive(Default)]
pub(in crate::web::pages) struct WaitingPage {
    /// How many seats this machine knows, which an organiser checks before taking the class back.
    seats: usize,
    read: LastRead,
}

fn asking_form(lang: Lang, name: Option<&str>) -> Markup {
    html! {
        form #ask .stack data-do="ask" {
            label for="real" { (lang.full_name()) }
            input #real type="text" name="name" value=[name] required autocomplete="name"
                maxlength=(2 * MAX_REAL_NAME_CHARS) autocapitalize="words" spellcheck="false";
            button .primary[name.is_none()] {
                @if name.is_some() { (lang.change_asked_name()) } @else { (lang.ask_for_seat()) }
            }
        }
    }
}

impl Page for WaitingPage {
    fn title(&self, cx: &Context) -> String {
        cx.lang.class()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let membership = cx.view().membership();
        let is_asking = cx.view().standing() == Some(ClassStatus::Asking);
        let asked = membership.and_then(|it| it.name.as_deref()).filter(|_| is_asking);
        html! {
            #outside .narrow.column {
                (not_you(lang, &cx.own_name()))
                section #own .card {
                    @if let Some(room) = cx.door.node.room() { h1 { (lang.place_name(room)) } }
                    p role="status" {
                        strong { (membership.map_or_else(|| lang.class_not_here(), |membership| lang.membership_line(membership))) }
                    }
                    @if is_asking { p #patience .hint { (lang.page_changes_when_admitted()) } }
                    @if cx.view().can_ask_for_seat() { (asking_form(lang, asked)) }
                }
                @if cx.view().can_ask_for_seat() { (recovery::card(cx, self.seats)) }
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        let wanted = match act.verb() {
            "ask" => {
                RealName::new(act.field("name")).map(|name| Some(ClassAct::Ask(name))).map_err(Failure::from)
            }
            _ => recovery::act(cx, act),
        };
        match wanted {
            Ok(Some(act)) => cx.in_class(act),
            Ok(None) => {}
            Err(failure) => cx.say(failure.words(cx.lang)),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.read.renew(cx) {
            self.seats =
                cx.query(|replica| replica.class().map_or(0, |class| class.seats.len())).unwrap_or(0);
        }
    }
}
