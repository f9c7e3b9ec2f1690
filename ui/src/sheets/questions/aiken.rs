//! Reads Moodle's Aiken text, and a test as it is typed in Vietnam:
//!
//! ```text
//! Câu 1: Thủ đô của Lào?
//! A. Viêng Chăn    B. Pakse
//! Đáp án: A
//! ```

use parlor_node::questions::{Doubt, Draft, Entry};

use super::cells;
use super::right::{Habit, Label, Readings, label};
use crate::sheets::table::{Cell, column_letter};
use crate::sheets::words::Words;

/// One that isn't blank.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
}

const ANSWER: &str =
    "answer,answers,ans,correct,correct answer,right answer,key,dap an,dap an dung,da,d a,dap so,tra loi";
const EXPLANATION: &str = "explanation,feedback,giai thich,loi giai,huong dan giai";

/// What follows `ANSWER:`.
fn answer_in(line: &str) -> Option<&str> {
    let is_word = |start: &str| Words::new(start).is(ANSWER);
    let with_colon = line.split_once([':', '：']).filter(|(start, _)| is_word(start));
    let with_letter = || {
        let (start, last) = line.trim_end_matches('.').rsplit_once(' ')?;
        (is_word(start) && !start.contains([',', ';', '\t']) && label(last).is_some())
            .then_some((start, last))
    };
    with_colon.or_else(with_letter).map(|(_, answer)| answer.trim())
}

/// The position and the text of `B. Pakse` or `b) Pakse`.
fn choice_in(line: &str) -> Option<(usize, &str)> {
    let (letter, rest) = line.strip_prefix('(').unwrap_or(line).split_at_checked(1)?;
    let (_, at) = label(letter).filter(|(label, _)| *label == Label::Letter)?;
    Some((at, rest.strip_prefix(['.', ')'])?.trim()))
}

/// What follows `Câu 1:` or `Question 1.`
fn after_name(line: &str) -> Option<&str> {
    let (name, numbered) = line.split_at(line.find(|c: char| c.is_ascii_digit())?);
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start();
    let is_marked = rest.is_empty() || rest.starts_with([':', '.', ')', '(']);
    (is_marked && Words::new(name).is("cau,cau hoi,question,q"))
        .then(|| rest.strip_prefix([':', '.', ')']).unwrap_or(rest).trim())
}

/// What follows `1. `.
fn after_number(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let text = rest.strip_prefix(['.', ')'])?.strip_prefix([' ', '\t'])?;
    (rest.len() < line.len()).then(|| text.trim())
}

pub(super) fn is_aiken(lines: &[Line]) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(&line.text)).count();
    let answers = count(&|line| answer_in(line).is_some());
    let [firsts, seconds] =
        [0, 1].map(|wanted| count(&|line| choice_in(line).is_some_and(|(at, _)| at == wanted)));
    let named = count(&|line| after_name(line).is_some());
    // With no answers, initials in a list of names mustn't pass for choices.
    let asks = named > 0 || (seconds > 0 && count(&|line| line.ends_with('?')) > 0);
    (firsts > 0 && (answers > 0 || asks)) || (answers > 0 && answers * 4 >= lines.len())
}

/// The lines of one question.
#[derive(Default)]
struct Block {
    number: usize,
    /// It began with a name such as `Câu 1`.
    is_named: bool,
    draft: Draft,
    answer: Option<String>,
    doubt: Option<Doubt>,
    /// An earlier line held several choices.
    has_shared_line: bool,
}

impl Block {
    fn new(line: &Line) -> Block {
        let named = after_name(&line.text);
        let text = named.or(after_number(&line.text)).unwrap_or(&line.text).to_owned();
        let draft = Draft { text, ..Draft::default() };
        Block { number: line.number, is_named: named.is_some(), draft, ..Block::default() }
    }

    fn is_only_text(&self) -> bool {
        self.draft.choices.is_empty() && self.answer.is_none()
    }

    /// Whether it is a title, or a line such as "The end".
    fn is_remark(&self) -> bool {
        self.is_only_text() && !self.is_named && !self.draft.text.ends_with('?')
    }

    /// Takes a line of one choice or several. `next` is the choice that the line below starts with.
    fn add_choices(&mut self, mut at: usize, mut text: &str, next: Option<usize>) {
        let may_share = at == 0 || self.has_shared_line;
        while let Some((own, rest)) = split_before(text, at + 1, may_share).filter(|_| next != Some(at + 1)) {
            self.put(at, own);
            (at, text, self.has_shared_line) = (at + 1, rest, true);
        }
        self.put(at, text);
    }

