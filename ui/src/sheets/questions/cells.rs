//! Reads a cell of typed answers, and one of time.

use parlor_node::questions::Doubt;

use crate::sheets::table::plain_number;
use crate::sheets::words::Words;

/// The answers that one cell lists. A bare slash or a comma parts nothing, as in `km/h` and `2,5`.
pub(super) fn answers(text: &str) -> Result<Vec<String>, Doubt> {
    let is_number = |part: &str| part.trim().replace(',', ".").parse::<f64>().is_ok();
    if matches!(Vec::from_iter(text.split(" / ")).as_slice(), [above, below] if is_number(above) && is_number(below))
    {
        return Err(Doubt::SlashedNumbers(text.to_owned()));
    }
    // In `(1; 2)` and `|x|` these marks belong to the answer.
    let is_formula = text.contains(|c: char| c.is_ascii_digit() || "()[]{}=".contains(c))
        || text.split([';', '|']).any(|part| part.trim().is_empty());
    let marks: &[char] = if is_formula { &['\n'] } else { &['\n', ';', '|'] };
    let parts = text.split(" / ").flat_map(|part| part.split(" | ")).flat_map(|part| part.split(marks));
    Ok(parts.map(str::trim).filter(|part| !part.is_empty()).map(str::to_owned).collect())
}

/// Reads `30`, `30s`, `1,5 phút` or `0:30` as a number of seconds. Anything else is left as it is.
pub(super) fn seconds(text: &str, unit: u32) -> String {
    let in_seconds = || {
        if text.contains(':') {
            return text
                .split(':')
                .try_fold(0.0, |sum, part| Some(sum * 60.0 + f64::from(part.parse::<u8>().ok()?)));
        }
        let (number, name) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let unit = match Words::new(name) {
            name if name.is_empty() => unit,
            name if name.is("s,sec,secs,second,seconds,giay") => 1,
            name if name.is("m,min,mins,minute,minutes,p,phut") => 60,
            _ => return None,
        };
        Some(number.trim().replace(',', ".").parse::<f64>().ok()? * f64::from(unit))
    };
    in_seconds().map_or_else(|| text.to_owned(), plain_number)
}
