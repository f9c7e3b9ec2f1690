//! What a class's students are called where their full names don't fit.

use std::collections::{BTreeMap, BTreeSet};

use super::given_names::{FullName, Spelling};

/// Forms of a room's labels that keep the given name whole, and that are each one person's alone.
#[derive(Debug, Default)]
pub struct ShortNames {
    by_label: BTreeMap<String, Forms<String>>,
}

#[derive(Debug)]
struct Forms<T> {
    /// As a teacher would say it, such as `Phương Thảo`.
    short: T,
    /// For where even that is too long, such as `Thảo` or `P. Thảo`.
    shortest: T,
}

impl ShortNames {
    pub fn among(labels: &[String]) -> ShortNames {
        let choices = Vec::from_iter(labels.iter().map(|label| choices(label)));
        let mut owners = BTreeMap::<_, usize>::new();
        for (label, Forms { short, shortest }) in labels.iter().zip(&choices) {
            let own = short.iter().chain(shortest).chain([label]).map(|form| spelt(form));
            for form in BTreeSet::from_iter(own) {
                *owners.entry(form).or_default() += 1;
            }
        }
        let first_free = |choices: Vec<String>, fallback: &str| {
            let is_shorter = |form: &String| form.chars().count() < fallback.chars().count();
            let free = choices.into_iter().filter(is_shorter).find(|form| owners[&spelt(form)] == 1);
            free.unwrap_or_else(|| fallback.to_owned())
        };
        let forms = |(label, choices): (&String, Forms<Vec<String>>)| {
            let short = first_free(choices.short, label);
            (label.clone(), Forms { shortest: first_free(choices.shortest, &short), short })
        };
        ShortNames { by_label: labels.iter().zip(choices).map(forms).collect() }
    }

    /// A text with each full name in it made short. The rest stays, such as `(you)` after a name.
    pub fn short(&self, text: &str) -> String {
        self.replace(text, |forms| &forms.short)
    }

    /// The same with the shortest that each name has.
    pub fn shortest(&self, text: &str) -> String {
        self.replace(text, |forms| &forms.shortest)
    }

    fn replace(&self, text: &str, form: fn(&Forms<String>) -> &String) -> String {
        let (mut shortened, mut rest) = (String::new(), text);
        while let Some(next) = rest.chars().next() {
            let begins_word = !shortened.ends_with(char::is_alphanumeric);
            if begins_word && let Some((label, forms)) = self.label_that_starts(rest) {
                shortened.push_str(form(forms));
                rest = &rest[label.len()..];
            } else {
                shortened.push(next);
                rest = &rest[next.len_utf8()..];
            }
        }
        shortened
    }

    /// The longest label that a text starts with, as whole words.
    fn label_that_starts(&self, text: &str) -> Option<(&String, &Forms<String>)> {
        let word_ends = text.rmatch_indices(|it: char| !it.is_alphanumeric()).map(|(at, _)| at);
        let ends = [text.len()].into_iter().chain(word_ends).filter(|end| *end > 0);
        ends.map(|end| &text[..end]).find_map(|start| self.by_label.get_key_value(start))
    }
}

/// Equal for two forms that a reader would take for one.
fn spelt(form: &str) -> Vec<Spelling> {
    form.split(' ').map(Spelling::of).collect()
}

/// The forms that a label could take, the best first. Each keeps its tag.
fn choices(label: &str) -> Forms<Vec<String>> {
    let name = FullName::read(label);
    let Forms { short, shortest } = if name.is_given_last { family_first(&name) } else { given_first(&name) };
    let tagged = |forms: Vec<String>| forms.into_iter().map(|form| form + name.tag).collect();
    Forms { short: tagged(short), shortest: tagged(shortest) }
}

/// The word before the given name goes with it, unless it is Thị, which nobody is called by.
fn family_first(name: &FullName) -> Forms<Vec<String>> {
    let (given, rest) = (name.given(), name.rest());
    let (middle, before) = match rest.split_last() {
        Some((middle, before)) if !["thị", "thi"].contains(&middle.to_lowercase().as_str()) => {
            (Some(*middle), before)
        }
        _ => (None, rest),
    };
    let called = middle.map_or(given.to_owned(), |middle| format!("{middle} {given}"));
    let mut short = vec![called.clone()];
    if let Some(family) = before.first() {
        let openings = [initials(&[family]), (*family).to_owned(), initials(before)];
        short.extend(openings.map(|opening| format!("{opening} {called}")));
    }
    let mut shortest = vec![given.to_owned()];
    let openings = [initials(&[middle.unwrap_or(rest[0])]), initials(rest)];
    shortest.extend(openings.map(|opening| format!("{opening} {given}")));
    Forms { short, shortest }
}

