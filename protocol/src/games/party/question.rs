//! One of a teacher's questions.

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use crate::limits::{CHOICES, MAX_ANSWER_CHARS, MAX_CHOICE_CHARS, MAX_QUESTION_CHARS};
use crate::limits::{MAX_RIGHT_ANSWERS, QUESTION_SECONDS};
use crate::text::{is_plain, tidy};

#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Question {
    pub text: String,
    /// How long it is open for.
    pub seconds: u16,
    pub solution: Solution,
}

/// How a question is answered, and what is right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Solution {
    /// A player picks one. Any of `correct` is right, which are positions from 0 in ascending order.
    Choices { choices: Vec<String>, correct: Vec<usize> },
    /// A player types any of these.
    Typed { answers: Vec<String> },
}

/// Why a question can't be asked. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QuestionError {
    #[error("it has no text")]
    Empty,
    #[error("a question has at most {MAX_QUESTION_CHARS} characters")]
    TooLong,
    #[error("its time must be from {} to {} seconds", QUESTION_SECONDS.start(), QUESTION_SECONDS.end())]
    Seconds,
    #[error("a question has from {} to {} choices", CHOICES.start(), CHOICES.end())]
    Choices,
    #[error("choice {} must have from 1 to {MAX_CHOICE_CHARS} characters", .0 + 1)]
    ChoiceLength(usize),
    #[error("it has no right answer")]
    NoneRight,
    #[error("it has no choice {}", .0.saturating_add(1))]
    NoSuchChoice(usize),
    #[error("a question lists at most {MAX_RIGHT_ANSWERS} answers")]
    TooManyAnswers,
    #[error("an answer has from 1 to {MAX_ANSWER_CHARS} characters")]
    AnswerLength,
}

/// On one line, in NFC.
pub(super) fn one_line(text: &str) -> String {
    tidy(&text.replace("\r\n", " "), usize::MAX).unwrap_or_default()
}

impl Question {
    /// For a question that doesn't say how long it is open for.
    pub const USUAL_SECONDS: u16 = 20;

    /// Takes a question as it was typed or read: each text on one line, and the right choices in order.
    pub fn tidied(mut self) -> Result<Question, QuestionError> {
        self.text = one_line(&self.text);
        let texts = match &mut self.solution {
            Solution::Choices { choices, correct } => {
                correct.sort_unstable();
                correct.dedup();
                choices
            }
            Solution::Typed { answers } => answers,
        };
        for text in texts {
            *text = one_line(text);
        }
        self.check().map(|()| self)
    }

    /// The rule inside a record.
    pub(super) fn check(&self) -> Result<(), QuestionError> {
        let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
        require(!self.text.is_empty(), QuestionError::Empty)?;
        require(is_plain(&self.text, MAX_QUESTION_CHARS), QuestionError::TooLong)?;
        require(QUESTION_SECONDS.contains(&self.seconds), QuestionError::Seconds)?;
        match &self.solution {
            Solution::Choices { choices, correct } => {
                require(CHOICES.contains(&choices.len()), QuestionError::Choices)?;
                for (at, choice) in choices.iter().enumerate() {
                    require(is_plain(choice, MAX_CHOICE_CHARS), QuestionError::ChoiceLength(at))?;
                }
                let last = *correct.last().ok_or(QuestionError::NoneRight)?;
                let are_choices = last < choices.len() && correct.is_sorted_by(|one, next| one < next);
                require(are_choices, QuestionError::NoSuchChoice(last))
            }
            Solution::Typed { answers } => {
                require(!answers.is_empty(), QuestionError::NoneRight)?;
                require(answers.len() <= MAX_RIGHT_ANSWERS, QuestionError::TooManyAnswers)?;
                require(answers.iter().all(|it| is_plain(it, MAX_ANSWER_CHARS)), QuestionError::AnswerLength)
            }
        }
    }

    /// It has none if its answer is typed.
    pub fn choices(&self) -> &[String] {
        match &self.solution {
            Solution::Choices { choices, .. } => choices,
            Solution::Typed { .. } => &[],
        }
    }
}
