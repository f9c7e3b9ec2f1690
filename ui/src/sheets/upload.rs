//! Tells a sheet of questions from a class list, since both are dropped on the same desk.

use parlor_node::classes::RollSheet;

use super::questions::QuestionReading;
use super::{SheetError, read_questions, read_roll};

pub(crate) enum Upload {
    Roll(Vec<RollSheet>),
    Questions(QuestionReading),
}

/// Two bare columns may be either, so they are questions only if they hold no names.
pub(crate) fn read_upload(bytes: &[u8]) -> Result<Upload, SheetError> {
    match read_questions(bytes) {
        Ok(reading) if reading.is_clear => Ok(Upload::Questions(reading)),
        questions => match (read_roll(bytes), questions) {
            (Err(SheetError::NoNames), Ok(reading)) => Ok(Upload::Questions(reading)),
            (_, Err(error @ SheetError::TooManyQuestions { is_clear: true })) => Err(error),
            (roll, _) => roll.map(Upload::Roll),
        },
    }
}
