//! The pages before the lobby. They are plain forms, and work with no script.

use maud::{Markup, html};
use parlor_protocol::{Name, RealName};

use super::browser::Browser;
use crate::failure::Failure;
use crate::text;
use crate::web::door::Door;
use crate::web::widgets::icons;

/// An address that carries the join code on. Whoever has come this far knows it.
fn with_code(door: &Door, path: &str) -> String {
    match door.code() {
        Some(code) => format!("{path}?code={code}"),
        None => path.to_owned(),
    }
}

fn entrance(here: &str, content: Markup) -> Markup {
    let other = text::language().other().code();
    let joint = if here.contains('?') { '&' } else { '?' };
    html! {
        main .entrance {
            header {
                (icons::logo())
                h1 { "Parlor" }
                p { (text::tagline()) }
            }
            .card { (content) }
            details {
                summary { (text::trouble()) }
                p { (text::trouble_wifi()) }
                p { (text::trouble_chat_app()) }
            }
            a href={ (here) (joint) "lang=" (other) } lang=(other) { (text::other_language()) }
        }
    }
}

fn problem_line(problem: Option<&str>) -> Markup {
    html! { @if let Some(problem) = problem { p .problem role="alert" { (problem) } } }
}

/// The account's name for what was typed. In a class that is also the name to ask for a seat under.
pub(super) fn names(door: &Door, typed: &str) -> Result<(Name, Option<RealName>), Failure> {
    if !door.is_a_class() {
        return Ok((Name::fit(typed)?, None));
    }
    let real = RealName::new(typed)?;
    let letters = real.to_string().replace(|c: char| c.is_ascii_punctuation() || c == '’', "");
    Ok((Name::fit(&letters)?, Some(real)))
}

/// For a browser that was a guest's a moment ago.
fn removal(door: &Door, browser: &Browser) -> Markup {
    html! {
        @if door.guests.was_turned_out(&browser.pass) {
            p .warning role="alert" { (text::you_were_turned_out()) }
        }
    }
}

/// What a name as typed would become, if it would change or be refused.
pub(super) fn name_preview(door: &Door, typed: &str) -> String {
    match names(door, typed) {
        _ if typed.trim().is_empty() => String::new(),
        Ok((name, None)) if name.to_string() != typed.trim() => text::you_will_be(name),
        Ok(_) => String::new(),
        Err(Failure(problem)) => problem,
    }
}

pub(super) fn join(door: &Door, browser: &Browser, typed: &str, problem: Option<&str>) -> Markup {
    let content = html! {
        (removal(door, browser))
        @if let Some(room) = door.node.room() { p .tag { (text::place_name(room)) } }
        @if door.is_closed() {
            h2 { (text::door_is_closed()) }
            p { (text::about_closed_door()) }
        } @else {
            form .stack method="post" action=(with_code(door, "/join")) {
                input type="hidden" name="token" value=(browser.token());
                label for="name" { @if door.is_a_class() { (text::your_full_name()) } @else { (text::your_name()) } }
                input #name type="text" name="name" value=(typed) maxlength="100" required autofocus
                    autocomplete="nickname" autocapitalize="words" spellcheck="false" enterkeyhint="go"
                    aria-describedby="preview";
                p #preview .hint aria-live="polite" { (problem_line(problem)) }
                button .primary.large { (text::join_and_play()) }
            }
        }
        p .aside {
            (text::kept_an_account()) " " a href=(with_code(door, "/sign-in")) { (text::sign_in()) }
        }
    };
    entrance(&with_code(door, "/"), content)
}

pub(super) fn sign_in(door: &Door, browser: &Browser, typed: &str, problem: Option<&str>) -> Markup {
    let content = html! {
        h2 { (text::sign_in()) }
        p .hint {
            @if door.node.room().is_some() { (text::about_room_sign_in()) } @else { (text::about_web_sign_in()) }
        }
        form .stack method="post" action=(with_code(door, "/sign-in")) {
            input type="hidden" name="token" value=(browser.token());
            label for="account" { (text::name()) }
            input #account type="text" name="name" value=(typed) maxlength="100" required autofocus
                autocomplete="username" spellcheck="false";
            label for="password" { (text::password()) }
            input #password type="password" name="password" maxlength="200" required
                autocomplete="current-password";
            (problem_line(problem))
            button .primary.large { (text::sign_in()) }
        }
        p .aside { a href=(with_code(door, "/")) { (text::back()) } }
    };
    entrance(&with_code(door, "/sign-in"), content)
}

/// All that a private room shows without its code. The form goes back to the same path.
pub(super) fn code(door: &Door, browser: &Browser, problem: Option<&str>) -> Markup {
    let content = html! {
        (removal(door, browser))
        h2 { (text::private_room()) }
        p .hint { (text::about_join_code()) }
        form .stack method="get" {
            label for="code" { (text::join_code()) }
            input #code type="text" name="code" maxlength="40" required autofocus autocomplete="off"
                autocapitalize="characters" spellcheck="false";
            (problem_line(problem))
            button .primary.large { (text::enter_room()) }
        }
    };
    entrance("/", content)
}

pub(super) fn notice(message: &str) -> Markup {
    entrance("/", html! { p role="alert" { (message) } a .button href="/" { (text::try_again()) } })
}
