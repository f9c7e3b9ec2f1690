//! Asking to be let in, by name or with a one-time code, and the page that waits for the answer.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Form};
use parlor_node::guests::{Known, Pass};
use parlor_protocol::PlayerId;
use parlor_protocol::replica::ClassStatus;

use super::admission::notice;
use super::browser::Browser;
use super::forms::{Fields, Problem, aside, check_token, enter, hosts_fault};
use super::{document, entrance};
use crate::web::paths::HOST_PATH;
use crate::web::paths::PROJECTOR_PATH;
use parlor_node::hosting::{Access, Door, Judge, Purpose, Tapper};

fn to_waiting_page(door: &Door, browser: &Browser, secret: &str) -> Response {
    document::redirect(door, browser, &entrance::with_code(browser, &format!("/wait?request={secret}")))
}

/// Asks the host to let this browser into a guest's account.
pub(super) fn ask_host(door: &Door, browser: &Browser, guest: &Known) -> Result<Response, Problem> {
    if !guest.can_be_let_back {
        return Err((StatusCode::FORBIDDEN, browser.language.account_is_sealed(&guest.label)));
    }
    let is_organiser = guest.standing == Some(ClassStatus::Organiser);
    let judge = Judge::Host { name: guest.label.clone(), is_organiser };
    ask(door, browser, Access::Account(guest.account.player), judge)
}

pub(super) fn ask(door: &Door, browser: &Browser, access: Access, judge: Judge) -> Result<Response, Problem> {
    let secret = door.requests().ask(access, judge, &browser.ticket("/"), Instant::now());
    let secret = secret.ok_or_else(|| (StatusCode::SERVICE_UNAVAILABLE, browser.language.host_is_busy()))?;
    Ok(to_waiting_page(door, browser, &secret))
}

/// For a browser whose address has changed. Its pass names the account, so it needs no name or join code.
pub(super) async fn come_back(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Form(fields): Form<Fields>,
) -> Response {
    let lang = browser.language;
    let ask = move |door: &Door, browser: &Browser| {
        check_token(door, browser, &fields)?;
        if !door.sign_ups.spend(browser.connection.remote, Instant::now()) {
            return Err((StatusCode::TOO_MANY_REQUESTS, lang.too_many_sign_ups()));
        }
        let known = browser.moved_guest().map(|guest| door.guests.known(guest.account.player));
        match known.transpose().map_err(|it| hosts_fault(lang, it))?.flatten() {
            Some(guest) => ask_host(door, browser, &guest),
            None => Err((StatusCode::FORBIDDEN, lang.you_were_not_let_in())),
        }
    };
    aside(door, browser, move |door, browser| {
        ask(door, &browser).unwrap_or_else(|(status, problem)| notice(&browser, status, problem))
    })
    .await
}

fn code_form(
    door: &Door,
    browser: &Browser,
    status: StatusCode,
    typed: &str,
    problem: Option<&str>,
) -> Response {
    let page =
        || entrance::one_time_code(door, browser, &browser.language.about_one_time_code(), typed, problem);
    document::plain(door, browser, status, page)
}

/// A QR code only fills the form in, since a chat app opens every link that it is sent.
pub(super) async fn ask_for_code(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
) -> Response {
    code_form(&door, &browser, StatusCode::OK, &browser.query.key, None)
}

pub(super) async fn take_code(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Form(fields): Form<Fields>,
) -> Response {
    match redeem(&door, &browser, &fields) {
        Ok(secret) => to_waiting_page(&door, &browser, &secret),
        Err((status, problem)) => code_form(&door, &browser, status, &fields.key, Some(&problem)),
    }
}

fn redeem(door: &Door, browser: &Browser, fields: &Fields) -> Result<String, Problem> {
    check_token(door, browser, fields)?;
    let (address, now) = (browser.connection.remote, Instant::now());
    if !door.wrong_codes.has_one(&address, now) {
        return Err((StatusCode::TOO_MANY_REQUESTS, browser.language.too_many_codes()));
    }
    let secret = door.requests().redeem(&fields.key, &browser.ticket("/"), now);
    secret.ok_or_else(|| {
        door.wrong_codes.spend(address, now);
        (StatusCode::FORBIDDEN, browser.language.wrong_one_time_code())
    })
}

/// Its script asks with `HEAD`, and reloads the page once the status is another than 200.
pub(super) async fn wait(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    method: Method,
) -> Response {
    let access = {
        let mut requests = door.requests();
        match requests.look_up(&browser.query.request, browser.source, Instant::now()) {
            None => {
                return document::passing(&browser, StatusCode::GONE, || entrance::not_let_in(&browser));
            }
            Some(request) if !request.is_granted => {
                return document::passing(&browser, StatusCode::OK, || entrance::waiting(&browser, &request));
            }
            Some(_) if method == Method::HEAD => return StatusCode::NO_CONTENT.into_response(),
            Some(request) => {
                requests.forget(request.id);
                request.access
            }
        }
    };
    aside(door, browser, move |door, browser| {
        let_in(door, &browser, access).unwrap_or_else(|(status, problem)| notice(&browser, status, problem))
    })
    .await
}

fn let_in(door: &Door, browser: &Browser, access: Access) -> Result<Response, Problem> {
    match access {
        Access::Account(player) if door.guests.get(player).is_none() => {
            Err((StatusCode::GONE, browser.language.you_were_not_let_in()))
        }
        Access::Account(player) => enter(
            door,
            browser,
            door.guests.give_pass(player, browser.source).map_err(|it| hosts_fault(browser.language, it))?,
            "/",
        ),
        Access::Seat { holder, shares } => let_play(door, browser, holder, shares),
        Access::Device(purpose) => {
            let host_pass = Some(door.host_browsers().add_device(&browser.ticket("/"), purpose));
            let path = if purpose == Purpose::Hosting { HOST_PATH } else { PROJECTOR_PATH };
            Ok(document::redirect(door, &Browser { host_pass, ..browser.clone() }, path))
        }
    }
}

/// For a name that had joined already, once the desk has said yes.
fn let_play(door: &Door, browser: &Browser, holder: PlayerId, shares: bool) -> Result<Response, Problem> {
    let class = door.class_in_lesson();
    let seat = class.as_ref().and_then(|class| class.seat_ever_held(holder));
    let seat = seat.ok_or_else(|| (StatusCode::GONE, browser.language.no_lesson_now()))?;
    let pass = Pass::random();
    let tapper = Tapper { pass: pass.clone(), source: browser.source, shares };
    door.let_play(seat, tapper).map_err(|it| hosts_fault(browser.language, it))?;
    sit_down(door, browser, pass, shares)
}

/// Takes a browser to the lobby with a pass for a seat. The lesson's code goes along, for whoever the browser is handed to.
pub(super) fn sit_down(
    door: &Door,
    browser: &Browser,
    pass: Pass,
    shares: bool,
) -> Result<Response, Problem> {
    let lobby = entrance::with_code(browser, "/");
    if !shares {
        return enter(door, browser, pass, &lobby);
    }
    let mut browser = browser.clone();
    browser.sharers.retain(|other| *other != pass);
    browser.sharers.push(pass);
    Ok(document::redirect(door, &browser, &lobby))
}
