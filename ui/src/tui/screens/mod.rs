//! The screens, one file each.

pub(crate) mod account;
pub(crate) mod achievements;
pub(crate) mod boards;
pub(crate) mod challenge;
pub(crate) mod class;
pub(crate) mod dialog;
pub(crate) mod form;
pub(crate) mod help;
pub(crate) mod home;
pub(crate) mod hosting;
pub(crate) mod lobby;
pub(crate) mod menu;
pub(crate) mod network;
pub(crate) mod offline;
pub(crate) mod own_match;
pub(crate) mod player;
pub(crate) mod practice;
pub(crate) mod replay;
pub(crate) mod rooms;
pub(crate) mod settings;
pub(crate) mod sheets;
pub(crate) mod solo;
pub(crate) mod tournament;
pub(crate) mod tournaments;
pub(crate) mod twenty48;
pub(crate) mod watch;
