//! `parlor questions`.

use std::path::PathBuf;

use parlor_protocol::games::party::{Question, Solution};
use serde_json::{Value, json};

use super::roll::Format;
use super::say;
use crate::failure::{Failure, warn};
use crate::reading::read_file;
use crate::sheets::{column_letter, read_questions};
use crate::text::Lang;

#[derive(clap::Args)]
pub(super) struct Arguments {
    file: PathBuf,
    #[arg(long, default_value = "table")]
    format: Format,
}

/// Fails if any row is bad, so that no script takes a part of the file for the whole.
pub(super) fn run(lang: Lang, arguments: &Arguments) -> Result<(), Failure> {
    let bytes = read_file(lang, &arguments.file)?;
    let reading = read_questions(&bytes).map_err(|error| lang.sheet_problem(&error))?;
    let questions = reading.questions();
    match arguments.format {
        Format::Table => questions.iter().zip(1..).try_for_each(|(it, number)| print(lang, number, it))?,
        Format::Json => say(Value::from_iter(questions.iter().map(as_json)).to_string())?,
    }
    if !reading.skipped.is_empty() {
        warn(&lang.sheets_were_skipped(reading.skipped.join(", ")));
    }
    for (sheet, row) in reading.bad_rows() {
        warn(&lang.bad_question_row(sheet, row));
    }
    if reading.bad_rows().next().is_some() { Err(Failure::Silent) } else { Ok(()) }
}

fn print(lang: Lang, number: usize, question: &Question) -> Result<(), Failure> {
    say(format!("{number:>3}  {}  ({})", question.text, lang.question_seconds(question.seconds)))?;
    match &question.solution {
        Solution::Choices { choices, correct } => choices.iter().enumerate().try_for_each(|(at, choice)| {
            let mark = if correct.contains(&at) { '*' } else { ' ' };
            say(format!("     {mark} {}. {choice}", column_letter(at)))
        }),
        Solution::Typed { answers } => answers.iter().try_for_each(|answer| say(format!("     * {answer}"))),
    }
}

fn as_json(Question { text, seconds, solution }: &Question) -> Value {
    match solution {
        Solution::Choices { choices, correct } => {
            json!({ "question": text, "choices": choices, "correct": correct, "seconds": seconds })
        }
        Solution::Typed { answers } => json!({ "question": text, "answers": answers, "seconds": seconds }),
    }
}
