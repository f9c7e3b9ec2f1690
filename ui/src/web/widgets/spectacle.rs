//! How two others' match stands, for a spectator and for the projector.

use maud::{Markup, html};
use parlor_protocol::engine::Spectacle;

use super::clock::{Running, clock};
use crate::text::{self, Lang};
use crate::web::context::Context;
use crate::web::games::view_of;

pub(in crate::web) fn board(lang: Lang, spectacle: &Spectacle) -> Markup {
    let names = lang.watched_names(spectacle);
    let to_move = spectacle.position.turn().filter(|_| !spectacle.over);
    view_of(spectacle.setup.game()).for_onlooker(
        lang,
        &spectacle.position,
        names.each_ref().map(String::as_str),
        to_move,
    )
}

/// Its result and why, or that it is live.
pub(in crate::web) fn state(lang: Lang, spectacle: &Spectacle) -> Markup {
    html! {
        @match lang.watched_result(spectacle) {
            Some((result, why)) => { strong .result { (result) } @if let Some(why) = why { small { (why) } } },
            None if spectacle.over => strong { (lang.match_has_ended()) },
            None => strong .status.online { (lang.live()) },
        }
    }
}

/// The clock of whoever is to move.
pub(in crate::web) fn move_clock(cx: &Context, spectacle: &Spectacle) -> Markup {
    let left = cx.view().watching().and_then(|watching| watching.clock(cx.now)).filter(|_| !spectacle.over);
    html! {
        @if let Some(((left, _), mover)) = left.zip(spectacle.position.turn()) {
            span #move-clock { (text::letter(mover)) " " (clock(left, Running::Yes)) }
        }
    }
}
