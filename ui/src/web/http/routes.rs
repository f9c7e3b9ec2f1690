//! Which address leads where.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
use parlor_node::guests::Recognised;

use super::admission::{admit, notice};
use super::browser::Browser;
use super::forms::{aside, hosts_fault};
use super::{
    accounts, document, entrance, guard, joining, picking, question_sets, sheets, socket, uploads, waiting,
};
use crate::web::limits::{HOSTS_MESSAGE_BYTES, MESSAGE_BYTES};
use crate::web::registry::{Registry, TabRole};
use crate::web::tickets;
use crate::web::{assets, paths};
use parlor_node::hosting::{Door, Purpose, is_same_secret};

pub(super) fn router(door: Arc<Door>, registry: Arc<Registry>) -> Router {
    Router::new()
        .route("/assets/{version}/{name}", get(asset))
        .route("/name", get(name_preview))
        .route("/join", get(page).post(joining::join))
        .route("/pick", get(picking::confirm).post(picking::pick))
        .route("/share", get(picking::share))
        .route(paths::ROLL_PATH, post(uploads::upload).layer(Extension(registry.clone())))
        .route(
            paths::SET_PATH,
            get(question_sets::download).post(uploads::upload).layer(Extension(registry.clone())),
        )
        .route("/come-back", get(page).post(waiting::come_back))
        .route("/code", get(waiting::ask_for_code).post(waiting::take_code))
        .route("/wait", get(waiting::wait))
        .route("/sign-in", get(page).post(accounts::sign_in))
        .route("/export", get(accounts::export))
        .route("/sheet", get(sheets::download))
        .route("/socket", get(open_socket).layer(Extension(registry)))
        .fallback(get(page))
        .layer(middleware::from_fn_with_state(door.clone(), guard::guard))
        .with_state(door)
}

async fn asset(Path((version, name)): Path<(String, String)>, headers: HeaderMap) -> Response {
    let Some(asset) = assets::named(&name).filter(|_| version == *assets::VERSION) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let about = [
        (CONTENT_TYPE, asset.kind),
        (CACHE_CONTROL, "max-age=31536000, immutable"),
        (VARY, "accept-encoding"),
    ];
    let encodings = headers.get(ACCEPT_ENCODING).and_then(|line| line.to_str().ok()).unwrap_or_default();
    if encodings.contains("gzip") {
        (about, [(CONTENT_ENCODING, "gzip")], &asset.gzipped[..]).into_response()
    } else {
        (about, asset.text.as_str()).into_response()
    }
}

async fn name_preview(State(door): State<Arc<Door>>, Extension(browser): Extension<Browser>) -> String {
    entrance::name_preview(browser.language, &door, &browser.query.name)
}

/// Only a `GET` is given a new pass: the script checks its link with `HEAD`, whose cookies may be dropped.
async fn page(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    method: Method,
    uri: Uri,
) -> Response {
    let lang = browser.language;
    let path = uri.path().to_owned();
    if !is_form(&path) && paths::place(&path).is_none() {
        return notice(&browser, StatusCode::NOT_FOUND, lang.no_such_page());
    }
    let Some((old, Recognised::Old)) = browser.sent.clone().filter(|_| method == Method::GET) else {
        return show(&door, browser, &method, &path);
    };
    aside(door, browser, move |door, browser| match door.guests.renew(&old, browser.source) {
        Ok(Some(pass)) => show(door, browser.with_pass(pass), &method, &path),
        Ok(None) => show(door, browser, &method, &path),
        Err(error) => {
            let (status, problem) = hosts_fault(lang, error);
            notice(&browser, status, problem)
        }
    })
    .await
}

fn is_form(path: &str) -> bool {
    matches!(path, "/join" | "/come-back" | "/sign-in")
}

fn show(door: &Door, mut browser: Browser, method: &Method, path: &str) -> Response {
    let role = match admit(door, &browser, path) {
        Err(refusal) => return *refusal,
        Ok(Some(_)) if is_form(path) => return document::redirect(door, &browser, "/"),
        Ok(Some(role)) => role,
        Ok(None) if path == "/sign-in" && browser.is_private => {
            let form = || entrance::sign_in(door, &browser, "", &[], None);
            return document::plain(door, &browser, StatusCode::OK, form);
        }
        Ok(None) => {
            let form = || entrance::join(door, &browser, "", None);
            return document::plain(door, &browser, StatusCode::OK, form);
        }
    };
    if role == TabRole::Host && method == Method::GET {
        let mut known = door.host_browsers();
        if known.purpose(&browser.ticket(path)) != Some(Purpose::Hosting) {
            browser.host_pass = Some(known.add_own());
        }
    }
    document::live(
        door,
        &browser,
        role,
        &tickets::token(door, &browser.ticket(path), role).unwrap_or_default(),
    )
}

fn message_bytes(role: TabRole) -> usize {
    if role == TabRole::Host { HOSTS_MESSAGE_BYTES } else { MESSAGE_BYTES }
}

async fn open_socket(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Extension(registry): Extension<Arc<Registry>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let ticket = browser.ticket(&browser.query.path);
    let has_token = |role| {
        tickets::token(&door, &ticket, role).is_some_and(|token| is_same_secret(&token, &browser.query.token))
    };
    match admit(&door, &browser, &ticket.path) {
        Err(refusal) => *refusal,
        Ok(None) => StatusCode::FORBIDDEN.into_response(),
        Ok(Some(role)) if !has_token(role) => {
            (StatusCode::FORBIDDEN, browser.language.stale_form()).into_response()
        }
        Ok(Some(role)) => upgrade
            .max_message_size(message_bytes(role))
            .max_frame_size(message_bytes(role))
            .read_buffer_size(MESSAGE_BYTES)
            .write_buffer_size(0)
            .on_upgrade(move |socket| socket::run(socket, door, registry, browser, role)),
    }
}
