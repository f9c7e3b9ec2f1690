//! What a player's page, the leader's and the projector all show of a party.

mod choices;
mod scenery;
mod screen;
mod table;

pub(in crate::web) use self::choices::{choice, question, size_of, spread};
pub(in crate::web) use self::scenery::{joinable, moment, only, ready, showing, stage, strip, styles};
pub(in crate::web) use self::screen::screen;
pub(in crate::web) use self::table::{final_table, racers, top};
