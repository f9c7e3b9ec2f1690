//! Pieces that several pages show.

pub(super) mod bracket;
pub(super) mod chart;
pub(super) mod chat;
pub(super) mod choices;
pub(super) mod clock;
pub(super) mod confetti;
pub(super) mod date;
pub(super) mod downloads;
pub(super) mod handover;
pub(super) mod icons;
pub(super) mod invitation;
pub(super) mod marks;
pub(super) mod marksheet;
pub(super) mod party;
pub(super) mod people;
pub(super) mod problem;
pub(super) mod ranking;
pub(super) mod search;
pub(super) mod sequence;
pub(super) mod sharing;
pub(super) mod spectator;
pub(super) mod tiles;
