//! The sheets of parties: everyone's marks, their answers, and the questions that most got wrong.
//!
//! A class has these three however many parties it plays, since nobody finds their way among a year's tabs.

use parlor_node::classes::{Attempt, Examinee, Gradebook, Grades, Marks, Marksheet, RoundMarks};
use parlor_protocol::replica::{ClosedRound, PartyRow};

use super::grid::{Cell, Grid, Tone, naming_cells};
use super::workbook::workbook;
use crate::text::Lang;

/// A class that has had no party has none.
pub(super) fn party_grids(lang: Lang, class: &Gradebook) -> Vec<Grid> {
    let mut grids = Vec::from_iter((!class.parties.is_empty()).then(|| marks_grid(lang, class)));
    let tests = Vec::from_iter(class.parties.iter().rev().filter(|party| party.is_a_test()));
    if !tests.is_empty() {
        grids.extend([answers_grid(lang, &tests), questions_grid(lang, &tests)]);
    }
    let of_class = |grid: Grid| Grid { title: class.title.clone(), part: Some(grid.title), ..grid };
    grids.into_iter().map(of_class).collect()
}

/// The .xlsx file of one party.
pub(crate) fn report_workbook(lang: Lang, party: &Marksheet) -> Result<Vec<u8>, String> {
    let mut grids = Vec::new();
    if party.has_answers() {
        grids.extend([answers_grid(lang, &[party]), questions_grid(lang, &[party])]);
    }
    grids.push(table_grid(lang, party));
    workbook(lang, &grids)
}

fn count(count: usize) -> Cell {
    Cell::Count(count as u64)
}

fn out_of_ten(marks: Marks) -> Cell {
    marks.per_cent().map_or(Cell::Empty, Cell::OutOfTen)
}

/// Its date and its name.
fn caption(lang: Lang, party: &Marksheet) -> String {
    format!("{} {}", party.began.strftime(&lang.date_format()), lang.marksheet_name(party))
}

/// The totals come first, where a year's parties can't push them out of sight.
pub(super) fn marks_grid(lang: Lang, class: &Gradebook) -> Grid {
    let mut headings = vec![
        lang.column_number(),
        lang.full_name(),
        lang.column_parties_played(),
        lang.column_party_points(),
    ];
    headings.extend([lang.count_right(), lang.column_asked(), lang.column_out_of_ten()]);
    for party in &class.parties {
        let right = party.has_answers().then(|| lang.column_right_of(party.table.rounds.len()));
        let columns = right.into_iter().chain([lang.column_points()]);
        headings.extend(columns.map(|what| format!("{}: {what}", caption(lang, party))));
    }
    let rows = class.students.iter().map(|student| marks_cells(lang, class, student)).collect();
    Grid { title: lang.parties(), part: None, headings, rows, naming_columns: 2 }
}

fn marks_cells(lang: Lang, class: &Gradebook, student: &Grades) -> Vec<Cell> {
    let (played, marks) = (Vec::from_iter(class.party_rows(student.holder)), class.marks(student.holder));
    let mut cells = naming_cells(student.number, &student.name);
    cells.extend([count(played.len()), Cell::Count(played.iter().map(|row| row.points).sum())]);
    cells.extend([count(marks.right), count(marks.of), out_of_ten(marks)]);
    for party in &class.parties {
        let row = party.table.row(student.holder);
        let absent = || Cell::Prose(lang.was_absent(), Tone::Faint);
        cells.extend(party.has_answers().then(|| row.map_or_else(absent, |row| count(row.right))));
        cells.push(row.map_or_else(absent, |row| Cell::Count(row.points)));
    }
    cells
}

