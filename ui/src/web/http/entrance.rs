//! The pages before the lobby. They are plain forms.

use maud::{Markup, html};
use parlor_node::Account;
use parlor_node::client::Calendar;
use parlor_node::guests::Known;
use parlor_protocol::replica::{Class, ClassSeat};
use parlor_protocol::{Name, RealName};

use super::browser::Browser;
use crate::failure::Failure;
use crate::text::Lang;
use crate::web::limits::NAMESAKES_SHOWN;
use crate::web::tickets;
use crate::web::widgets::date::date;
use crate::web::widgets::icons;
use parlor_node::hosting::{Door, Judge, Request};

/// An address that carries on the join code that the browser came with.
pub(super) fn with_code(browser: &Browser, path: &str) -> String {
    match String::from_iter(browser.query.code.chars().filter(char::is_ascii_alphanumeric)) {
        code if code.is_empty() => path.to_owned(),
        code => format!("{path}{}code={code}", joint(path)),
    }
}

/// What comes before one more part of an address's query.
fn joint(address: &str) -> char {
    if address.contains('?') { '&' } else { '?' }
}

fn token_field(door: &Door, browser: &Browser) -> Markup {
    html! { input type="hidden" name="token" value=(tickets::form_token(door, browser.source)); }
}

fn way_back(browser: &Browser) -> Markup {
    html! { p .aside { a href=(with_code(browser, "/")) { (browser.language.back()) } } }
}

fn entrance(lang: Lang, here: &str, content: Markup) -> Markup {
    framed(lang, here, content, true)
}

/// A roll needs the room that the logo takes.
fn framed(lang: Lang, here: &str, content: Markup, has_logo: bool) -> Markup {
    let other = lang.other().code();
    html! {
        main .entrance {
            header hidden[!has_logo] {
                (icons::logo())
                h1 { "Parlor" }
                p { (lang.tagline()) }
            }
            .card { p #no-cookies .problem role="alert" hidden { (lang.no_cookies()) } (content) }
            details {
                summary { (lang.trouble()) }
                p { (lang.trouble_wifi()) }
                p { (lang.trouble_chat_app()) }
            }
            a href={ (here) (joint(here)) "lang=" (other) } lang=(other) { (lang.other_language()) }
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

/// What has become of the guest whose pass the browser has.
fn last_guest(door: &Door, browser: &Browser) -> Markup {
    let lang = browser.language;
    let removed = browser.pass().and_then(|pass| door.guests.holder(pass)).filter(|guest| guest.removed);
    html! {
        @if let Some(guest) = removed {
            p .warning role="alert" { (lang.you_were_removed(guest.account.name)) }
        } @else if browser.sent.as_ref().is_some_and(|(pass, _)| door.guests.was_turned_out(pass)) {
            p .warning role="alert" { (lang.you_were_turned_out()) }
        } @else if let Some(guest) = browser.moved_guest() {
            form #moved .stack method="post" action=(with_code(browser, "/come-back")) {
                (token_field(door, browser))
                h2 { (lang.welcome_back()) }
                p { (lang.address_has_changed()) }
                button .primary.large { (lang.yes_i_am(&guest.account.name)) }
            }
            h2 { (lang.not_you(&guest.account.name)) }
        }
    }
}

fn other_ways_in(browser: &Browser) -> Markup {
    html! {
        p .aside {
            a href=(with_code(browser, "/code")) { (browser.language.have_one_time_code()) }
            @if browser.is_private { " · " a href=(with_code(browser, "/sign-in")) { (browser.language.sign_in()) } }
        }
    }
}

/// What a name as typed would become, if it would change or be refused.
pub(super) fn name_preview(lang: Lang, door: &Door, typed: &str) -> String {
    match names(door, typed) {
        _ if typed.trim().is_empty() => String::new(),
        Ok((name, None)) if name.to_string() != typed.trim() => lang.you_will_be(name),
        Ok(_) => String::new(),
        Err(failure) => failure.words(lang),
    }
}

pub(super) fn join(door: &Door, browser: &Browser, typed: &str, problem: Option<&str>) -> Markup {
    let lang = browser.language;
    let class = door.class_in_lesson().filter(|class| !door.offered(class).is_empty());
    let is_first_choice = browser.moved_guest().is_none() && class.is_none();
    let content = html! {
        @if let Some(class) = &class {
            p .tag { (lang.class_named(class.title())) }
            h2 { (lang.tap_your_name()) }
            (roll(door, browser, class, false))
            h2 { (lang.not_on_the_list()) }
        } @else {
            @if let Some(room) = door.node.room() { p .tag { (lang.place_name(room)) } }
            (last_guest(door, browser))
        }
        @if door.is_closed() {
            h2 { (lang.door_is_closed()) }
            p { (lang.about_closed_door()) }
        }
        form #join .stack method="post" action=(with_code(browser, "/join")) {
            (token_field(door, browser))
            label for="name" { @if door.is_a_class() { (lang.your_full_name()) } @else { (lang.your_name()) } }
            input #name type="text" name="name" value=(typed) maxlength="100" required autofocus[is_first_choice]
                autocomplete="nickname" autocapitalize="words" spellcheck="false" enterkeyhint="go"
                aria-describedby="preview";
            p #preview .hint aria-live="polite" { (problem_line(problem)) }
            button .large .primary[is_first_choice] { (lang.join_and_play()) }
        }
        p .hint { (lang.played_here_before()) }
        (other_ways_in(browser))
    };
    framed(lang, &with_code(browser, "/"), content, class.is_none())
}

fn roll(door: &Door, browser: &Browser, class: &Class, shares: bool) -> Markup {
    html! {
        form #roll .stack method="get" action="/pick" {
            input type="hidden" name="code" value=(browser.query.code);
            input type="hidden" name="shares" value=(shares);
            @for seat in door.offered(class) {
                button .taken[door.has_joined(seat)] name="who" value=(seat.holder()) { (seat.label()) }
            }
        }
    }
}

pub(super) fn share(door: &Door, browser: &Browser, class: &Class) -> Markup {
    let lang = browser.language;
    let content =
        html! { h2 { (lang.tap_classmates_name()) } (roll(door, browser, class, true)) (way_back(browser)) };
    framed(lang, &with_code(browser, "/share"), content, false)
}

pub(super) fn is_it_you(door: &Door, browser: &Browser, seat: &ClassSeat, shares: bool) -> Markup {
    let (lang, roll) = (browser.language, with_code(browser, if shares { "/share" } else { "/" }));
    let question = html! {
        form #who .stack method="post" action=(with_code(browser, "/pick")) {
            (token_field(door, browser))
            input type="hidden" name="shares" value=(shares);
            h2 { (lang.are_you(seat.label())) }
            @if door.has_joined(seat) { p .warning { (lang.name_has_joined()) } }
            button .primary.large name="who" value=(seat.holder()) { (lang.yes_i_am(seat.label())) }
            a .button href=(roll) { (lang.no_go_back()) }
        }
    };
    entrance(lang, &roll, question)
}

