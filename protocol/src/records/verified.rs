//! A record that has been checked, and the check itself.

use std::sync::Arc;

use super::body::Body;
use super::envelope::Envelope;
use super::matches::Steps;
use super::{Arena, ArenaEntry, Attendance, Charter, ClassRuling, Edict, Request, Roaming, Succession};
use super::{Claim, Forfeit, Invalid, Profile, Ruling, Run, Signed, Tournament};
use crate::SecretKey;
use crate::codec::{decode, decode_canonical, encode};
use crate::games::{Position, Side};
use crate::identity::Signature;
use crate::limits::MAX_RECORD_BYTES;

fixed_bytes! {
    /// A record's time as 4 big-endian bytes, then 28 bytes of its body's hash. Ids therefore
    /// sort by time, which keeps both the disk and sync fast.
    pub RecordId, 32
}

impl RecordId {
    /// The record's own claim of when it was made, in seconds since 1970.
    pub fn at(&self) -> u32 {
        u32::from_be_bytes([self.0[0], self.0[1], self.0[2], self.0[3]])
    }
}

/// A record that has been checked. Nothing else can be stored or ranked.
#[derive(Clone, Debug)]
pub struct Verified {
    id: RecordId,
    bytes: Arc<[u8]>,
    claim: Claim,
}

/// Whether to check signatures while reading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trust {
    Nobody,
    AlreadyChecked,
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
        let envelope: Envelope = decode_canonical(bytes).ok_or(Invalid::Malformed)?;
        let (id, claim) = match envelope.kind {
            Profile::KIND => envelope.open::<Profile>(trust),
            Steps::KIND => envelope.open::<Steps>(trust),
            Forfeit::KIND => envelope.open::<Forfeit>(trust),
            Run::KIND => envelope.open::<Run>(trust),
            Tournament::KIND => envelope.open::<Tournament>(trust),
            Ruling::KIND => envelope.open::<Ruling>(trust),
            Charter::KIND => envelope.open::<Charter>(trust),
            Succession::KIND => envelope.open::<Succession>(trust),
            Request::KIND => envelope.open::<Request>(trust),
            ClassRuling::KIND => envelope.open::<ClassRuling>(trust),
            Roaming::KIND => envelope.open::<Roaming>(trust),
            Arena::KIND => envelope.open::<Arena>(trust),
            ArenaEntry::KIND => envelope.open::<ArenaEntry>(trust),
            Edict::KIND => envelope.open::<Edict>(trust),
            Attendance::KIND => envelope.open::<Attendance>(trust),
            _ => Err(Invalid::Unknown),
        }?;
        let bytes = bytes.into();
        Ok(Verified { id, bytes, claim })
    }

    /// Wraps a body with signatures that are known to be good.
    pub(super) fn assemble<B: Body>(body: &B, signatures: Vec<Signature>) -> Result<Verified, Invalid> {
        let envelope = Envelope { kind: B::KIND, body: encode(body), signatures };
        Verified::read(&encode(&envelope), Trust::AlreadyChecked)
    }

    /// Makes a record that has one signer, who must be the owner of `key`.
    pub(super) fn sign<B: Body>(body: &B, key: &SecretKey) -> Result<Verified, Invalid> {
        let record = Verified::assemble(body, vec![key.sign(B::DOMAIN, &encode(body))])?;
        let ours = record.claim.signers() == [key.player()];
        ours.then_some(record).ok_or(Invalid::Signature)
    }

    /// Its id. Two records with one id differ at most in their signatures.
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
        self.body::<Steps>().map(|body| body.positions())
    }

    /// For a 2048 run: its moves, and all else that replays it.
    pub fn run(&self) -> Option<Run> {
        self.body()
    }

    /// For a match: its last step, with the signature of the player who made it.
    pub(crate) fn last_step(&self) -> Option<Signed> {
        let mut steps = self.body::<Steps>()?.steps;
        let step = steps.pop()?.into_vec();
        let signatures = decode::<Envelope>(self.bytes())?.signatures;
        let signature = *signatures.get(Side::after(steps.len()) as usize)?;
        Some(Signed { step, signature })
    }

    fn body<B: Body>(&self) -> Option<B> {
        let envelope: Envelope = decode_canonical(&self.bytes)?;
        decode_canonical(&envelope.body).filter(|_| envelope.kind == B::KIND)
    }
}

impl Envelope {
    fn open<B: Body>(&self, trust: Trust) -> Result<(RecordId, Claim), Invalid> {
        let body: B =
            decode_canonical(&self.body).ok_or_else(|| B::undecodable(&self.body, &self.signatures))?;
        let claim = body.claim()?;
        if trust == Trust::Nobody && !body.is_signed(&claim, &self.body, &self.signatures) {
            return Err(Invalid::Signature);
        }
        let mut id = [0; 32];
        id[..4].copy_from_slice(&body.at().to_be_bytes());
        id[4..].copy_from_slice(&B::DOMAIN.hash::<28>(&[&self.body]));
        Ok((RecordId(id), claim))
    }
}
