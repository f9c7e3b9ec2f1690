//! A question that can't be asked yet, and why not.

use parlor_protocol::games::party::{Question, QuestionError, Solution};
use parlor_protocol::limits::{
    CHOICES, MAX_ANSWER_CHARS, MAX_CHOICE_CHARS, MAX_QUESTION_CHARS, MAX_RIGHT_ANSWERS,
};
use serde::{Deserialize, Serialize};

/// A question as it stands in a row or a form, whatever is wrong with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub text: String,
    /// By their letters, so some may be blank. If all are, the answer is typed.
    pub choices: Vec<String>,
    /// Positions in `choices`.
    pub correct: Vec<usize>,
    /// What may be typed.
    pub answers: Vec<String>,
    /// Blank for the usual time.
    pub seconds: String,
}

/// What a reader of sheets wouldn't guess at. Each holds the cell's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    /// The right answer is no choice's letter, number or text.
    UnknownAnswer(String),
    /// It is one choice's letter or number, and another's text.
    AmbiguousAnswer(String),
    /// A spreadsheet has made a date of it, as it does of `1-3`.
    DateAnswer(String),
    /// `3 / 4` may be a fraction, or two answers.
    SlashedNumbers(String),
    /// The right answer looks like a choice's letter, but no column is headed as a choice.
    UnheadedChoices(String),
    /// A formula's error, such as `#DIV/0!`.
    FailedFormula(String),
    /// The first cell that lies beyond the columns of the other rows.
    ExtraCell(String),
    /// Two choices have this letter.
    RepeatedLetter(String),
}

/// Why a draft is no question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Question(QuestionError),
    /// The choice at this position is marked right, and has no text.
    BlankIsRight(usize),
    /// It has choices and answers to type.
    BothKinds,
    Doubt(Doubt),
}

/// A row of a sheet, or some lines of a text, that the teacher must mend.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BadRow {
    /// From 1, as a spreadsheet or an editor shows it.
    pub number: usize,
    pub draft: Draft,
    /// With none, the draft itself shows what is wrong.
    pub doubt: Option<Doubt>,
}

impl BadRow {
    pub fn flaw(&self) -> Flaw {
        match &self.doubt {
            Some(doubt) => Flaw::Doubt(doubt.clone()),
            // A later release may have raised the limit that it broke. She then only has to save it.
            None => self.draft.question().err().unwrap_or(Flaw::Question(QuestionError::NoneRight)),
        }
    }
}

fn is_filled(text: &str) -> bool {
    !text.trim().is_empty()
}

impl Draft {
    /// Blank choices are left out, and the later ones move up.
    pub fn question(&self) -> Result<Question, Flaw> {
        if !is_filled(&self.text) {
            return Err(Flaw::Question(QuestionError::Empty));
        }
        let seconds = match self.seconds.trim() {
            "" => Question::USUAL_SECONDS,
            typed => typed.parse().map_err(|_| Flaw::Question(QuestionError::Seconds))?,
        };
        let filled = Vec::from_iter((0..self.choices.len()).filter(|at| is_filled(&self.choices[*at])));
        let answers = Vec::from_iter(self.answers.iter().filter(|it| is_filled(it)).cloned());
        let solution = if filled.is_empty() {
            Solution::Typed { answers }
        } else if answers.is_empty() {
            let moved_up = |at: &usize| filled.binary_search(at).map_err(|_| Flaw::BlankIsRight(*at));
            Solution::Choices {
                choices: filled.iter().map(|at| self.choices[*at].clone()).collect(),
                correct: self.correct.iter().map(moved_up).collect::<Result<_, _>>()?,
            }
        } else {
            return Err(Flaw::BothKinds);
        };
        Question { text: self.text.clone(), seconds, solution }.tidied().map_err(|error| match error {
            QuestionError::ChoiceLength(at) => Flaw::Question(QuestionError::ChoiceLength(filled[at])),
            error => Flaw::Question(error),
        })
    }

    /// The same for a form, which says whether the answer is typed even if nothing has been filled in.
    pub fn question_of_kind(&self, is_typed: bool) -> Result<Question, Flaw> {
        match self.question() {
            Err(Flaw::Question(QuestionError::NoneRight)) if !is_typed && !self.has_choices() => {
                Err(Flaw::Question(QuestionError::Choices))
            }
            question => question,
        }
    }

    /// Cut to twice the limits, since a cell can hold megabytes. What was too long still is.
    pub(super) fn clipped(mut self) -> Draft {
        let clip = |text: &mut String, limit: usize| *text = text.chars().take(2 * limit).collect();
        self.choices.truncate(2 * CHOICES.end());
        self.correct.truncate(2 * CHOICES.end());
        self.answers.truncate(2 * MAX_RIGHT_ANSWERS);
        clip(&mut self.text, MAX_QUESTION_CHARS);
        clip(&mut self.seconds, MAX_ANSWER_CHARS);
        self.choices.iter_mut().for_each(|choice| clip(choice, MAX_CHOICE_CHARS));
        self.answers.iter_mut().for_each(|answer| clip(answer, MAX_ANSWER_CHARS));
        self
    }

    pub fn has_choices(&self) -> bool {
        self.choices.iter().any(|choice| is_filled(choice))
    }
}

impl From<&Question> for Draft {
    fn from(question: &Question) -> Draft {
        let draft =
            Draft { text: question.text.clone(), seconds: question.seconds.to_string(), ..Draft::default() };
        match question.solution.clone() {
            Solution::Choices { choices, correct } => Draft { choices, correct, ..draft },
            Solution::Typed { answers } => Draft { answers, ..draft },
        }
    }
}