/// The join form again, with its name kept, and a button for each answer.
fn question(door: &Door, browser: &Browser, typed: &str, content: Markup) -> Markup {
    let form = html! {
        form #who .stack method="post" action=(with_code(browser, "/join")) {
            (token_field(door, browser))
            input type="hidden" name="name" value=(typed);
            (content)
        }
    };
    entrance(browser.language, &with_code(browser, "/"), form)
}

/// For a name that was typed in a browser where, in another tab, a guest has joined meanwhile.
pub(super) fn in_use(door: &Door, browser: &Browser, guest: &str, typed: &str) -> Markup {
    let lang = browser.language;
    let content = html! {
        h2 { (lang.browser_is_in_use(guest)) }
        p { (lang.about_switching(guest)) }
        button .primary.large name="who" value="switch" { (lang.join_as(typed.trim())) }
        a .button href="/" { (lang.go_on_as(guest)) }
    };
    question(door, browser, typed, content)
}

fn first_came(lang: Lang, account: &Account) -> String {
    lang.first_came(date(lang, &Calendar::now(None), account.created))
}

/// For a name that some of the host's guests have.
pub(super) fn namesakes(door: &Door, browser: &Browser, typed: &str, guests: &[Known]) -> Markup {
    let lang = browser.language;
    // The guests of a roll were made by the desk, and may never have come.
    let has_roll = door.class_in_lesson().is_some_and(|class| class.has_roll()) || door.awaits_lesson();
    let content = html! {
        h2 { @if has_roll { (lang.is_one_of_these_you()) } @else { (lang.been_here_before()) } }
        @for guest in guests.iter().take(NAMESAKES_SHOWN) {
            @if guest.can_be_let_back {
                button .primary.large name="who" value=(guest.account.player) { (lang.yes_i_am(&guest.label)) }
                @if !has_roll { small .aside { (first_came(lang, &guest.account)) } }
            } @else {
                p .warning { (lang.account_is_sealed(&guest.label)) }
            }
        }
        @if guests.len() > NAMESAKES_SHOWN { p .hint { (lang.type_your_tag()) } }
        @if !door.is_closed() { button .large name="who" value="new" { (lang.no_i_am_new()) } }
        (way_back(browser))
    };
    question(door, browser, typed, content)
}

