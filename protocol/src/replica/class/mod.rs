//! A class: what its records add up to, and how new ones are made.

mod acts;
mod judge;
mod refusal;
mod slots;
mod state;

pub(super) use acts::ActSigner;
pub use acts::{ClassAct, WhichSeat};
pub use judge::Uncounted;
pub(super) use judge::{Finding, Judge};
pub use refusal::ClassRefusal;
pub(super) use slots::ClassRecords;
pub use state::{Class, ClassSeat, ClassStatus};
