//! A table for people to read: headings in their language, and cells that know what they hold.

use jiff::civil::DateTime;
use parlor_protocol::games::Points;
use parlor_protocol::replica::Rating;

use crate::text::Lang;

pub(crate) struct Grid {
    pub(crate) title: String,
    /// What of the title's subject it holds. A sheet's name keeps it, however long the title.
    pub(crate) part: Option<String>,
    pub(crate) headings: Vec<String>,
    /// One may be shorter than the headings.
    pub(crate) rows: Vec<Vec<Cell>>,
    /// How many columns, from the first, say whose row it is. They stay in view, and on each printed page.
    pub(crate) naming_columns: u16,
}

pub(crate) enum Cell {
    Empty,
    Text(String),
    /// Text that wraps in a narrow column.
    Prose(String, Tone),
    Count(u64),
    /// A share in hundredths, as a mark out of ten.
    OutOfTen(usize),
    Points(Points),
    Rating(Rating),
    Time(DateTime),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    /// It heads the rows below it. A row that begins with one begins a printed page.
    Heading,
    Right,
    Wrong,
    Faint,
}

impl Cell {
    /// As a screen shows it.
    pub(crate) fn words(&self, lang: Lang) -> String {
        match self {
            Cell::Empty => String::new(),
            Cell::Text(text) | Cell::Prose(text, _) => text.clone(),
            Cell::OutOfTen(share) => format!("{}.{}", share / 10, share % 10),
            Cell::Count(count) => count.to_string(),
            Cell::Points(points) => lang.points(*points),
            Cell::Rating(rating) => rating.to_string(),
            Cell::Time(time) => time.strftime(&lang.date_format()).to_string(),
        }
    }
}

/// The two that begin a student's row: any number on the roll, and their name.
pub(super) fn naming_cells(number: Option<usize>, name: &str) -> Vec<Cell> {
    vec![number.map_or(Cell::Empty, |number| Cell::Count(number as u64)), Cell::Text(name.to_owned())]
}
