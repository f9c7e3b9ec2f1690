//! The menu of games that need nobody else.

use parlor_protocol::games::Game;
use parlor_protocol::games::memory::Alphabet;

use super::achievements::Achievements;
use super::form::{Form, now};
use super::menu::{Item, Menu, item};
use super::practice::PracticeScreen;
use super::{offline, twenty48};
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::games::view_of;

pub(crate) fn menu() -> Menu {
    Menu::new(Lang::play_alone, |cx| {
        let lang = cx.lang;
        let guest = || cx.session.is_none().then(|| lang.sign_in_first());
        let unsaved = cx
            .session
            .as_ref()
            .is_some_and(|session| !session.has_saved_game())
            .then(|| lang.no_game_in_progress());
        let mut items = Vec::from_iter(Game::ALL.iter().copied().filter_map(|it| offline_item(lang, it)));
        items.extend([
            item('m', lang.memory_practice(), |cx| cx.open(practice_form(cx.lang))),
            item('n', lang.new_2048(), |cx| cx.open(twenty48::new_form(cx))).disabled(guest()),
            item('o', lang.continue_2048(), |cx| cx.open(twenty48::continue_form(cx)))
                .disabled(guest().or(unsaved)),
            item('a', lang.achievements_2048(), |cx| cx.open(Achievements::new(cx))).disabled(guest()),
        ]);
        items
    })
}

/// The game against the computer, or for one that has none, its practice.
pub(crate) fn open(cx: &mut Context, game: Game) {
    if view_of(game).offline().is_some() { offline::open(cx, game) } else { cx.open(practice_form(cx.lang)) }
}

fn offline_item(lang: Lang, game: Game) -> Option<Item> {
    let play = view_of(game).offline()?;
    Some(
        item(play.key, lang.game_name(game), move |cx| offline::open(cx, game))
            .detail(lang.computer_or_friend()),
    )
}

fn practice_form(lang: Lang) -> Form {
    let form = Form::new(lang.memory_practice(), lang.start(), |form, _| {
        let alphabet = Alphabet::ALL[form.chosen(0)];
        now(move |cx| {
            let screen = PracticeScreen::new(cx, alphabet);
            cx.open(screen);
        })
    });
    form.choice(
        lang.alphabet(),
        Alphabet::ALL.iter().copied().map(|alphabet| lang.alphabet_name(alphabet)),
        0,
    )
    .note(lang.about_practice())
}
