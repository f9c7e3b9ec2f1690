//! The words and colours for a player's status and a match's outcome.

use parlor_protocol::engine::Status;
use parlor_protocol::replica::Outcome;
use ratatui::style::Color;

use crate::text::Lang;
use crate::tui::draw::Theme;

/// A status as a symbol, a word and a colour.
pub(crate) fn status_name(lang: Lang, status: Status, theme: &Theme) -> (&'static str, String, Color) {
    match status {
        Status::Online => ("●", lang.status_word(status), theme.good),
        Status::Playing => ("►", lang.status_word(status), theme.accent),
        _ => ("○", lang.status_word(status), theme.dim),
    }
}

pub(crate) fn outcome_name(lang: Lang, outcome: Outcome, theme: &Theme) -> (String, Color) {
    let colour = match outcome {
        Outcome::Win => theme.good,
        Outcome::Loss => theme.bad,
        Outcome::Draw => theme.text,
        _ => theme.dim,
    };
    (lang.outcome_word(outcome), colour)
}
