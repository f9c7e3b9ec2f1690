//! A class list or a sheet of questions that the desk posts. What was read goes to the desk's page.

use std::sync::Arc;

use axum::Extension;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parlor_node::app::question_sets::{self, Import};
use parlor_node::app::{Place, enrolment};
use parlor_node::hosting::{Door, Purpose, is_same_secret};

use super::browser::Browser;
use super::forms::aside;
use crate::sheets::{SheetError, Upload, read_questions, read_upload};
use crate::web::limits::UPLOAD_BYTES;
use crate::web::paths::{ROLL_PATH, SET_PATH};
use crate::web::registry::{Call, HOST, Registry, TabRole};
use crate::web::tickets;

pub(super) fn is_from_the_desk(door: &Door, browser: &Browser) -> bool {
    let ticket = browser.ticket("/");
    door.host_browsers().purpose(&ticket) == Some(Purpose::Hosting)
        && tickets::token(door, &ticket, TabRole::Host)
            .is_some_and(|it| is_same_secret(&it, &browser.query.token))
}

/// Whether a request to that path may carry a file.
pub(super) fn is_upload(door: &Door, browser: &Browser, path: &str) -> bool {
    [ROLL_PATH, SET_PATH].contains(&path) && is_from_the_desk(door, browser)
}

pub(super) async fn upload(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Extension(registry): Extension<Arc<Registry>>,
    request: Request,
) -> Response {
    let read = if request.uri().path() == SET_PATH { among_the_sets } else { on_the_desk };
    let bytes = to_bytes(request.into_body(), UPLOAD_BYTES).await;
    let Some(bytes) = bytes.ok().filter(|_| is_from_the_desk(&door, &browser)) else {
        return (StatusCode::FORBIDDEN, browser.language.stale_form()).into_response();
    };
    aside(door, browser, move |door, browser| {
        registry.post(HOST, door.in_turn(|| read(&browser, &bytes)));
        StatusCode::NO_CONTENT.into_response()
    })
    .await
}

fn on_the_desk(browser: &Browser, bytes: &[u8]) -> Call {
    let action = match read_upload(bytes) {
        Ok(Upload::Roll(sheets)) => enrolment::Action::Read(Ok(sheets)),
        Ok(Upload::Questions(reading)) => enrolment::Action::Questions(reading.import(&title(browser))),
        Err(error) => enrolment::Action::Read(Err(browser.language.sheet_problem(&error))),
    };
    Call::FileRead(Place::Enrolment, action.into())
}

fn among_the_sets(browser: &Browser, bytes: &[u8]) -> Call {
    let read: Result<Import, SheetError> = read_questions(bytes).map(|it| it.import(&title(browser)));
    let read = read.map_err(|error| browser.language.sheet_problem(&error));
    Call::FileRead(Place::QuestionSets, question_sets::Action::Read(read).into())
}

/// The file's name without its ending. A paste has none.
fn title(browser: &Browser) -> String {
    let file = &browser.query.name;
    let stem = parlor_node::questions::set_name(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
    if stem.is_empty() { browser.language.pasted_questions() } else { stem }
}
