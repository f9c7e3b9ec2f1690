//! When two typed answers are the same.

use unicode_normalization::char::is_combining_mark;

use crate::appearance::spelling;
use crate::text::is_invisible;

/// Equal for two ways of typing one answer: in any case and spacing, with the tone on either vowel, with
/// the quotes and dashes that a phone puts in, and with a decimal comma or point.
pub fn comparable(text: &str, accents_count: bool) -> String {
    let spelt = spelling(text);
    let kept = spelt.chars().filter(|c| !c.is_whitespace() && !is_invisible(*c));
    let kept = kept.filter(|c| accents_count || !is_combining_mark(*c));
    let mut characters = Vec::from_iter(kept.map(|c| match c {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' | '−' => '-',
        'đ' if !accents_count => 'd',
        other => other,
    }));
    for at in 2..characters.len() {
        if matches!(characters[at - 2..=at], ['0'..='9', ',', '0'..='9']) {
            characters[at - 1] = '.';
        }
    }
    String::from_iter(characters)
}
