//! Signed records: the only things that nodes store and share.
//!
//! A record is the CBOR array `[kind, body, signatures]`. Whether it is valid depends on those
//! bytes alone, never on another record or on a clock.
//!
//! Each kind's file holds what it says. `body` has the rules that make each valid, `verified`
//! applies them to bytes, and `signing` makes new records.

mod arena;
mod attendance;
mod body;
mod claim;
mod class;
mod edict;
mod envelope;
mod forfeit;
mod invalid;
mod matches;
mod nonce;
mod own_copy;
mod profile;
mod roaming;
mod run;
mod signed;
mod signing;
mod terms;
mod tournament;
mod transcript;
mod verified;

pub(crate) use arena::Phase;
pub use arena::{Arena, ArenaEntry};
pub use attendance::{Attendance, Word};
use body::Body;
pub use claim::Claim;
pub(crate) use claim::Set;
pub use class::{Charter, ClassRuling, Request, Succession};
pub(crate) use class::{Former, Says, Seating, Subject};
pub use edict::Edict;
pub(crate) use edict::{Closing, Matter, Order};
use envelope::Envelope;
pub use forfeit::Forfeit;
pub use invalid::Invalid;
pub use matches::Played;
pub use nonce::Nonce;
pub use own_copy::OwnCopy;
pub use profile::{Card, Profile};
pub use roaming::Roaming;
pub use run::{Run, Score};
pub use signed::Signed;
pub use terms::MatchId;
pub use terms::{Participant, Terms};
pub use tournament::{Fixture, Format, Plan, Ruling, Tournament, TournamentId};
pub use transcript::Transcript;
pub use verified::{RecordId, Verified};