/// A column is a round's by its number, so a round that was skipped leaves an empty one.
fn answers_grid(lang: Lang, parties: &[&Marksheet]) -> Grid {
    let mut headings = vec![lang.column_number(), lang.full_name()];
    headings.extend([lang.count_right(), lang.column_out_of_ten(), lang.column_points()]);
    let rounds = parties.iter().flat_map(|party| &party.table.rounds).map(|round| round.round + 1);
    headings.extend((1..=rounds.max().unwrap_or(0)).map(|number| lang.question_numbered(number)));
    let mut rows = Vec::new();
    for party in parties {
        let heading = |text| Cell::Prose(text, Tone::Heading);
        let start = [
            "".into(),
            caption(lang, party),
            format!("/{}", party.table.rounds.len()),
            "/10".into(),
            "".into(),
        ];
        rows.push(by_round(start.map(heading).into(), party, |round| heading(lang.asked_in(&round.task))));
        let start =
            vec![Cell::Empty, heading(lang.column_right_answer()), Cell::Empty, Cell::Empty, Cell::Empty];
        rows.push(by_round(start, party, |round| Cell::Prose(lang.right_in(&round.task), Tone::Plain)));
        rows.extend(party.examinees.iter().map(|examinee| answer_cells(lang, party, examinee)));
        rows.push(Vec::new());
    }
    Grid { title: lang.section_answers(), part: None, headings, rows, naming_columns: 2 }
}

/// Those cells, and then one in the column of each round.
fn by_round(mut cells: Vec<Cell>, party: &Marksheet, cell: impl Fn(&ClosedRound) -> Cell) -> Vec<Cell> {
    let start = cells.len();
    for round in &party.table.rounds {
        cells.resize_with(start + round.round, || Cell::Empty);
        cells.push(cell(round));
    }
    cells
}

fn answer_cells(lang: Lang, party: &Marksheet, examinee: &Examinee) -> Vec<Cell> {
    let mut cells = naming_cells(examinee.number, &examinee.name);
    cells.extend(match &examinee.row {
        Some(row) => [count(row.right), out_of_ten(Marks::of(&party.table, row)), Cell::Count(row.points)],
        None => [Cell::Empty, Cell::Empty, Cell::Empty],
    });
    by_round(cells, party, |round| {
        let attempt = examinee.attempt(round);
        let tone = match attempt {
            Attempt::Right(_) => Tone::Right,
            Attempt::Wrong(_) => Tone::Wrong,
            Attempt::Unanswered | Attempt::Absent => Tone::Faint,
        };
        Cell::Prose(lang.attempt(attempt), tone)
    })
}

fn questions_grid(lang: Lang, parties: &[&Marksheet]) -> Grid {
    let headings = vec![
        lang.parties(),
        lang.column_number(),
        lang.column_question(),
        lang.column_right_answer(),
        lang.column_per_cent_right(),
        lang.count_right(),
        lang.count_wrong(),
        lang.answer_was_missing(),
        lang.column_usual_mistake(),
        lang.column_who_gave_it(),
    ];
    let mut rows = Vec::new();
    for party in parties {
        rows.extend(party.hardest_first().into_iter().map(|round| question_cells(lang, party, round)));
    }
    Grid { title: lang.section_hardest(), part: None, headings, rows, naming_columns: 0 }
}

fn question_cells(lang: Lang, party: &Marksheet, marks: RoundMarks) -> Vec<Cell> {
    let (task, mistake) = (&marks.round.task, marks.usual_mistake());
    vec![
        Cell::Text(caption(lang, party)),
        count(marks.round.round + 1),
        Cell::Prose(lang.asked_in(task), Tone::Plain),
        Cell::Prose(lang.right_in(task), Tone::Plain),
        marks.marks().per_cent().map_or(Cell::Empty, count),
        count(marks.right),
        count(marks.wrong),
        count(marks.unanswered),
        mistake.map_or(Cell::Empty, |(text, _)| Cell::Prose(text.to_owned(), Tone::Plain)),
        mistake.map_or(Cell::Empty, |(_, given)| count(given)),
    ]
}

fn table_grid(lang: Lang, party: &Marksheet) -> Grid {
    let (has_teams, has_answers) = (!party.table.teams.is_empty(), party.has_answers());
    let mut headings = vec!["#".to_owned(), lang.column_player(), lang.column_points()];
    headings.extend(has_answers.then(|| lang.column_right_of(party.table.rounds.len())));
    headings.extend(has_teams.then(|| lang.column_team()));
    let cells = |row: &PartyRow| {
        let mut cells = vec![count(row.rank), Cell::Text(row.name.clone()), Cell::Count(row.points)];
        cells.extend(has_answers.then(|| count(row.right)));
        cells.extend(row.team.map(|team| count(usize::from(team) + 1)));
        cells
    };
    let rows = party.table.rows.iter().map(cells).collect();
    Grid { title: lang.section_table(), part: None, headings, rows, naming_columns: 2 }
}
