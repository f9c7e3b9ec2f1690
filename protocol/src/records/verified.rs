//! A record that has been checked, and the check itself.

use std::sync::Arc;

use super::body::{Body, Trust};
use super::earlier::Earlier;
use super::{
    Answers, Party, Profile, Request, Roaming, Run, Signed, Start, Steps, Succession, TournamentRuling,
};
use super::{ArenaEntry, Attendance, Charter, Claim, ClassRuling, ContentHash, Envelope, Forfeit, Invalid};
use crate::SecretKey;
use crate::codec::{decode_canonical, encode};
use crate::games::Position;
use crate::limits::MAX_RECORD_BYTES;

fixed_bytes! {
    /// A record's time as 4 big-endian bytes, then 28 bytes of its content's hash. Ids therefore
    /// sort by time, which keeps both the disk and sync fast.
    pub RecordId, 32
}

impl RecordId {
    /// The record's own claim of when it was made, in seconds since 1970.
    pub fn at(&self) -> u32 {
        u32::from_be_bytes([self.0[0], self.0[1], self.0[2], self.0[3]])
    }

    pub(crate) fn content_hash(&self) -> ContentHash {
        std::array::from_fn(|at| self.0[4 + at])
    }
}

/// A record that has been checked. Nothing else can be stored or ranked.
#[derive(Clone, Debug)]
pub struct Verified {
    id: RecordId,
    bytes: Arc<[u8]>,
    claim: Claim,
}

impl Verified {
    /// Checks bytes from a peer or a file: their form, their steps and their signatures.
    pub fn check(bytes: &[u8]) -> Result<Verified, Invalid> {
        Verified::read(bytes, Trust::Nobody)
    }

    pub(super) fn read(bytes: &[u8], trust: Trust) -> Result<Verified, Invalid> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(Invalid::TooLarge);
        }
        let (at, hash, claim) = if Earlier::is_form_of(bytes) {
            decode_canonical::<Earlier>(bytes).ok_or(Invalid::Malformed)?.open(trust)?
        } else {
            open(&decode_canonical(bytes).ok_or(Invalid::Malformed)?, trust)?
        };
        let mut id = [0; 32];
        id[..4].copy_from_slice(&at.to_be_bytes());
        id[4..].copy_from_slice(&hash);
        Ok(Verified { id: RecordId(id), bytes: bytes.into(), claim })
    }

    /// Puts a body in an envelope. Any signatures inside it must be known to be good.
    pub(super) fn seal<B: Body>(body: &B, key: &SecretKey) -> Result<Verified, Invalid> {
        let envelope = Envelope::seal(B::KIND, B::VERSION, encode(body), key);
        Verified::read(&encode(&envelope), Trust::AlreadyChecked)
    }

    /// The same for a body that names its signer, who must be the owner of `key`.
    pub(crate) fn sign(body: &impl Body, key: &SecretKey) -> Result<Verified, Invalid> {
        let record = Verified::seal(body, key)?;
        let ours = record.claim.signers() == [key.player()];
        ours.then_some(record).ok_or(Invalid::Signature)
    }

    /// Its id. Two records with one id differ at most in who signed their envelopes, and how.
    pub fn id(&self) -> RecordId {
        self.id
    }

    /// The bytes to store and to forward.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What it says.
    pub fn claim(&self) -> &Claim {
        &self.claim
    }

    /// For a match: the position at the start, and after each step.
    pub fn positions(&self) -> Option<Vec<Position>> {
        Some(self.steps()?.positions())
    }

    /// For a 2048 run: its moves, and all else that replays it.
    pub fn run(&self) -> Option<Run> {
        unchecked_body(&self.bytes)
    }

    /// For a match: its last step, with the signature of the player who made it.
    pub(crate) fn last_step(&self) -> Option<Signed> {
        let mut body = self.steps()?;
        Some(Signed { step: body.steps.pop()?, signature: body.last })
    }

    /// The same record as a later release would hold it, in a version that this one doesn't know.
    #[cfg(any(test, feature = "testing"))]
    pub fn in_next_version(&self, key: &SecretKey) -> Option<Verified> {
        let Envelope { kind, version, body, .. } = decode_canonical(&self.bytes)?;
        let (envelope, mut id) = (Envelope::seal(kind, version + 1, body, key), self.id);
        id.0[4..].copy_from_slice(&envelope.content_hash());
        Some(Verified { id, bytes: encode(&envelope).into(), claim: self.claim.clone() })
    }

    fn steps(&self) -> Option<Steps> {
        match decode_canonical::<Earlier>(&self.bytes) {
            Some(earlier) => earlier.steps().ok(),
            None => unchecked_body(&self.bytes),
        }
    }
}

impl Profile {
    /// What a profile's record says, with nothing checked but its form.
    pub(crate) fn claimed_by(record: &[u8]) -> Option<Profile> {
        unchecked_body(record)
    }
}

fn unchecked_body<B: Body>(record: &[u8]) -> Option<B> {
    let body = if Earlier::is_form_of(record) {
        decode_canonical::<Earlier>(record).filter(|it| it.kind == B::KIND)?.body
    } else {
        decode_canonical::<Envelope>(record).filter(|it| (it.kind, it.version) == (B::KIND, B::VERSION))?.body
    };
    decode_canonical(&body)
}

/// Gives a record's time, its hash and what it says. The signatures come first, so that a forgery never
/// passes for a record from a later release.
fn open(envelope: &Envelope, trust: Trust) -> Result<(u32, ContentHash, Claim), Invalid> {
    if trust == Trust::Nobody {
        envelope.check_signatures()?;
    }
    let open_body = match (envelope.kind, envelope.version) {
        (Profile::KIND, Profile::VERSION) => open_as::<Profile>,
        (Steps::KIND, Steps::VERSION) => open_as::<Steps>,
        (Forfeit::KIND, Forfeit::VERSION) => open_as::<Forfeit>,
        (Run::KIND, Run::VERSION) => open_as::<Run>,
        (Start::KIND, Start::VERSION) => open_as::<Start>,
        (TournamentRuling::KIND, TournamentRuling::VERSION) => open_as::<TournamentRuling>,
        (Charter::KIND, Charter::VERSION) => open_as::<Charter>,
        (Succession::KIND, Succession::VERSION) => open_as::<Succession>,
        (Request::KIND, Request::VERSION) => open_as::<Request>,
        (ClassRuling::KIND, ClassRuling::VERSION) => open_as::<ClassRuling>,
        (Roaming::KIND, Roaming::VERSION) => open_as::<Roaming>,
        (Attendance::KIND, Attendance::VERSION) => open_as::<Attendance>,
        (ArenaEntry::KIND, ArenaEntry::VERSION) => open_as::<ArenaEntry>,
        (Party::KIND, Party::VERSION) => open_as::<Party>,
        (Answers::KIND, Answers::VERSION) => open_as::<Answers>,
        _ => return Err(Invalid::Unknown),
    };
    let (at, claim) = open_body(envelope, trust)?;
    Ok((at, envelope.content_hash(), claim))
}

fn open_as<B: Body>(envelope: &Envelope, trust: Trust) -> Result<(u32, Claim), Invalid> {
    let body: B = decode_canonical(&envelope.body).ok_or(Invalid::Unknown)?;
    let claim = body.claim()?;
    let is_signed = || matches!(envelope.signers[..], [signer] if body.is_signed_by(signer, &claim));
    if trust == Trust::Nobody && !is_signed() {
        return Err(Invalid::Signature);
    }
    Ok((body.at(), claim))
}
