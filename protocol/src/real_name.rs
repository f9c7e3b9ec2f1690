//! The names that seats in a class have.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::appearance::{appearance, spelling};
use crate::limits::MAX_REAL_NAME_CHARS;
use crate::text::{is_invisible, steers_text};

/// A student's name as their teacher knows it, with its spaces and diacritics.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RealName(String);

/// Why a text can't be a real name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RealNameError {
    /// It has nothing but spaces.
    #[error("a name can't be empty")]
    Empty,
    /// It has too many characters.
    #[error("a name has at most {MAX_REAL_NAME_CHARS} characters")]
    TooLong,
    /// It holds this character.
    #[error("a name can't hold {0:?}")]
    Character(char),
}

/// `#` starts the tag that tells namesakes apart.
fn is_barred(character: char) -> bool {
    character == '#' || steers_text(character) || is_invisible(character)
}

impl RealName {
    /// Takes a name as it is typed or pasted: in NFC, with one space between its words.
    pub fn new(text: &str) -> Result<RealName, RealNameError> {
        let visible = String::from_iter(text.chars().filter(|c| !is_invisible(*c)));
        let name = String::from_iter(Vec::from_iter(visible.split_whitespace()).join(" ").nfc());
        match name.chars().find(|c| is_barred(*c)) {
            Some(character) => Err(RealNameError::Character(character)),
            None => RealName::try_from(name),
        }
    }

    /// Equal for two ways of typing one name.
    pub(crate) fn spelling(&self) -> String {
        spelling(&Vec::from_iter(self.to_string().split_whitespace()).join(" "))
    }

    /// Equal for names that a reader could take for each other, an account's name among them.
    pub(crate) fn appearance(&self) -> String {
        appearance(&String::from_iter(self.to_string().split_whitespace()))
    }
}

/// The rule inside a record, which needs no Unicode table, so that every node agrees on it.
impl TryFrom<String> for RealName {
    type Error = RealNameError;

    fn try_from(name: String) -> Result<RealName, RealNameError> {
        match name.chars().count() {
            0 => Err(RealNameError::Empty),
            1..=MAX_REAL_NAME_CHARS => Ok(RealName(name)),
            _ => Err(RealNameError::TooLong),
        }
    }
}

/// Whatever a peer put in it that [`RealName::new`] would refuse shows as `?`.
impl fmt::Display for RealName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for character in self.0.nfc().take(MAX_REAL_NAME_CHARS) {
            f.write_char(if is_barred(character) { '?' } else { character })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> RealName {
        RealName::new(text).unwrap()
    }

    #[test]
    fn a_name_is_the_same_however_it_is_spaced_or_composed() {
        for typed in ["Nguyễn Thị Hòa", " Nguyễn\tThị \u{a0}Hòa\r\n", "\u{feff}Nguye\u{302}\u{303}n Thị Hòa"]
        {
            assert_eq!(name(typed).to_string(), "Nguyễn Thị Hòa");
        }
    }

    #[test]
    fn case_and_the_place_of_a_tone_make_no_other_name_but_another_tone_does() {
        assert_eq!(name("NGUYỄN THỊ HOÀ").spelling(), name("Nguyễn Thị Hòa").spelling());
        assert_ne!(name("Nguyễn Thị Hóa").spelling(), name("Nguyễn Thị Hòa").spelling());
        assert_ne!(name("Ian").spelling(), name("Lan").spelling());
        assert_eq!(name("Ian").appearance(), name("Lan").appearance());
    }

    #[test]
    fn what_is_no_name_says_why() {
        assert_eq!(RealName::new(" \u{200b} "), Err(RealNameError::Empty));
        assert_eq!(RealName::new(&"ế".repeat(65)), Err(RealNameError::TooLong));
        assert_eq!(RealName::new("An#3fa9"), Err(RealNameError::Character('#')));
        assert_eq!(RealName::new("An\u{1b}[2J"), Err(RealNameError::Character('\u{1b}')));
    }

    #[test]
    fn a_peers_name_shows_as_plain_text() {
        assert_eq!(RealName::try_from("A\u{1b}\n#\u{202e}n".to_owned()).unwrap().to_string(), "A????n");
    }
}
