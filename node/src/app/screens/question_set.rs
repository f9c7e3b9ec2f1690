//! One set of questions, to be mended and played. Every change is saved as it is made.

use parlor_protocol::engine::{Command, PartyCommand, PartyOptions};
use parlor_protocol::games::party::Script;
use parlor_protocol::limits::MAX_PARTY_ROUNDS;
use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::notice::{Form, Notice};
use crate::questions::{self, Draft, Entry, Set, SetId, set_name};

/// Names an entry wherever it moves, so that a second tap on *Remove* can't take its neighbour.
pub type Key = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Opens a party that asks the set's good questions.
    Play,
    Rename(String),
    Delete,
    /// Opens the editor for a new question.
    Add,
    Edit(Key),
    Up(Key),
    Down(Key),
    Remove(Key),
    /// Says whether the answer to the question in the editor is typed or chosen.
    Typed(bool),
    Save(Key, Box<Fields>),
    Cancel,
}

/// The editor's form, as it was typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fields {
    pub text: String,
    pub choices: Vec<String>,
    /// One for each choice, which is empty unless that choice is right.
    pub ticks: Vec<String>,
    /// One on each line.
    pub answers: String,
    pub seconds: String,
    /// Its place in the set, from 1. It stays where it is if this is no number.
    pub number: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Delete {
        name: String,
        entries: usize,
    },
    /// Whether to remove the question of that text.
    Remove(String),
    /// Whether to play the good questions without the bad rows.
    LeaveOut {
        questions: usize,
        bad_rows: usize,
    },
}

#[derive(Debug)]
pub struct Editor {
    /// No entry has it yet if the question is new.
    pub key: Key,
    /// What the form starts with.
    pub draft: Draft,
    pub is_typed: bool,
}

pub struct View<'a> {
    pub set: &'a Set,
    /// One for each entry.
    pub keys: &'a [Key],
    pub editor: Option<&'a Editor>,
    pub can_play: bool,
    /// Whether it can't be played because the player is in a party already.
    pub is_in_party: bool,
    pub can_add: bool,
}

pub struct QuestionSet {
    id: SetId,
    /// As it is on the disk.
    set: Option<Set>,
    keys: Vec<Key>,
    last_key: Key,
    /// It outlasts the window, so a link that drops for a moment doesn't close the form.
    editor: Option<Editor>,
}

impl Fields {
    /// The form holds both kinds of answer, so that a slip on the switch loses neither.
    fn draft(self, is_typed: bool) -> Draft {
        let draft = Draft { text: self.text, seconds: self.seconds, ..Draft::default() };
        if is_typed {
            return Draft { answers: self.answers.lines().map(str::to_owned).collect(), ..draft };
        }
        let correct = (0..self.ticks.len()).filter(|at| !self.ticks[*at].is_empty()).collect();
        Draft { choices: self.choices, correct, ..draft }
    }
}

impl QuestionSet {
    pub fn new(id: SetId) -> QuestionSet {
        QuestionSet { id, set: None, keys: Vec::new(), last_key: 0, editor: None }
    }

    fn new_key(&mut self) -> Key {
        self.last_key = self.last_key.wrapping_add(1);
        self.last_key
    }

    fn position(&self, key: Key) -> Option<usize> {
        self.keys.iter().position(|it| *it == key)
    }

    fn entry(&self, key: Key) -> Option<&Entry> {
        self.set.as_ref()?.entries.get(self.position(key)?)
    }

    /// Makes a change if the disk takes it, and gives whether it has.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut String, &mut Vec<(Key, Entry)>)) -> bool {
        let Some(Set { mut name, entries }) = self.set.clone() else { return false };
        let mut keyed = Vec::from_iter(self.keys.iter().copied().zip(entries));
        change(&mut name, &mut keyed);
        let (keys, entries) = keyed.into_iter().unzip();
        let set = Set { name, entries };
        let is_saved = cx.check(questions::save(cx.node.folder(), self.id, &set)).is_some();
        if is_saved {
            (self.set, self.keys, cx.sets_have_changed) = (Some(set), keys, true);
        }
        is_saved
    }

    fn swap_with_next(&mut self, cx: &mut Context, at: usize) {
        self.change(cx, |_, entries| entries.swap(at, at + 1));
    }

    fn save(&mut self, cx: &mut Context, key: Key, fields: Fields) {
        let is_typed = self.editor.as_ref().is_some_and(|editor| editor.is_typed);
        let wanted = fields.number.trim().parse::<usize>().ok().map(|number| number.saturating_sub(1));
        let at = wanted.or(self.position(key)).unwrap_or(usize::MAX);
        let question = fields.draft(is_typed).question_of_kind(is_typed);
        let Some(question) = cx.read(Form::Question, question.map_err(Notice::BadQuestion)) else { return };
        let is_saved = self.change(cx, |_, entries| {
            entries.retain(|(other, _)| *other != key);
            entries.insert(at.min(entries.len()), (key, Entry::Good(question)));
        });
        self.editor.take_if(|_| is_saved);
    }

    fn play(&self, cx: &mut Context) {
        let Some(set) = &self.set else { return };
        let script = Script::Questions(set.questions().cloned().collect());
        let options = PartyOptions { title: set.name.clone(), ..PartyOptions::default() };
        cx.send(Command::Party(PartyCommand::Open(script, options)));
    }

    fn delete(&mut self, cx: &mut Context) {
        if cx.check(questions::delete(cx.node.folder(), self.id)).is_some() {
            (self.set, self.editor, cx.sets_have_changed) = (None, None, true);
        }
    }
}

