//! Finds the name in a cell's text.

use parlor_protocol::{RealName, RealNameError};

use super::words::has_vietnamese_family;

/// A digit or two can tell namesakes apart. This many are a date, a code or a phone number.
const PRIVATE_DIGITS: usize = 4;
const MAX_NAME_WORDS: usize = 8;

/// Whether it is a place on the list, such as `7`, `07` or `7.`.
pub(super) fn is_serial(text: &str) -> bool {
    let digits = text.trim_end_matches(['.', ')']);
    (1..=4).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// What follows numbering such as `1. `, `1) ` or `01 `, if it has any.
pub(super) fn after_numbering(text: &str) -> Option<&str> {
    let text = text.trim_start_matches('(');
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.trim_start_matches(|c: char| c.is_whitespace() || ".)/-–:,".contains(c));
    let is_numbered = (1..=3).contains(&(text.len() - after_digits.len())) && rest.len() < after_digits.len();
    (is_numbered && !rest.starts_with(|c: char| c.is_ascii_digit()) && !rest.is_empty()).then_some(rest)
}

/// Leaves out numbering and bullets in front, and a date, number or address behind.
fn name_part(text: &str) -> &str {
    let text = after_numbering(text).unwrap_or(text).trim_start_matches(['-', '–', '•', '*', '+', '\'', ' ']);
    let has_many_digits = text.chars().filter(char::is_ascii_digit).count() >= PRIVATE_DIGITS;
    match text.find(|c: char| c == '@' || (has_many_digits && c.is_ascii_digit())) {
        Some(at) => text[..at]
            .trim_end_matches(|c: char| !c.is_whitespace())
            .trim_end_matches(|c: char| c.is_whitespace() || "-–,;(|".contains(c)),
        None => text.trim_end_matches([',', ';']),
    }
}

/// Whether a cell with no heading over it could be a name, or a part of one.
pub(super) fn looks_like_name(text: &str) -> bool {
    let name = name_part(text);
    name.starts_with(char::is_alphabetic)
        && !name.contains(|c: char| c.is_ascii_digit() || "/_?=".contains(c))
        && name.split_whitespace().count() <= MAX_NAME_WORDS
}

/// Turns "Roy, Anne" into "Anne Roy". A Vietnamese name keeps its family name in front.
fn in_spoken_order(name: &str) -> String {
    let Some((family, given)) = name.split_once(',') else { return name.to_owned() };
    let is_suffix = ["Jr", "Sr", "II", "III", "IV"].contains(&given.trim().trim_end_matches('.'));
    if is_suffix || given.contains(',') {
        name.to_owned()
    } else if has_vietnamese_family(family) {
        format!("{family} {given}")
    } else {
        format!("{given} {family}")
    }
}

/// The name that these cells make together.
pub(super) fn read_name(cells: &[&str]) -> Result<RealName, RealNameError> {
    let mut parts = Vec::new();
    for cell in cells {
        let part = name_part(cell);
        if part.contains(char::is_alphabetic) {
            parts.push(in_spoken_order(part));
        } else if let Some(character) = cell.chars().find(|c| c.is_ascii_digit() || *c == '@') {
            return Err(RealNameError::Character(character));
        }
    }
    RealName::new(&parts.join(" "))
}
