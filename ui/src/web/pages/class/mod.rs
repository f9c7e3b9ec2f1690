//! A class's page: a student's seat and classmates, or the organiser's desk.

mod desk;
mod lists;

use maud::{Markup, html};
use parlor_node::client::Roll;
use parlor_protocol::limits::MAX_REAL_NAME_CHARS;
use parlor_protocol::replica::{ClassAct, Standing};
use parlor_protocol::{RealName, RecoveryCode};

use self::desk::Desk;
use crate::failure::Failure;
use crate::text;
use crate::web::context::{Act, Context, LastRead, Page};
use crate::web::widgets::people::{avatar, player_link};

/// The host's page holds one too, for the account that was lent to it.
#[derive(Default)]
pub(super) struct ClassPage {
    roll: Option<Roll>,
    read: LastRead,
    desk: Desk,
}

/// What the lobby says of the class, until the guest has a seat.
pub(super) fn callout(cx: &Context) -> Markup {
    let Some(membership) = cx.view().membership() else { return Markup::default() };
    let action = match cx.view().standing() {
        Some(Standing::Unseated | Standing::Replaced) => Some(text::ask_for_seat()),
        Some(Standing::Organiser) if membership.asking > 0 => Some(text::admit()),
        Some(Standing::Asking | Standing::Removed) => None,
        _ => return Markup::default(),
    };
    html! {
        section #seat .card.callout {
            div { a .name href="/class" { (text::membership_line(membership)) } }
            @if let Some(action) = action { a .button.primary href="/class" { (action) } }
        }
    }
}

fn own_seat(cx: &Context, roll: &Roll) -> Markup {
    let Some(membership) = cx.view().membership() else { return Markup::default() };
    let is_asking = membership.standing == Some(Standing::Asking);
    html! {
        section #own .card {
            h1 { (text::class_named(&roll.class.name)) }
            p role="status" { strong { (text::membership_line(membership)) } }
            @if cx.view().can_ask_for_seat() {
                form #ask .stack data-do="ask" {
                    label for="real" { (text::full_name()) }
                    input #real type="text" name="name" value=[&membership.name] required autocomplete="name"
                        maxlength=(2 * MAX_REAL_NAME_CHARS) autocapitalize="words" spellcheck="false";
                    p .hint { (text::about_asking()) }
                    button .primary[!is_asking] {
                        @if is_asking { (text::change_asked_name()) } @else { (text::ask_for_seat()) }
                    }
                }
            } @else if membership.standing == Some(Standing::Seated) && !cx.is_kept() {
                p #keep .warning { (text::keep_your_seat()) }
                a #account .button href="/account" { (text::keep_account()) }
            }
            p #scoring .hint { (text::scoring_in_class()) }
        }
    }
}

fn classmates(roll: &Roll) -> Markup {
    html! {
        section #seats .card {
            h2 { (text::tab_seats(roll.class.seats.len())) }
            @if roll.class.seats.is_empty() { p .empty { (text::no_seats()) } }
            ul .rows {
                @for seat in roll.seats() {
                    li { (avatar(seat.holder(), seat.label())) div { (player_link(seat.holder(), seat.label())) } }
                }
            }
        }
    }
}

fn recovery(roll: &Roll) -> Markup {
    html! {
        details #recovery .card {
            summary { (text::take_class_back()) }
            p { (text::about_recovery(roll.class.seats.len())) " " (text::recovery_trusts_host()) }
            form .stack data-do="recover" {
                label for="code" { (text::recovery_code()) }
                input #code type="text" name="code" maxlength="100" required autocomplete="off"
                    autocapitalize="characters" spellcheck="false";
                button .danger { (text::take_back()) }
            }
        }
    }
}

/// What anyone may ask for.
fn own_act(act: &Act) -> Result<Option<ClassAct>, Failure> {
    Ok(match act.verb() {
        "ask" => Some(ClassAct::Ask(RealName::new(act.field("name"))?)),
        "recover" => Some(ClassAct::Recover(RecoveryCode::read(act.field("code"))?)),
        _ => None,
    })
}

impl Page for ClassPage {
    fn title(&self, _: &Context) -> String {
        text::class()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let Some(roll) = &self.roll else {
            return html! { p #absent .card.narrow.empty { (text::class_not_here()) } };
        };
        html! {
            @if cx.member() == Some(roll.class.organiser) {
                (self.desk.draw(cx, roll))
            } @else if cx.session.is_none() {
                (recovery(roll))
            } @else {
                #student .narrow.column {
                    (own_seat(cx, roll))
                    (classmates(roll))
                    @if cx.view().can_ask_for_seat() { (recovery(roll)) }
                }
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        let Some(roll) = &self.roll else { return };
        let wanted = match own_act(act) {
            Ok(None) if cx.member() == Some(roll.class.organiser) => self.desk.act(cx, roll, act),
            own => own,
        };
        match wanted {
            Ok(Some(act)) => {
                cx.in_class(act);
                self.read = LastRead::default();
            }
            Ok(None) => {}
            Err(Failure(problem)) => cx.say(problem),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.read.renew(cx) {
            self.roll = Roll::read(&cx.door.node, cx.member()).unwrap_or_default();
        }
    }
}
