//! Choosing what to challenge a player to.

use parlor_protocol::engine::{Command, Player};
use parlor_protocol::games::{Game, Setup};

use super::form::{Form, now};
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::games::view_of;

/// Adds the rows that must be the form's first: the game, and then each game's options in turn.
pub(crate) fn with_setup(lang: Lang, form: Form, last: Setup) -> Form {
    let chosen = Game::ALL.iter().position(|game| *game == last.game()).unwrap_or(0);
    let mut form =
        form.choice(lang.game(), Game::ALL.iter().copied().map(|game| lang.game_name(game)), chosen);
    for (place, game) in Game::ALL.iter().enumerate() {
        for option in view_of(*game).options(lang, last) {
            form = form.choice(option.label, option.values, option.chosen).only_if(0, place);
        }
    }
    form
}

fn count_options(lang: Lang, games: &[Game]) -> usize {
    games.iter().map(|game| view_of(*game).options(lang, game.setup()).len()).sum()
}

/// How many rows [`with_setup`] adds.
pub(crate) fn setup_rows(lang: Lang) -> usize {
    1 + count_options(lang, Game::ALL)
}

pub(crate) fn chosen_setup(lang: Lang, form: &Form) -> Setup {
    let place = form.chosen(0);
    let option_rows =
        1 + count_options(lang, &Game::ALL[..place])..1 + count_options(lang, &Game::ALL[..=place]);
    view_of(Game::ALL[place]).setup(&Vec::from_iter(option_rows.map(|row| form.chosen(row))))
}

pub(crate) fn form(cx: &Context, player: &Player) -> Form {
    let lang = cx.lang;
    let id = player.id;
    let form = Form::new(lang.challenge_name(&player.name), lang.challenge(), move |form, _| {
        let setup = chosen_setup(lang, form);
        now(move |cx| {
            cx.visit.last_setup = setup;
            cx.send(Command::Challenge(id, setup));
        })
    });
    with_setup(lang, form, cx.visit.last_setup).note(if player.bot {
        lang.bot_matches_apart()
    } else {
        String::new()
    })
}
