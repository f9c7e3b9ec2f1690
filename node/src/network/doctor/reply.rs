//! How a machine answers the doctor.

use crate::OtherVersion;

/// What came of dialling an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Parlor answered, and relays for this machine.
    Relays,
    /// Parlor answered, and is full or doesn't relay for this address.
    RefusesToRelay,
    /// Its probes say that it speaks another protocol.
    OtherVersion(OtherVersion),
    /// Something took the connection, but not as Parlor in this room.
    Stranger,
    /// The machine is there, and nothing listens on that port.
    Closed,
    /// This machine has no route to it.
    NoRoute,
    /// Nothing came back.
    Silent,
}

impl Reply {
    /// Whether Parlor answered, in this room.
    pub fn is_parlor(self) -> bool {
        matches!(self, Reply::Relays | Reply::RefusesToRelay)
    }
}
