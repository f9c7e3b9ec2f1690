//! Finds the row or two of headings, and what each column holds.

use super::lines::Line;
use super::words::{Role, name_role, role};

/// The headings are looked for in this many filled rows from the top.
const SEARCHED_ROWS: usize = 40;

#[derive(Default)]
pub(super) struct Header {
    columns: Vec<(Role, String)>,
    /// How many lines the headings and the titles above them take.
    pub(super) lines: usize,
}

impl Header {
    /// One with no lines if the list has no headings.
    pub(super) fn find(lines: &[Line]) -> Header {
        let candidates = lines.iter().take(SEARCHED_ROWS).enumerate().filter(|(_, line)| !line.is_numbered());
        let headers =
            candidates.map(|(index, line)| Header::of_line(line, index + 1)).filter(Header::is_likely);
        // Of equals the first is taken, since the others are its repeats.
        let best =
            headers.min_by_key(|header| std::cmp::Reverse((header.has_names(), header.known().min(2))));
        let Some(mut header) = best else { return Header::default() };
        let index = header.lines - 1;
        if let Some(below) = lines.get(index + 1).filter(|line| header.continues_in(line)) {
            header = header.over(&Header::of_line(below, index + 2));
        } else if let Some(above) = lines[..index].last() {
            let joined = Header::of_line(above, index).over(&header);
            let is_title = above.filled().any(|cell| cell.contains(':')) || above.cells.len() < 2;
            if joined.has_names() && !is_title {
                header = joined;
            }
        }
        header
    }

    fn of_line(line: &Line, lines: usize) -> Header {
        // A label such as "Name:" has its value beside it, not below.
        let is_label = |cell: &str| cell.contains(':') && line.filled().count() > 1;
        let columns = line
            .cells
            .iter()
            .map(|cell| (if is_label(cell) { Role::Unknown } else { role(cell) }, cell.clone()));
        Header { columns: columns.collect(), lines }
    }

    fn roles(&self) -> impl Iterator<Item = Role> {
        self.columns.iter().map(|(role, _)| *role)
    }

    fn known(&self) -> usize {
        self.roles().filter(|role| *role != Role::Unknown).count()
    }

    pub(super) fn has_names(&self) -> bool {
        self.roles().any(Role::is_name)
    }

    fn is_likely(&self) -> bool {
        let names = Vec::from_iter(self.roles().filter(|role| role.is_name()));
        match names.as_slice() {
            // Alone, "Ho" is more likely someone's family name.
            [Role::FamilyName | Role::MiddleName] => self.known() > 1,
            [] if self.roles().any(|role| role == Role::Serial) => self.columns.len() > 1,
            [] => self.roles().filter(|role| *role == Role::Other).count() > 1 && !self.has_digits(),
            _ => true,
        }
    }

    fn has_digits(&self) -> bool {
        self.columns.iter().any(|(_, text)| text.contains(|c: char| c.is_ascii_digit() || c == '@'))
    }

    /// Whether a line is a second row of headings.
    fn continues_in(&self, line: &Line) -> bool {
        let mut under_names = (0..self.columns.len())
            .filter(|column| self.role(*column).is_name())
            .map(|column| line.cell(column));
        !line.is_numbered()
            && line.filled().any(|cell| name_role(cell).is_some())
            && under_names.all(|cell| cell.is_empty() || name_role(cell).is_some())
    }

    /// Joins two rows of headings. A merged cell has its text in its first column only, so a
    /// heading such as "Mother" also covers the columns after it that have none.
    fn over(&self, lower: &Header) -> Header {
        let mut is_adult = false;
        let columns = (0..self.columns.len().max(lower.columns.len())).map(|column| {
            if !self.heading(column).is_empty() {
                is_adult = self.role(column) == Role::Adult;
            }
            let nearest = if lower.heading(column).is_empty() { self } else { lower };
            (if is_adult { Role::Adult } else { nearest.role(column) }, nearest.heading(column).to_owned())
        });
        Header { columns: columns.collect(), lines: lower.lines }
    }

    pub(super) fn role(&self, column: usize) -> Role {
        self.columns.get(column).map_or(Role::Unknown, |(role, _)| *role)
    }

    pub(super) fn heading(&self, column: usize) -> &str {
        self.columns.get(column).map_or("", |(_, heading)| heading)
    }
}
