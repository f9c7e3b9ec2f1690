//! Parlor's node.
