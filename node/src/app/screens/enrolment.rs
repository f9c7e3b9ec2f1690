//! A class list on its way to becoming the roll. The teacher sees what was read before it is saved.

use std::collections::BTreeSet;

use parlor_protocol::limits::MAX_SEATS;
use parlor_protocol::replica::{Class, ClassAct};
use serde::{Deserialize, Serialize};

use super::question_sets::{self, Import};
use crate::Error;
use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::notice::{Form, Notice};
use crate::app::place::Place;
use crate::app::task::Task;
use crate::app::usher;
use crate::classes::{Enrolment, RollReading, RollSheet};
use crate::names::bare;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Takes what the client has read from a file, or its words for why it couldn't.
    #[serde(skip)]
    Read(Result<Vec<RollSheet>, String>),
    /// Takes a file that has turned out to hold questions.
    #[serde(skip)]
    Questions(Import),
    Sheet(usize),
    /// Says which of the sheet's readings has the names.
    Reading(usize),
    /// Says that the name at that place is another student's than the one which it would correct.
    Apart(usize),
    Save,
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

/// The list that has been read.
pub struct View<'a> {
    pub sheets: &'a [RollSheet],
    pub sheet: usize,
    /// The place of the reading that is taken, and what it comes to. There is none until an unclear one is picked.
    pub reading: Option<(usize, &'a RollReading, &'a Enrolment)>,
    pub is_saving: bool,
}

#[derive(Default)]
pub struct Enrolling {
    sheets: Vec<RollSheet>,
    sheet: usize,
    reading: Option<usize>,
    apart: BTreeSet<usize>,
    enrolment: Option<Enrolment>,
    saving: Option<Task<Result<ClassAct, Error>>>,
}

impl Enrolling {
    fn turn_to(&mut self, sheet: usize) {
        self.sheet = sheet;
        self.reading = self.sheets.get(sheet).is_some_and(|sheet| sheet.is_clear).then_some(0);
        self.apart.clear();
    }

    fn reading(&self) -> Option<&RollReading> {
        self.sheets.get(self.sheet)?.readings.get(self.reading?)
    }

    /// Of a sheet for each class, the one with this class's name comes up.
    fn take(&mut self, cx: &Context, sheets: Vec<RollSheet>) {
        let letters = |name: &str| bare(&name.replace(|c: char| !c.is_alphanumeric(), ""));
        let title = cx.view().membership().map(|it| letters(&it.title)).unwrap_or_default();
        let names = Vec::from_iter(sheets.iter().map(|sheet| letters(&sheet.name)));
        let is_like = |name: &String| !name.is_empty() && (name.ends_with(&title) || title.ends_with(name));
        let own = names.iter().position(|name| *name == title).or_else(|| names.iter().position(is_like));
        self.sheets = sheets;
        self.turn_to(own.unwrap_or(0));
    }

    fn plan(&mut self, cx: &Context) {
        let planned = self.reading().zip(usher::class(cx));
        self.enrolment = planned.map(|(reading, class)| Enrolment::of(&class, &reading.names, &self.apart));
    }

    fn save(&mut self, cx: &mut Context) {
        self.plan(cx);
        let (Some(enrolment), Some(door)) = (self.enrolment.clone(), cx.door.clone()) else { return };
        let seats = usher::class(cx).map_or(0, |class| class.seats.len());
        let fits = (seats + enrolment.newcomers() <= MAX_SEATS).then_some(()).ok_or(Notice::RollIsFull);
        self.saving = cx.read(Form::Roll, fits).map(|()| cx.spawn(move || enrolment.prepare(&door.guests)));
    }
}

impl Model for Enrolling {
    type Action = Action;
    type Question = Question;
    type View<'a> = Option<View<'a>>;

    fn view<'a>(&'a self, _: &'a Context) -> Option<View<'a>> {
        let reading = || Some((self.reading?, self.reading()?, self.enrolment.as_ref()?));
        (!self.sheets.is_empty()).then(|| View {
            sheets: &self.sheets,
            sheet: self.sheet,
            reading: reading(),
            is_saving: self.is_busy(),
        })
    }

    fn allows(&self, _: &Context, action: &Action) -> bool {
        match action {
            _ if self.is_busy() => false,
            Action::Read(_) | Action::Questions(_) | Action::Cancel => true,
            Action::Sheet(at) => *at < self.sheets.len(),
            Action::Reading(at) => self.sheets.get(self.sheet).is_some_and(|it| *at < it.readings.len()),
            Action::Apart(at) => self.reading().is_some_and(|reading| *at < reading.names.len()),
            Action::Save => self.reading().is_some(),
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Read(read) => {
                let sheets = cx.read(Form::Roll, read.map_err(Notice::BadList));
                self.take(cx, sheets.unwrap_or_default());
            }
            Action::Questions(import) => question_sets::take(cx, Place::Enrolment, Form::Roll, import),
            Action::Sheet(at) => self.turn_to(at),
            Action::Reading(at) => (self.reading, self.apart) = (Some(at), BTreeSet::new()),
            Action::Apart(at) => _ = self.apart.insert(at),
            Action::Save => return self.save(cx),
            Action::Cancel => *self = Enrolling::default(),
        }
        self.plan(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(act) = Task::finish(&mut self.saving).and_then(|prepared| cx.check(prepared)) {
            cx.in_class(act);
            let on_roll = |class: &Class| class.seats.iter().filter(|seat| seat.number().is_some()).count();
            cx.say(Notice::Enrolled(usher::class(cx).as_deref().map_or(0, on_roll)));
            *self = Enrolling::default();
        }
    }

    fn is_busy(&self) -> bool {
        self.saving.is_some()
    }
}
