//! The forms that make, open and export a guest's account.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Form};
use parlor_node::client::Client;
use parlor_node::guests::Pass;
use parlor_node::{Error, FileError, Password, roaming};
use parlor_protocol::RealName;
use parlor_protocol::replica::ClassAct;
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::admission::{admit, notice};
use super::browser::Browser;
use super::{document, entrance};
use crate::failure::Failure;
use crate::text;
use crate::web::door::Door;
use crate::web::limits::{GUESTS_PER_ROOM, NAMESAKES_TRIED, WAITING_PASSWORDS};
use crate::web::registry::Role;

static PASSWORD_QUEUE: Semaphore = Semaphore::const_new(WAITING_PASSWORDS);

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Fields {
    token: String,
    name: String,
    password: String,
}

type Problem = (StatusCode, String);

/// The cause goes to the log alone, since it names the host's files.
fn hosts_fault(error: Error) -> Problem {
    tracing::warn!(%error, "a guest's request failed");
    (StatusCode::SERVICE_UNAVAILABLE, text::host_cannot_save())
}

/// Runs a form's work off the server's thread, in the browser's language, if it is let in.
async fn submit(
    door: Arc<Door>,
    browser: Browser,
    work: impl FnOnce(&Door, Browser, Option<Role>) -> Response + Send + 'static,
) -> Response {
    let role = match admit(&door, &browser, "/") {
        Ok(role) => role,
        Err(refusal) => return *refusal,
    };
    let done = tokio::task::spawn_blocking(move || browser.clone().speak(|| work(&door, browser, role)));
    done.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

fn check_token(browser: &Browser, fields: &Fields) -> Result<(), Problem> {
    if browser.owns(&fields.token) {
        return Ok(());
    }
    Err((StatusCode::FORBIDDEN, if browser.sent_cookie { text::stale_form() } else { text::no_cookies() }))
}

pub(super) async fn join(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Form(fields): Form<Fields>,
) -> Response {
    submit(door, browser, move |door, browser, role| {
        let joined = check_token(&browser, &fields).and_then(|()| match role {
            Some(_) => Ok(()),
            None => sign_up(door, &browser, &fields.name),
        });
        match joined {
            Ok(()) => document::to_lobby(door, &browser),
            Err((status, problem)) => {
                let page = || entrance::join(door, &browser, &fields.name, Some(&problem));
                document::plain(door, &browser, status, page)
            }
        }
    })
    .await
}

fn sign_up(door: &Door, browser: &Browser, typed: &str) -> Result<(), Problem> {
    if door.is_closed() {
        return Err((StatusCode::FORBIDDEN, text::door_is_closed()));
    }
    let (name, real_name) = entrance::names(door, typed)
        .map_err(|Failure(problem)| (StatusCode::UNPROCESSABLE_ENTITY, problem))?;
    if door.guests.count() >= GUESTS_PER_ROOM {
        return Err((StatusCode::SERVICE_UNAVAILABLE, text::too_many_guests()));
    }
    if !door.sign_ups.spend(browser.connection.remote, Instant::now()) {
        return Err((StatusCode::TOO_MANY_REQUESTS, text::too_many_sign_ups()));
    }
    door.guests.join(name, &browser.pass).map_err(hosts_fault)?;
    real_name.map_or(Ok(()), |name| ask_for_seat(door, browser, name)).map_err(hosts_fault)
}

/// If the class's records aren't here yet, this comes to nothing, and the lobby offers it again.
fn ask_for_seat(door: &Door, browser: &Browser, name: RealName) -> Result<(), Error> {
    let command = door.guests.session(&browser.pass)?.class_command(ClassAct::Ask(name))?;
    Client::new(&door.node).blocking_send(command);
    Ok(())
}

pub(super) async fn sign_in(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Form(fields): Form<Fields>,
) -> Response {
    let Ok(place) = PASSWORD_QUEUE.try_acquire() else {
        return notice(&browser, StatusCode::SERVICE_UNAVAILABLE, text::host_is_busy);
    };
    submit(door, browser, move |door, browser, role| {
        let _place = place;
        // A new pass would replace the only key to the account that this browser has.
        if role.is_some() {
            return document::to_lobby(door, &browser);
        }
        match check_token(&browser, &fields).and_then(|()| unlock(door, &browser, &fields)) {
            Ok(pass) => document::to_lobby(door, &Browser { pass, ..browser }),
            Err((status, problem)) => {
                let page = || entrance::sign_in(door, &browser, &fields.name, Some(&problem));
                document::plain(door, &browser, status, page)
            }
        }
    })
    .await
}

fn unlock(door: &Door, browser: &Browser, fields: &Fields) -> Result<Pass, Problem> {
    let wrong = || (StatusCode::FORBIDDEN, text::wrong_name_or_password());
    let mut namesakes = roaming::named(&door.node, &fields.name).map_err(hosts_fault)?;
    // A closed door takes no newcomer, even one with an account.
    namesakes.retain(|account| !door.is_closed() || door.guests.get(account.player).is_some());
    for guest in door.guests.kept_as(&fields.name) {
        if !namesakes.contains(&guest.account) {
            namesakes.push(guest.account);
        }
    }
    let name = namesakes.first().ok_or_else(wrong)?.name.folded();
    if namesakes.len() > NAMESAKES_TRIED {
        return Err((StatusCode::UNPROCESSABLE_ENTITY, text::type_your_tag()));
    }
    if !door.allows_password(browser.connection.remote, name) {
        return Err((StatusCode::TOO_MANY_REQUESTS, text::too_many_passwords()));
    }
    let password = Password::new(&fields.password);
    for account in namesakes {
        match door.in_turn(|| door.guests.sign_in(account.player, &password)) {
            Err(Error::File(FileError::WrongPassword)) => {}
            opened => return opened.map_err(hosts_fault),
        }
    }
    Err(wrong())
}

pub(super) async fn export(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Form(fields): Form<Fields>,
) -> Response {
    submit(door, browser, move |door, browser, _| {
        let file = check_token(&browser, &fields).and_then(|()| account_file(door, &browser));
        file.unwrap_or_else(|(status, problem)| notice(&browser, status, || problem))
    })
    .await
}

fn account_file(door: &Door, browser: &Browser) -> Result<Response, Problem> {
    let guest = door.guests.holder(&browser.pass).filter(|guest| guest.kept);
    let account = guest.ok_or_else(|| (StatusCode::FORBIDDEN, text::keep_it_first()))?.account;
    // Gathering a term's results is work for the node, so it is rationed like a password.
    if !door.allows_password(browser.connection.remote, account.player.to_string()) {
        return Err((StatusCode::TOO_MANY_REQUESTS, text::host_is_busy()));
    }
    let bytes =
        door.guests.session(&browser.pass).and_then(|session| session.exported()).map_err(hosts_fault)?;
    let disposition = format!("attachment; filename=\"account-{:.8}.parlor\"", account.player);
    let headers = [(CONTENT_TYPE, "application/octet-stream"), (CONTENT_DISPOSITION, &disposition)];
    Ok((headers, bytes).into_response())
}
