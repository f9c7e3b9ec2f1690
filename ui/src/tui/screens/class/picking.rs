//! Picking one's name from the roll.

use parlor_node::app::Place;
use parlor_node::app::picking::{Action, Picking};
use parlor_protocol::replica::ClassSeat;

use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::screens::form::{Form, acting};
use crate::tui::screens::menu::{Item, Menu, item};
use crate::tui::widgets::field::Field;

fn ask_for_code(cx: &mut Context) {
    let lang = cx.lang;
    let form = Form::new(lang.pick_my_name(), lang.confirm(), |form, _| {
        acting(Action::Code(form.text(0).to_owned()))
    });
    cx.open(form.field(lang.join_code(), Field::new(40)).note(lang.about_lesson_code()));
}

pub(crate) fn pick_name(cx: &mut Context) {
    cx.go(Place::Picking);
    ask_for_code(cx);
}

fn name(seat: &ClassSeat) -> Item {
    let (holder, number) = (seat.holder(), seat.number().map(|it| it.to_string()).unwrap_or_default());
    item(None, seat.label().to_owned(), move |cx| cx.act(Action::Pick(holder))).detail(number)
}

pub(crate) fn names() -> Menu {
    let menu = Menu::new(Lang::pick_my_name, |cx| match cx.view_of::<Picking>() {
        Some(seats) if !seats.is_empty() => seats.into_iter().map(name).collect(),
        _ => vec![item('c', cx.lang.join_code(), ask_for_code)],
    });
    menu.at(Place::Picking)
}
