//! The forms that carry a password or a key, and so work only where the network can't read them.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Form};
use parlor_node::{Account, Error, FileError, Password, names, roaming};
use tokio::sync::Semaphore;

use super::admission::{admit, notice};
use super::browser::Browser;
use super::forms::{Fields, Problem, aside, check_token, enter, hosts_fault};
use super::{document, entrance};
use crate::web::limits::WAITING_PASSWORDS;
use crate::web::registry::TabRole;
use crate::web::tickets;
use parlor_node::hosting::{Door, is_same_secret};

static PASSWORD_QUEUE: Semaphore = Semaphore::const_new(WAITING_PASSWORDS);

pub(super) async fn sign_in(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Form(fields): Form<Fields>,
) -> Response {
    if let Err(refusal) = admit(&door, &browser, "/") {
        return *refusal;
    }
    if !browser.is_private {
        return notice(&browser, StatusCode::FORBIDDEN, browser.language.no_password_here());
    }
    let Ok(place) = PASSWORD_QUEUE.try_acquire() else {
        return notice(&browser, StatusCode::SERVICE_UNAVAILABLE, browser.language.host_is_busy());
    };
    aside(door, browser, move |door, browser| {
        let _place = place;
        answer(door, &browser, &fields).unwrap_or_else(|(status, problem)| {
            let page = || entrance::sign_in(door, &browser, &fields.name, &[], Some(&problem));
            document::plain(door, &browser, status, page)
        })
    })
    .await
}

fn answer(door: &Door, browser: &Browser, fields: &Fields) -> Result<Response, Problem> {
    check_token(door, browser, fields)?;
    match &unlock(door, browser, fields)?[..] {
        [] => Err((StatusCode::FORBIDDEN, browser.language.wrong_name_or_password())),
        [account] => enter(
            door,
            browser,
            door.guests
                .give_pass(account.player, browser.source)
                .map_err(|it| hosts_fault(browser.language, it))?,
            "/",
        ),
        twins => {
            let page = || entrance::sign_in(door, browser, &fields.name, twins, None);
            Ok(document::plain(door, browser, StatusCode::CONFLICT, page))
        }
    }
}

/// Every account that has both the name and the password.
fn unlock(door: &Door, browser: &Browser, fields: &Fields) -> Result<Vec<Account>, Problem> {
    let lang = browser.language;
    let mut among = roaming::accounts(&door.node).map_err(|it| hosts_fault(lang, it))?;
    // A closed door takes no newcomer, even one with an account.
    among.retain(|account| !door.is_closed() || door.guests.get(account.player).is_some());
    among.extend(door.guests.kept());
    among.retain(|account| fields.who.is_empty() || fields.who.parse() == Ok(account.player));
    let namesakes = match names::find(&door.node, &fields.name, among).and_then(names::worth_trying) {
        Ok(found) => Vec::from_iter(found.into_iter().map(|it| it.account)),
        Err(Error::ManyNamesakes) => return Err((StatusCode::UNPROCESSABLE_ENTITY, lang.type_your_tag())),
        Err(error) => return Err(hosts_fault(lang, error)),
    };
    let Some(first) = namesakes.first() else { return Ok(Vec::new()) };
    if !door.allows_password(browser.connection.remote, first.name.folded()) {
        return Err((StatusCode::TOO_MANY_REQUESTS, lang.too_many_passwords()));
    }
    let (password, mut opened) = (Password::new(&fields.password), Vec::new());
    for account in namesakes {
        match door.in_turn(|| door.guests.check_password(account.player, &password)) {
            Ok(()) => opened.push(account),
            Err(Error::File(FileError::WrongPassword)) => {}
            Err(error) => return Err(hosts_fault(lang, error)),
        }
    }
    Ok(opened)
}

pub(super) async fn export(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Form(fields): Form<Fields>,
) -> Response {
    aside(door, browser, move |door, browser| {
        let file = account_file(door, &browser, &fields);
        file.unwrap_or_else(|(status, problem)| notice(&browser, status, problem))
    })
    .await
}

fn account_file(door: &Door, browser: &Browser, fields: &Fields) -> Result<Response, Problem> {
    let lang = browser.language;
    let refused = |why: String| Err((StatusCode::FORBIDDEN, why));
    let ticket = browser.ticket("/");
    let (Some(guest), Some(pass)) = (door.guest_with(&ticket), &ticket.pass) else {
        return refused(lang.stale_form());
    };
    let player = guest.account.player;
    if !tickets::token(door, &ticket, TabRole::Guest(player))
        .is_some_and(|token| is_same_secret(&token, &fields.token))
    {
        return refused(lang.stale_form());
    } else if door.guests.only_plays(pass) {
        return refused(lang.only_plays());
    } else if !browser.is_private {
        return refused(lang.no_password_here());
    } else if !guest.kept {
        return refused(lang.keep_it_first());
    }
    // Gathering a term's results is work for the node, so it is rationed like a password.
    if !door.allows_password(browser.connection.remote, player.to_string()) {
        return Err((StatusCode::TOO_MANY_REQUESTS, lang.host_is_busy()));
    }
    let bytes = door
        .guests
        .session(pass)
        .and_then(|session| session.exported())
        .map_err(|it| hosts_fault(lang, it))?;
    let disposition = format!("attachment; filename=\"account-{player:.8}.parlor\"");
    let headers = [(CONTENT_TYPE, "application/octet-stream"), (CONTENT_DISPOSITION, &disposition)];
    Ok((headers, bytes).into_response())
}
