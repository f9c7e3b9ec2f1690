//! Which address leads where.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};

use super::admission::{admit, notice};
use super::browser::Browser;
use super::{accounts, document, entrance, guard, sheets, socket};
use crate::text;
use crate::web::door::Door;
use crate::web::limits::MESSAGE_BYTES;
use crate::web::registry::Role;
use crate::web::{assets, pages};

pub(super) fn router(door: Arc<Door>) -> Router {
    Router::new()
        .route("/assets/{version}/{name}", get(asset))
        .route("/name", get(name_preview))
        .route("/join", get(page).post(accounts::join))
        .route("/sign-in", get(page).post(accounts::sign_in))
        .route("/export", post(accounts::export))
        .route("/sheet", post(sheets::download))
        .route("/socket", get(open_socket))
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
        (about, asset.text).into_response()
    }
}

async fn name_preview(State(door): State<Arc<Door>>, Extension(browser): Extension<Browser>) -> String {
    browser.speak(|| entrance::name_preview(&door, &browser.query.name))
}

async fn page(State(door): State<Arc<Door>>, Extension(browser): Extension<Browser>, uri: Uri) -> Response {
    let path = uri.path();
    let is_form = matches!(path, "/join" | "/sign-in");
    if !is_form && !pages::exists(path) {
        return notice(&browser, StatusCode::NOT_FOUND, text::no_such_page);
    }
    match admit(&door, &browser, path) {
        Err(refusal) => *refusal,
        Ok(None) => {
            let form = if path == "/sign-in" { entrance::sign_in } else { entrance::join };
            document::plain(&door, &browser, StatusCode::OK, || form(&door, &browser, "", None))
        }
        Ok(Some(_)) if is_form => document::to_lobby(&door, &browser),
        Ok(Some(role)) => {
            if role == Role::Host {
                door.note_host_browser(&browser.pass);
            }
            document::live(&door, &browser)
        }
    }
}

async fn open_socket(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !browser.owns(&browser.query.token) {
        return (StatusCode::FORBIDDEN, browser.speak(text::stale_form)).into_response();
    }
    match admit(&door, &browser, &browser.query.path) {
        Err(refusal) => *refusal,
        Ok(None) => StatusCode::FORBIDDEN.into_response(),
        Ok(Some(role)) => upgrade
            .max_message_size(MESSAGE_BYTES)
            .max_frame_size(MESSAGE_BYTES)
            .read_buffer_size(MESSAGE_BYTES)
            .write_buffer_size(0)
            .on_upgrade(move |socket| socket::run(socket, door, browser, role)),
    }
}
