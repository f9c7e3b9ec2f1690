//! What the forms before the lobby share.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parlor_node::Error;
use parlor_node::guests::{Pass, Recognised};
use serde::Deserialize;

use super::browser::Browser;
use super::document;
use crate::text::Lang;
use crate::web::tickets;
use parlor_node::hosting::Door;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Fields {
    pub(super) token: String,
    pub(super) name: String,
    pub(super) password: String,
    /// The answer to a question about who they are: a player's id, `new` or `switch`.
    pub(super) who: String,
    /// Whether they join beside whoever is signed in in this browser.
    pub(super) shares: bool,
    /// A one-time code.
    pub(super) key: String,
}

pub(super) type Problem = (StatusCode, String);

/// The cause goes to the log alone, since it names the host's files.
pub(super) fn hosts_fault(lang: Lang, error: Error) -> Problem {
    tracing::warn!(%error, "a guest's request failed");
    (StatusCode::SERVICE_UNAVAILABLE, lang.host_cannot_save())
}

/// Runs work off the server's thread, in the browser's language.
pub(super) async fn aside(
    door: Arc<Door>,
    browser: Browser,
    work: impl FnOnce(&Door, Browser) -> Response + Send + 'static,
) -> Response {
    let done = tokio::task::spawn_blocking(move || work(&door, browser));
    done.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

pub(super) fn check_token(door: &Door, browser: &Browser, fields: &Fields) -> Result<(), Problem> {
    let is_right = tickets::is_form_token(door, &fields.token, browser.source);
    is_right.then_some(()).ok_or_else(|| (StatusCode::FORBIDDEN, browser.language.stale_form()))
}

/// Takes a browser to that address with a new pass. The one that it had until now is made worthless.
pub(super) fn enter(door: &Door, browser: &Browser, pass: Pass, to: &str) -> Result<Response, Problem> {
    // Its cookie is about to be replaced, and an old pass may be the only key to its account.
    if let Some((old, Recognised::Old)) = &browser.sent {
        door.guests.renew(old, browser.source).map_err(|it| hosts_fault(browser.language, it))?;
    }
    let player = |pass| door.guests.holder(pass).map(|guest| guest.account.player);
    if let Some((old, _)) = browser.sent.as_ref().filter(|(old, _)| *old != pass) {
        // A pass from another address may be a copy, whose owner mustn't be signed out by a stranger.
        if browser.pass().is_some() || player(old) == player(&pass) {
            door.guests.sign_out(old).map_err(|it| hosts_fault(browser.language, it))?;
            door.review();
        }
    }
    Ok(document::redirect(door, &browser.clone().with_pass(pass), to))
}
