//! The codes that people copy by hand: a class's, and its organiser's recovery code.

use std::fmt;

use crate::identity::Domain;
use crate::{Name, PlayerId, SecretKey};

/// With no vowel, `D` or `W`, Telex and VNI leave them alone. Their number is a prime, which is what
/// lets one more of them catch every slip of one character, and every swap of two neighbours.
const SYMBOLS: &[u8; 23] = b"23456789CFGHJKLMNPQRTVX";
const GROUP: usize = 5;
/// Of a class's code, those that come from its record: 58 bits.
const DERIVED: usize = 13;
/// After those, one symbol checks the class's name, and one the code itself.
const CLASS_LENGTH: usize = DERIVED + 2;
/// 29 symbols hold 128 bits, and the last checks them.
const RECOVERY_LENGTH: usize = 30;

/// Why a text isn't the code that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// No code has this character.
    #[error("there is a slip in the code: no code holds {0:?}")]
    Character(char),
    /// It has too few characters, or too many.
    #[error("there is a slip in the code: it has {typed} characters, not {wanted}")]
    Length {
        /// How many it has.
        typed: usize,
        /// How many a code has.
        wanted: usize,
    },
    /// A character is wrong, or two have changed places.
    #[error("there is a slip in the code: one of its characters is wrong")]
    Slip,
    /// It is sound, and belongs to a class with another name.
    #[error("the code is of a class with another name")]
    OtherName,
}

fn digits(mut number: u128, count: usize) -> Vec<u8> {
    let base = SYMBOLS.len() as u128;
    let mut digits = Vec::new();
    for _ in 0..count {
        digits.push((number % base) as u8);
        number /= base;
    }
    digits
}

/// No weight is 0, and no two neighbours have the same, the check's own -1 included.
fn check_digit(digits: &[u8]) -> u8 {
    let weights = (1..SYMBOLS.len()).cycle();
    let sum: usize = digits.iter().zip(weights).map(|(digit, weight)| usize::from(*digit) * weight).sum();
    (sum % SYMBOLS.len()) as u8
}

fn with_check(mut digits: Vec<u8>) -> Vec<u8> {
    digits.push(check_digit(&digits));
    digits
}

/// Case doesn't count, nor do spaces and whatever else may stand between groups.
fn read(typed: &str, wanted: usize) -> Result<Vec<u8>, CodeError> {
    let mut digits = Vec::new();
    for character in typed.chars().filter(|c| c.is_alphanumeric()) {
        let found = SYMBOLS.iter().position(|symbol| char::from(*symbol) == character.to_ascii_uppercase());
        digits.push(found.ok_or(CodeError::Character(character))? as u8);
    }
    if digits.len() != wanted {
        return Err(CodeError::Length { typed: digits.len(), wanted });
    }
    if check_digit(&digits[..wanted - 1]) != digits[wanted - 1] {
        return Err(CodeError::Slip);
    }
    Ok(digits)
}

fn print(digits: &[u8]) -> String {
    let symbol = |digit: &u8| char::from(SYMBOLS[usize::from(*digit)]);
    let groups = digits.chunks(GROUP).map(|group| String::from_iter(group.iter().map(symbol)));
    Vec::from_iter(groups).join("-")
}

fn name_digit(name: &Name) -> u8 {
    digits(u128::from_le_bytes(Domain::Code.hash(&[name.folded().as_bytes()])), 1)[0]
}

/// A code that replaces a class's first has the next symbol in that place.
fn replacement_digit(name: &Name) -> u8 {
    (name_digit(name) + 1) % SYMBOLS.len() as u8
}

/// What a class is entered with. As it displays, it is the secret of the class's room.
#[derive(Clone, PartialEq, Eq)]
pub struct ClassCode {
    digits: Vec<u8>,
    is_first: bool,
}

impl ClassCode {
    /// The code of the class with that name, whose record stretches to these bytes.
    pub fn derived(name: &Name, stretched: &[u8; 32]) -> ClassCode {
        ClassCode { digits: ClassCode::spell(stretched, name_digit(name)), is_first: true }
    }

    /// A later code of the class with that name, whose proof stretches to these bytes.
    pub fn replacement(name: &Name, stretched: &[u8; 32]) -> ClassCode {
        ClassCode { digits: ClassCode::spell(stretched, replacement_digit(name)), is_first: false }
    }

    fn spell(stretched: &[u8; 32], name_digit: u8) -> Vec<u8> {
        let mut digits = digits(u128::from_le_bytes(std::array::from_fn(|at| stretched[at])), DERIVED);
        digits.push(name_digit);
        with_check(digits)
    }

