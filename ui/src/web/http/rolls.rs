//! A class list that the desk posts. It is read here, and what was read goes to the desk's page.

use std::sync::Arc;

use axum::Extension;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parlor_node::hosting::{Door, Purpose, is_same_secret};

use super::browser::Browser;
use super::forms::aside;
use crate::sheets::read_roll;
use crate::web::limits::UPLOAD_BYTES;
use crate::web::registry::{Call, HOST, Registry, TabRole};
use crate::web::tickets;

pub(super) const PATH: &str = "/roll";

pub(super) fn is_from_the_desk(door: &Door, browser: &Browser) -> bool {
    let ticket = browser.ticket("/");
    door.host_browsers().purpose(&ticket) == Some(Purpose::Hosting)
        && tickets::token(door, &ticket, TabRole::Host)
            .is_some_and(|it| is_same_secret(&it, &browser.query.token))
}

pub(super) async fn upload(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Extension(registry): Extension<Arc<Registry>>,
    request: Request,
) -> Response {
    let bytes = to_bytes(request.into_body(), UPLOAD_BYTES).await;
    let Some(bytes) = bytes.ok().filter(|_| is_from_the_desk(&door, &browser)) else {
        return (StatusCode::FORBIDDEN, browser.language.stale_form()).into_response();
    };
    aside(door, browser, move |door, browser| {
        let read = door.in_turn(|| read_roll(&bytes)).map_err(|error| browser.language.sheet_problem(&error));
        registry.post(HOST, Call::ListRead(read));
        StatusCode::NO_CONTENT.into_response()
    })
    .await
}
