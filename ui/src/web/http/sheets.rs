//! Downloading a board, its matches, the class's gradebook, or a party's report.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Form};
use parlor_node::classes::{Gradebook, Marksheet};
use parlor_node::client::{Board, BoardChoice, Calendar};
use parlor_protocol::PlayerId;
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::replica::SortBy;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use super::admission::notice;
use super::browser::Browser;
use super::forms::aside;
use crate::failure::Failure;
use crate::tables::{self, Contents, Format, Sheet};
use crate::text::Lang;
use crate::web::limits::RESULTS_PER_DOWNLOAD;
use crate::web::registry::TabRole;
use crate::web::tickets;
use parlor_node::hosting::{Door, Purpose, is_same_secret};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Fields {
    token: String,
    /// `gradebook`, `report`, `board.xlsx` or `results.xlsx`, or for CSV `board` or `results`.
    contents: String,
    /// Whether a gradebook has a sheet for each of the teacher's classes.
    all_classes: bool,
    game: String,
    by: String,
    bots: bool,
    unassisted: bool,
    size: u8,
    since: String,
    until: String,
    tournament: String,
    party: String,
}

pub(super) async fn download(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Form(fields): Form<Fields>,
) -> Response {
    let lang = browser.language;
    let player = match sender(&door, &browser, &fields.token) {
        Some(TabRole::Guest(player)) => Some(player),
        Some(_) => None,
        None => return notice(&browser, StatusCode::FORBIDDEN, lang.stale_form()),
    };
    if !door.downloads.spend(player, Instant::now()) {
        return notice(&browser, StatusCode::TOO_MANY_REQUESTS, lang.host_is_busy());
    }
    aside(door, browser, move |door, browser| {
        if player.is_some_and(|player| door.is_outside(player)) {
            return notice(&browser, StatusCode::FORBIDDEN, lang.only_with_a_seat());
        }
        let wants_gradebook = fields.contents == "gradebook";
        if wants_gradebook && player.is_some_and(|player| fields.all_classes || !is_organiser(door, player)) {
            return notice(&browser, StatusCode::FORBIDDEN, lang.gradebook_is_organisers());
        }
        let file = door.in_turn(|| match fields.contents.as_str() {
            "gradebook" => gradebook(lang, door, &fields),
            "report" => report(&browser, door, &fields, player),
            _ => board_or_results(lang, door, &fields),
        });
        file.unwrap_or_else(|failure| notice(&browser, StatusCode::UNPROCESSABLE_ENTITY, failure.words(lang)))
    })
    .await
}

/// Whose page the form was on. One browser may be both the host's and a guest's.
fn sender(door: &Door, browser: &Browser, token: &str) -> Option<TabRole> {
    let ticket = browser.ticket("/");
    let host = (door.host_browsers().purpose(&ticket) == Some(Purpose::Hosting)).then_some(TabRole::Host);
    let guest = door.guest_with(&ticket).map(|guest| TabRole::Guest(guest.account.player));
    let has_token =
        |role: &TabRole| tickets::token(door, &ticket, *role).is_some_and(|own| is_same_secret(&own, token));
    host.into_iter().chain(guest).find(has_token)
}

fn is_organiser(door: &Door, player: PlayerId) -> bool {
    door.node.query(move |replica| replica.class().is_some_and(|it| it.organiser == player)).unwrap_or(false)
}

fn calendar(door: &Door) -> Result<Calendar, Failure> {
    Ok(Calendar::now(door.node.query(|replica| replica.class().map(|class| class.utc_offset))?))
}

/// The present class comes first.
fn gradebook(lang: Lang, door: &Door, fields: &Fields) -> Result<Response, Failure> {
    let calendar = calendar(door)?;
    let days = calendar.read_days(&fields.since, &fields.until)?;
    let (bytes, room) = match door.teaching.as_ref().filter(|_| fields.all_classes) {
        Some(teaching) => {
            let rooms = Vec::from_iter(teaching.classes()?.into_iter().map(|class| class.room));
            (tables::gradebook_of_rooms(lang, door.node.folder().path(), &rooms, days)?, None)
        }
        None => (
            tables::gradebook_workbook(lang, Gradebook::read(&door.node, days)?.as_slice())?,
            door.node.room(),
        ),
    };
    Ok(attachment(&tables::gradebook_file_name(room, days, &calendar), Format::Xlsx, bytes))
}

/// With no guest it is for the host's page, which stands for the organiser if there is one.
fn report(
    browser: &Browser,
    door: &Door,
    fields: &Fields,
    guest: Option<PlayerId>,
) -> Result<Response, Failure> {
    let (lang, calendar, id) = (browser.language, calendar(door)?, fields.party.parse().ok());
    let (party, organiser) = door.node.query(move |replica| {
        (
            id.and_then(|id| Marksheet::of(replica, id, &calendar)),
            replica.class().map(|class| class.organiser),
        )
    })?;
    let party = party.ok_or_else(|| lang.report_unknown())?;
    if !guest.or(organiser).is_some_and(|reader| party.is_open_to(reader, organiser)) {
        return Ok(notice(browser, StatusCode::FORBIDDEN, lang.report_is_leaders()));
    }
    let name = tables::report_file_name(door.node.room(), &party);
    Ok(attachment(&name, Format::Xlsx, tables::report_workbook(lang, &party)?))
}

fn board_or_results(lang: Lang, door: &Door, fields: &Fields) -> Result<Response, Failure> {
    let calendar = calendar(door)?;
    let mut choice = BoardChoice::of(
        Board::all().into_iter().find(|board| board.name() == fields.game).unwrap_or_default(),
    );
    choice.order = SortBy::ALL.iter().copied().find(|order| order.name() == fields.by).unwrap_or_default();
    choice.bots = fields.bots;
    choice.tournament = fields.tournament.parse().ok();
    choice.unassisted = fields.unassisted;
    choice.size = Size::new(fields.size);
    choice.days = calendar.read_days(&fields.since, &fields.until)?;
    let (contents, format) = match fields.contents.as_str() {
        "board.xlsx" => (Contents::Board, Format::Xlsx),
        "results.xlsx" => (Contents::Results, Format::Xlsx),
        "results" => (Contents::Results, Format::CsvFile),
        _ => (Contents::Board, Format::CsvFile),
    };
    let name = tables::file_name(door.node.room(), choice, contents, format, &calendar);
    let sheet = Sheet::read(&door.node, choice, contents, calendar, RESULTS_PER_DOWNLOAD + 1)?;
    if matches!(&sheet, Sheet::Results(results, _) if results.len() > RESULTS_PER_DOWNLOAD) {
        return Err(lang.too_many_rows(RESULTS_PER_DOWNLOAD).into());
    }
    let mut bytes = Vec::new();
    sheet.write(lang, format, &mut bytes)?;
    Ok(attachment(&name, format, bytes))
}

/// A file that the browser saves under that name.
pub(super) fn attachment(name: &str, format: Format, bytes: Vec<u8>) -> Response {
    let disposition = format!("attachment; filename*=UTF-8''{}", utf8_percent_encode(name, NON_ALPHANUMERIC));
    ([(CONTENT_TYPE, format.media_type()), (CONTENT_DISPOSITION, &disposition)], bytes).into_response()
}
