//! Passwords, and the rules for a new one.

use parlor_protocol::{ClassCode, Name};
use unicode_normalization::UnicodeNormalization;
use zeroize::Zeroizing;

/// A password in NFC. It is wiped from memory when dropped, and never printed.
#[derive(Clone, PartialEq, Eq)]
pub struct Password(Zeroizing<String>);

/// Something that a new password must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasswordRule {
    /// 8 to 32 characters.
    Length,
    /// An upper-case letter.
    Upper,
    /// A lower-case letter.
    Lower,
    /// A digit.
    Digit,
    /// A visible character that is neither letter nor digit.
    Symbol,
}

impl PasswordRule {
    /// Every rule.
    pub const ALL: &[PasswordRule] = &[Self::Length, Self::Upper, Self::Lower, Self::Digit, Self::Symbol];
}

impl Password {
    /// Takes a password as typed.
    pub fn new(text: &str) -> Password {
        // NFC triples a text at most. A string that grew would leave an unwiped copy behind.
        let mut normal = Zeroizing::new(String::with_capacity(3 * text.len()));
        normal.extend(text.nfc());
        Password(normal)
    }

    /// The rules that it doesn't meet.
    pub fn unmet(&self) -> Vec<PasswordRule> {
        let has = |test: fn(char) -> bool| self.0.chars().any(test);
        let unmet = |rule: &PasswordRule| !match rule {
            PasswordRule::Length => (8..=32).contains(&self.0.chars().count()),
            PasswordRule::Upper => has(char::is_uppercase),
            PasswordRule::Lower => has(char::is_lowercase),
            PasswordRule::Digit => has(char::is_numeric),
            PasswordRule::Symbol => has(|c| !(c.is_alphanumeric() || c.is_whitespace() || c.is_control())),
        };
        PasswordRule::ALL.iter().copied().filter(unmet).collect()
    }

    /// The code of the class with that name, if this is one exactly as it is printed.
    pub fn as_class_code(&self, name: &Name) -> Option<ClassCode> {
        ClassCode::read(name, &self.0).ok().filter(|code| code.to_string() == *self.0)
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl std::fmt::Debug for Password {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Password(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::PasswordRule::*;
    use super::*;

    #[test]
    fn each_rule_is_named_when_unmet() {
        let unmet = |text: &str| Password::new(text).unmet();
        assert_eq!(unmet(""), PasswordRule::ALL);
        assert_eq!(unmet("Đẹpquá1!"), []);
        assert_eq!(unmet("Đe\u{323}pqua1"), [Length, Symbol]);
        assert_eq!(unmet("abcdefg 1"), [Upper, Symbol]);
        assert_eq!(unmet("ABCDEFG!"), [Lower, Digit]);
        assert_eq!(unmet(&"Ab1!".repeat(8)), []);
        assert_eq!(unmet(&("Ab1!".repeat(8) + "x")), [Length]);
    }

    #[test]
    fn it_is_the_same_however_its_accents_were_typed() {
        assert_eq!(Password::new("Thư1!"), Password::new("Thu\u{31b}1!"));
        assert_eq!(format!("{:?}", Password::new("secret")), "Password(..)");
    }
}
