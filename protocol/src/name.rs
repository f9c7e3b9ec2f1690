//! Players' names.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::appearance::appearance;
use crate::folding::fold;
use crate::limits::MAX_NAME_CHARS;
use crate::text::is_invisible;

/// What real names have between their letters. None is ASCII, which a name in a record can't hold.
const PUNCTUATION: [char; 9] = ['’', '‘', '·', '‧', '・', '･', '‐', '‑', '–'];

/// A player's name. It displays as letters, digits and the punctuation of real names, whatever a peer
/// put in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Why a text can't be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// It has no character.
    #[error("a name can't be empty")]
    Empty,
    /// It has too many.
    #[error("a name has at most {MAX_NAME_CHARS} characters")]
    TooLong,
    /// It holds this character.
    #[error("a name can't hold {0:?}")]
    Character(char),
}

impl Name {
    /// Checks a name as typed, and normalises it to NFC.
    pub fn new(text: &str) -> Result<Name, NameError> {
        let name: String = text.nfc().take(MAX_NAME_CHARS + 1).collect();
        match name.chars().enumerate().find(|&(at, c)| !is_legible(at, c)) {
            Some((_, c)) => Err(NameError::Character(c)),
            None => Name::try_from(name),
        }
    }

    /// Makes a name of what someone is called, by dropping its spaces and whatever is past the limit.
    /// A keyboard's apostrophe and hyphen become those that a name can hold.
    pub fn fit(text: &str) -> Result<Name, NameError> {
        let typeset = |c| match c {
            '\'' => '’',
            '-' => '–',
            other => other,
        };
        let unspaced = text.nfc().filter(|c| !c.is_whitespace()).map(typeset);
        Name::new(&String::from_iter(unspaced.take(MAX_NAME_CHARS)))
    }

    /// Whether a reader could take one for the other, so that both need a tag beside them.
    pub fn looks_like(&self, other: &Name) -> bool {
        self.folded() == other.folded() || appearance(&self.to_string()) == appearance(&other.to_string())
    }

    /// A form that is equal for names that differ only in case or normalisation.
    // It salts the keys of rooms, so it can never change.
    pub fn folded(&self) -> String {
        Name::fold(&self.to_string())
    }

    /// [`Name::folded`] for any text, to compare it with names.
    pub fn fold(text: &str) -> String {
        fold(text)
    }
}

/// Marks are how Thai and Devanagari spell, so they count as letters after the first place. So does
/// punctuation.
fn is_legible(at: usize, c: char) -> bool {
    match is_combining_mark(c) || PUNCTUATION.contains(&c) {
        _ if is_invisible(c) => false,
        true => at > 0,
        false => c.is_alphanumeric(),
    }
}

/// The rule for a name inside a record. It consults no Unicode table, since those grow with each
/// compiler, and a record must be valid on every node or on none.
impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(name: String) -> Result<Name, NameError> {
        let barred = |c: &char| *c <= '\u{a0}' && !c.is_ascii_alphanumeric();
        match (name.chars().count(), name.chars().find(barred)) {
            (_, Some(c)) => Err(NameError::Character(c)),
            (0, _) => Err(NameError::Empty),
            (1..=MAX_NAME_CHARS, _) => Ok(Name(name)),
            _ => Err(NameError::TooLong),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut characters = self.0.nfc().take(MAX_NAME_CHARS).enumerate();
        characters.try_for_each(|(at, c)| f.write_char(if is_legible(at, c) { c } else { '?' }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_and_digits_of_any_script_make_a_name() {
        for text in ["Thư", "Long2005", "李明", "สมศักดิ์", "अनिल", "a", "ABCDEFGHIJKLMNOP"]
        {
            assert_eq!(Name::new(text).unwrap().to_string(), text);
        }
    }

    #[test]
    fn a_real_name_is_fitted_to_the_rule() {
        let fit = |text| Name::fit(text).map(|name| name.to_string());
        assert_eq!(fit(" Va\u{306}n\u{a0}An\t").unwrap(), "VănAn");
        assert_eq!(fit("Nguyễn Thị Phương Thảo").unwrap(), "NguyễnThịPhươngT");
        assert_eq!(fit("  "), Err(NameError::Empty));
        assert_eq!(fit("<b>"), Err(NameError::Character('<')));
    }

    #[test]
    fn the_punctuation_of_real_names_is_taken_after_the_first_letter() {
        for text in ["H’Lan", "Gal·la", "ジョン・スミス", "Anne–Marie"] {
            assert_eq!(Name::new(text).unwrap().to_string(), text);
        }
        assert_eq!(Name::fit("Jean-Luc D'Arcy").unwrap().to_string(), "Jean–LucD’Arcy");
        assert_eq!(Name::new("–1"), Err(NameError::Character('–')));
    }

    #[test]
    fn length_is_counted_after_nfc() {
        let name = Name::new(&"e\u{323}\u{302}".repeat(16)).unwrap();
        assert_eq!(name.to_string(), "ệ".repeat(16));
        assert_eq!(Name::new(&"ệ".repeat(17)), Err(NameError::TooLong));
        assert_eq!(Name::new(""), Err(NameError::Empty));
    }

    #[test]
    fn anything_else_is_refused_by_its_character() {
        for c in [' ', '#', '\u{1b}', '\u{202e}', '\u{3164}', '\u{fe0f}', '😀'] {
            assert_eq!(Name::new(&format!("a{c}b")), Err(NameError::Character(c)));
        }
        assert_eq!(Name::new("\u{301}a"), Err(NameError::Character('\u{301}')));
    }

    #[test]
    fn case_and_normalisation_make_no_new_name() {
        let folded = |text| Name::new(text).unwrap().folded();
        assert_eq!(folded("THƯ"), folded("thu\u{31b}"));
        assert_eq!(folded("Straße"), folded("STRASSE"));
        assert_ne!(folded("Thư"), folded("Thu"));
    }

    #[test]
    fn names_that_look_alike_still_fold_apart() {
        for (one, other) in [("Hoa", "H\u{43e}a"), ("Đức", "\u{d0}ức"), ("Hòa", "Hoà")] {
            let (one, other) = (Name::new(one).unwrap(), Name::new(other).unwrap());
            assert!(one.looks_like(&other) && one.folded() != other.folded(), "{one}");
        }
    }

    #[test]
    fn a_peers_name_displays_as_plain_text() {
        let name = Name::try_from("\u{301}a\u{202e}b\u{200b}".to_owned()).unwrap();
        assert_eq!(name.to_string(), "?a?b?");
        for text in ["a\u{1b}[2J", "a\u{9b}2J", "=1+1", "Lan#3fa9"] {
            assert!(Name::try_from(text.to_owned()).is_err());
        }
    }
}
