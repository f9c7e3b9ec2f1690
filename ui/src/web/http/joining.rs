//! The join form: it makes an account, or finds the one that its guest has already.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Form};
use parlor_node::Error;
use parlor_node::client::Client;
use parlor_node::guests::Pass;
use parlor_protocol::RealName;
use parlor_protocol::replica::ClassAct;

use super::admission::admit;
use super::browser::Browser;
use super::forms::{Fields, Problem, aside, check_token, enter, hosts_fault};
use super::{document, entrance, picking, waiting};
use crate::web::limits::GUESTS_PER_ROOM;
use parlor_node::hosting::Door;

pub(super) async fn join(
    State(door): State<Arc<Door>>,
    Extension(browser): Extension<Browser>,
    Form(fields): Form<Fields>,
) -> Response {
    // Whoever types a name is a newcomer, and needs the join code, whatever cookie their browser has.
    if let Err(refusal) = admit(&door, &Browser { sent: None, ..browser.clone() }, "/") {
        return *refusal;
    }
    aside(door, browser, move |door, browser| {
        answer(door, &browser, &fields).unwrap_or_else(|(status, problem)| {
            let page = || entrance::join(door, &browser, &fields.name, Some(&problem));
            document::plain(door, &browser, status, page)
        })
    })
    .await
}

fn answer(door: &Door, browser: &Browser, fields: &Fields) -> Result<Response, Problem> {
    let lang = browser.language;
    check_token(door, browser, fields)?;
    if !door.sign_ups.spend(browser.connection.remote, Instant::now()) {
        return Err((StatusCode::TOO_MANY_REQUESTS, lang.too_many_sign_ups()));
    }
    let namesakes = door.guests.named(&fields.name).map_err(|it| hosts_fault(lang, it))?;
    // A form that is sent twice gives the same pass twice, and so makes one account.
    let pass = door.keys.forms.for_purpose(&format!("{} {}", fields.token, fields.name));
    if door.guests.holder(&pass).is_some() {
        return enter(door, browser, pass, "/");
    }
    let question = |page| Ok(document::plain(door, browser, StatusCode::OK, || page));
    let is_answered = !fields.who.is_empty();
    if let Some(guest) = door.guest_with(&browser.ticket("/")).filter(|_| !is_answered) {
        let known = door.guests.known(guest.account.player).map_err(|it| hosts_fault(lang, it))?;
        if let Some(known) = known {
            return question(entrance::in_use(door, browser, &known.label, &fields.name));
        }
    }
    if let Some(chosen) = namesakes.iter().find(|guest| fields.who.parse() == Ok(guest.account.player)) {
        let class = door.class_in_lesson();
        return match class.as_ref().and_then(|class| class.seat(chosen.account.player)) {
            Some(seat) => picking::take(door, browser, seat, fields),
            None => waiting::ask_host(door, browser, chosen),
        };
    }
    if !namesakes.is_empty() && fields.who != "new" {
        return question(entrance::namesakes(door, browser, &fields.name, &namesakes));
    }
    sign_up(door, browser, &fields.name, &pass)?;
    enter(door, browser, pass, "/")
}

fn sign_up(door: &Door, browser: &Browser, typed: &str, pass: &Pass) -> Result<(), Problem> {
    let lang = browser.language;
    if door.is_closed() {
        return Err((StatusCode::FORBIDDEN, lang.nobody_to_let_back()));
    }
    let (name, real_name) = entrance::names(door, typed)
        .map_err(|failure| (StatusCode::UNPROCESSABLE_ENTITY, failure.words(lang)))?;
    if door.guests.count() >= GUESTS_PER_ROOM {
        return Err((StatusCode::SERVICE_UNAVAILABLE, lang.too_many_guests()));
    }
    door.guests.join(name, pass, browser.source).map_err(|it| hosts_fault(lang, it))?;
    real_name.map_or(Ok(()), |name| ask_for_seat(door, pass, name)).map_err(|it| hosts_fault(lang, it))
}

/// If the class's records aren't here yet, this comes to nothing, and the waiting page offers it again.
fn ask_for_seat(door: &Door, pass: &Pass, name: RealName) -> Result<(), Error> {
    let command = door.guests.session(pass)?.class_command(ClassAct::Ask(name))?;
    Client::new(&door.node).send(command);
    Ok(())
}
