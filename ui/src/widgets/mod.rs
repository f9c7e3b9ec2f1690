//! Pieces that more than one screen draws.

pub(crate) mod bracket;
pub(crate) mod chat;
pub(crate) mod field;
pub(crate) mod list;
pub(crate) mod marks;
pub(crate) mod memory;
pub(crate) mod tiles;

use std::time::Duration;

use parlor_protocol::engine::Status;
use parlor_protocol::games::memory::{Alphabet, Mode};
use parlor_protocol::games::{Game, Setup};
use parlor_protocol::replica::Outcome;
use ratatui::style::Color;

use crate::draw::{Canvas, Theme};
use crate::text;

pub(crate) fn game_name(game: Game) -> String {
    match game {
        Game::TicTacToe => text::tictactoe(),
        Game::Caro => text::caro(),
        Game::Memory => text::memory(),
        other => other.name().to_owned(),
    }
}

pub(crate) fn game_rules(game: Game) -> String {
    match game {
        Game::Caro => text::rules_caro(),
        Game::Memory => text::rules_memory(),
        _ => text::rules_tictactoe(),
    }
}

pub(crate) fn mode_name(mode: Mode) -> String {
    if mode == Mode::Duel { text::duel() } else { text::ladder() }
}

pub(crate) fn alphabet_name(alphabet: Alphabet) -> String {
    match alphabet {
        Alphabet::Digits => text::digits(),
        Alphabet::Letters => text::letters(),
        _ => text::mixed(),
    }
}

pub(crate) fn setup_name(setup: Setup) -> String {
    match setup {
        Setup::Memory(options) => {
            format!("{} ({}, {})", text::memory(), mode_name(options.mode), alphabet_name(options.alphabet))
        }
        other => game_name(other.game()),
    }
}

/// A status as a symbol, a word and a colour.
pub(crate) fn status_name(status: Status, theme: &Theme) -> (&'static str, String, Color) {
    match status {
        Status::Online => ("●", status_word(status), theme.good),
        Status::Playing => ("►", status_word(status), theme.accent),
        _ => ("○", status_word(status), theme.dim),
    }
}

pub(crate) fn status_word(status: Status) -> String {
    match status {
        Status::Online => text::online(),
        Status::Playing => text::playing(),
        _ => text::offline(),
    }
}

pub(crate) fn outcome_name(outcome: Outcome, theme: &Theme) -> (String, Color) {
    match outcome {
        Outcome::Win => (text::outcome_win(), theme.good),
        Outcome::Loss => (text::outcome_loss(), theme.bad),
        Outcome::Draw => (text::draw(), theme.text),
        _ => (text::column_unfinished(), theme.dim),
    }
}

/// Whole seconds left, rounded up. The frame is drawn again when that changes.
pub(crate) fn seconds_left(canvas: &mut Canvas, left: Duration) -> u64 {
    let millis = left.as_millis() as u64;
    if millis > 0 {
        canvas.redraw_after(Duration::from_millis((millis - 1) % 1000 + 1));
    }
    millis.div_ceil(1000)
}

pub(crate) fn clock(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
