//! Which columns of a table hold what: by its headings, or else by its shape.

use super::headings::{Role, is_serial, is_side, role};
use super::right::{Label, labels};
use crate::sheets::SheetError;
use crate::sheets::roll::heads_a_roll;
use crate::sheets::table::{Row, Table};

/// The headings are looked for in this many filled rows from the top.
const SEARCHED_ROWS: usize = 40;
/// The times that Kahoot's template allows.
const KAHOOT_SECONDS: [&str; 8] = ["5", "10", "20", "30", "60", "90", "120", "240"];

#[derive(Default)]
pub(super) struct Layout {
    /// The place of the row of headings among the table's rows.
    pub(super) headings: Option<usize>,
    /// The place of the first row that may be a question.
    pub(super) first: usize,
    /// No cell of a question lies beyond this many columns.
    pub(super) width: usize,
    pub(super) question: usize,
    /// In the order of their letters.
    pub(super) choices: Vec<usize>,
    /// How the headings name the choices.
    pub(super) label: Option<Label>,
    pub(super) wrong: Vec<usize>,
    pub(super) right: Option<usize>,
    pub(super) accepted: Vec<usize>,
    /// With the seconds in its unit.
    pub(super) time: Option<(usize, u32)>,
}

impl Layout {
    pub(super) fn by_headings(table: &Table) -> Option<Layout> {
        (0..table.rows.len().min(SEARCHED_ROWS)).find_map(|at| Layout::headed_at(&table.rows, at))
    }

    fn headed_at(rows: &[Row], at: usize) -> Option<Layout> {
        let roles_in = |row: &Row| Vec::from_iter(row.texts().iter().map(|heading| role(heading)));
        let mut roles = roles_in(&rows[at]);
        let find = |roles: &[Role], wanted: Role| roles.iter().position(|role| *role == wanted);
        let plain_question = find(&roles, Role::Question);
        let question = plain_question.or(roles.iter().rposition(|role| *role == Role::MaybeQuestion))?;
        let mut layout = Layout { headings: Some(at), first: at + 1, question, ..Layout::default() };

        // A merged heading may have its choices' letters in the row below.
        let below = rows.get(at + 1).filter(|row| row.cell(question).text().is_empty()).map(roles_in);
        if let Some(below) = below.filter(|below| choices_in(below).len() > 1) {
            roles.resize(roles.len().max(below.len()), Role::Unknown);
            for (column, role) in below.into_iter().enumerate().filter(|(_, role)| *role != Role::Unknown) {
                roles[column] = role;
            }
            layout.first += 1;
        }
        // Under "Q" and "A", the second is no choice.
        if let ([(_, column)], None) = (choices_in(&roles).as_slice(), find(&roles, Role::Right)) {
            roles[*column] = if roles.contains(&Role::Answer) { Role::Accepted } else { Role::Answer };
        }
        let all = |wanted: Role| Vec::from_iter((0..roles.len()).filter(|column| roles[*column] == wanted));
        layout.choices = choices_in(&roles).into_iter().map(|(_, column)| column).collect();
        if let (Some(start), true) = (find(&roles, Role::Choices), layout.choices.is_empty()) {
            let is_under =
                |column: &usize| roles[*column] == Role::Choices || rows[at].cell(*column).text().is_empty();
            layout.choices = (start..roles.len()).take_while(is_under).collect();
        }
        layout.label = roles.iter().find_map(|role| match role {
            Role::Choice(label, _) => Some(*label),
            _ => None,
        });
        layout.time = roles.iter().enumerate().find_map(|(column, role)| match role {
            Role::Time(unit) => Some((column, *unit)),
            _ => None,
        });
        (layout.wrong, layout.accepted, layout.width) = (all(Role::Wrong), all(Role::Accepted), roles.len());
        layout.right = find(&roles, Role::Right).or(find(&roles, Role::Answer));
        if layout.choices.is_empty() && roles.contains(&Role::Right) && all(Role::Answer).len() > 1 {
            layout.choices = all(Role::Answer);
        }
        let has_answers = layout.right.is_some() || !layout.accepted.is_empty();
        let has_choices = layout.choices.len() > 1 && plain_question.is_some();
        // A class list may have a column of marks or a survey's question, but no quiz has one of names.
        let is_roll = layout.choices.len() < 2 && heads_a_roll(&rows[at].texts());
        ((has_answers || has_choices) && !is_roll).then_some(layout)
    }

