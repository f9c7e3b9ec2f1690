//! How two others' match stands, for a spectator and for the projector.

use maud::{Markup, html};
use parlor_node::app::watch::View;
use parlor_node::client::ShortNames;

use super::clock::{Running, clock};
use crate::text::{self, Lang};
use crate::web::games::view_of;

pub(in crate::web) fn board(lang: Lang, names: &ShortNames, view: View) -> Markup {
    let names = lang.watched_names(view.game).map(|name| names.short(&name));
    let names = names.each_ref().map(String::as_str);
    view_of(view.game.setup.game()).for_onlooker(lang, &view.game.position, names, view.to_move)
}

/// Its result and why, or that it is live.
pub(in crate::web) fn state(lang: Lang, view: View) -> Markup {
    html! {
        @match lang.watched_result(view.game) {
            Some((result, why)) => { strong .result { (result) } @if let Some(why) = why { small { (why) } } },
            None if view.game.over => strong { (lang.match_has_ended()) },
            None => @match view.waits {
                Some((away, left)) => strong .bad { (lang.watched_wait(view.game, away)) " " (clock(left, Running::Yes)) },
                None => strong .status.online { (lang.live()) },
            },
        }
    }
}

/// The clock of whoever is to move.
pub(in crate::web) fn move_clock(view: View) -> Markup {
    html! {
        @if let Some(((left, _), mover)) = view.clock.zip(view.to_move) {
            span #move-clock { (text::letter(mover)) " " (clock(left, if view.waits.is_some() { Running::No } else { Running::Yes })) }
        }
    }
}
