//! The HTML document around every page.

use axum::http::header::SET_COOKIE;
use axum::http::{HeaderName, StatusCode};
use axum::response::{AppendHeaders, Html, IntoResponse, Redirect, Response};
use maud::{DOCTYPE, Markup, html};

use super::browser::Browser;
use crate::text::Lang;
use crate::web::assets;
use crate::web::registry::TabRole;
use crate::web::widgets::icons;
use parlor_node::hosting::Door;

/// Tells the script of a live page that has lost its socket whether that page still stands.
const TOKEN_HEADER: HeaderName = HeaderName::from_static("parlor-token");

/// Only the host is sent the styles of the desk.
fn document(lang: Lang, script: &str, is_hosts: bool, body: Markup) -> Html<String> {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                meta name="color-scheme" content="light dark";
                meta name="theme-color" content="#f6f2ea" media="(prefers-color-scheme: light)";
                meta name="theme-color" content="#14161f" media="(prefers-color-scheme: dark)";
                title { "Parlor" }
                link rel="icon" href=(assets::path("icon.svg"));
                link rel="stylesheet" href=(assets::path("parlor.css"));
                @if is_hosts {
                    link rel="stylesheet" href=(assets::path("desk.css"));
                    link rel="stylesheet" href=(assets::path("questions.css"));
                }
                script src=(assets::path("too-old.js")) defer {}
                script type="module" src=(assets::path(script)) {}
            }
            body { p #too-old role="alert" hidden { (lang.browser_is_too_old()) } (body) }
        }
    };
    Html(page.into_string())
}

fn with_cookies(door: &Door, browser: &Browser, response: impl IntoResponse) -> Response {
    let cookies = browser.cookies(door).into_iter().map(|cookie| (SET_COOKIE, cookie));
    (AppendHeaders(cookies), response).into_response()
}

/// A page that is whole as it is sent.
pub(super) fn plain(
    door: &Door,
    browser: &Browser,
    status: StatusCode,
    body: impl FnOnce() -> Markup,
) -> Response {
    with_cookies(door, browser, passing(browser, status, body))
}

/// A page that sets no cookie.
pub(super) fn passing(browser: &Browser, status: StatusCode, body: impl FnOnce() -> Markup) -> Response {
    (status, document(browser.language, "join.js", false, body())).into_response()
}

/// A page whose view comes through its socket.
pub(super) fn live(door: &Door, browser: &Browser, role: TabRole, token: &str) -> Response {
    let lang = browser.language;
    let body = || {
        html! {
            (icons::sprite())
            #view data-token=(token) {
                p .loading { (lang.one_moment()) }
            }
            noscript { p .loading { (lang.needs_script()) } }
            #link role="alert" hidden {
                @if door.teaching.is_some() && role.player().is_none() {
                    strong { (lang.desk_is_away()) }
                    span { (lang.about_desk_being_away()) }
                } @else {
                    strong { (lang.reconnecting()) }
                    span { (lang.reconnecting_help()) }
                }
            }
        }
    };
    let page = document(lang, "live.js", role == TabRole::Host, body());
    with_cookies(door, browser, ([(TOKEN_HEADER, token)], page))
}

pub(super) fn redirect(door: &Door, browser: &Browser, path: &str) -> Response {
    with_cookies(door, browser, Redirect::to(path))
}
