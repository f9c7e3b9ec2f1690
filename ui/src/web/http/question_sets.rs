//! Downloading a set of questions.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Form};
use parlor_node::hosting::Door;
use parlor_node::questions;
use serde::Deserialize;

use super::admission::notice;
use super::browser::Browser;
use super::forms::aside;
use super::sheets::attachment;
use super::uploads::is_from_the_desk;
use crate::tables::{Format, set_file_name, set_workbook};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Fields {
    id: String,
}

pub(super) async fn download(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Form(fields): Form<Fields>,
) -> Response {
    let lang = browser.language;
    if !is_from_the_desk(&door, &browser) {
        return notice(&browser, StatusCode::FORBIDDEN, lang.stale_form());
    }
    aside(door, browser, move |door, browser| {
        let found = fields.id.parse().map_or(Ok(None), |id| questions::get(door.node.folder(), id));
        let file = match found {
            Ok(Some(set)) => set_workbook(lang, &set).map(|bytes| (set_file_name(&set), bytes)),
            Ok(None) => return notice(&browser, StatusCode::NOT_FOUND, lang.no_such_page()),
            Err(error) => Err(lang.failure(&error)),
        };
        match file {
            Ok((name, bytes)) => attachment(&name, Format::Xlsx, bytes),
            Err(why) => notice(&browser, StatusCode::UNPROCESSABLE_ENTITY, why),
        }
    })
    .await
}
