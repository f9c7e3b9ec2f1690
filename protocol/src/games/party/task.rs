//! One round: what it asks, what of that players are shown, and what a reply earns.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{Kind, Question, Solution, comparable};
use crate::games::memory::{Alphabet, Recall, show_time};
use crate::games::twenty48::{Moves, Play, Size};
use crate::identity::Domain;
use crate::limits::{CHOICES, MAX_ANSWER_CHARS, MAX_CHOICE_CHARS, MAX_QUESTION_CHARS};
use crate::limits::{MAX_RACE_MOVES, RACE_SECONDS};
use crate::records::Nonce;
use crate::text::{is_plain, tidy};

/// A right answer that comes at once earns this, and one at the last moment half.
const FULL_POINTS: u32 = 1_000;
/// The time to type back what has vanished, as in a match.
const RECALL_TIME: Duration = Duration::from_secs(20);

/// How questions and words are marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Scoring {
    /// Otherwise every right answer earns full points.
    pub by_speed: bool,
    pub accents_count: bool,
}

impl Default for Scoring {
    fn default() -> Scoring {
        Scoring { by_speed: true, accents_count: true }
    }
}

/// A round as its leader knows it, and as its record tells it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Sequence { text: String, alphabet: Alphabet },
    Word { text: String, accents_count: bool },
    Question { question: Question, scoring: Scoring },
    Race { seed: Nonce, seconds: u16 },
}

/// A round as its players are shown it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prompt {
    /// It shows for a while, and is then typed back. A word has no alphabet.
    Recall {
        text: String,
        alphabet: Option<Alphabet>,
    },
    /// With no choices, its answer is typed.
    Question {
        text: String,
        choices: Vec<String>,
    },
    Race {
        seed: Nonce,
    },
}

/// What a player gives. Records hold thousands of these, so their tags are short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// A position, from 0.
    #[serde(rename = "c")]
    Choice(usize),
    #[serde(rename = "t")]
    Text(String),
    /// Every move so far.
    #[serde(rename = "m")]
    Moves(Moves),
}

impl Reply {
    /// Takes an answer as it was typed. `None` if it is blank, or too long.
    pub fn typed(text: &str) -> Option<Reply> {
        tidy(text, MAX_ANSWER_CHARS).map(Reply::Text)
    }
}

/// What a reply earns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Mark {
    pub points: u32,
    /// In a race it never is.
    pub is_right: bool,
}

/// Everyone's board in a race, after those moves. `None` if one of them changes nothing.
pub fn race_board(seed: Nonce, moves: &Moves) -> Option<Play> {
    let seed = Domain::Tiles.hash(&[&seed.0]);
    (moves.len() <= MAX_RACE_MOVES).then(|| Play::replay(Size::CLASSIC, seed, moves))?
}

fn speed_points(took: Duration, allowed: Duration) -> u32 {
    let (took, allowed) = (took.min(allowed).as_millis(), allowed.as_millis());
    FULL_POINTS - (u128::from(FULL_POINTS / 2) * took / allowed.max(1)) as u32
}

impl Task {
    pub fn kind(&self) -> Kind {
        match self {
            Task::Sequence { .. } | Task::Word { .. } => Kind::Memory,
            Task::Question { .. } => Kind::Questions,
            Task::Race { .. } => Kind::Race,
        }
    }

    pub fn prompt(&self) -> Prompt {
        match self {
            Task::Sequence { text, alphabet } => {
                Prompt::Recall { text: text.clone(), alphabet: Some(*alphabet) }
            }
            Task::Word { text, .. } => Prompt::Recall { text: text.clone(), alphabet: None },
            Task::Question { question, .. } => {
                Prompt::Question { text: question.text.clone(), choices: question.choices().to_vec() }
            }
            Task::Race { seed, .. } => Prompt::Race { seed: *seed },
        }
    }

    /// How long it is open for.
    pub fn time(&self) -> Duration {
        match self {
            Task::Sequence { text, .. } | Task::Word { text, .. } => {
                show_time(text.chars().count()) + RECALL_TIME
            }
            Task::Question { question: Question { seconds, .. }, .. } | Task::Race { seconds, .. } => {
                Duration::from_secs((*seconds).into())
            }
        }
    }

    /// There are none unless it is a question with choices.
    pub fn choices(&self) -> &[String] {
        match self {
            Task::Question { question, .. } => question.choices(),
            _ => &[],
        }
    }

    /// The positions of those that are right.
    pub fn right_choices(&self) -> &[usize] {
        match self {
            Task::Question {
                question: Question { solution: Solution::Choices { correct, .. }, .. }, ..
            } => correct,
            _ => &[],
        }
    }

