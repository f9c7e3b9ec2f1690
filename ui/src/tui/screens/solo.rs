//! The menu of games that need nobody else.

use parlor_node::app::Place;
use parlor_node::app::alone::Alone;
use parlor_protocol::games::Game;

use super::menu::{Item, Menu, item};
use super::twenty48;
use crate::text::Lang;
use crate::tui::games::view_of;

pub(crate) fn menu() -> Menu {
    let menu = Menu::new(Lang::play_alone, |cx| {
        let (lang, Some(view)) = (cx.lang, cx.view_of::<Alone>()) else { return Vec::new() };
        let guest = || view.twenty48.is_none().then(|| lang.sign_in_first());
        let unsaved = view.twenty48.filter(|it| !it.has_game).map(|_| lang.no_game_in_progress());
        let mut items = Vec::from_iter(view.boards.iter().filter_map(|(game, _)| offline_item(lang, *game)));
        items.extend([
            item('m', lang.memory_practice(), |cx| cx.go(Place::Practice)),
            item('n', lang.new_2048(), |cx| cx.open(twenty48::new_form(cx.lang))).disabled(guest()),
            item('o', lang.continue_2048(), |cx| cx.go(Place::Twenty48)).disabled(guest().or(unsaved)),
            item('a', lang.achievements_2048(), |cx| cx.go(Place::Achievements)).disabled(guest()),
        ]);
        items
    });
    menu.at(Place::Alone)
}

fn offline_item(lang: Lang, game: Game) -> Option<Item> {
    let play = view_of(game).offline()?;
    Some(
        item(play.key, lang.game_name(game), move |cx| cx.go(Place::Offline(game)))
            .detail(lang.computer_or_friend()),
    )
}
