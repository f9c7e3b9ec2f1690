//! Which choices a cell calls right: by their letters, their numbers or their own text.

use parlor_node::questions::Doubt;
use parlor_protocol::games::party::comparable;

use crate::sheets::table::{Cell, plain_number};
use crate::sheets::words::Words;

/// More than a question may have, so that a seventh choice is reported and not overlooked.
const MOST_LABELS: u8 = 9;
/// No right answer is longer, and a cell can hold megabytes.
const MAX_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Letter,
    Number,
}

/// Reads `b` or `2` as position 1.
pub(super) fn label(word: &str) -> Option<(Label, usize)> {
    let (label, at) = match word.as_bytes() {
        [digit @ b'1'..=b'9'] => (Label::Number, digit - b'1'),
        [letter] if letter.is_ascii_alphabetic() => (Label::Letter, letter.to_ascii_lowercase() - b'a'),
        _ => return None,
    };
    (at < MOST_LABELS).then_some((label, usize::from(at)))
}

/// Reads `B`, `a, c`, `AC`, `1;3` or `1 và 3`, and also `1.3`, which a Vietnamese Excel makes of `1,3`.
/// `1-3` is left unread, since it may or may not take in 2.
pub(super) fn labels(text: &str) -> Option<(Label, Vec<usize>)> {
    let text = text.strip_suffix(".0").or(text.strip_suffix(",0")).unwrap_or(text);
    let mut found = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || ",;./&+|()[]".contains(c)) {
        let is_run = word.bytes().all(|it| (b'A'..=b'F').contains(&it))
            && word.as_bytes().is_sorted_by(|one, next| one < next);
        if is_run {
            found.extend(word.bytes().map(|letter| (Label::Letter, usize::from(letter - b'A'))));
        } else if !Words::new(word).is("and,or,va,hoac,dap,an,answer,option,choice") {
            found.push(label(word)?);
        }
    }
    let (kind, _) = *found.first()?;
    let mut positions = Vec::from_iter(found.iter().map(|(_, at)| *at));
    positions.sort_unstable();
    positions.dedup();
    let is_sound = positions.len() == found.len() && found.iter().all(|(label, _)| *label == kind);
    is_sound.then_some((kind, positions))
}

/// The ways in which one cell can be read.
pub(super) struct Readings {
    text: String,
    is_date: bool,
    by_label: Option<(Label, Vec<usize>)>,
    by_text: Option<Vec<usize>>,
}

impl Readings {
    pub(super) fn new(cell: &Cell, choices: &[String]) -> Readings {
        let (text, is_date) = (cell.text(), matches!(cell, Cell::Date(_)));
        if text.len() > MAX_BYTES {
            return Readings { text, is_date, by_label: None, by_text: None };
        }
        let by_label = match cell {
            Cell::Date(_) => None,
            Cell::Styled(number, _) => labels(&plain_number(*number)),
            _ => labels(&text).or_else(|| label_with_text(&text, choices)),
        };
        let by_text = with_text(&text, choices).or_else(|| {
            let parts = text.split([',', ';', '|', '\n']).map(|part| with_text(part.trim(), choices));
            parts.collect::<Option<Vec<_>>>().map(|parts| parts.concat())
        });
        let by_text = by_text.map(|mut positions| {
            positions.sort_unstable();
            positions
        });
        Readings { text, is_date, by_label, by_text }.without_stray_label(choices)
    }

    /// `7` is no position among four choices, if one of them is the text "7".
    fn without_stray_label(mut self, choices: &[String]) -> Readings {
        let is_choice = |at: &usize| choices.get(*at).is_some_and(|choice| !choice.is_empty());
        let has_text = self.by_text.is_some();
        self.by_label.take_if(|(_, positions)| has_text && !positions.iter().all(is_choice));
        self
    }

    /// Empty for an empty cell.
    pub(super) fn positions(&self, habit: &Habit) -> Result<Vec<usize>, Doubt> {
        let text = self.text.clone();
        match (&self.by_label, &self.by_text) {
            (Some((label, labelled)), Some(spelt)) if labelled != spelt => {
                let is_usual = habit.labels.contains(label);
                match (is_usual, habit.spells_out) {
                    (true, false) => Ok(labelled.clone()),
                    (false, true) => Ok(spelt.clone()),
                    _ => Err(Doubt::AmbiguousAnswer(text)),
                }
            }
            (Some((_, positions)), _) | (None, Some(positions)) => Ok(positions.clone()),
            (None, None) if text.is_empty() => Ok(Vec::new()),
            (None, None) if self.is_date => Err(Doubt::DateAnswer(text)),
            (None, None) => Err(Doubt::UnknownAnswer(text)),
        }
    }
}

/// How a sheet names its right answers, by its headings and by the rows that can be read only one way.
pub(super) struct Habit {
    labels: Vec<Label>,
    spells_out: bool,
}

impl Habit {
    pub(super) fn of<'a>(headings: Option<Label>, rows: impl Iterator<Item = &'a Readings>) -> Habit {
        let mut habit = Habit { labels: Vec::from_iter(headings), spells_out: false };
        for row in rows {
            match (&row.by_label, &row.by_text) {
                (Some((label, _)), None) if !habit.labels.contains(label) => habit.labels.push(*label),
                (None, Some(_)) => habit.spells_out = true,
                _ => {}
            }
        }
        habit
    }
}

/// The choices that are this text. Only if none is exactly that, one that differs in case or spacing will do.
fn with_text(text: &str, choices: &[String]) -> Option<Vec<usize>> {
    if text.is_empty() {
        return None;
    }
    let those =
        |is_it: &dyn Fn(&str) -> bool| Vec::from_iter((0..choices.len()).filter(|at| is_it(&choices[*at])));
    let exact = those(&|choice| choice == text);
    if !exact.is_empty() {
        return Some(exact);
    }
    let wanted = comparable(text, true);
    Some(those(&|choice| choice.len() <= MAX_BYTES && comparable(choice, true) == wanted))
        .filter(|it| it.len() == 1)
}

/// Reads `B. Hà Nội`, if that is what B says.
fn label_with_text(text: &str, choices: &[String]) -> Option<(Label, Vec<usize>)> {
    let (start, rest) = text.split_once(['.', ')', ':', '-'])?;
    let (label, at) = label(start.trim()).filter(|(label, _)| *label == Label::Letter)?;
    with_text(rest.trim(), choices)?.contains(&at).then(|| (label, vec![at]))
}
