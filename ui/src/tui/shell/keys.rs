//! From what the terminal sends to what the player means.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::tui::act::{Act, Binding};

/// Text of this many characters that arrives at once was pasted, not typed.
pub(crate) const PASTE_LENGTH: usize = 4;

/// A key press as an act, with any character as [`Act::Type`].
pub(crate) fn read(event: KeyEvent) -> Option<Act> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    Some(match event.code {
        // Vietnamese keyboards erase with 0x08 or 0x7F while they compose a letter.
        KeyCode::Backspace | KeyCode::Char('\u{8}' | '\u{7f}') => Act::Erase,
        KeyCode::Char(c) if control => match c.to_ascii_lowercase() {
            'h' => Act::Erase,
            'j' => Act::Enter,
            'u' => Act::Clear,
            'c' => Act::Quit,
            'y' => Act::Accept,
            'n' => Act::Decline,
            _ => return None,
        },
        KeyCode::Char(c) if !c.is_control() => Act::Type(c),
        KeyCode::Up => Act::Up,
        KeyCode::Down => Act::Down,
        KeyCode::Left => Act::Left,
        KeyCode::Right => Act::Right,
        KeyCode::PageUp => Act::PageUp,
        KeyCode::PageDown => Act::PageDown,
        KeyCode::Home => Act::Home,
        KeyCode::End => Act::End,
        KeyCode::Enter => Act::Enter,
        KeyCode::Esc => Act::Back,
        KeyCode::Tab => Act::Tab,
        KeyCode::BackTab => Act::BackTab,
        KeyCode::F(1) => Act::Help,
        _ => return None,
    })
}

/// Undoes a Telex keyboard, which answers a key by rewriting the letters before it.
#[derive(Default)]
pub(crate) struct Telex {
    /// The keys behind the accents of the last rewrite.
    accents: Vec<char>,
}

impl Telex {
    /// The one key behind what arrived together, if that is a rewrite.
    pub(crate) fn key(&mut self, acts: &[Act]) -> Option<char> {
        let erased = acts.iter().take_while(|act| **act == Act::Erase).count();
        let typed = |act: &Act| if let Act::Type(c) = act { Some(*c) } else { None };
        let text: String = acts[erased..].iter().map(typed).collect::<Option<_>>()?;
        if text.is_empty() || (erased == 0 && text.nfc().count() > 1) {
            return None;
        }
        let letters: Vec<char> = text.to_lowercase().nfd().collect();
        let accents = Vec::from_iter(letters.iter().enumerate().filter_map(|(at, letter)| match letter {
            '\u{301}' => Some('s'),
            '\u{300}' => Some('f'),
            '\u{309}' => Some('r'),
            '\u{303}' => Some('x'),
            '\u{323}' => Some('j'),
            '\u{31b}' | '\u{306}' => Some('w'),
            '\u{302}' => letters[..at].iter().rfind(|letter| letter.is_ascii()).copied(),
            'đ' => Some('d'),
            _ => None,
        }));
        let added = accents.iter().find(|accent| !self.accents.contains(accent));
        let key = added.or(letters.last().filter(|last| last.is_ascii())).or(accents.last()).copied();
        self.accents = accents;
        key
    }
}

/// Whether what arrived together is one word, with or without the key that ends it. That is how
/// an input method such as Windows' own Telex hands over the letters that it has held back.
pub(crate) fn is_composed_word(acts: &[Act]) -> bool {
    let word = match acts {
        [word @ .., Act::Enter | Act::Type(' ')] => word,
        word => word,
    };
    let is_letter = |act: &Act| matches!(act, Act::Type(c) if c.is_alphabetic() || is_combining_mark(*c));
    acts.len() > 1 && !word.is_empty() && word.iter().all(is_letter)
}

/// What a character means on a screen with these keys, where no text is being typed.
pub(crate) fn command(character: char, table: &[Binding]) -> Option<Act> {
    let key = character.to_ascii_lowercase();
    let listed = |act| table.iter().any(|binding| binding.act == act);
    Some(match key {
        _ if listed(Act::Key(key)) => Act::Key(key),
        '?' => Act::Help,
        ' ' => Act::Enter,
        'h' => Act::Left,
        'j' => Act::Down,
        'k' => Act::Up,
        'l' => Act::Right,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewrite(erased: usize, text: &str) -> Vec<Act> {
        std::iter::repeat_n(Act::Erase, erased).chain(text.chars().map(Act::Type)).collect()
    }

    #[test]
    fn telex_rewrites_give_back_the_key_that_was_pressed() {
        let mut telex = Telex::default();
        let typed = [
            (0, "u"),
            (1, "ủ"),
            (1, "ử"),
            (1, "ưr"),
            (0, "e"),
            (1, "ê"),
            (1, "ế"),
            (0, "Ư"),
            (2, "ùi"),
            (1, "đ"),
        ];
        let keys: String =
            typed.iter().filter_map(|(erased, text)| telex.key(&rewrite(*erased, text))).collect();
        assert_eq!(keys, "urwreeswfd");
        assert_eq!(telex.key(&rewrite(0, "hjkl")), None);
        assert_eq!(telex.key(&rewrite(1, "")), None);
    }
}
