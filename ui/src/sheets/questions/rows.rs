//! Makes a question of each row of a table.

use parlor_node::questions::{Doubt, Draft, Entry};

use super::layout::Layout;
use super::right::{Habit, Label, Readings, labels};
use super::{aiken, cells};
use crate::sheets::table::{Cell, Row, Table};

pub(super) fn read(table: &Table, layout: &Layout, is_text: bool) -> Vec<Entry> {
    let headings = layout.headings.map(|at| &table.rows[at].cells);
    // Kahoot's template numbers its empty rows, and a long sheet may repeat its headings.
    let is_question = |row: &&Row| {
        Some(&row.cells) != headings && layout.content().any(|column| *row.cell(column) != Cell::Empty)
    };
    let rows = table.rows[layout.first..].iter().filter(is_question);
    let rows = Vec::from_iter(rows.map(|row| {
        let draft = unmarked(row, layout);
        let readings = Readings::new(layout.right_cell(row), &draft.choices);
        (row, draft, readings)
    }));
    let with_choices = rows.iter().filter(|(_, draft, _)| draft.has_choices());
    let habit = Habit::of(layout.label, with_choices.map(|(.., readings)| readings));
    let entries = rows.into_iter().map(|(row, mut draft, readings)| {
        let doubt = if draft.has_choices() {
            readings.positions(&habit).map(|correct| draft.correct = correct).err()
        } else {
            add_answer(&mut draft, row, layout).err()
        };
        Entry::of_row(row.number, draft, broken_cell(row, layout, is_text).or(doubt))
    });
    entries.collect()
}

impl Layout {
    /// The columns that make a row a question.
    fn content(&self) -> impl Iterator<Item = usize> {
        let lists = [&self.choices, &self.wrong, &self.accepted].into_iter().flatten().copied();
        lists.chain([self.question]).chain(self.right)
    }

    fn right_cell<'a>(&self, row: &'a Row) -> &'a Cell {
        self.right.map_or(&Cell::Empty, |column| row.cell(column))
    }
}

/// All of a row but its right answer.
fn unmarked(row: &Row, layout: &Layout) -> Draft {
    let texts = |columns: &[usize]| Vec::from_iter(columns.iter().map(|column| row.cell(*column).text()));
    let mut draft = Draft {
        text: row.cell(layout.question).text(),
        choices: texts(&layout.choices),
        correct: Vec::new(),
        answers: texts(&layout.accepted),
        seconds: layout.time.map(|(at, unit)| cells::seconds(&row.cell(at).text(), unit)).unwrap_or_default(),
    };
    draft.answers.retain(|answer| !answer.is_empty());
    if layout.choices.is_empty()
        && layout.wrong.is_empty()
        && let Some((text, choices)) = aiken::choices_within(&draft.text)
    {
        (draft.text, draft.choices) = (text, choices);
    }
    draft
}

/// For a row whose answer is spelt out, since it has no lettered choices.
fn add_answer(draft: &mut Draft, row: &Row, layout: &Layout) -> Result<(), Doubt> {
    let answer = layout.right_cell(row).text();
    let mut choices = Vec::from_iter(layout.wrong.iter().map(|column| row.cell(*column).text()));
    choices.retain(|choice| !choice.is_empty());
    if !choices.is_empty() {
        // In the sheet's order, the right one would always have the same place.
        choices.push(answer.clone());
        choices.sort();
        draft.correct =
            (0..choices.len()).filter(|at| !answer.is_empty() && choices[*at] == answer).collect();
        draft.choices = choices;
        return Ok(());
    }
    let answers = cells::answers(&answer);
    draft.answers.splice(..0, answers.clone().unwrap_or_else(|_| vec![answer.clone()]));
    let between = layout.question + 1..layout.right.unwrap_or(0);
    let is_unread =
        |column: &usize| between.contains(column) && layout.time.is_none_or(|(at, _)| at != *column);
    let may_have_choices = !layout.choices.is_empty() || row.filled().filter(is_unread).count() > 1;
    let is_label = labels(&answer).is_some_and(|(label, _)| label == layout.label.unwrap_or(Label::Letter));
    if may_have_choices && is_label { Err(Doubt::UnheadedChoices(answer)) } else { answers.map(drop) }
}

fn broken_cell(row: &Row, layout: &Layout, is_text: bool) -> Option<Doubt> {
    let failed = layout.content().find_map(|column| match row.cell(column) {
        Cell::Error(error) => Some(Doubt::FailedFormula(error.clone())),
        _ => None,
    });
    // Beside a workbook's headed columns it is a note. Elsewhere the cells before it may have shifted.
    let extra = row.filled().find(|column| *column >= layout.width && (is_text || layout.headings.is_none()));
    failed.or(extra.map(|column| Doubt::ExtraCell(row.cell(column).text())))
}
