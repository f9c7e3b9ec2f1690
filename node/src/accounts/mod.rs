//! Who can sign in on this machine, and the rooms and classes that it knows.

pub(crate) mod class;
pub mod class_codes;
pub mod guests;
pub mod roaming;
pub mod rooms;
mod saver;
pub(crate) mod session;
