//! The sets of questions that a machine keeps.

/// Names a set for as long as it is kept.
pub type SetId = parlor_protocol::records::Nonce;