    /// Reads the code of the class with that name, in any case and spacing.
    pub fn read(name: &Name, typed: &str) -> Result<ClassCode, CodeError> {
        let digits = read(typed, CLASS_LENGTH)?;
        let is_first = digits[DERIVED] == name_digit(name);
        if !is_first && digits[DERIVED] != replacement_digit(name) {
            return Err(CodeError::OtherName);
        }
        Ok(ClassCode { digits, is_first })
    }

    /// Whether it is the code that the class was founded with, and not one that has replaced that.
    pub fn is_first(&self) -> bool {
        self.is_first
    }
}

impl fmt::Display for ClassCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&print(&self.digits))
    }
}

impl fmt::Debug for ClassCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ClassCode(..)")
    }
}

/// What takes a class back when its organiser's account is lost.
#[derive(Clone, PartialEq, Eq)]
pub struct RecoveryCode(Vec<u8>);

impl RecoveryCode {
    /// The code of 128 random bits.
    pub fn new(random: [u8; 16]) -> RecoveryCode {
        RecoveryCode(with_check(digits(u128::from_le_bytes(random), RECOVERY_LENGTH - 1)))
    }

    /// Reads one in any case and spacing.
    pub fn read(typed: &str) -> Result<RecoveryCode, CodeError> {
        read(typed, RECOVERY_LENGTH).map(RecoveryCode)
    }

    /// All of it that founding a class needs, and that is no secret.
    pub fn public(&self) -> PlayerId {
        self.key().player()
    }

    /// The key whose public half is in the class's record.
    pub(crate) fn key(&self) -> SecretKey {
        SecretKey::from_seed(&Domain::Recovery.hash(&[self.to_string().as_bytes()]))
    }
}

impl fmt::Display for RecoveryCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&print(&self.0))
    }
}

impl fmt::Debug for RecoveryCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("RecoveryCode(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn class() -> (Name, ClassCode) {
        let name = Name::new("10A").unwrap();
        let code = ClassCode::derived(&name, &Domain::Coin.hash(&[]));
        (name, code)
    }

    /// Every text that differs from a code in one symbol, or in the order of two neighbours.
    fn slips(code: &str) -> Vec<String> {
        let symbols = code.replace('-', "").into_bytes();
        let mut slips = Vec::new();
        for at in 0..symbols.len() {
            for wrong in SYMBOLS {
                let mut slip = symbols.clone();
                slip[at] = *wrong;
                slips.push(slip);
            }
            let mut swapped = symbols.clone();
            swapped.swap(at, at.saturating_sub(1));
            slips.push(swapped);
        }
        slips.retain(|slip| *slip != symbols);
        slips.into_iter().map(|slip| String::from_utf8(slip).unwrap()).collect()
    }

    #[test]
    fn the_codes_hold_the_bits_that_are_promised() {
        let bits = |symbols: usize| symbols as f64 * (SYMBOLS.len() as f64).log2();
        assert!(bits(DERIVED) > 58.0 && bits(RECOVERY_LENGTH - 1) > 128.0);
        assert_ne!(RecoveryCode::new([0xff; 16]), RecoveryCode::new((u128::MAX >> 1).to_le_bytes()));
    }

    #[test]
    fn a_code_reads_in_any_case_and_spacing() {
        let (name, code) = class();
        let printed = code.to_string();
        for typed in [
            printed.to_lowercase(),
            printed.replace('-', ""),
            format!(" {}\r\n", printed.replace('-', " – ")),
        ] {
            assert_eq!(ClassCode::read(&Name::new("10a").unwrap(), &typed), Ok(code.clone()), "{typed}");
        }
        assert_eq!(ClassCode::read(&name, &printed[1..]), Err(CodeError::Length { typed: 14, wanted: 15 }));
        assert_eq!(ClassCode::read(&name, &format!("O{}", &printed[1..])), Err(CodeError::Character('O')));
        assert_eq!(ClassCode::read(&Name::new("10B").unwrap(), &printed), Err(CodeError::OtherName));
    }

    #[test]
    fn a_code_says_whether_it_is_the_first() {
        let (name, first) = class();
        let later = ClassCode::replacement(&name, &Domain::Coin.hash(&[]));
        let read = |code: &ClassCode| ClassCode::read(&name, &code.to_string()).unwrap().is_first();
        assert_eq!([read(&first), read(&later)], [true, false]);
    }

    #[test]
    fn every_slip_of_one_character_is_named_as_one() {
        let (name, code) = class();
        for slip in slips(&code.to_string()) {
            assert_eq!(ClassCode::read(&name, &slip), Err(CodeError::Slip), "{slip}");
        }
        let recovery = RecoveryCode::new(Domain::Coin.hash(&[]));
        assert_eq!(RecoveryCode::read(&recovery.to_string()), Ok(recovery.clone()));
        for slip in slips(&recovery.to_string()) {
            assert_eq!(RecoveryCode::read(&slip), Err(CodeError::Slip), "{slip}");
        }
    }
}
