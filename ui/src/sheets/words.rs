//! Compares a heading with lists of phrases, which commas part.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A text in lower case without accents or punctuation, with a space around each word.
pub(super) struct Words(String);

impl Words {
    pub(super) fn new(text: &str) -> Words {
        // No heading is longer, and a cell can hold megabytes.
        let letters = text.nfd().filter(|c| !is_combining_mark(*c)).take(120).flat_map(char::to_lowercase);
        let plain = String::from_iter(letters).replace('đ', "d");
        let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Words(format!(" {} ", Vec::from_iter(words).join(" ")))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.trim().is_empty()
    }

    pub(super) fn is(&self, phrases: &str) -> bool {
        phrases.split(',').any(|phrase| self.0.trim() == phrase)
    }

    pub(super) fn starts_with(&self, phrases: &str) -> bool {
        phrases.split(',').any(|phrase| starts_with_words(&self.0[1..], phrase))
    }

    pub(super) fn has(&self, phrases: &str) -> bool {
        self.0
            .match_indices(' ')
            .any(|(at, _)| phrases.split(',').any(|phrase| starts_with_words(&self.0[at + 1..], phrase)))
    }

    /// Takes the phrases out, and says whether there were any.
    pub(super) fn take(&mut self, phrases: &str) -> bool {
        let had = self.has(phrases);
        while self.has(phrases) {
            for phrase in phrases.split(',') {
                self.0 = self.0.replace(&format!(" {phrase} "), " ");
            }
        }
        had
    }
}

pub(super) fn starts_with_words(text: &str, phrase: &str) -> bool {
    text.strip_prefix(phrase).is_some_and(|rest| rest.starts_with(' '))
}