/// `twins` are accounts that share both the name and the password, of which the guest must choose one.
pub(super) fn sign_in(
    door: &Door,
    browser: &Browser,
    typed: &str,
    twins: &[Account],
    problem: Option<&str>,
) -> Markup {
    let lang = browser.language;
    let content = html! {
        h2 { (lang.sign_in()) }
        p .hint {
            @if door.node.room().is_some() { (lang.about_room_sign_in()) } @else { (lang.about_web_sign_in()) }
        }
        form .stack method="post" action=(with_code(browser, "/sign-in")) {
            (token_field(door, browser))
            label for="account" { (lang.name()) }
            input #account type="text" name="name" value=(typed) maxlength="100" required autofocus
                autocomplete="username" spellcheck="false";
            @if !twins.is_empty() { p .warning role="alert" { (lang.which_of_these()) } }
            @for account in twins {
                label .tick {
                    input type="radio" name="who" value=(account.player) required;
                    span { (format!("{}#{:.4}", account.name, account.player)) br; small { (first_came(lang, account)) } }
                }
            }
            label for="password" { (lang.password()) }
            input #password type="password" name="password" maxlength="200" required
                autocomplete="current-password";
            (problem_line(problem))
            button .primary.large { (lang.sign_in()) }
        }
        (way_back(browser))
    };
    entrance(lang, &with_code(browser, "/sign-in"), content)
}

pub(super) fn one_time_code(
    door: &Door,
    browser: &Browser,
    about: &str,
    typed: &str,
    problem: Option<&str>,
) -> Markup {
    let lang = browser.language;
    let content = html! {
        p { (about) }
        form .stack method="post" action=(with_code(browser, "/code")) {
            (token_field(door, browser))
            label for="key" { (lang.one_time_code()) }
            input #key type="text" name="key" value=(typed) maxlength="40" required autofocus[typed.is_empty()]
                autocomplete="off" autocapitalize="characters" spellcheck="false";
            (problem_line(problem))
            button .primary.large { (lang.use_code()) }
        }
        (way_back(browser))
    };
    entrance(lang, &with_code(browser, "/code"), content)
}

/// Its script reloads it when there is an answer.
pub(super) fn waiting(browser: &Browser, request: &Request) -> Markup {
    let lang = browser.language;
    let content = html! {
        #waiting-page .stack role="status" {
            @match &request.judge {
                Judge::Host { name, .. } => { h2 { (name) } p { (lang.ask_the_host()) } }
                Judge::Browser(_) => p { (lang.confirm_on_other_screen()) },
            }
            p #check .check { (request.check) }
        }
        (way_back(browser))
    };
    entrance(lang, &with_code(browser, &format!("/wait?request={}", browser.query.request)), content)
}

pub(super) fn not_let_in(browser: &Browser) -> Markup {
    let lang = browser.language;
    let home = with_code(browser, "/");
    let content = html! { p role="alert" { (lang.you_were_not_let_in()) } a .button href=(home) { (lang.try_again()) } };
    entrance(lang, &home, content)
}

/// All that a private room shows without its code. The form goes back to the same path.
pub(super) fn code(door: &Door, browser: &Browser, problem: Option<&str>) -> Markup {
    let lang = browser.language;
    let content = html! {
        (last_guest(door, browser))
        @if door.teaching.is_some() {
            h2 { (lang.scan_the_projector()) }
            p .hint { (lang.each_lesson_has_a_code()) }
        } @else {
            h2 { (lang.private_room()) }
            p .hint { (lang.about_join_code()) }
        }
        form .stack method="get" {
            label for="code" { (lang.join_code()) }
            input #code type="text" name="code" maxlength="40" required autocomplete="off"
                autofocus[browser.moved_guest().is_none()] autocapitalize="characters" spellcheck="false";
            (problem_line(problem))
            button .primary.large { (lang.enter_room()) }
        }
        p .aside { a href="/code" { (lang.have_one_time_code()) } }
    };
    entrance(lang, "/", content)
}

pub(super) fn notice(lang: Lang, message: &str) -> Markup {
    entrance(lang, "/", html! { p role="alert" { (message) } a .button href="/" { (lang.try_again()) } })
}
