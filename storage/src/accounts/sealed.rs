//! The frame and the encryption of account files.
//!
//! A file is `magic ‖ version ‖ CBOR ‖ checksum`. The checksum is what tells damage from a wrong
//! password, and from a newer version.

use std::path::Path;

use argon2::{Algorithm, Argon2, Block, Params, Version};
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use parlor_protocol::records::RecordId;
use parlor_protocol::{ClassCode, CodeProof, Name};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use zeroize::Zeroizing;

use crate::error::Error;
use crate::{FORMAT_VERSION, Password};

pub(super) type Magic = &'static [u8; 8];

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).expect("our own types encode into memory");
    bytes
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    ciborium::de::from_reader_with_recursion_limit(bytes, 16).ok()
}

pub(super) fn frame(magic: Magic, value: &impl Serialize) -> Vec<u8> {
    let mut bytes = [&magic[..], &FORMAT_VERSION.to_be_bytes(), &encode(value)].concat();
    bytes.extend(blake3::hash(&bytes).as_bytes());
    bytes
}

pub(super) fn unframe<T: DeserializeOwned>(magic: Magic, bytes: &[u8], path: &Path) -> Result<T, Error> {
    let damaged = || Error::Damaged(path.to_owned());
    let differing = bytes.iter().zip(magic).filter(|(a, b)| a != b).count();
    if differing > 1 {
        return Err(Error::Foreign(path.to_owned()));
    }
    let (content, checksum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    let content = (blake3::hash(content) == *checksum).then_some(content);
    let parts = content.and_then(|content| content.strip_prefix(magic)?.split_first_chunk());
    let (version, body) = parts.ok_or_else(damaged)?;
    if u16::from_be_bytes(*version) > FORMAT_VERSION {
        return Err(Error::Newer(path.to_owned()));
    }
    decode(body).ok_or_else(damaged)
}

pub(super) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

/// Something encrypted with XChaCha20-Poly1305.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sealed {
    #[serde(with = "serde_bytes")]
    nonce: [u8; 24],
    #[serde(with = "serde_bytes")]
    ciphertext: Vec<u8>,
}

impl Sealed {
    /// `aad` isn't stored, yet opening takes the same bytes.
    pub(super) fn new(key: &[u8; 32], msg: &[u8], aad: &[u8]) -> Sealed {
        let nonce = random();
        let sealed = XChaCha20Poly1305::new(key.into()).encrypt((&nonce).into(), Payload { msg, aad });
        Sealed { nonce, ciphertext: sealed.expect("nothing of ours nears the cipher's limit") }
    }

    pub(super) fn open(&self, key: &[u8; 32], aad: &[u8]) -> Option<Zeroizing<Vec<u8>>> {
        let payload = Payload { msg: &self.ciphertext, aad };
        let opened = XChaCha20Poly1305::new(key.into()).decrypt((&self.nonce).into(), payload);
        opened.ok().map(Zeroizing::new)
    }
}

/// How a password becomes a key: Argon2id, with these costs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stretch {
    kib: u32,
    passes: u32,
    lanes: u32,
    #[serde(with = "serde_bytes")]
    salt: [u8; 16],
}

impl Stretch {
    pub(super) fn with_salt(salt: [u8; 16]) -> Stretch {
        // This crate's own tests unlock hundreds of accounts. Other crates' use the real cost.
        let kib = if cfg!(test) { 64 } else { 64 * 1024 };
        Stretch { kib, passes: 3, lanes: 4, salt }
    }

    /// `None` if the costs are impossible, or high enough to hang the machine.
    pub(super) fn key(&self, password: &Password) -> Option<Zeroizing<[u8; 32]>> {
        if self.kib > 256 * 1024 || self.passes > 8 || self.lanes > 16 {
            return None;
        }
        let params = Params::new(self.kib, self.passes, self.lanes, None).ok()?;
        let mut memory = Zeroizing::new(vec![Block::default(); params.block_count()]);
        let mut key = Zeroizing::new([0; 32]);
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into_with_memory(password.as_bytes(), &self.salt, &mut *key, &mut memory[..])
            .ok()?;
        Some(key)
    }
}

/// The key of a private room, which everyone with its name and secret arrives at.
pub fn room_key(name: &str, secret: &Password) -> Zeroizing<[u8; 32]> {
    stretch_for_all("parlor room salt 1", name, secret)
}

/// The code of the class that a charter founds. Finding a second charter with the same code takes
/// this much work for every try.
pub fn class_code(name: &Name, charter: RecordId) -> ClassCode {
    let stretched =
        stretch_for_all("parlor class salt 1", &name.folded(), &Password::new(&charter.to_string()));
    ClassCode::derived(name, &stretched)
}

/// The code that a proof gives its class, at the same cost.
pub fn replacement_code(proof: &CodeProof) -> ClassCode {
    let seed = Password::new(&blake3::Hash::from_bytes(*proof.seed()).to_hex());
    ClassCode::replacement(
        proof.name(),
        &stretch_for_all("parlor class salt 2", &proof.name().folded(), &seed),
    )
}

/// The salt comes from a name, so that every machine gets the same.
fn stretch_for_all(context: &str, name: &str, secret: &Password) -> Zeroizing<[u8; 32]> {
    let hash = blake3::derive_key(context, name.as_bytes());
    let stretch = Stretch::with_salt(std::array::from_fn(|at| hash[at]));
    stretch.key(secret).expect("our own costs are within the caps")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costs_that_would_hang_the_machine_are_refused() {
        let (fine, password) = (Stretch::with_salt([0; 16]), Password::new("x"));
        assert!(fine.key(&password).is_some());
        assert!(Stretch { kib: u32::MAX, ..fine.clone() }.key(&password).is_none());
        assert!(Stretch { passes: u32::MAX, ..fine.clone() }.key(&password).is_none());
        assert!(Stretch { lanes: 0, ..fine }.key(&password).is_none());
    }
}
