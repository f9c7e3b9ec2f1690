//! One step of a match.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use crate::games::Side;
use crate::identity::Signature;

/// A move or an answer, and who made it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Step {
    #[serde(with = "as_number")]
    pub(crate) side: Side,
    /// What the game's rules read.
    #[serde(with = "serde_bytes")]
    pub(crate) bytes: Vec<u8>,
}

/// A step, with its maker's signature over the terms and all steps up to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Signed {
    pub(crate) step: Step,
    pub(crate) signature: Signature,
}

/// A side's name would take more room than the step itself.
mod as_number {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::games::Side;

    pub(super) fn serialize<S: Serializer>(side: &Side, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*side as u8)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Side, D::Error> {
        let number = usize::from(u8::deserialize(deserializer)?);
        Side::BOTH.get(number).copied().ok_or_else(|| Error::custom("a match has two sides"))
    }
}
