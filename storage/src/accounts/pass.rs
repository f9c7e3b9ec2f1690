//! The secret that a guest's browser holds in place of a password.

use zeroize::Zeroizing;

use super::sealed::random;

/// 256 random bits that unseal a guest's key. They can't be guessed, so they need no stretching.
#[derive(Clone, PartialEq, Eq)]
pub struct Pass(Zeroizing<[u8; 32]>);

impl Pass {
    /// A new one.
    pub fn random() -> Pass {
        Pass(Zeroizing::new(random()))
    }

    /// Reads what [`Pass::to_hex`] gave.
    pub fn from_hex(text: &str) -> Option<Pass> {
        Some(Pass(Zeroizing::new(blake3::Hash::from_hex(text).ok()?.into())))
    }

    /// The secret itself, for a cookie.
    pub fn to_hex(&self) -> String {
        blake3::Hash::from(*self.0).to_string()
    }

    /// A text that only its holder can work out for that purpose, and that doesn't give it away.
    pub fn token(&self, purpose: &str) -> String {
        blake3::keyed_hash(&self.derive("parlor pass token 1"), purpose.as_bytes()).to_string()
    }

    /// Another pass, which only its holder can work out for that purpose.
    pub fn for_purpose(&self, purpose: &str) -> Pass {
        let derived = blake3::keyed_hash(&self.derive("parlor pass purpose 1"), purpose.as_bytes());
        Pass(Zeroizing::new(derived.into()))
    }

    /// Names it on the disk.
    pub(super) fn id(&self) -> [u8; 32] {
        *self.derive("parlor pass id 1")
    }

    pub(super) fn key(&self) -> Zeroizing<[u8; 32]> {
        self.derive("parlor pass key 1")
    }

    fn derive(&self, context: &str) -> Zeroizing<[u8; 32]> {
        Zeroizing::new(blake3::derive_key(context, &*self.0))
    }
}

impl std::fmt::Debug for Pass {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Pass(..)")
    }
}
