//! Choosing what to challenge a player to.

use parlor_protocol::engine::{Command, Player};
use parlor_protocol::games::memory::{Alphabet, Mode, Options};
use parlor_protocol::games::{Game, Setup};

use super::form::{Form, now};
use crate::app::Context;
use crate::text;
use crate::widgets::{alphabet_name, game_name, mode_name};

/// Adds three rows, which must be the form's first: the game, and the memory game's options.
pub(crate) fn with_setup(form: Form, last: Setup) -> Form {
    let place = |game: Game| Game::ALL.iter().position(|listed| *listed == game).unwrap_or(0);
    let options = if let Setup::Memory(options) = last { options } else { Options::default() };
    form.choice(text::game(), Game::ALL.iter().copied().map(game_name), place(last.game()))
        .choice(text::mode(), Mode::ALL.iter().copied().map(mode_name), options.mode as usize)
        .only_if(0, place(Game::Memory))
        .choice(text::alphabet(), Alphabet::ALL.iter().copied().map(alphabet_name), options.alphabet as usize)
        .only_if(0, place(Game::Memory))
}

pub(crate) fn chosen_setup(form: &Form) -> Setup {
    match Game::ALL[form.chosen(0)] {
        Game::Memory => Setup::Memory(Options::new(Mode::ALL[form.chosen(1)], Alphabet::ALL[form.chosen(2)])),
        game => game.setup(),
    }
}

pub(crate) fn form(cx: &Context, player: &Player) -> Form {
    let id = player.id;
    let form = Form::new(text::challenge_name(&player.name), text::challenge(), move |form, _| {
        let setup = chosen_setup(form);
        now(move |cx| {
            cx.setup = setup;
            cx.send(Command::Challenge(id, setup));
        })
    });
    with_setup(form, cx.setup).note(if player.bot { text::bot_matches_apart() } else { String::new() })
}
