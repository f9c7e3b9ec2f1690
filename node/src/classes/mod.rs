//! A class's roll, the seats that it makes, and what they have earned.

mod enrolling;
mod gradebook;
mod marksheet;
mod past_parties;
mod progress;
mod reading;

pub use enrolling::{Enrolment, Fate, Line, account_name, in_roll_order};
pub use gradebook::{Earned, Gradebook, Grades, LessonGrades};
pub use marksheet::{Attempt, Examinee, Marks, Marksheet, RoundMarks};
pub use past_parties::PastParty;
pub use progress::{LessonProgress, Progress};
pub use reading::{RollReading, RollSheet};
