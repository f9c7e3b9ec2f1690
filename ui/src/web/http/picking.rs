//! Joining a lesson by tapping one's name.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Form};
use parlor_node::hosting::{Access, Door, Judge, Tapper};
use parlor_protocol::replica::ClassSeat;

use super::admission::{admit, notice};
use super::browser::Browser;
use super::forms::{Fields, Problem, aside, check_token, hosts_fault};
use super::{document, entrance, waiting};
use crate::text::Lang;
use crate::web::limits::SHARERS;

/// Names take the lesson's code, whatever cookie the browser has.
fn refusal(door: &Door, browser: &Browser) -> Option<Response> {
    admit(door, &Browser { sent: None, ..browser.clone() }, "/").err().map(|refusal| *refusal)
}

/// The roll, for one more student at a phone that is signed in.
pub(super) async fn share(State(door): State<Arc<Door>>, Extension(browser): Extension<Browser>) -> Response {
    refusal(&door, &browser).unwrap_or_else(|| match door.class_in_lesson() {
        Some(class) => {
            document::plain(&door, &browser, StatusCode::OK, || entrance::share(&door, &browser, &class))
        }
        None => notice(&browser, StatusCode::FORBIDDEN, browser.language.no_lesson_now()),
    })
}

/// It changes nothing and answers a `GET`, so that Back from the lobby finds no form to send again.
pub(super) async fn confirm(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Form(fields): Form<Fields>,
) -> Response {
    let seat = tapped(&door, browser.language, &fields);
    if seat.as_ref().map_or(browser.pass().is_some(), |seat| is_in(&door, &browser, seat)) {
        return document::redirect(&door, &browser, &entrance::with_code(&browser, "/"));
    }
    refusal(&door, &browser).unwrap_or_else(|| match seat {
        Ok(seat) => {
            let page = || entrance::is_it_you(&door, &browser, &seat, fields.shares);
            document::plain(&door, &browser, StatusCode::OK, page)
        }
        Err((status, problem)) => notice(&browser, status, problem),
    })
}

pub(super) async fn pick(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Form(fields): Form<Fields>,
) -> Response {
    if let Some(refusal) = refusal(&door, &browser) {
        return refusal;
    }
    aside(door, browser, move |door, browser| {
        answer(door, &browser, &fields).unwrap_or_else(|(status, problem)| notice(&browser, status, problem))
    })
    .await
}

/// The seat whose name has been tapped.
fn tapped(door: &Door, lang: Lang, fields: &Fields) -> Result<ClassSeat, Problem> {
    let class = door.class_in_lesson().ok_or_else(|| (StatusCode::FORBIDDEN, lang.no_lesson_now()))?;
    let is_tapped = |seat: &&ClassSeat| seat.accounts().any(|account| fields.who.parse() == Ok(account));
    let seat = door.offered(&class).into_iter().find(is_tapped);
    seat.cloned().ok_or_else(|| (StatusCode::GONE, lang.you_were_not_let_in()))
}

fn is_in(door: &Door, browser: &Browser, seat: &ClassSeat) -> bool {
    browser
        .passes()
        .filter_map(|pass| door.guests.holder(pass))
        .any(|guest| guest.account.player == seat.holder())
}

fn answer(door: &Door, browser: &Browser, fields: &Fields) -> Result<Response, Problem> {
    check_token(door, browser, fields)?;
    if !door.sign_ups.spend(browser.connection.remote, Instant::now()) {
        return Err((StatusCode::TOO_MANY_REQUESTS, browser.language.too_many_sign_ups()));
    }
    take(door, browser, &tapped(door, browser.language, fields)?, fields)
}

/// Lets the browser play in a seat, or asks the desk if that has joined already.
pub(super) fn take(
    door: &Door,
    browser: &Browser,
    seat: &ClassSeat,
    fields: &Fields,
) -> Result<Response, Problem> {
    let lang = browser.language;
    let shares = fields.shares && browser.pass().is_some();
    if is_in(door, browser, seat) {
        return Ok(document::redirect(door, browser, &entrance::with_code(browser, "/")));
    } else if shares && browser.passes().count() >= SHARERS {
        return Err((StatusCode::FORBIDDEN, lang.phone_is_full(SHARERS)));
    }
    let pass = door.keys.forms.for_purpose(&format!("{} {:?}", fields.token, seat.id()));
    let tapper = Tapper { pass: pass.clone(), source: browser.source, shares };
    if door.tap(seat, tapper).map_err(|it| hosts_fault(lang, it))? {
        return waiting::sit_down(door, browser, pass, shares);
    }
    let judge = Judge::Host { name: seat.label().to_owned(), is_organiser: false };
    waiting::ask(door, browser, Access::Seat { holder: seat.holder(), shares }, judge)
}
