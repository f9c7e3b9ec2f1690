//! Letting a request in, or answering why not.

use std::time::Instant;

use axum::http::StatusCode;
use axum::response::Response;

use super::browser::Browser;
use super::{document, entrance};
use crate::web::registry::TabRole;
use crate::web::tickets;
use crate::web::tickets::Stopped;
use parlor_node::hosting::Door;

/// `Ok(None)` is a browser that may join, and hasn't.
pub(super) fn admit(door: &Door, browser: &Browser, path: &str) -> Result<Option<TabRole>, Box<Response>> {
    let lang = browser.language;
    let (address, now) = (browser.connection.remote, Instant::now());
    let ticket = browser.ticket(path);
    let admitted = tickets::admit(door, &ticket);
    let is_guess = match admitted {
        Err(Stopped::WrongCode | Stopped::WrongHostKey) => true,
        Ok(TabRole::Projector) if door.host_browsers().purpose(&ticket).is_some() => false,
        // A right guess past the limit is refused too, or the limit would hide nothing.
        Ok(TabRole::Projector) | Err(Stopped::Nameless) => {
            door.code().is_some() && door.guest_with(&ticket).is_none()
        }
        _ => false,
    };
    if is_guess && !door.wrong_codes.has_one(&address, now) {
        return Err(notice(browser, StatusCode::TOO_MANY_REQUESTS, lang.too_many_codes()).into());
    }
    let ask_for_code = |problem: Option<String>| {
        let page = || entrance::code(door, browser, problem.as_deref());
        document::plain(door, browser, StatusCode::FORBIDDEN, page)
    };
    let ask_for_one_time_code = |why: String| {
        let page = || entrance::one_time_code(door, browser, &why, "", None);
        document::plain(door, browser, StatusCode::FORBIDDEN, page)
    };
    Err(Box::new(match admitted {
        Ok(role) => return Ok(Some(role)),
        Err(Stopped::Nameless) => return Ok(None),
        Err(Stopped::NoCode) => ask_for_code(None),
        Err(Stopped::WrongCode) => {
            door.wrong_codes.spend(address, now);
            ask_for_code(Some(lang.wrong_code()))
        }
        Err(Stopped::WrongHostKey) => {
            door.wrong_codes.spend(address, now);
            notice(browser, StatusCode::NOT_FOUND, lang.wrong_host_key())
        }
        Err(Stopped::NotTheHostsMachine) => ask_for_one_time_code(lang.host_page_is_local()),
        Err(Stopped::NotOfTheClass) => ask_for_one_time_code(lang.projector_is_for_class()),
    }))
}

pub(super) fn notice(browser: &Browser, status: StatusCode, message: String) -> Response {
    document::passing(browser, status, || entrance::notice(browser.language, &message))
}
