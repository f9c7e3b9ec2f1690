//! A set of questions as a sheet, which reads back as the same set.

use parlor_node::questions::{Draft, Entry, Set};

use super::grid::{Cell, Grid};
use super::workbook::workbook;
use crate::sheets::column_letter;
use crate::text::Lang;

/// A sheet has columns for at least so many, so that she can add rows to it.
const USUAL_CHOICES: usize = 4;

/// Such as `Unit 3.xlsx`.
pub(crate) fn set_file_name(set: &Set) -> String {
    format!("{}.xlsx", set.name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "-"))
}

/// Each typed answer has a cell of its own, so no mark in it can be taken to part two.
pub(crate) fn set_workbook(lang: Lang, set: &Set) -> Result<Vec<u8>, String> {
    let rows = Vec::from_iter(set.entries.iter().map(|entry| noted(lang, entry)));
    let widest = |count: fn(&Draft) -> usize| rows.iter().map(|(draft, _)| count(draft)).max().unwrap_or(0);
    let choices = widest(|draft| draft.choices.len()).max(USUAL_CHOICES);
    let answers = widest(|draft| draft.answers.len()).max(1);
    let notes = usize::from(set.bad_rows().next().is_some());

    let mut headings = vec![lang.question_heading()];
    headings.extend((0..choices).map(column_letter));
    headings.push(lang.correct_heading());
    headings.extend((1..=answers).map(|number| lang.typed_heading(number)));
    headings.push(lang.seconds_heading());
    headings.extend((0..notes).map(|_| lang.note_heading()));

    let rows = rows.into_iter().map(|(draft, note)| {
        let letters = Vec::from_iter(draft.correct.iter().copied().map(column_letter)).join(", ");
        let mut cells = vec![text(draft.text)];
        cells.extend(padded(draft.choices, choices));
        cells.push(text(letters));
        cells.extend(padded(draft.answers, answers));
        cells.push(draft.seconds.parse().map_or_else(|_| text(draft.seconds), Cell::Count));
        cells.extend(padded(vec![note], notes));
        cells
    });
    workbook(
        lang,
        &[Grid { part: None, title: set.name.clone(), headings, rows: rows.collect(), naming_columns: 1 }],
    )
}

/// A bad row has a note of its cause. A doubtful answer goes there too, or it would read back as sound.
fn noted(lang: Lang, entry: &Entry) -> (Draft, String) {
    let mut draft = entry.draft();
    let Entry::Bad(row) = entry else { return (draft, String::new()) };
    let mut note = lang.flaw(&row.flaw());
    if row.doubt.is_some() {
        for answer in draft.correct.drain(..).map(column_letter).chain(draft.answers.drain(..)) {
            note += &format!(" [{answer}]");
        }
    }
    (draft, note)
}

fn text(text: String) -> Cell {
    if text.is_empty() { Cell::Empty } else { Cell::Text(text) }
}

fn padded(texts: Vec<String>, width: usize) -> impl Iterator<Item = Cell> {
    texts.into_iter().chain(std::iter::repeat(String::new())).take(width).map(text)
}
