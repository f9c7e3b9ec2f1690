//! How a name looks, so that names which a reader can't tell apart get a tag.
//!
//! Only what is shown depends on [`appearance`], so unlike [`fold`] it may change with Unicode. Typed answers
//! are marked by their [`spelling`], so that must stay as it is.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

use crate::folding::fold;

/// Vietnamese's five tone marks.
const TONES: &str = "\u{300}\u{301}\u{303}\u{309}\u{323}";

/// Equal for names that differ only in letters that look alike, or in which vowel bears the tone.
pub(crate) fn appearance(name: &str) -> String {
    // Capitals go first: Ð looks like Đ, and Cyrillic Н like H, though their small letters differ.
    let capitals: String = skeleton(name).collect();
    let small: String = skeleton(&fold(&capitals)).collect();
    with_tones_last(&small, &String::from_iter(skeleton(TONES)))
}

/// Equal for two ways of typing one name: in any case, and with the tone on either vowel.
pub(crate) fn spelling(name: &str) -> String {
    with_tones_last(&String::from_iter(fold(name).nfd()), TONES)
}

/// Moves each tone to the end of its run of vowels. Keyboards disagree on Hòa and Hoà.
fn with_tones_last(decomposed: &str, tones: &str) -> String {
    let mut moved = String::new();
    let mut waiting = String::new();
    for c in decomposed.chars() {
        if tones.contains(c) {
            waiting.push(c);
            continue;
        }
        if !"aeiouy".contains(c) && !is_combining_mark(c) {
            moved += &std::mem::take(&mut waiting);
        }
        moved.push(c);
    }
    moved + &waiting
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use unicode_normalization::UnicodeNormalization;

    use super::*;

    #[test]
    fn names_that_look_alike_have_one_appearance() {
        for [one, other] in [
            ["Hoa", "H\u{43e}a"],
            ["Hoa", "\u{41d}oa"],
            ["Hoa", "Ｈｏａ"],
            ["Đức", "\u{d0}ức"],
            ["đức", "\u{d0}ỨC"],
            ["Hòa", "Hoà"],
            ["HÒA", "H\u{43e}à"],
            ["Thúy", "Thuý"],
            ["Khỏe", "Khoẻ"],
            ["Thụy", "Thuỵ"],
            ["Tuấn", "Túân"],
            ["Linh", "Iinh"],
            ["Long10", "Long1O"],
        ] {
            assert_eq!(appearance(one), appearance(other), "{one} {other}");
        }
    }

    #[test]
    fn names_that_a_reader_tells_apart_differ() {
        let names =
            ["Hoa", "Hòa", "Hóa", "Họa", "Đức", "Dức", "Thư", "Thu", "HàLan", "HaLàn", "李明", "李朋"];
        assert_eq!(BTreeSet::from(names.map(appearance)).len(), names.len());
    }

    #[test]
    fn no_two_vietnamese_vowels_are_taken_for_one() {
        let mut seen = BTreeSet::new();
        for vowel in "aăâeêioôơuưy".chars() {
            seen.insert(appearance(&vowel.to_string()));
            for tone in TONES.chars() {
                seen.insert(appearance(&String::from_iter([vowel, tone].into_iter().nfc())));
            }
        }
        assert_eq!(seen.len(), 12 * 6);
    }
}
