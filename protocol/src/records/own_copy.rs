//! The one way to a [`Verified`] that checks no signature.

use super::body::Trust;
use super::{Invalid, RecordId, Verified};

/// A record that this machine checked, and has kept since where only checked records are put.
///
/// Implementing this vouches for that. Only a store should, for a type that nothing but reading
/// the store can make. Bytes from a peer or from a file go through [`Verified::check`].
pub trait OwnCopy {
    /// The id that it was kept under.
    fn id_when_checked(&self) -> RecordId;

    /// Its bytes.
    fn kept_bytes(&self) -> &[u8];
}

impl Verified {
    /// Reads back a record, checking all but its signatures, and that it still has its id.
    ///
    /// Plain bytes won't do:
    ///
    /// ```compile_fail,E0277
    /// let from_a_peer: Vec<u8> = Vec::new();
    /// parlor_protocol::records::Verified::from_own_copy(&from_a_peer);
    /// ```
    pub fn from_own_copy(copy: &impl OwnCopy) -> Result<Verified, Invalid> {
        let record = Verified::read(copy.kept_bytes(), Trust::AlreadyChecked)?;
        if record.id() == copy.id_when_checked() { Ok(record) } else { Err(Invalid::Malformed) }
    }

    /// Lets a test forge a record.
    #[cfg(any(test, feature = "testing"))]
    pub(crate) fn unchecked(bytes: &[u8]) -> Result<Verified, Invalid> {
        Verified::read(bytes, Trust::AlreadyChecked)
    }
}
