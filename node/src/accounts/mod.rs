//! Who can sign in on this machine, and the rooms and classes that it knows.

pub mod class_codes;
pub mod guests;
pub mod names;
pub mod roaming;
pub mod rooms;
pub(crate) mod saver;
pub(crate) mod session;
