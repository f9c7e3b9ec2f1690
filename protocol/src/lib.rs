//! Parlor's protocol.