impl Model for QuestionSet {
    type Action = Action;
    type Question = Question;
    type View<'a> = Option<View<'a>>;

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        Some(View {
            set: self.set.as_ref()?,
            keys: &self.keys,
            editor: self.editor.as_ref(),
            can_play: self.allows(cx, &Action::Play),
            is_in_party: cx.view().live_party().is_some(),
            can_add: self.allows(cx, &Action::Add),
        })
    }

    /// While the editor is open, nothing is allowed that would lose what has been typed in it.
    fn allows(&self, cx: &Context, action: &Action) -> bool {
        let Some(set) = &self.set else { return false };
        match (action, &self.editor) {
            (Action::Rename(name), _) => !set_name(name).is_empty(),
            (Action::Delete, _) => true,
            (Action::Save(key, _), editor) => editor.as_ref().is_some_and(|editor| editor.key == *key),
            (Action::Typed(_) | Action::Cancel, editor) => editor.is_some(),
            (_, Some(_)) => false,
            (Action::Play, None) => set.questions().next().is_some() && cx.can_open_party(),
            (Action::Add, None) => set.entries.len() < MAX_PARTY_ROUNDS,
            (Action::Edit(key) | Action::Remove(key), None) => self.position(*key).is_some(),
            (Action::Up(key), None) => self.position(*key).is_some_and(|at| at > 0),
            (Action::Down(key), None) => self.position(*key).is_some_and(|at| at + 1 < self.keys.len()),
        }
    }

    fn asks(&self, _: &Context, action: &Action) -> Option<Question> {
        let set = self.set.as_ref()?;
        match action {
            Action::Delete => Some(Question::Delete { name: set.name.clone(), entries: set.entries.len() }),
            Action::Remove(key) => Some(Question::Remove(self.entry(*key)?.draft().text)),
            Action::Play => {
                let (questions, bad_rows) = (set.questions().count(), set.bad_rows().count());
                (bad_rows > 0).then_some(Question::LeaveOut { questions, bad_rows })
            }
            _ => None,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Play => self.play(cx),
            Action::Rename(typed) => {
                if self.change(cx, |name, _| *name = set_name(&typed)) {
                    cx.say(Notice::Saved);
                }
            }
            Action::Delete => self.delete(cx),
            Action::Add => {
                self.editor = Some(Editor { key: self.new_key(), draft: Draft::default(), is_typed: false });
            }
            Action::Edit(key) => {
                let draft = self.entry(key).map(Entry::draft).unwrap_or_default();
                self.editor = Some(Editor { key, is_typed: !draft.has_choices(), draft });
            }
            Action::Up(key) => self.position(key).into_iter().for_each(|at| self.swap_with_next(cx, at - 1)),
            Action::Down(key) => self.position(key).into_iter().for_each(|at| self.swap_with_next(cx, at)),
            Action::Remove(key) => _ = self.change(cx, |_, entries| entries.retain(|(it, _)| *it != key)),
            Action::Typed(is_typed) => self.editor.iter_mut().for_each(|editor| editor.is_typed = is_typed),
            Action::Save(key, fields) => self.save(cx, key, *fields),
            Action::Cancel => self.editor = None,
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        let set = cx.check(questions::get(cx.node.folder(), self.id)).flatten();
        if set != self.set {
            self.keys = set.iter().flat_map(|set| &set.entries).map(|_| self.new_key()).collect();
            (self.set, self.editor) = (set, None);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.set.is_none() {
            cx.close();
        }
    }
}
