//! Choosing what to challenge a player to.

use parlor_node::app::frame::Action;
use parlor_protocol::engine::Player;

use super::form::{Form, now};
use crate::tui::context::Context;

pub(crate) fn form(cx: &Context, player: &Player) -> Form {
    let (lang, id) = (cx.lang, player.id);
    let form = Form::new(lang.challenge_name(&player.name), lang.challenge(), move |_, _| {
        now(move |cx| cx.act(Action::Challenge(id, cx.preferred().game)))
    });
    let form = form.choices(cx, |cx| cx.preferred().choices(), |value| Action::Choose(value).into());
    if player.bot { form.note(lang.bot_matches_apart()) } else { form }
}
