//! Making codes, and comparing them.

use parlor_protocol::games::memory::{Alphabet, normalise};

/// Takes as long wherever the two differ, as `blake3`'s hashes do.
pub fn is_same_secret(one: &str, other: &str) -> bool {
    blake3::hash(one.as_bytes()) == blake3::hash(other.as_bytes())
}

/// For an address or a form, where nobody types it.
pub fn random_secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// In characters that a Telex keyboard leaves alone.
pub(super) fn random_code(length: usize) -> String {
    Alphabet::Mixed.draw(&rand::random()).take(length).collect()
}

/// A code as it was made, from any case and spacing.
pub fn read_code(typed: &str) -> String {
    normalise(&typed.replace('-', ""))
}

/// A code in groups, for reading out.
pub fn spaced(code: &str) -> String {
    Vec::from_iter(code.as_bytes().chunks(4).map(String::from_utf8_lossy)).join(" ")
}