    /// Two columns are a question and its answer. More are a question, its choices and the right one.
    pub(super) fn by_shape(table: &Table) -> Result<Layout, SheetError> {
        let rows = &table.rows;
        let start = rows.iter().position(|row| row.filled().count() > 1).ok_or(SheetError::NoQuestions)?;
        let mut top = rows.iter().take(SEARCHED_ROWS);
        if top.any(|row| row.filled().count() > 2 && heads_a_roll(&row.texts()))
            || heads_a_roll(&rows[start].texts())
        {
            return Err(SheetError::ClassList);
        }
        let mut headings = rows[start].texts();
        headings.retain(|heading| !heading.is_empty() && !is_serial(heading));
        let is_headed = headings.len() == 2 && headings.iter().all(|heading| is_side(heading));
        let body = &rows[start + usize::from(is_headed)..];
        let full = Vec::from_iter(body.iter().filter(|row| row.filled().count() > 1));
        let mut left =
            full.iter().filter_map(|row| row.filled().next()).min().ok_or(SheetError::NoQuestions)?;
        let width = usual_width(&full);
        if width > left + 2 && full.iter().all(|row| is_numbering(&row.cell(left).text())) {
            left += 1;
        }
        // What stands alone above the rest is a title, unless it asks something.
        let asks = |row: &&Row| row.cell(left).text().ends_with(['?', '=']);
        let first = match is_headed {
            true => start + 1,
            false => start - rows[..start].iter().rev().take_while(asks).count(),
        };
        let (headings, right) = (is_headed.then_some(start), width - 1);
        let mut layout =
            Layout { headings, first, width, question: left, right: Some(right), ..Layout::default() };
        if width == left + 2 {
            return Ok(layout);
        }
        layout.choices = (left + 1..right).collect();
        let names_a_choice = |row: &&&Row| {
            let answer = row.cell(right).text();
            labels(&answer).is_some() || layout.choices.iter().any(|it| row.cell(*it).text() == answer)
        };
        if layout.choices.len() < 2 || full.iter().filter(names_a_choice).count() * 2 <= full.len() {
            return Err(SheetError::NoQuestions);
        }
        if ends_in_times(&full, &layout.choices) {
            (layout.time, layout.label) =
                (layout.choices.pop().map(|column| (column, 1)), Some(Label::Number));
        }
        Ok(layout)
    }
}

/// Each choice's position and its column, in the order of the positions.
fn choices_in(roles: &[Role]) -> Vec<(usize, usize)> {
    let mut choices = Vec::from_iter(roles.iter().enumerate().filter_map(|(column, role)| match role {
        Role::Choice(_, at) => Some((*at, column)),
        _ => None,
    }));
    choices.sort_unstable();
    choices
}

/// The width that most rows have. Of equals it is the least, since a stray comma makes a row wider.
fn usual_width(rows: &[&Row]) -> usize {
    let mut widths = Vec::from_iter(rows.iter().map(|row| row.cells.len()));
    widths.sort_unstable();
    widths.chunk_by(|one, next| one == next).rev().max_by_key(|run| run.len()).map_or(0, |run| run[0])
}

fn is_numbering(text: &str) -> bool {
    let number = text.trim_start_matches("Câu ").trim_end_matches(['.', ')', ':']);
    number.chars().all(|c| c.is_ascii_digit())
}

/// Whether these are rows of Kahoot's template, copied without its headings.
fn ends_in_times(rows: &[&Row], columns: &[usize]) -> bool {
    let is_time = |text: String| text.is_empty() || KAHOOT_SECONDS.contains(&text.as_str());
    columns.len() == 5 && rows.iter().all(|row| is_time(row.cell(columns[4]).text()))
}