    /// The texts that are right: the right choices, the answers that can be typed, or what was shown.
    pub fn right_answers(&self) -> Vec<&str> {
        match self {
            Task::Sequence { text, .. } | Task::Word { text, .. } => vec![text],
            Task::Question { question, .. } => match &question.solution {
                Solution::Choices { choices, correct } => {
                    correct.iter().filter_map(|at| Some(choices.get(*at)?.as_str())).collect()
                }
                Solution::Typed { answers } => answers.iter().map(String::as_str).collect(),
            },
            Task::Race { .. } => Vec::new(),
        }
    }

    pub(crate) fn is_valid(&self) -> bool {
        match self {
            Task::Sequence { .. } | Task::Word { .. } => self.prompt().is_valid(),
            Task::Question { question, .. } => question.check().is_ok(),
            Task::Race { seconds, .. } => RACE_SECONDS.contains(seconds),
        }
    }

    /// Marks a reply that took that long. `None` if it is no reply to this.
    pub fn mark(&self, reply: &Reply, took: Duration) -> Option<Mark> {
        let earning = |is_right: bool, points: u32| Mark { points: u32::from(is_right) * points, is_right };
        match (self, reply) {
            (_, Reply::Text(typed)) if !is_plain(typed, MAX_ANSWER_CHARS) => None,
            (Task::Sequence { text, alphabet }, Reply::Text(typed)) => {
                let recall = Recall::mark(text, typed, *alphabet);
                Some(earning(recall.exact, recall.points))
            }
            (Task::Word { text, accents_count }, Reply::Text(typed)) => {
                let letters = text.chars().filter(|c| *c != ' ').count() as u32;
                let is_right = comparable(text, *accents_count) == comparable(typed, *accents_count);
                Some(earning(is_right, letters * Alphabet::Letters.weight()))
            }
            (Task::Question { question, scoring }, reply) => {
                let is_right = match (&question.solution, reply) {
                    (Solution::Choices { choices, correct }, Reply::Choice(at)) if *at < choices.len() => {
                        correct.contains(at)
                    }
                    (Solution::Typed { answers }, Reply::Text(typed)) => {
                        let typed = comparable(typed, scoring.accents_count);
                        answers.iter().any(|answer| comparable(answer, scoring.accents_count) == typed)
                    }
                    _ => return None,
                };
                let points = if scoring.by_speed { speed_points(took, self.time()) } else { FULL_POINTS };
                Some(earning(is_right, points))
            }
            (Task::Race { seed, .. }, Reply::Moves(moves)) => {
                Some(Mark { points: race_board(*seed, moves)?.score().try_into().ok()?, is_right: false })
            }
            (Task::Sequence { .. } | Task::Word { .. } | Task::Race { .. }, _) => None,
        }
    }
}

impl Prompt {
    pub(crate) fn kind(&self) -> Kind {
        match self {
            Prompt::Recall { .. } => Kind::Memory,
            Prompt::Question { .. } => Kind::Questions,
            Prompt::Race { .. } => Kind::Race,
        }
    }

    /// How long it shows for, if it then vanishes.
    pub fn show_time(&self) -> Option<Duration> {
        let Prompt::Recall { text, .. } = self else { return None };
        Some(show_time(text.chars().count()))
    }

    pub(crate) fn is_valid(&self) -> bool {
        match self {
            Prompt::Recall { text, .. } => is_plain(text, MAX_ANSWER_CHARS),
            Prompt::Question { text, choices } => {
                is_plain(text, MAX_QUESTION_CHARS)
                    && (choices.is_empty() || CHOICES.contains(&choices.len()))
                    && choices.iter().all(|choice| is_plain(choice, MAX_CHOICE_CHARS))
            }
            Prompt::Race { .. } => true,
        }
    }

    /// Whether that is a reply to it, right or wrong.
    pub fn takes(&self, reply: &Reply) -> bool {
        match (self, reply) {
            (Prompt::Question { choices, .. }, Reply::Choice(at)) => *at < choices.len(),
            (Prompt::Question { choices, .. }, Reply::Text(_)) if !choices.is_empty() => false,
            (Prompt::Recall { .. } | Prompt::Question { .. }, Reply::Text(typed)) => {
                is_plain(typed, MAX_ANSWER_CHARS)
            }
            (Prompt::Race { seed }, Reply::Moves(moves)) => race_board(*seed, moves).is_some(),
            _ => false,
        }
    }

    /// Whether a player who has given that can do no more. In a race they go on until they are stuck.
    pub fn is_settled_by(&self, reply: &Reply) -> bool {
        let (Prompt::Race { seed }, Reply::Moves(moves)) = (self, reply) else { return true };
        moves.len() >= MAX_RACE_MOVES || race_board(*seed, moves).is_none_or(|play| play.grid().is_stuck())
    }
}
