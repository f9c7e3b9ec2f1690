//! The outside of every record.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use crate::identity::Signature;

#[derive(Serialize_tuple, Deserialize_tuple)]
pub(super) struct Envelope {
    pub(super) kind: u8,
    #[serde(with = "serde_bytes")]
    pub(super) body: Vec<u8>,
    pub(super) signatures: Vec<Signature>,
}
