//! Signed records: the only things that nodes store and share.
//!
//! Whether a record is valid depends on its bytes alone, never on another record or on a clock.
//!
//! `envelope` is the outside of every new record, and each kind's file holds what its body says.
//! `body` has the rules that make each valid, `verified` applies them to bytes, and `signing` makes
//! new records. `earlier` reads the records of versions 0.1.

mod arena_entry;
mod attendance;
mod body;
mod claim;
mod class;
mod earlier;
mod envelope;
mod forfeit;
mod invalid;
mod matches;
mod nonce;
mod own_copy;
mod party;
mod profile;
mod roaming;
mod round;
mod ruling;
mod run;
mod signing;
mod step;
mod terms;
mod tournament;
mod transcript;
mod verified;

pub use arena_entry::ArenaEntry;
pub(crate) use arena_entry::Phase;
pub use attendance::{Attendance, Word};
pub use claim::Claim;
pub(crate) use claim::Set;
pub use class::{Charter, ClassRules, ClassRuling, Lesson, Request, Succession, Titles};
pub(crate) use class::{Former, Pick, Says, Seating, Subject};
pub(crate) use envelope::{ContentHash, Envelope};
pub use forfeit::Forfeit;
pub use invalid::Invalid;
pub use matches::Played;
pub(crate) use matches::{Steps, last_side};
pub use nonce::Nonce;
pub use own_copy::OwnCopy;
pub(crate) use party::Member;
pub use party::{Party, PartyId, PartyPlan};
pub use profile::{Card, Profile};
pub use roaming::Roaming;
pub use round::{Answer, Marked, PromptId, Round, Seal};
pub(crate) use round::{Answers, Taken};
pub(crate) use ruling::Matter;
pub use ruling::{Closing, Decision, TournamentRuling};
pub use run::{Run, Score};
pub use step::Signed;
pub(crate) use step::Step;
pub use terms::{MatchId, Participant, Terms};
pub(crate) use tournament::Start;
pub use tournament::{Fixture, Format, Plan, Tournament, TournamentId};
pub use transcript::Transcript;
pub use verified::{RecordId, Verified};
