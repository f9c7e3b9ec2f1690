//! Shows a number or a date as its cell's format does.
//!
//! A file doesn't say which marks its reader's machine puts between thousands and before decimals. So
//! thousands get none, which can't be misread, and decimals get a point.

use calamine::ExcelDateTime;

use crate::sheets::table::{Cell, plain_number};

/// Excel's own limit. A longer code is ignored.
const MAX_CODE_BYTES: usize = 255;
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// Whether a built-in format is one that each machine shows in its own way: a currency, or the short date.
pub(super) fn follows_locale(id: Option<u32>) -> bool {
    matches!(id, Some(5..=8 | 14 | 22 | 42 | 44))
}

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    /// Stands for a part of the value, or is punctuation.
    Code(char),
    Literal(char),
}

/// The section of a code that is for positive numbers, without its colours and padding.
fn pieces(code: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut rest = if code.len() <= MAX_CODE_BYTES { code.chars() } else { "".chars() };
    while let Some(character) = rest.next() {
        match character {
            ';' => break,
            '"' => pieces.extend(rest.by_ref().take_while(|c| *c != '"').map(Piece::Literal)),
            '\\' => pieces.extend(rest.next().map(Piece::Literal)),
            '_' | '*' => drop(rest.next()),
            '[' => {
                let inside = String::from_iter(rest.by_ref().take_while(|c| *c != ']'));
                let currency = inside.strip_prefix('$').and_then(|it| it.split('-').next());
                pieces.extend(currency.unwrap_or_default().chars().map(Piece::Literal));
            }
            other => pieces.push(Piece::Code(other)),
        }
    }
    pieces
}

fn spelt(pieces: &[Piece]) -> String {
    pieces.iter().map(|(Piece::Code(c) | Piece::Literal(c))| c).collect()
}

pub(super) fn number(value: f64, code: &str) -> Cell {
    let pieces = pieces(code);
    let is_digit = |piece: &Piece| matches!(piece, Piece::Code('0' | '#' | '?'));
    let Some(first) = pieces.iter().position(is_digit) else { return Cell::Number(value) };
    let is_numeral = |piece: &Piece| is_digit(piece) || matches!(piece, Piece::Code('1'..='9'));
    let last = pieces.iter().rposition(is_numeral).unwrap_or(first);
    let size = if pieces.contains(&Piece::Code('%')) { value.abs() * 100.0 } else { value.abs() };
    let pattern = spelt(&pieces[first..=last]);
    let digits = match pattern.split_once('/') {
        Some((above, below)) => fraction(size, above.contains(' '), below),
        None if pattern.chars().all(|c| "0#?,.".contains(c)) => decimal(size, &pattern),
        None => None,
    };
    let Some(digits) = digits.filter(|_| size < 1e15) else { return Cell::Number(value) };
    let sign = if value < 0.0 { "-" } else { "" };
    let shown = format!("{sign}{}{digits}{}", spelt(&pieces[..first]), spelt(&pieces[last + 1..]));
    Cell::Styled(value, shown.trim().to_owned())
}

fn decimal(size: f64, pattern: &str) -> Option<String> {
    let (whole, decimals) = pattern.split_once('.').unwrap_or((pattern, ""));
    let (most, least) = (decimals.len().min(15), decimals.matches('0').count());
    // A spreadsheet rounds a half up, and does so on the digits that it shows.
    let scale = 10_f64.powi(most as i32);
    let rounded = plain_number(size * scale).parse::<f64>().ok()?.round() / scale;
    let places = plain_number(rounded).split_once('.').map_or(0, |(_, it)| it.len()).max(least).min(most);
    let width = whole.matches('0').count() + if places > 0 { places + 1 } else { 0 };
    Some(format!("{rounded:0width$.places$}"))
}

/// The nearest fraction whose denominator fits the pattern below the line.
fn fraction(size: f64, is_mixed: bool, below: &str) -> Option<String> {
    let denominators = match below.parse::<u32>() {
        Ok(fixed) if fixed > 0 => fixed..=fixed,
        _ => 1..=10_u32.pow(below.len().clamp(1, 3) as u32) - 1,
    };
    let miss = |parts: &f64| ((size * parts).round() / parts - size).abs();
    let parts = denominators.map(f64::from).min_by(|one, other| miss(one).total_cmp(&miss(other)))?;
    let count = (size * parts).round();
    let (whole, left) = ((count / parts).floor(), count % parts);
    Some(if left == 0.0 {
        whole.to_string()
    } else if is_mixed && whole > 0.0 {
        format!("{whole} {left}/{parts}")
    } else {
        format!("{count}/{parts}")
    })
}

pub(super) fn date(date: &ExcelDateTime, code: &str) -> String {
    let seconds = (date.as_f64() * 86_400.0).round() as u64;
    if date.is_duration() {
        return clock(seconds);
    }
    let (year, month, day, ..) = date.to_ymd_hms_milli();
    let time = seconds % 86_400;
    let mut pieces = pieces(&code.replace("AM/PM", ""));
    let is_code = |piece: &Piece, letters: &str| matches!(piece, Piece::Code(c) if letters.contains(*c));
    let has_day = pieces.iter().any(|piece| is_code(piece, "dDyY"));
    let hours_at = pieces.iter().position(|piece| is_code(piece, "hH"));
    let shows_time = pieces.is_empty() || hours_at.is_some();
    if !has_day && (date.as_f64() < 1.0 || hours_at.is_some()) {
        let is_in_minutes = hours_at.is_none() && pieces.iter().any(|piece| is_code(piece, "sS"));
        return if is_in_minutes { format!("{:02}:{:02}", time / 60, time % 60) } else { clock(time) };
    }
    pieces.truncate(hours_at.unwrap_or(usize::MAX));
    let name = MONTHS[usize::from(month.clamp(1, 12)) - 1];
    let runs = pieces.chunk_by(|one, next| one == next).map(|run| match (run[0], run.len()) {
        (Piece::Code('y' | 'Y'), 1 | 2) => format!("{:02}", year % 100),
        (Piece::Code('y' | 'Y'), _) => year.to_string(),
        (Piece::Code('m' | 'M'), width @ (1 | 2)) => format!("{month:0width$}"),
        (Piece::Code('m' | 'M'), 3) => name[..3].to_owned(),
        (Piece::Code('m' | 'M'), _) => name.to_owned(),
        (Piece::Code('d' | 'D'), width @ (1 | 2)) => format!("{day:0width$}"),
        // The day of the week adds nothing.
        (Piece::Code('d' | 'D'), _) => String::new(),
        _ => spelt(run),
    });
    let day = match String::from_iter(runs).trim_matches([' ', ',']) {
        "" => format!("{year:04}-{month:02}-{day:02}"),
        shown => shown.to_owned(),
    };
    if shows_time && time > 0 { format!("{day} {}", clock(time)) } else { day }
}

/// Such as `PT07H30M00S`, which is how .ods holds a time.
pub(super) fn iso_duration(text: &str) -> String {
    let seconds = text.parse::<jiff::SignedDuration>().ok().and_then(|it| u64::try_from(it.as_secs()).ok());
    seconds.map_or_else(|| text.to_owned(), clock)
}

fn clock(seconds: u64) -> String {
    let minutes = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds.is_multiple_of(60) { minutes } else { format!("{minutes}:{:02}", seconds % 60) }
}
