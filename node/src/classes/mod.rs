//! Running a class: its roll, its lessons, and the teacher's desk.

mod reading;

pub use reading::{RollReading, RollSheet};
