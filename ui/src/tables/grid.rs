//! A table for people to read: headings in their language, and cells that know what they hold.

use jiff::civil::DateTime;
use parlor_protocol::games::Points;
use parlor_protocol::replica::Rating;

use crate::text::Lang;

pub(crate) struct Grid {
    pub(crate) title: String,
    pub(crate) headings: Vec<String>,
    pub(crate) rows: Vec<Vec<Cell>>,
    /// How many columns, from the first, say whose row it is. They stay in view, and on each printed page.
    pub(crate) naming_columns: u16,
}

pub(crate) enum Cell {
    Empty,
    Text(String),
    Count(u64),
    Points(Points),
    Rating(Rating),
    Time(DateTime),
}

impl Cell {
    /// As a screen shows it.
    pub(crate) fn words(&self, lang: Lang) -> String {
        match self {
            Cell::Empty => String::new(),
            Cell::Text(text) => text.clone(),
            Cell::Count(count) => count.to_string(),
            Cell::Points(points) => lang.points(*points),
            Cell::Rating(rating) => rating.to_string(),
            Cell::Time(time) => time.strftime(&lang.date_format()).to_string(),
        }
    }
}
