//! The lines of the settings file. Each is read by itself, so a mistake costs only its line.

use std::ops::Range;

use toml_edit::Document;

pub(super) enum Line {
    /// Empty, or a comment.
    Blank,
    Broken,
    Entry {
        key: String,
        /// Empty if it is neither text nor true or false.
        value: String,
        /// Where the value is in the file's text, with its quotes. A table's heading has none.
        place: Option<Range<usize>>,
    },
}

/// Lines end in LF, CR LF or CR.
pub(super) fn read_all(text: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let end = text[start..].find(['\r', '\n']).map_or(text.len(), |length| start + length);
        lines.push(read(&text[start..end], start));
        start = end + if text[end..].starts_with("\r\n") { 2 } else { 1 };
    }
    lines
}

/// What word processors and old editors put in, as TOML would have it. One character for one.
fn straighten(c: char) -> char {
    match c {
        '“' | '”' => '"',
        '\u{a0}' | '\u{feff}' | '\u{1a}' => ' ',
        c => c,
    }
}

/// `start` is where the line is in the file's text.
fn read(written: &str, start: usize) -> Line {
    let line: String = written.chars().map(straighten).collect();
    let mut parsed = parse(&line).or_else(|| parse_unquoted(&line)).unwrap_or(Line::Broken);
    if let Line::Entry { place: Some(place), .. } = &mut parsed {
        let in_file = |at: usize| {
            let before = written.chars().take(line[..at].chars().count());
            start + before.map(char::len_utf8).sum::<usize>()
        };
        *place = in_file(place.start)..in_file(place.end);
    }
    parsed
}

fn parse(line: &str) -> Option<Line> {
    let document = Document::parse(line).ok()?;
    let Some((key, item)) = document.iter().next() else { return Some(Line::Blank) };
    let spelt =
        item.as_bool().map(|on| on.to_string()).or(item.as_integer().map(|number| number.to_string()));
    let value = item.as_str().map(String::from).or(spelt);
    let place = item.as_value().and_then(|value| value.span());
    Some(Line::Entry { key: key.to_owned(), value: value.unwrap_or_default(), place })
}

/// `language = vi` isn't TOML, but it can mean only one thing.
fn parse_unquoted(line: &str) -> Option<Line> {
    let (key, rest) = line.split_once('=')?;
    let value = rest.split('#').next()?.trim();
    let is_number = value.starts_with(|c: char| c.is_ascii_digit());
    if value.is_empty()
        || !value.chars().all(|c| c.is_alphanumeric() || c == '-' || (is_number && " ,.".contains(c)))
    {
        return None;
    }
    let start = line.len() - rest.trim_start().len();
    let key = key.trim().parse::<toml_edit::Key>().ok()?.get().to_owned();
    Some(Line::Entry { key, value: value.to_owned(), place: Some(start..start + value.len()) })
}
