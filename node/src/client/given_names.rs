//! Which word of a full name its owner is called by, and the order that follows from that.
//!
//! Each name is judged by its own spelling, so that `John Smith` is John in a Vietnamese class too.

use parlor_protocol::Name;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Most Vietnamese have one of these. They are spelt with no accents.
const COMMON_FAMILIES: [&str; 12] =
    ["nguyen", "tran", "le", "pham", "hoang", "huynh", "phan", "vu", "vo", "dang", "bui", "ngo"];
/// A Vietnamese syllable is one of these, up to three vowels, and one of the endings.
const BEGINNINGS: [&str; 27] = [
    "", "b", "c", "ch", "d", "g", "gh", "gi", "h", "k", "kh", "l", "m", "n", "ng", "ngh", "nh", "p", "ph",
    "qu", "r", "s", "t", "th", "tr", "v", "x",
];
const ENDINGS: [&str; 9] = ["", "c", "ch", "m", "n", "ng", "nh", "p", "t"];
/// In the order of Vietnamese dictionaries: à, ả, ã, á, ạ.
const TONES: [char; 5] = ['\u{300}', '\u{309}', '\u{303}', '\u{301}', '\u{323}'];
/// The marks that make another letter, in the alphabet's order: ă before â, and ô before ơ.
const LETTER_MARKS: [char; 3] = ['\u{306}', '\u{302}', '\u{31b}'];

/// A label, taken apart.
pub(super) struct FullName<'a> {
    /// There is at least one.
    pub(super) words: Vec<&'a str>,
    /// What follows them to tell namesakes apart, such as ` (5)`, `#3fa9` or ` B`.
    pub(super) tag: &'a str,
    pub(super) is_given_last: bool,
}

impl<'a> FullName<'a> {
    pub(super) fn read(label: &'a str) -> FullName<'a> {
        let tag_starts = ["#", " (", " ["].iter().filter_map(|start| label.find(start)).min();
        let name = without_letter(&label[..tag_starts.unwrap_or(label.len())]);
        let words = Vec::from_iter(name.split(' '));
        let is_given_last =
            words.len() > 1 && (is_vietnamese(&words) || words[0].starts_with(is_han_or_hangul));
        FullName { words, tag: &label[name.len()..], is_given_last }
    }

    pub(super) fn given(&self) -> &'a str {
        self.words[if self.is_given_last { self.words.len() - 1 } else { 0 }]
    }

    /// The other words, in their order.
    pub(super) fn rest(&self) -> &[&'a str] {
        if self.is_given_last { &self.words[..self.words.len() - 1] } else { &self.words[1..] }
    }
}

/// Rolls tell namesakes apart as `Trần Văn Minh A` and `Trần Văn Minh B`.
fn without_letter(name: &str) -> &str {
    match name.rsplit_once(' ') {
        Some((before, "A" | "B" | "C" | "D")) if before.split(' ').count() > 2 => before,
        _ => name,
    }
}

fn is_vietnamese(words: &[&str]) -> bool {
    let is_family = |word: &&str| COMMON_FAMILIES.contains(&unmarked(word).as_str());
    let has_own_letter = words.iter().any(|word| word.contains(is_only_vietnamese));
    words.first().is_some_and(is_family)
        || words.iter().all(|word| is_syllable(word))
        || (has_own_letter && !words.last().is_some_and(is_family))
}

fn is_only_vietnamese(letter: char) -> bool {
    matches!(letter, 'ơ' | 'Ơ' | 'ư' | 'Ư' | 'Ạ'..='ỹ')
}

fn is_syllable(word: &str) -> bool {
    let (word, is_vowel) = (unmarked(word), |letter: char| "aeiouy".contains(letter));
    BEGINNINGS.iter().filter_map(|beginning| word.strip_prefix(beginning)).any(|rhyme| {
        let ending = rhyme.trim_start_matches(is_vowel);
        (1..=3).contains(&(rhyme.len() - ending.len())) && ENDINGS.contains(&ending)
    })
}

/// In small letters, with no accents.
fn unmarked(word: &str) -> String {
    Spelling::of(word).letters.into_iter().map(|(letter, _)| letter).collect()
}

fn is_han_or_hangul(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}')
}

/// The first letter of the given name, as a capital.
pub fn initial(label: &str) -> String {
    FullName::read(label).given().chars().take(1).flat_map(char::to_uppercase).collect()
}

/// A word as the Vietnamese alphabet sorts it: by its letters, and only then by its tones.
///
/// Two spellings that differ only in case, or in which vowel bears the tone, are equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spelling {
    /// Each with the place of its mark among [`LETTER_MARKS`], if it has one.
    letters: Vec<(char, Option<usize>)>,
    /// Places among [`TONES`].
    tones: Vec<usize>,
}

impl Spelling {
    pub(super) fn of(word: &str) -> Spelling {
        let mut spelling = Spelling::default();
        for character in Name::fold(word).nfd() {
            let place_among = |marks: &[char]| marks.iter().position(|mark| *mark == character);
            if let Some(tone) = place_among(&TONES) {
                spelling.tones.push(tone);
            } else if character == 'đ' {
                spelling.letters.push(('d', Some(0)));
            } else if !is_combining_mark(character) {
                spelling.letters.push((character, None));
            } else if let Some((_, mark)) = spelling.letters.last_mut() {
                *mark = place_among(&LETTER_MARKS);
            }
        }
        spelling
    }
}

/// Sorts labels as a Vietnamese roll does: by the given name, and then by the rest from its start.
pub fn alphabetical(label: &str) -> impl Ord + use<> {
    let name = FullName::read(label);
    let words = [name.given()].into_iter().chain(name.rest().iter().copied());
    // With its length first, (9) comes before (10).
    (Vec::from_iter(words.map(Spelling::of)), name.tag.len(), name.tag.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_given_name_is_last_in_a_vietnamese_name_and_first_in_a_western_one() {
        let given = [
            ("Nguyễn Thị Phương Thảo", "Thảo"),
            ("do van duc", "duc"),
            ("Đinh Xuân Quỳnh", "Quỳnh"),
            ("Minh Anh", "Anh"),
            ("Lê Văn An (5)", "An"),
            ("Lê Văn An B#3fa9", "An"),
            ("Nguyễn Văn A", "A"),
            ("Nguyen David", "David"),
            ("Ksor Thị Hương", "Hương"),
            ("David Nguyễn", "David"),
            ("H’Lan Niê", "H’Lan"),
            ("John Smith", "John"),
            ("José María García", "José"),
            ("Đorđe Petrović", "Đorđe"),
            ("山田 太郎", "太郎"),
            ("Lan#3fa9", "Lan"),
            ("", ""),
        ];
        for (label, given) in given {
            assert_eq!(FullName::read(label).given(), given, "{label}");
        }
        assert_eq!(["Trần văn đức", "john smith", "#3fa9"].map(initial), ["Đ", "J", ""]);
    }

    #[test]
    fn names_sort_by_the_given_name_in_the_vietnamese_alphabet() {
        let sorted = [
            "Lê An (9)",
            "Lê An (10)",
            "Vũ Văn An",
            "Trần Anh",
            "Bùi Ánh",
            "Bùi Ân",
            "Vũ Dũng",
            "Bùi Đạt",
            "Vũ Hà",
            "Bùi Hạ",
            "John Smith",
            "Vũ Thuý",
            "Bùi Thư",
        ];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| alphabetical(name));
        assert_eq!(names, sorted);
    }
}
