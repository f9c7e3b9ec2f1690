//! Why a record is refused.

/// Why bytes are no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Invalid {
    /// It is over [`MAX_RECORD_BYTES`](crate::limits::MAX_RECORD_BYTES).
    #[error("it is too large")]
    TooLarge,
    /// Its outside doesn't decode, or not from its one proper encoding.
    #[error("it is malformed")]
    Malformed,
    /// It is well signed, but its kind, version or body is one that this release can't read.
    #[error("it needs a newer version of Parlor")]
    Unknown,
    /// It breaks a rule of its kind, as steps that don't replay do.
    #[error("it breaks the rules of its game")]
    Rules,
    /// A signature is wrong.
    #[error("its signature is wrong")]
    Signature,
}
