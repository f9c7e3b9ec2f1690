//! The teacher at her desk: who she is, her classes, and her recovery code.

use std::sync::Arc;

use parlor_protocol::RealName;
use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::notice::{Form, Notice};
use crate::app::task::Task;
use crate::app::usher;
use crate::client::Calendar;
use crate::hosting::{TaughtClass, Teaching};
use crate::{Error, Password, Room, Session, accounts};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The first run: what she is called, and her first class.
    Begin {
        name: String,
        class: String,
    },
    /// The first run of someone who has an account on this machine.
    Adopt {
        name: String,
        password: String,
    },
    /// Shows or hides the form for a new class.
    Adding(bool),
    Add(String),
    Rename(String),
    /// Turns to the class whose room has that id.
    Turn(String),
    /// Says that the recovery code is safe, after which it is never shown again.
    CodeIsSaved,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Whether to end the lesson of the class with that title.
    LeaveClass(String),
    ForgetCode,
}

pub struct View<'a> {
    /// What she is called, once she has said.
    pub teacher: Option<String>,
    /// In the order of their titles, each with whether it is the present one.
    pub classes: Vec<(&'a TaughtClass, bool)>,
    pub has_accounts: bool,
    pub is_adding: bool,
    /// It is shown only where the network can't read it.
    pub unsaved_code: Option<String>,
    pub is_busy: bool,
}

/// It gives the class to turn to.
type Work = Task<Result<Option<Room>, Error>>;

#[derive(Default)]
pub struct Teacher {
    classes: Vec<TaughtClass>,
    has_accounts: bool,
    is_adding: bool,
    work: Option<(Form, Option<Work>)>,
}

fn teaching(cx: &Context) -> Option<Arc<Teaching>> {
    cx.door.as_ref()?.teaching.clone()
}

fn is_present(cx: &Context, class: &TaughtClass) -> bool {
    cx.node.room().is_some_and(|room| room.id() == class.room.id())
}

/// 9A comes before 10A.
fn order(class: &TaughtClass) -> Vec<(usize, Vec<char>)> {
    let letters = Vec::from_iter(class.title.to_lowercase().chars());
    let runs = letters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    runs.map(|run| (run.len(), run.to_vec())).collect()
}

fn turn(cx: &mut Context, teaching: &Teaching, room: Room) {
    usher::end_activity(cx);
    usher::end_lesson(cx);
    teaching.turn_to(room);
}

impl Teacher {
    /// A title that none of her other classes has.
    fn new_title(&self, cx: &mut Context, typed: &str, is_renaming: bool) -> Option<RealName> {
        let title = cx.read(Form::Class, RealName::new(typed))?;
        let mut others = self.classes.iter().filter(|class| !(is_renaming && is_present(cx, class)));
        let twin = others.find(|class| class.title.to_lowercase() == title.to_string().to_lowercase());
        cx.read(Form::Class, twin.map_or(Ok(title), |twin| Err(Notice::ClassExists(twin.title.clone()))))
    }

    fn found(&mut self, cx: &mut Context, teaching: Arc<Teaching>, title: RealName) -> Result<(), Error> {
        let mut first = if cx.session.is_none() { teaching.session(&cx.node)? } else { None };
        let Some(session) = cx.session.as_mut().or(first.as_mut()) else { return Ok(()) };
        let found = teaching.founding(session, &title, Calendar::now(None).utc_offset())?;
        let work = move || found().and_then(|room| teaching.add(&room, &title).map(|()| Some(room)));
        self.work = Some((Form::Class, Some(cx.stretch(work))));
        Ok(())
    }

    fn adopt(&mut self, cx: &Context, teaching: Arc<Teaching>, name: String, password: Password) {
        let node = cx.node.clone();
        let work = move || {
            teaching.adopt(&mut Session::unlock_by_name(&node, &name, &password)?)?;
            Ok(teaching.classes()?.into_iter().next().map(|class| class.room))
        };
        self.work = Some((Form::Password, Some(cx.stretch(work))));
    }

    fn perform(&mut self, cx: &mut Context, teaching: Arc<Teaching>, action: Action) -> Result<(), Error> {
        match action {
            Action::Begin { name, class } => {
                let Some(name) = cx.read(Form::Name, RealName::new(&name)) else { return Ok(()) };
                if let Some(title) = self.new_title(cx, &class, false) {
                    teaching.introduce(name)?;
                    self.found(cx, teaching, title)?;
                }
            }
            Action::Adopt { name, password } => self.adopt(cx, teaching, name, Password::new(&password)),
            Action::Adding(is_adding) => self.is_adding = is_adding,
            Action::Add(typed) => {
                if let Some(title) = self.new_title(cx, &typed, false) {
                    self.found(cx, teaching, title)?;
                }
            }
            Action::Rename(typed) => {
                if let Some((title, room)) = self.new_title(cx, &typed, true).zip(cx.node.room()) {
                    teaching.add(room, &title)?;
                    usher::give_titles(cx);
                    self.enter(cx);
                }
            }
            Action::Turn(id) => {
                if let Some(class) = teaching.classes()?.into_iter().find(|class| class.room.id() == id) {
                    turn(cx, &teaching, class.room);
                }
            }
            Action::CodeIsSaved => teaching.forget_code()?,
        }
        Ok(())
    }
}

impl Model for Teacher {
    type Action = Action;
    type Question = Question;
    /// There is none but under `parlor teach`.
    type View<'a> = Option<View<'a>>;

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        let teaching = teaching(cx)?;
        Some(View {
            teacher: teaching.title(),
            classes: self.classes.iter().map(|class| (class, is_present(cx, class))).collect(),
            has_accounts: self.has_accounts,
            is_adding: self.is_adding,
            unsaved_code: teaching.unsaved_code().filter(|_| cx.ticket.is_private),
            is_busy: self.is_busy(),
        })
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        self.view(cx).is_some_and(|view| match action {
            _ if view.is_busy => false,
            Action::Begin { .. } => view.teacher.is_none(),
            Action::Adopt { .. } => view.teacher.is_none() && cx.ticket.is_private,
            Action::Adding(_) | Action::Add(_) | Action::Rename(_) => view.teacher.is_some(),
            Action::Turn(id) => {
                view.classes.iter().any(|(class, is_present)| class.room.id() == id && !is_present)
            }
            Action::CodeIsSaved => view.unsaved_code.is_some(),
        })
    }

    fn asks(&self, cx: &Context, action: &Action) -> Option<Question> {
        let door = cx.door.as_ref()?;
        match action {
            Action::Turn(_) | Action::Add(_) if cx.others_here() > 0 => {
                door.class_in_lesson().map(|class| Question::LeaveClass(class.title()))
            }
            Action::CodeIsSaved => Some(Question::ForgetCode),
            _ => None,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        if let Some(teaching) = teaching(cx) {
            let done = self.perform(cx, teaching, action);
            cx.check(done);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        let Some(teaching) = teaching(cx) else { return };
        self.classes = cx.check(teaching.classes()).unwrap_or_default();
        self.classes.sort_by_cached_key(order);
        self.has_accounts = accounts(cx.node.folder().path()).is_ok_and(|(known, _)| !known.is_empty());
    }

    fn update(&mut self, cx: &mut Context) {
        let Some((form, task)) = &mut self.work else { return };
        let Some((done, teaching)) = Task::finish(task).zip(teaching(cx)) else { return };
        match cx.read(*form, done).flatten() {
            // It stays busy, since this door is about to close.
            Some(room) => turn(cx, &teaching, room),
            None => self.work = None,
        }
    }

    fn is_busy(&self) -> bool {
        self.work.is_some()
    }
}