fn given_first(name: &FullName) -> Forms<Vec<String>> {
    let (given, mut short) = (name.given(), Vec::new());
    // In `J. R. Smith` or `Y Moan`, the first word alone is nobody's name.
    let is_a_name = given.chars().filter(|it| it.is_alphanumeric()).count() > 1;
    if let Some(family) = name.rest().last().filter(|_| is_a_name) {
        short =
            vec![given.to_owned(), format!("{given} {}", initials(&[family])), format!("{given} {family}")];
    }
    Forms { short, shortest: Vec::new() }
}

/// Such as `N.T.`
fn initials(words: &[&str]) -> String {
    words.iter().filter_map(|word| word.chars().next()).flat_map(|letter| [letter, '.']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn among(labels: &[&str]) -> ShortNames {
        ShortNames::among(&Vec::from_iter(labels.iter().map(ToString::to_string)))
    }

    /// Each is a label, its short form and its shortest, in one class.
    #[track_caller]
    fn assert_forms(class: &[[&str; 3]]) {
        let names = among(&Vec::from_iter(class.iter().map(|[label, ..]| *label)));
        for [label, short, shortest] in class {
            assert_eq!([names.short(label), names.shortest(label)], [*short, *shortest], "{label}");
        }
    }

    #[test]
    fn the_given_name_is_what_stays() {
        assert_forms(&[
            ["Nguyễn Thị Phương Thảo", "Phương Thảo", "Thảo"],
            ["Trần Thị Hoa", "Hoa", "Hoa"],
            ["Lê An", "Lê An", "An"],
            ["Mary Jane Watson", "Mary", "Mary"],
            ["J. R. Smith", "J. R. Smith", "J. R. Smith"],
            ["Lan#3fa9", "Lan#3fa9", "Lan#3fa9"],
        ]);
    }

    #[test]
    fn those_who_would_share_a_short_name_get_as_much_more_as_tells_them_apart() {
        assert_forms(&[
            ["Nguyễn Thị Phương Thảo", "Nguyễn Phương Thảo", "N.T.P. Thảo"],
            ["Trần Phương Thảo", "T. Phương Thảo", "T.P. Thảo"],
            ["Ngô Phương Thảo", "Ngô Phương Thảo", "N.P. Thảo"],
            ["Vũ Thu Thảo", "Thu Thảo", "T. Thảo"],
            ["Lê Thị Hòa", "L. Hòa", "L. Hòa"],
            ["Bùi Thị Hoà", "B. Hoà", "B. Hoà"],
            ["John Smith", "John S.", "John S."],
            ["John Paul Brown", "John B.", "John B."],
        ]);
    }

    #[test]
    fn a_namesake_keeps_their_number() {
        assert_forms(&[
            ["Nguyễn Văn Minh (5)", "Văn Minh (5)", "Minh (5)"],
            ["Nguyễn Văn Minh (31)", "Văn Minh (31)", "Minh (31)"],
            ["Đỗ Gia Huy#3fa9", "Gia Huy#3fa9", "Huy#3fa9"],
        ]);
    }

    #[test]
    fn no_two_forms_are_the_same_however_alike_the_names_are() {
        let mut labels = vec!["Thảo".to_owned(), "Phương Thảo".to_owned()];
        for family in ["Nguyễn", "Ngô", "Trần", "Phạm"] {
            for middle in ["", "Thị ", "Thu ", "Phương ", "Thị Phương ", "Thanh Phương "] {
                labels.extend(["Thảo", "Thu"].map(|given| format!("{family} {middle}{given}")));
            }
        }
        let (names, mut owners) = (ShortNames::among(&labels), BTreeMap::new());
        for label in &labels {
            for form in [label.clone(), names.short(label), names.shortest(label)] {
                assert_eq!(form.split(' ').next_back(), label.split(' ').next_back());
                assert_eq!(*owners.entry(form).or_insert(label), label);
            }
        }
    }

    #[test]
    fn only_whole_names_in_a_text_are_shortened() {
        let names = among(&["Lê Văn An", "Lê Văn An Khang"]);
        assert_eq!(names.short("Lê Văn An Khang (you) – Lê Văn An's move"), "An Khang (you) – Văn An's move");
        assert_eq!(names.short("Lê Văn Anh, ALê Văn An"), "Lê Văn Anh, ALê Văn An");
    }
}
