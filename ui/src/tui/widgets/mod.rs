//! Pieces that more than one screen or game draws.

pub(crate) mod big_screen;
pub(crate) mod bracket;
pub(crate) mod chat;
pub(crate) mod clock;
pub(crate) mod field;
pub(crate) mod invitation;
pub(crate) mod list;
pub(crate) mod match_status;
pub(crate) mod names;
pub(crate) mod party;
pub(crate) mod question;
pub(crate) mod sequence;
pub(crate) mod sides;
pub(crate) mod tabs;
pub(crate) mod tiles;
