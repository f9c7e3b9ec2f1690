//! The menu of games that need nobody else.

use parlor_protocol::games::Game;
use parlor_protocol::games::memory::Alphabet;

use super::achievements::Achievements;
use super::form::{Form, now};
use super::menu::{Item, Menu, item};
use super::practice::PracticeScreen;
use super::{offline, twenty48};
use crate::text::{self, alphabet_name};
use crate::tui::context::Context;
use crate::tui::games::{game_name, view_of};

pub(crate) fn menu() -> Menu {
    Menu::new(text::play_alone, |cx| {
        let guest = || cx.session.is_none().then(text::sign_in_first);
        let unsaved = cx
            .session
            .as_ref()
            .is_some_and(|session| !session.has_saved_game())
            .then(text::no_game_in_progress);
        let mut items = Vec::from_iter(Game::ALL.iter().copied().filter_map(offline_item));
        items.extend([
            item('m', text::memory_practice(), |cx| cx.open(practice_form())),
            item('n', text::new_2048(), |cx| cx.open(twenty48::new_form(cx))).disabled(guest()),
            item('o', text::continue_2048(), |cx| cx.open(twenty48::continue_form(cx)))
                .disabled(guest().or(unsaved)),
            item('a', text::achievements_2048(), |cx| cx.open(Achievements::new(cx))).disabled(guest()),
        ]);
        items
    })
}

/// The game against the computer, or for one that has none, its practice.
pub(crate) fn open(cx: &mut Context, game: Game) {
    if view_of(game).offline().is_some() { offline::open(cx, game) } else { cx.open(practice_form()) }
}

fn offline_item(game: Game) -> Option<Item> {
    let play = view_of(game).offline()?;
    Some(
        item(play.key, game_name(game), move |cx| offline::open(cx, game)).detail(text::computer_or_friend()),
    )
}

fn practice_form() -> Form {
    let form = Form::new(text::memory_practice(), text::start(), |form, _| {
        let alphabet = Alphabet::ALL[form.chosen(0)];
        now(move |cx| {
            let screen = PracticeScreen::new(cx, alphabet);
            cx.open(screen);
        })
    });
    form.choice(text::alphabet(), Alphabet::ALL.iter().copied().map(alphabet_name), 0)
        .note(text::about_practice())
}
