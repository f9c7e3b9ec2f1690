//! Text from other people.

use unicode_normalization::UnicodeNormalization;

/// Whether a character can drive a terminal, break a line or turn the direction of writing. No text
/// from a player, a peer or a file is shown with one in it.
pub fn steers_text(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a character draws nothing, and so could make two names that differ look the same.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{ffa0}' | '\u{e0000}'..='\u{e01ef}'
    )
}

/// Text on one line, with nothing in it that steers a terminal or the direction of writing.
/// `None` if that is empty, or has more characters than that.
pub(crate) fn tidy(text: &str, at_most: usize) -> Option<String> {
    let text: String = text.nfc().map(|c| if steers_text(c) { ' ' } else { c }).collect();
    let text = text.trim();
    (1..=at_most).contains(&text.chars().count()).then(|| text.to_owned())
}

/// Whether a peer's text is as [`tidy`] would leave it, as far as that can be told with no Unicode table.
pub(crate) fn is_plain(text: &str, at_most: usize) -> bool {
    (1..=at_most).contains(&text.chars().count()) && !text.chars().any(steers_text)
}