    fn put(&mut self, at: usize, text: &str) {
        let choices = &mut self.draft.choices;
        if at < choices.len() && !choices[at].is_empty() {
            self.doubt = Some(Doubt::RepeatedLetter(column_letter(at)));
            choices.push(text.to_owned());
        } else {
            choices.resize(choices.len().max(at + 1), String::new());
            text.clone_into(&mut choices[at]);
        }
    }

    /// Takes a line that goes on from the one before.
    fn extend(&mut self, line: &str) {
        let text = self.draft.choices.last_mut().unwrap_or(&mut self.draft.text);
        text.push(' ');
        text.push_str(line);
    }

    fn entry(mut self) -> Entry {
        let answer = self.answer.unwrap_or_default();
        let doubt = if self.draft.has_choices() {
            let readings = Readings::new(&Cell::of_text(&answer), &self.draft.choices);
            let habit = Habit::of(Some(Label::Letter), std::iter::empty());
            readings.positions(&habit).map(|correct| self.draft.correct = correct).err()
        } else if label(&answer).is_some_and(|(label, _)| label == Label::Letter) {
            self.draft.answers = vec![answer.clone()];
            Some(Doubt::UnheadedChoices(answer))
        } else {
            let answers = cells::answers(&answer);
            self.draft.answers = answers.clone().unwrap_or(vec![answer]);
            answers.err()
        };
        Entry::of_row(self.number, self.draft, self.doubt.or(doubt))
    }
}

/// Splits a line where the choice at that position starts. One space before it is enough only on a line that
/// `may_share`, since `D. Vi khuẩn E. coli` is one choice.
fn split_before(text: &str, wanted: usize, may_share: bool) -> Option<(&str, &str)> {
    text.match_indices([' ', '\t']).find_map(|(gap, _)| {
        let (before, after) = text.split_at(gap + 1);
        let is_apart = may_share || before.ends_with('\t') || before.ends_with("  ");
        let (at, rest) = choice_in(after).filter(|_| is_apart)?;
        (at == wanted && !rest.is_empty()).then(|| (before.trim(), rest))
    })
}

pub(super) fn read(lines: &[Line]) -> Vec<Entry> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut is_explaining = false;
    for (index, line) in lines.iter().enumerate() {
        let follows_gap = index > 0 && lines[index - 1].number + 1 < line.number;
        let next = lines.get(index + 1).and_then(|next| choice_in(&next.text)).map(|(at, _)| at);
        let is_named = after_name(&line.text).is_some();
        let is_first = blocks.len() == 1;
        let Some(block) = blocks.last_mut().filter(|block| block.answer.is_none() && !is_named) else {
            let starts_explaining =
                Words::new(line.text.split(':').next().unwrap_or_default()).is(EXPLANATION);
            is_explaining =
                starts_explaining || (is_explaining && !is_named && !follows_gap && next != Some(0));
            if !is_explaining {
                blocks.push(Block::new(line));
            }
            continue;
        };
        if let Some(answer) = answer_in(&line.text) {
            block.answer = Some(answer.to_owned());
        } else if let Some((at, text)) =
            choice_in(&line.text).filter(|(at, _)| *at == 0 || !block.is_only_text())
        {
            block.add_choices(at, text, next);
        } else {
            let starts_another = if block.is_only_text() {
                let ends_title = is_first && next == Some(0) && line.text.starts_with("1. ");
                !block.is_named && (follows_gap || ends_title)
            } else {
                let ends_choice = lines.get(index + 1).is_some_and(|next| answer_in(&next.text).is_some());
                next.map_or(follows_gap || !ends_choice, |next| next == 0)
            };
            if starts_another { blocks.push(Block::new(line)) } else { block.extend(&line.text) }
        }
    }
    blocks.into_iter().filter(|block| !block.is_remark()).map(Block::entry).collect()
}

/// Parts a cell that holds a question with its lettered choices on the lines below it.
pub(super) fn choices_within(cell: &str) -> Option<(String, Vec<String>)> {
    let mut block = Block::default();
    let mut lines = cell.lines().map(str::trim).peekable();
    block.extend(lines.next()?);
    while let Some(line) = lines.next() {
        let next = lines.peek().and_then(|next| choice_in(next)).map(|(at, _)| at);
        match choice_in(line) {
            Some((at, text)) => block.add_choices(at, text, next),
            None => block.extend(line),
        }
    }
    let Draft { text, choices, .. } = block.draft;
    let is_sound = choices.len() > 1 && block.doubt.is_none() && choices.iter().all(|it| !it.is_empty());
    is_sound.then_some((text, choices))
}
