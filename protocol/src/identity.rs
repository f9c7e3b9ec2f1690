//! Keys, and what they sign.

use std::cell::RefCell;
use std::collections::BTreeMap;

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use zeroize::Zeroizing;

/// The parsed keys that one thread keeps, at about 300 bytes each.
const PARSED_KEYS: usize = 2048;

thread_local!(static KEPT: RefCell<BTreeMap<PlayerId, VerifyingKey>> = RefCell::default());

fixed_bytes! {
    /// A player: an ed25519 public key.
    pub PlayerId, 32
}

fixed_bytes! {
    /// A running node: the ed25519 public key of its transport, new at every start.
    pub NodeId, 32
}

fixed_bytes! {
    /// A private room: a hash of its key. A record that names it is worth nothing in another.
    pub RoomId, 8
}

fixed_bytes! {
    /// An ed25519 signature.
    pub Signature, 64
}

/// What a signature or a hash is for. Its tag goes before the bytes, so that nothing signed for
/// one purpose passes for another.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Domain {
    Record,
    Envelope,
    /// One that only the records of versions 0.1 have, with its whole tag.
    Earlier(&'static str),
    Terms,
    Step,
    Resume,
    Presence,
    Commit,
    Coin,
    Sequences,
    Tiles,
    Digest,
    Plan,
    Entry,
    Lots,
    Chat,
    Code,
    NewCode,
    Recovery,
    Lesson,
    Party,
    Joining,
    Secret,
    Seal,
    Prompt,
    Answer,
}

impl Domain {
    /// Each ends in NUL and holds no other, so none is a prefix of another.
    fn tag(self) -> &'static [u8] {
        match self {
            Domain::Record => b"parlor/record/1\0",
            Domain::Envelope => b"parlor/envelope/1\0",
            Domain::Earlier(tag) => tag.as_bytes(),
            Domain::Terms => b"parlor/terms/1\0",
            Domain::Step => b"parlor/step/1\0",
            Domain::Resume => b"parlor/resume/1\0",
            Domain::Presence => b"parlor/presence/1\0",
            Domain::Commit => b"parlor/commit/1\0",
            Domain::Coin => b"parlor/coin/1\0",
            Domain::Sequences => b"parlor/sequences/1\0",
            Domain::Tiles => b"parlor/tiles/1\0",
            Domain::Digest => b"parlor/digest/1\0",
            Domain::Plan => b"parlor/plan/1\0",
            Domain::Entry => b"parlor/entry/1\0",
            Domain::Lots => b"parlor/lots/1\0",
            Domain::Chat => b"parlor/chat/1\0",
            Domain::Code => b"parlor/code/1\0",
            Domain::NewCode => b"parlor/new-code/1\0",
            Domain::Recovery => b"parlor/recovery/1\0",
            Domain::Lesson => b"parlor/lesson/1\0",
            Domain::Party => b"parlor/party/1\0",
            Domain::Joining => b"parlor/joining/1\0",
            Domain::Secret => b"parlor/secret/1\0",
            Domain::Seal => b"parlor/seal/1\0",
            Domain::Prompt => b"parlor/prompt/1\0",
            Domain::Answer => b"parlor/answer/1\0",
        }
    }

    pub(crate) fn hasher(self) -> blake3::Hasher {
        let mut hasher = blake3::Hasher::new();
        hasher.update(self.tag());
        hasher
    }

    /// The first `N` bytes of the BLAKE3 hash of the tag and the parts.
    pub(crate) fn hash<const N: usize>(self, parts: &[&[u8]]) -> [u8; N] {
        let mut hasher = self.hasher();
        for part in parts {
            hasher.update(part);
        }
        let mut hash = [0; N];
        hasher.finalize_xof().fill(&mut hash);
        hash
    }
}

/// A player's signing key, wiped from memory when dropped.
#[derive(Clone)]
pub struct SecretKey(Box<SigningKey>);

impl SecretKey {
    /// The key that grows from 32 random bytes.
    pub fn from_seed(seed: &[u8; 32]) -> SecretKey {
        SecretKey(Box::new(SigningKey::from_bytes(seed)))
    }

    /// The bytes to keep, encrypted, in order to have this key again.
    pub fn seed(&self) -> Zeroizing<[u8; 32]> {
        Zeroizing::new(self.0.to_bytes())
    }

    /// The player whose key this is.
    pub fn player(&self) -> PlayerId {
        PlayerId(self.0.verifying_key().to_bytes())
    }

    pub(crate) fn sign(&self, domain: Domain, body: &[u8]) -> Signature {
        Signature(self.0.sign(&[domain.tag(), body].concat()).to_bytes())
    }
}

impl std::fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "SecretKey(of {:?})", self.player())
    }
}

impl PlayerId {
    /// Only `verify_strict` will do: batch verification disagrees with it on crafted
    /// signatures, and two nodes that disagree on one record never converge.
    pub(crate) fn signed(&self, domain: Domain, body: &[u8], signature: &Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_bytes(&signature.0);
        self.parsed().is_some_and(|key| key.verify_strict(&[domain.tag(), body].concat(), &signature).is_ok())
    }

    /// Parsing a key is a tenth of checking a signature, and the same few players sign everything.
    fn parsed(&self) -> Option<VerifyingKey> {
        KEPT.with_borrow_mut(|kept| {
            if let Some(key) = kept.get(self) {
                return Some(*key);
            }
            let key = VerifyingKey::from_bytes(&self.0).ok()?;
            if kept.len() == PARSED_KEYS {
                kept.clear();
            }
            kept.insert(*self, key);
            Some(key)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_holds_for_one_key_domain_and_body() {
        let [key, other] = [1, 2].map(|seed| SecretKey::from_seed(&[seed; 32]));
        let signature = key.sign(Domain::Step, b"body");
        assert!(key.player().signed(Domain::Step, b"body", &signature));
        assert!(!key.player().signed(Domain::Chat, b"body", &signature));
        assert!(!key.player().signed(Domain::Step, b"bodY", &signature));
        assert!(!other.player().signed(Domain::Step, b"body", &signature));
    }

    #[test]
    fn the_key_that_anyone_can_sign_for_is_refused() {
        let mut identity = [0; 64];
        identity[0] = 1;
        let player = PlayerId(*identity.first_chunk().unwrap());
        assert!(!player.signed(Domain::Step, b"body", &Signature(identity)));
    }

    #[test]
    fn endless_new_keys_fill_no_memory_and_an_old_one_still_verifies() {
        let first = crate::testing::key(0);
        for number in 0..PARSED_KEYS as u64 + 10 {
            assert!(crate::testing::key(number).player().parsed().is_some());
        }
        assert_eq!(KEPT.with_borrow(BTreeMap::len), 10);
        assert!(first.player().signed(Domain::Step, b"body", &first.sign(Domain::Step, b"body")));
    }

    #[test]
    fn debug_output_holds_no_secret() {
        let shown = format!("{:?}", SecretKey::from_seed(&[0xab; 32]));
        assert!(!shown.contains("abab") && !shown.contains("171"), "{shown}");
    }
}
