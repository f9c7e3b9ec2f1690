//! All the rounds of a party, which only its leader's machine holds.

use serde::{Deserialize, Serialize};

use super::question::one_line;
use super::{Kind, Question, QuestionError, Scoring, Task};
use crate::games::memory::{Alphabet, ROUNDS};
use crate::limits::{MAX_ANSWER_CHARS, MAX_PARTY_ROUNDS, RACE_SECONDS};
use crate::records::Nonce;

const SHORTEST_SEQUENCE: usize = 4;
const LONGEST_SEQUENCE: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Script {
    Sequences {
        rounds: usize,
        alphabet: Alphabet,
    },
    /// They are shown from the shortest to the longest.
    Words(Vec<String>),
    Questions(Vec<Question>),
    Race {
        seconds: u16,
    },
}

/// Why a script can't be played. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScriptError {
    #[error("a party has from 1 to {MAX_PARTY_ROUNDS} rounds")]
    Rounds,
    #[error("word {} must have from 1 to {MAX_ANSWER_CHARS} characters", .0 + 1)]
    Word(usize),
    #[error("question {}: {}", .0 + 1, .1)]
    Question(usize, QuestionError),
    #[error("a race lasts from a second to {} minutes", RACE_SECONDS.end() / 60)]
    RaceLength,
}

impl Script {
    pub fn kind(&self) -> Kind {
        match self {
            Script::Sequences { .. } | Script::Words(_) => Kind::Memory,
            Script::Questions(_) => Kind::Questions,
            Script::Race { .. } => Kind::Race,
        }
    }

    pub fn rounds(&self) -> usize {
        match self {
            Script::Sequences { rounds, .. } => *rounds,
            Script::Words(words) => words.len(),
            Script::Questions(questions) => questions.len(),
            Script::Race { .. } => 1,
        }
    }

    /// Takes a script as it was typed or read.
    pub fn tidied(self) -> Result<Script, ScriptError> {
        if !(1..=MAX_PARTY_ROUNDS).contains(&self.rounds()) {
            return Err(ScriptError::Rounds);
        }
        match self {
            Script::Words(words) => {
                let mut words = Vec::from_iter(words.iter().map(|word| one_line(word)));
                let length = |word: &String| word.chars().count();
                if let Some(at) =
                    words.iter().position(|word| !(1..=MAX_ANSWER_CHARS).contains(&length(word)))
                {
                    return Err(ScriptError::Word(at));
                }
                words.sort_by_cached_key(length);
                Ok(Script::Words(words))
            }
            Script::Questions(questions) => {
                let tidy =
                    |(at, it): (usize, Question)| it.tidied().map_err(|why| ScriptError::Question(at, why));
                questions.into_iter().enumerate().map(tidy).collect::<Result<_, _>>().map(Script::Questions)
            }
            Script::Race { seconds } if !RACE_SECONDS.contains(&seconds) => Err(ScriptError::RaceLength),
            Script::Sequences { .. } | Script::Race { .. } => Ok(self),
        }
    }

    /// The task of a round, counted from 0. `chance` must be secret, and that round's alone.
    pub(crate) fn task(&self, round: usize, scoring: Scoring, chance: &[u8; 32]) -> Option<Task> {
        Some(match self {
            _ if round >= self.rounds() => return None,
            Script::Sequences { rounds, alphabet } => {
                // As many rounds as a match has grow as its ladder does.
                let step = if *rounds <= ROUNDS { 2 } else { 1 };
                let length = (SHORTEST_SEQUENCE + step * round).min(LONGEST_SEQUENCE);
                Task::Sequence { text: alphabet.draw(chance).take(length).collect(), alphabet: *alphabet }
            }
            Script::Words(words) => {
                Task::Word { text: words[round].clone(), accents_count: scoring.accents_count }
            }
            Script::Questions(questions) => Task::Question { question: questions[round].clone(), scoring },
            Script::Race { seconds } => Task::Race { seed: Nonce(*chance.first_chunk()?), seconds: *seconds },
        })
    }
}
