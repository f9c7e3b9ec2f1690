//! A class's roll: what is read from a list, and the seats that it makes.

mod enrolling;
mod reading;

pub use enrolling::{Enrolment, Fate, Line, account_name, in_roll_order};
pub use reading::{RollReading, RollSheet};
