//! The organiser's signed word that a class has a new code.
//!
//! The code follows from the proof, so a proof is no record: it is never synced, and passes only
//! between nodes that have that code already.

use serde_bytes::ByteBuf;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use crate::codec::{decode_canonical, encode};
use crate::identity::{Domain, Signature};
use crate::records::{Claim, RecordId, Verified};
use crate::{Name, PlayerId, SecretKey};

#[derive(Serialize_tuple, Deserialize_tuple)]
struct Body {
    charter: ByteBuf,
    /// What makes the signer the organiser, unless they founded the class.
    succession: Option<ByteBuf>,
    version: u64,
    #[serde(with = "serde_bytes")]
    nonce: [u8; 32],
}

#[derive(Serialize_tuple, Deserialize_tuple)]
struct Signed {
    body: Body,
    signature: Signature,
}

/// Which of a class's codes is the later. Whoever takes a class back outranks all earlier organisers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct CodeRank {
    /// The signer, with the generation of the succession that names them.
    pub organiser: (u32, PlayerId),
    /// Rises with each code.
    pub version: u64,
}

/// A proof whose signatures have been checked.
#[derive(Clone)]
pub struct CodeProof {
    bytes: Vec<u8>,
    name: Name,
    charter: RecordId,
    rank: CodeRank,
    seed: [u8; 32],
}

impl CodeProof {
    /// `None` unless these records make that key the organiser.
    pub fn sign(
        key: &SecretKey,
        charter: &Verified,
        succession: Option<&Verified>,
        version: u64,
        nonce: [u8; 32],
    ) -> Option<CodeProof> {
        let bytes = |record: &Verified| ByteBuf::from(record.bytes());
        let body = Body { charter: bytes(charter), succession: succession.map(bytes), version, nonce };
        let signature = key.sign(Domain::NewCode, &encode(&body));
        CodeProof::check(&encode(&Signed { body, signature }))
    }

    /// `None` unless these bytes are a proof by one of the organisers of the class that it names.
    pub fn check(bytes: &[u8]) -> Option<CodeProof> {
        let Signed { body, signature } = decode_canonical(bytes)?;
        let founding = Verified::check(&body.charter).ok()?;
        let Claim::Charter(charter) = founding.claim() else { return None };
        let organiser = match &body.succession {
            None => (0, charter.organiser),
            Some(succession) => match Verified::check(succession).ok()?.claim() {
                Claim::Succession(it) if it.recovery == charter.recovery => (it.generation, it.organiser),
                _ => return None,
            },
        };
        let signed = encode(&body);
        organiser.1.signed(Domain::NewCode, &signed, &signature).then(|| CodeProof {
            bytes: bytes.to_vec(),
            name: charter.name.clone(),
            charter: founding.id(),
            rank: CodeRank { organiser, version: body.version },
            seed: Domain::NewCode.hash(&[&signed]),
        })
    }

    /// What [`CodeProof::check`] reads.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The class's name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The id of the class's charter.
    pub fn charter(&self) -> RecordId {
        self.charter
    }

    /// Where the code stands among the class's.
    pub fn rank(&self) -> CodeRank {
        self.rank
    }

    /// What the code is stretched from: a hash of all that is signed, fresh randomness included.
    pub fn seed(&self) -> &[u8; 32] {
        &self.seed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::Succession;
    use crate::testing::{ROOM, charter, key, recovery_code};

    fn naming(organiser: &SecretKey, recovery: &SecretKey) -> Verified {
        let (organiser, signer) = (organiser.player(), recovery.player());
        Verified::sign(
            &Succession { recovery: signer, at: 2, room: ROOM, generation: 1, organiser },
            recovery,
        )
        .unwrap()
    }

    #[test]
    fn only_an_organiser_can_sign_and_a_successor_outranks_the_founder() {
        let (founder, heir, student) = (key(0), key(1), key(2));
        let charter = charter(&founder, 1);
        let sign = |key, succession, version| CodeProof::sign(key, &charter, succession, version, [7; 32]);
        let (real, self_made) = (naming(&heir, &recovery_code().key()), naming(&student, &student));
        assert!(sign(&student, None, 1).is_none());
        assert!(sign(&student, Some(&real), 1).is_none());
        assert!(sign(&student, Some(&self_made), 1).is_none());
        assert!(sign(&heir, Some(&real), 1).unwrap().rank() > sign(&founder, None, u64::MAX).unwrap().rank());
    }

    #[test]
    fn a_proof_with_any_byte_changed_or_cut_off_is_refused() {
        let proof = CodeProof::sign(&key(0), &charter(&key(0), 1), None, 1, [7; 32]).unwrap();
        assert_eq!(CodeProof::check(proof.bytes()).unwrap().seed(), proof.seed());
        for at in 0..proof.bytes().len() {
            let mut changed = proof.bytes().to_vec();
            changed[at] ^= 1;
            assert!(CodeProof::check(&changed).is_none(), "{at}");
            assert!(CodeProof::check(&proof.bytes()[..at]).is_none(), "{at}");
        }
    }
}
