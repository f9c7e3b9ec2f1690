//! The copy by which an account roams.

use serde_bytes::ByteBuf;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use crate::{PlayerId, RoomId};

/// An account's key under its password, for every machine of one private room.
///
/// It is signed and synced as a record is, but is stored apart, and never exported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Roaming {
    pub player: PlayerId,
    pub at: u32,
    pub room: RoomId,
    /// Rises with each new password.
    pub version: u64,
    /// `None` once the account has stopped roaming.
    pub lock: Option<ByteBuf>,
}
