//! Chooses the columns that could hold the students' names.

use std::collections::HashSet;

use super::header::Header;
use super::lines::Line;
use super::name::looks_like_name;
use super::words::{
    Role, has_vietnamese_family, is_category, is_remark, is_signature, is_vietnamese_heading, name_role,
};

/// A column is judged by this many rows from the top.
const SAMPLE_ROWS: usize = 60;

/// The columns that make one name, in the order in which it is said.
pub(super) type NameColumns = Vec<usize>;

pub(super) struct Columns<'a> {
    header: &'a Header,
    sample: Vec<&'a Line>,
    width: usize,
}

impl<'a> Columns<'a> {
    pub(super) fn new(header: &'a Header, body: &'a [Line]) -> Columns<'a> {
        let is_aside = |cell| is_remark(cell) || is_signature(cell) || name_role(cell).is_some();
        let listed = body.iter().filter(|line| {
            line.is_numbered() || line.filled().any(|cell| looks_like_name(cell) && !is_aside(cell))
        });
        let sample = Vec::from_iter(listed.take(SAMPLE_ROWS));
        let width = sample.iter().map(|line| line.cells.len()).max().unwrap_or(0);
        Columns { header, sample, width }
    }

    /// The likeliest first. No column that is headed as something else is among them.
    pub(super) fn candidates(&self) -> Vec<NameColumns> {
        if self.header.has_names() { self.by_heading() } else { self.by_content() }
    }

    fn by_heading(&self) -> Vec<NameColumns> {
        let mut found = Vec::new();
        let mut taken = HashSet::new();
        for column in (0..self.width).filter(|column| self.header.role(*column).is_name()) {
            if !taken.contains(&column) {
                let columns = self.name_from(column, &taken);
                taken.extend(columns.iter().copied());
                found.push(columns);
            }
        }
        // A part of a name is no rival to a whole one.
        let is_whole =
            |columns: &NameColumns| columns.len() > 1 || self.header.role(columns[0]) == Role::FullName;
        if found.iter().any(is_whole) {
            found.retain(is_whole);
        }
        // Given names with no heading may have been moved away from the rest of the name.
        if let [only] = found.as_slice()
            && let [full] = only[..]
        {
            let is_stray = |column: &usize| {
                self.header.heading(*column).is_empty()
                    && self.holds_given_names(*column)
                    && !self.repeats(full, *column)
            };
            found.extend((0..self.width).filter(is_stray).map(|given| vec![full, given]));
        }
        found
    }

    /// The columns of the name whose first heading is over this one.
    fn name_from(&self, column: usize, taken: &HashSet<usize>) -> NameColumns {
        let find = |role| {
            (column..self.width).find(|other| self.header.role(*other) == role && !taken.contains(other))
        };
        let role = self.header.role(column);
        if role != Role::FullName
            && let (Some(family), Some(given)) = (find(Role::FamilyName), find(Role::GivenName))
        {
            let middle = find(Role::MiddleName);
            let is_family_first = is_vietnamese_heading(self.header.heading(family))
                || self.mostly(family, has_vietnamese_family);
            let (first, last) = if is_family_first { (family, given) } else { (given, family) };
            return [Some(first), middle, Some(last)].into_iter().flatten().collect();
        }
        let next = column + 1;
        let is_given = match self.header.role(next) {
            Role::GivenName => self.header.role(next + 1) != Role::FamilyName,
            _ => self.header.heading(next).is_empty() && self.holds_given_names(next),
        };
        match role {
            _ if is_given && !self.repeats(column, next) => vec![column, next],
            // In British lists "Name" beside "Surname" is the given name.
            Role::FullName
                if self.header.role(next) == Role::FamilyName && find(Role::GivenName).is_none() =>
            {
                vec![column, next]
            }
            Role::FamilyName if self.header.role(next) == Role::FullName => vec![next, column],
            Role::MiddleName if self.header.role(next) == Role::GivenName => vec![column, next],
            _ => vec![column],
        }
    }

    fn by_content(&self) -> Vec<NameColumns> {
        let is_open =
            |column: &usize| self.header.role(*column) == Role::Unknown && self.holds_names(*column);
        let mut columns = Vec::from_iter((0..self.width).filter(is_open));
        let mut found = Vec::new();
        for pair in columns.windows(2).filter(|pair| pair[1] == pair[0] + 1) {
            let (left, right) = (pair[0], pair[1]);
            if self.holds_given_names(right) && !self.repeats(left, right) {
                found.push(vec![left, right]);
                if !self.mostly(left, has_vietnamese_family) {
                    found.push(vec![right, left]);
                }
            }
        }
        columns.sort_by_key(|column| !self.mostly(*column, has_vietnamese_family));
        found.extend(columns.into_iter().map(|column| vec![column]));
        found
    }

    fn values(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.sample.iter().map(move |line| line.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.values(column).filter(|cell| test(cell)).count() * 2 > self.values(column).count()
    }

    /// Names fill most rows, and differ more than towns or remarks do.
    fn holds_names(&self, column: usize) -> bool {
        let filled = self.values(column).count();
        let distinct = HashSet::<&str>::from_iter(self.values(column)).len();
        filled * 2 > self.sample.len()
            && distinct * 3 > filled
            && self.mostly(column, looks_like_name)
            && !self.values(column).all(is_category)
    }

    fn holds_given_names(&self, column: usize) -> bool {
        self.holds_names(column) && self.mostly(column, |cell| !cell.contains(' '))
    }

    /// Whether a column only repeats a word of the full name, as one that is kept for sorting does.
    fn repeats(&self, full: usize, part: usize) -> bool {
        let both = || {
            self.sample
                .iter()
                .map(|line| (line.cell(full), line.cell(part)))
                .filter(|(_, part)| !part.is_empty())
        };
        both().filter(|(full, part)| full.ends_with(part) || full.starts_with(&format!("{part} "))).count()
            * 2
            > both().count()
    }
}
