//! Everything that the program says, in English and in Vietnamese.
//!
//! Each message is a method of [`Lang`], so a missing translation or placeholder fails to compile.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Declares messages as `name(placeholders): "English", "Vietnamese";`.
macro_rules! messages {
    ($($name:ident $(($($argument:ident),*))?: $en:literal, $vi:literal;)*) => {
        impl $crate::text::Lang {
            $(pub(crate) fn $name(self $($(, $argument: impl std::fmt::Display)*)?) -> String {
                match self {
                    Self::En => format!($en $($(, $argument = $argument)*)?),
                    Self::Vi => format!($vi $($(, $argument = $argument)*)?),
                }
            })*
        }

        #[cfg(test)]
        pub(super) const ALL: &[(&str, &str, &str)] = &[$((stringify!($name), $en, $vi)),*];
    };
}

mod alone;
mod app;
mod chat;
mod class;
mod codes;
mod commands;
mod desk;
mod engines;
mod events;
mod failures;
mod games;
mod gradebook;
mod guests;
mod network;
mod party;
mod party_screens;
mod problems;
mod questions;
mod reports;
mod results;
mod rolls;
mod screens;
mod sheets;
mod tournaments;
mod watching;
mod web;
#[cfg_attr(not(windows), expect(dead_code))]
mod windows;
mod words;

pub(crate) use class::zone_name;
pub(crate) use results::side_by_side;
pub(crate) use words::{NUMBERED, cell_name, clock, letter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Lang {
    En,
    Vi,
}

impl Lang {
    /// The one that the system's locale asks for.
    pub(crate) fn of_system() -> Lang {
        let locale = sys_locale::get_locale().unwrap_or_default();
        if locale.split(['-', '_']).next() == Some("vi") { Lang::Vi } else { Lang::En }
    }

    /// Its name in a flag, an address or a page.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Vi => "vi",
        }
    }

    pub(crate) fn other(self) -> Lang {
        match self {
            Lang::En => Lang::Vi,
            Lang::Vi => Lang::En,
        }
    }
}

/// Text with nothing in it that a terminal would obey.
pub(crate) fn plain(text: &str) -> String {
    text.chars().map(|c| if parlor_protocol::steers_text(c) { '?' } else { c }).collect()
}

/// The one measure of text, so that what is laid out is what is drawn. ratatui's own counts
/// a half-width voicing mark twice, so no text goes through its `set_string` or its `diff`.
pub(crate) trait Columns {
    /// The cells that it fills.
    fn columns(&self) -> usize;
}

impl Columns for str {
    /// Measuring the whole would join letters that get a cell each, such as Arabic lam and alef.
    fn columns(&self) -> usize {
        plain(self).graphemes(true).map(UnicodeWidthStr::width).sum()
    }
}

/// Pads text to a number of columns, on the left if it is to stand at the right.
pub(crate) fn pad(text: &str, columns: usize, right: bool) -> String {
    let space = " ".repeat(columns.saturating_sub(text.columns()));
    if right { space + text } else { text.to_owned() + &space }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::is_nfc;

    use super::*;

    #[test]
    fn every_message_is_translated() {
        for (name, en, vi) in [
            alone::ALL,
            chat::ALL,
            class::ALL,
            codes::ALL,
            commands::ALL,
            desk::ALL,
            engines::ALL,
            events::ALL,
            games::ALL,
            gradebook::ALL,
            guests::ALL,
            network::ALL,
            party::ALL,
            party_screens::ALL,
            questions::ALL,
            reports::ALL,
            problems::ALL,
            results::ALL,
            rolls::ALL,
            screens::ALL,
            sheets::ALL,
            tournaments::ALL,
            watching::ALL,
            web::ALL,
            windows::ALL,
        ]
        .concat()
        {
            assert!(!en.is_empty() && !vi.is_empty() && is_nfc(vi), "{name}");
            assert!(en != vi || en == "bot", "{name}");
        }
    }

    #[test]
    fn text_is_as_wide_as_the_cells_that_it_fills() {
        assert_eq!(
            ["Thư", "Thu\u{31b}", "漢字", "ﾊﾞﾋﾞﾌﾞ", "لا", "a\u{202e}"].map(str::columns),
            [3, 3, 4, 6, 2, 2]
        );
        assert_eq!(pad("ﾊﾞ", 4, true), "  ﾊﾞ");
    }

    #[test]
    fn plain_text_cannot_steer_a_terminal() {
        assert_eq!(plain("a\u{1b}[2J\r\n\u{9b}\u{202e}\u{61c}ư"), "a?[2J?????ư");
    }
}
