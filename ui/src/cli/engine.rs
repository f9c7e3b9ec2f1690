//! `parlor engine`, and starting another program's engine.

use std::path::Path;

use parlor_node::computer::caro::engine::Rule;
use parlor_node::computer::caro::{Brain, Gomocup};

use super::lines;
use crate::failure::Failure;
use crate::output::Stream;
use crate::text::Lang;

pub(super) fn speak() -> Result<(), Failure> {
    let mut conversation = Gomocup::default();
    for line in lines::from_stdin() {
        let answer = line.map_or_else(|why| Some(format!("ERROR {why}")), |line| conversation.take(&line));
        answer.iter().try_for_each(|answer| Stream::Stdout.line(answer))?;
        if conversation.has_ended() {
            break;
        }
    }
    Ok(())
}

pub(super) fn start(lang: Lang, path: &Path) -> Result<Brain, Failure> {
    Brain::start(path, Rule::CARO)
        .map_err(|fault| lang.not_an_engine(path.display(), lang.engine_fault(&fault)).into())
}
