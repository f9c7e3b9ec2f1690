//! What a heading says that its column holds, in Vietnamese and English.

use super::right::{Label, label};
use crate::sheets::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Question,
    /// "Câu" or "Nội dung", which heads the questions only if nothing else does.
    MaybeQuestion,
    Choice(Label, usize),
    /// It stands over several columns of choices.
    Choices,
    /// A choice that isn't right.
    Wrong,
    /// "Correct answer".
    Right,
    /// "Answer", which is the right one unless a column says so more plainly.
    Answer,
    /// One answer to type, which is taken whole.
    Accepted,
    /// In units of so many seconds.
    Time(u32),
    Unknown,
}

const QUESTION: &str =
    "question,questions,question text,prompt,cau hoi,cac cau hoi,noi dung cau hoi,de bai,cau do";
const MAYBE_QUESTION: &str = "cau,noi dung,hoi,de,q,text";
const CHOICE: &str = "answer,option,choice,ans,opt,dap an,da,phuong an,pa,lua chon,cau tra loi,tra loi";
const CHOICES: &str = "options,choices,answer options,answer choices,phuong an,cac phuong an,lua chon,\
    cac lua chon,cac dap an,phuong an tra loi,cac phuong an tra loi";
const WRONG: &str = "wrong,incorrect,distractor,dap an sai,phuong an sai,phuong an nhieu,cau tra loi sai";
const RIGHT: &str = "correct,correct answer,correct answers,correct answer s,correct option,correct choice,\
    correct letter,right,right answer,right answers,key,answer key,dap an dung,cac dap an dung,da dung,dung,\
    cau dung,phuong an dung,cau tra loi dung,tra loi dung,lua chon dung,dap an chinh xac";
const ANSWER: &str =
    "answer,answers,answer s,ans,solution,accepted answers,dap an,da,d a,dap so,tra loi,cau tra loi,ket qua";
const ACCEPTED: &str = "typed answer,accepted answer,alternative answer,other answer,dap an go,dap an khac";
const TIME: &str = "time,timer,seconds,secs,sec,duration,minutes,thoi gian,thoi luong,giay,so giay,so phut";
/// The headings of a list of words, which has no others.
const SIDES: &str = "word,words,term,terms,vocabulary,meaning,definition,translation,front,back,english,\
    vietnamese,tu,tu vung,tu moi,thuat ngu,nghia,y nghia,dinh nghia,tieng anh,tieng viet,nghia tieng viet,tu tieng anh";

/// Without the advice that follows it, as in "Answer 1 - max 75 characters".
fn words(heading: &str) -> Words {
    let start = heading.split(['(', '[', '\n', '–', '—']).next().unwrap_or_default();
    // "Answer1" and "OptionA" are two words.
    let mut spaced = String::new();
    for character in start.split(" - ").next().unwrap_or_default().chars().take(120) {
        let follows = |test: fn(char) -> bool| spaced.ends_with(test);
        if (character.is_ascii_digit() && follows(char::is_alphabetic))
            || (character.is_uppercase() && follows(char::is_lowercase))
        {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    Words::new(&spaced)
}

pub(super) fn role(heading: &str) -> Role {
    let words = words(heading);
    let known = [
        (QUESTION, Role::Question),
        (MAYBE_QUESTION, Role::MaybeQuestion),
        (CHOICES, Role::Choices),
        (RIGHT, Role::Right),
        (ANSWER, Role::Answer),
    ];
    if let Some((_, role)) = known.iter().find(|(phrases, _)| words.is(phrases)) {
        *role
    } else if words.starts_with(WRONG) {
        Role::Wrong
    } else if words.starts_with(ACCEPTED) {
        Role::Accepted
    } else if words.starts_with(TIME) {
        Role::Time(if Words::new(heading).has("min,mins,minutes,phut") { 60 } else { 1 })
    } else {
        choice(&words).unwrap_or(Role::Unknown)
    }
}

fn choice(words: &Words) -> Option<Role> {
    let all = Vec::from_iter(words.iter());
    let (last, before) = all.split_last()?;
    let (label, at) = label(last)?;
    (before.is_empty() || Words::new(&before.join(" ")).is(CHOICE)).then_some(Role::Choice(label, at))
}

/// Whether it heads one side of a list of words.
pub(super) fn is_side(heading: &str) -> bool {
    words(heading).is(SIDES)
}

pub(super) fn is_serial(heading: &str) -> bool {
    heading == "#" || words(heading).is("stt,tt,no,number")
}
