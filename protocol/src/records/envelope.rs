//! The outside of a record. Its signatures can be checked by a node that can't read its body.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::Invalid;
use crate::codec::encode;
use crate::identity::{Domain, Signature};
use crate::{PlayerId, SecretKey};

/// The part of a record's id that follows from its bytes, without reading its body.
pub(crate) type ContentHash = [u8; 28];

#[derive(Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Envelope {
    pub(crate) kind: u16,
    /// Rises whenever what the body may hold changes.
    pub(crate) version: u16,
    pub(crate) signers: Vec<PlayerId>,
    #[serde(with = "serde_bytes")]
    pub(crate) body: Vec<u8>,
    /// One for each signer, in their order.
    pub(crate) signatures: Vec<Signature>,
}

impl Envelope {
    pub(crate) fn seal(kind: u16, version: u16, body: Vec<u8>, key: &SecretKey) -> Envelope {
        let mut envelope =
            Envelope { kind, version, signers: vec![key.player()], body, signatures: Vec::new() };
        envelope.signatures.push(key.sign(Domain::Envelope, &envelope.signed_hash()));
        envelope
    }

    /// It leaves the signers out, so that one body has one id whoever publishes it.
    pub(crate) fn content_hash(&self) -> ContentHash {
        self.hash()
    }

    fn hash<const N: usize>(&self) -> [u8; N] {
        Domain::Record.hash(&[&self.kind.to_be_bytes(), &self.version.to_be_bytes(), &self.body])
    }

    /// Signing a hash keeps the work for each signer small, however long the body is.
    fn signed_hash(&self) -> [u8; 32] {
        Domain::Envelope.hash(&[&self.hash::<32>(), &encode(&self.signers)])
    }

    pub(super) fn check_signatures(&self) -> Result<(), Invalid> {
        let hash = self.signed_hash();
        let mut pairs = self.signers.iter().zip(&self.signatures);
        let is_signed = !self.signers.is_empty()
            && self.signers.len() == self.signatures.len()
            && pairs.all(|(signer, signature)| signer.signed(Domain::Envelope, &hash, signature));
        is_signed.then_some(()).ok_or(Invalid::Signature)
    }
}
