//! The teacher's first run, her classes, and her recovery code.

use maud::{Markup, html};
use parlor_node::app::Form;
use parlor_node::app::teacher::{Action, View};
use parlor_protocol::limits::MAX_REAL_NAME_CHARS;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::text::Lang;
use crate::web::context::Context;
use crate::web::taps::{doing, typed};
use crate::web::widgets::icons;
use crate::web::widgets::problem::problem;

const CLASS_EXAMPLE: &str = "10/3";

fn class_field(cx: &Context, has_focus: bool) -> Markup {
    html! {
        label for="class-title" { (cx.lang.class_title()) }
        input #class-title type="text" name="class" placeholder=(CLASS_EXAMPLE) maxlength=(MAX_REAL_NAME_CHARS)
            required autocomplete="off" autofocus[has_focus];
        (problem(cx, Form::Class))
    }
}

fn submit(lang: Lang, view: &View, label: String) -> Markup {
    html! { button .primary disabled[view.is_busy] { @if view.is_busy { (lang.one_moment()) } @else { (label) } } }
}

fn adoption(cx: &Context, view: &View) -> Markup {
    let lang = cx.lang;
    html! {
        details #adopt {
            summary { (lang.i_have_an_account()) }
            form .stack data-do=(doing(Action::Adopt { name: typed("account"), password: typed("password") })) {
                label for="account" { (lang.account()) }
                input #account type="text" name="account" maxlength="100" required autocomplete="username";
                label for="password" { (lang.password()) }
                input #password type="password" name="password" maxlength="200" required autocomplete="current-password";
                (problem(cx, Form::Password))
                (submit(lang, view, lang.sign_in()))
            }
        }
    }
}

/// She may have said who she is, and still have no class.
pub(super) fn first_run(cx: &Context, view: &View) -> Markup {
    let (lang, class) = (cx.lang, typed("class"));
    let asks_name = view.teacher.is_none();
    let action = if asks_name { Action::Begin { name: typed("name"), class } } else { Action::Add(class) };
    html! {
        .entrance.narrow {
            header { (icons::logo()) h1 { "Parlor" } p { (lang.welcome_teacher()) } }
            form #first-run .card data-do=(doing(action)) {
                @if asks_name {
                    label #name-label for="name" { (lang.what_students_call_you()) }
                    input #name type="text" name="name" placeholder=(lang.teacher_example())
                        maxlength=(MAX_REAL_NAME_CHARS) required autocomplete="off" autofocus;
                    (problem(cx, Form::Name))
                }
                (class_field(cx, !asks_name))
                (submit(lang, view, lang.open_my_desk()))
                p .hint { (lang.desk_has_no_password()) }
            }
            @if asks_name && view.has_accounts { (adoption(cx, view)) }
            (other_language(cx))
        }
    }
}

pub(super) fn other_language(cx: &Context) -> Markup {
    let other = cx.lang.other().code();
    html! { a href={ (cx.ticket.path) "?lang=" (other) } lang=(other) data-load { (cx.lang.other_language()) } }
}

pub(super) fn tabs(lang: Lang, view: &View) -> Markup {
    html! {
        #classes .segments role="group" aria-label=(lang.your_classes()) {
            @for (class, is_present) in &view.classes {
                button data-do=(doing(Action::Turn(class.room.id().to_owned()))) aria-pressed=(is_present) { (class.title) }
            }
        }
        button #add-class .quiet data-do=(doing(Action::Adding(!view.is_adding))) aria-expanded=(view.is_adding) {
            (lang.add_class())
        }
    }
}

/// It starts folded, since her screen may be on the projector.
fn recovery(lang: Lang, code: &str) -> Markup {
    let file =
        format!("Parlor\r\n{}: {code}\r\n{}\r\n", lang.your_recovery_code(), lang.about_desk_recovery());
    let address = format!("data:text/plain;charset=utf-8,{}", utf8_percent_encode(&file, NON_ALPHANUMERIC));
    html! {
        details #recovery-code .card {
            summary { (lang.save_recovery_code()) }
            .printed { h2 { "Parlor · " (lang.your_recovery_code()) } p .code { (code) } p { (lang.about_desk_recovery()) } }
            .buttons {
                button data-print { (lang.print()) }
                a .button href=(address) download="parlor-recovery-code.txt" data-load { (lang.save_to_file()) }
                button .primary data-do=(doing(Action::CodeIsSaved)) { (lang.code_is_safe()) }
            }
        }
    }
}

pub(super) fn forms(cx: &Context, view: &View) -> Markup {
    html! {
        @if view.is_adding {
            form #new-class .card data-do=(doing(Action::Add(typed("class")))) {
                (class_field(cx, true))
                (submit(cx.lang, view, cx.lang.open_my_desk()))
            }
        }
        @if let Some(code) = &view.unsaved_code { (recovery(cx.lang, code)) }
    }
}

pub(super) fn rename(cx: &Context) -> Markup {
    let lang = cx.lang;
    let title = cx.view().membership().map(|it| &it.title).filter(|_| cx.door.teaching.is_some());
    html! {
        @if let Some(title) = title {
            form #rename-class .card data-do=(doing(Action::Rename(typed("title")))) {
                input type="text" name="title" value=(title) maxlength=(MAX_REAL_NAME_CHARS) required
                    autocomplete="off" aria-label=(lang.rename_class());
                (problem(cx, Form::Class))
                button { (lang.rename_class()) }
            }
        }
    }
}
