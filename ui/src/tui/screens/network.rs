//! Joining a machine by its address, and entering a private room.

use parlor_node::rooms::remember;
use parlor_node::{DEFAULT_PORT, Room, resolve};
use parlor_protocol::Name;

use super::form::{Form, later};
use super::rooms;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::widgets::field::Field;

/// What to read out to a classmate. The usual port goes without saying.
pub(crate) fn own_address(cx: &Context) -> Option<String> {
    let address = cx.node_state.addresses.first().filter(|_| !cx.node_state.offline)?;
    Some(if address.port() == DEFAULT_PORT { address.ip().to_string() } else { address.to_string() })
}

pub(crate) fn status(cx: &Context) -> String {
    let lang = cx.lang;
    match cx.node_state.peers {
        _ if cx.node_state.offline => lang.status_offline(),
        0 => lang.status_looking(),
        _ => lang.status_connected(),
    }
}

pub(crate) fn join(cx: &mut Context) {
    let lang = cx.lang;
    let Some(ours) = own_address(cx) else {
        return cx.say(lang.started_offline());
    };
    let form = Form::new(lang.join_by_address(), lang.join(), |form, _| {
        let typed = form.text(0).to_owned();
        later(
            move || resolve(&typed),
            |cx, address| {
                cx.node.join(address);
                cx.say(cx.lang.joining(address));
            },
        )
    });
    cx.open(form.field(lang.their_address(), Field::new(255)).note(lang.about_join(ours)));
}

pub(crate) fn room_form(lang: Lang) -> Form {
    let form = Form::new(lang.private_room(), lang.enter_room(), |form, cx| {
        let name = Name::new(form.text(0).trim())?;
        let secret = form.password(1);
        if form.text(1).is_empty() {
            return Err(cx.lang.secret_empty().into());
        }
        let is_remembered = form.chosen(2) == 1;
        later(rooms::finding(cx, move || Room::new(name, &secret)), move |cx, room| {
            if is_remembered && let Err(error) = remember(cx.node.folder(), Some(&room)) {
                cx.warn(error);
            }
            rooms::enter(cx, room);
        })
    });
    form.field(lang.room_name(), Field::new(48))
        .field(lang.room_secret(), Field::secret())
        .choice(lang.remember_room(), [lang.no(), lang.yes()], 0)
        .note(format!("{} {}", lang.about_room(), lang.about_remembering()))
}
