//! The rooms and classes that this machine remembers: going to one, and forgetting them.

use std::time::Duration;

use parlor_node::{Error, Room, class_codes, rooms};

use super::menu::{Item, Menu, item};
use crate::text::Lang;
use crate::tui::context::Context;

/// How long to look for a machine that has a class's new code.
const NEW_CODE_PATIENCE: Duration = Duration::from_secs(12);

pub(crate) fn remembered(cx: &Context) -> Vec<Room> {
    rooms::remembered(cx.node.folder().path()).map(|remembered| remembered.rooms).unwrap_or_default()
}

/// Slow work that turns a typed name and secret into the room that they open.
pub(crate) fn finding<F: FnOnce() -> Room + Send>(
    cx: &Context,
    stretch: F,
) -> impl FnOnce() -> Result<Room, Error> + Send + use<F> {
    let (config, node) = (cx.config.clone(), cx.node.clone());
    move || class_codes::follow(&config, Some(&node), stretch(), NEW_CODE_PATIENCE)
}

/// Enters a room. For the new code of the class that we are in, the node only changes its key, so
/// that its guests play on.
pub(crate) fn enter(cx: &mut Context, room: Room) {
    match cx.node.take_new_code(&room) {
        Ok(true) => cx.say(cx.lang.new_code_taken()),
        Ok(false) => cx.enter_room(Some(room)),
        Err(error) => cx.warn(error),
    }
}

/// Last year's 10A and this year's get the starts of their ids.
fn label(lang: Lang, room: &Room, all: &[Room]) -> String {
    let namesakes = all.iter().filter(|other| lang.place_name(other) == lang.place_name(room)).count();
    if namesakes > 1 { format!("{}#{:.4}", lang.place_name(room), room.id()) } else { lang.place_name(room) }
}

/// The open LAN, and then each room. The first ten have the digits for keys.
pub(crate) fn places(cx: &Context, all: &[Room]) -> Vec<Item> {
    let lang = cx.lang;
    let mut items = Vec::new();
    for (room, number) in [None].into_iter().chain(all.iter().cloned().map(Some)).zip(0..) {
        let name = room.as_ref().map_or_else(|| lang.open_lan(), |room| label(lang, room, all));
        let here = (room.as_ref() == cx.node.room()).then(|| lang.you_are_here());
        items.push(
            item(char::from_digit(number, 10), name, move |cx| cx.enter_room(room.clone())).disabled(here),
        );
    }
    items
}

pub(crate) fn menu(cx: &Context) -> Menu {
    let all = remembered(cx);
    Menu::new(Lang::rooms, move |cx| {
        let mut items = places(cx, &all);
        items.push(item('f', cx.lang.forget_rooms(), |cx| cx.open(forgetting(cx))));
        items
    })
}

fn forgetting(cx: &Context) -> Menu {
    let lang = cx.lang;
    let all = remembered(cx);
    Menu::new(Lang::forget_rooms, move |_| {
        let forgets =
            |key: Option<char>, label, rooms: Vec<Room>| item(key, label, move |cx| forget(cx, &rooms));
        let each = all.iter().map(|room| forgets(None, label(lang, room, &all), vec![room.clone()]));
        each.chain([forgets(Some('a'), lang.forget_all(), all.clone())]).collect()
    })
}

fn forget(cx: &mut Context, forgotten: &[Room]) {
    if cx.node.room().is_some_and(|here| forgotten.contains(here)) {
        return cx.leave_and_forget(forgotten.to_vec());
    }
    if let Err(error) = rooms::forget(cx.node.folder(), forgotten) {
        return cx.warn(error);
    }
    cx.restart();
    cx.say(cx.lang.rooms_sealed(forgotten.len()));
}
