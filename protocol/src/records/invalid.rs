//! Why a record is refused.

/// Why bytes are no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Invalid {
    /// It is over [`MAX_RECORD_BYTES`](crate::limits::MAX_RECORD_BYTES).
    #[error("it is too large")]
    TooLarge,
    /// It doesn't decode, or not from its one proper encoding.
    #[error("it is malformed")]
    Malformed,
    /// Its kind, game, rules or wording are from a later release.
    #[error("it needs a newer version of Parlor")]
    Unknown,
    /// Its steps don't replay.
    #[error("it breaks the rules of its game")]
    Rules,
    /// A signature is wrong.
    #[error("its signature is wrong")]
    Signature,
}
