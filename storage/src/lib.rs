//! Parlor's storage.
