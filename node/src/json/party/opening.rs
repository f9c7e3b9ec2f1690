//! `party.open`.

use std::path::Path;

use parlor_protocol::engine::{PartyCommand, PartyOptions};
use parlor_protocol::games::memory::Alphabet;
use parlor_protocol::games::party::{Kind, Question, Scoring, Script, Solution};
use parlor_protocol::limits::MAX_TITLE_CHARS;

use super::fields::{PartyChoice, QuestionFields};
use crate::json::translate::named;

const USUAL_ROUNDS: usize = 5;
const USUAL_MINUTES: f64 = 3.0;

/// Reads every question of a file, or says in English why it can't.
pub type QuestionReader = fn(&Path) -> Result<Vec<Question>, String>;

fn question(fields: QuestionFields) -> Question {
    let QuestionFields { question, seconds, choices, correct, answers } = fields;
    let solution =
        if choices.is_empty() { Solution::Typed { answers } } else { Solution::Choices { choices, correct } };
    Question { text: question, seconds: seconds.unwrap_or(Question::USUAL_SECONDS), solution }
}

/// The engine checks every limit, and names the one that is broken.
pub(in crate::json) fn open(choice: PartyChoice, read: QuestionReader) -> Result<PartyCommand, String> {
    let kind = named("kind", &choice.kind, Kind::ALL, Kind::name)?;
    let file = choice.file.filter(|_| kind == Kind::Questions);
    let script = match (kind, choice.words, choice.questions, &file) {
        (Kind::Memory, Some(words), ..) => Script::Words(words),
        (Kind::Memory, None, ..) => Script::Sequences {
            rounds: choice.rounds.unwrap_or(USUAL_ROUNDS),
            alphabet: match &choice.alphabet {
                Some(alphabet) => named("alphabet", alphabet, Alphabet::ALL, Alphabet::name)?,
                None => Alphabet::default(),
            },
        },
        (Kind::Questions, _, None, Some(file)) => Script::Questions(read(file)?),
        (Kind::Questions, _, Some(given), None) => {
            Script::Questions(given.into_iter().map(question).collect())
        }
        (Kind::Questions, ..) => return Err("a party of questions needs either `file` or `questions`".into()),
        // The cast saturates, so a length that is out of range stays so.
        (Kind::Race, ..) => {
            Script::Race { seconds: (60.0 * choice.minutes.unwrap_or(USUAL_MINUTES)).round() as u16 }
        }
    };
    let file_name = || Some(file?.file_stem()?.to_str()?.chars().take(MAX_TITLE_CHARS).collect());
    let usual = Scoring::default();
    let options = PartyOptions {
        title: choice.name.or_else(file_name).unwrap_or_default(),
        scoring: Scoring {
            by_speed: choice.speed.unwrap_or(usual.by_speed),
            accents_count: choice.accents.unwrap_or(usual.accents_count),
        },
        teams: choice.teams,
        waits: choice.wait,
    };
    Ok(PartyCommand::Open(script, options))
}
