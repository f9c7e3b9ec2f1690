//! Practising the rounds of a party that the player missed.

use parlor_protocol::games::party::{Reply, Task};
use parlor_protocol::records::PartyId;
use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::reading::Reading;
use crate::classes::Marksheet;
use crate::solo::Revising;

/// Each but the last names the turn that it was offered for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Hides the word, so that it can be typed.
    Hide(usize),
    /// The turn, and a choice's position from 0.
    Choose(usize, usize),
    Type(usize, String),
    /// Asks for the right answer, which counts as a miss.
    GiveUp(usize),
    Next(usize),
    /// Starts afresh, once all are right.
    Again,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Debug)]
pub enum View<'a> {
    Loading,
    /// The player missed no question or word of that party, or wasn't in it.
    Nothing,
    Asking(&'a Revising, &'a Task),
    Done(&'a Revising),
}

pub struct Revision {
    id: PartyId,
    missed: Reading<Vec<Task>>,
    /// It stays while the player is elsewhere, so that a reload keeps their place.
    revising: Option<Revising>,
}

impl Revision {
    pub(super) fn new(id: PartyId) -> Revision {
        Revision { id, missed: Reading::default(), revising: None }
    }
}

impl Model for Revision {
    type Action = Action;
    type Question = Question;
    type View<'a> = View<'a>;

    fn view<'a>(&'a self, _: &'a Context) -> View<'a> {
        match (&self.revising, self.missed.get()) {
            (Some(revising), _) => {
                revising.task().map_or(View::Done(revising), |task| View::Asking(revising, task))
            }
            (None, Some(_)) => View::Nothing,
            (None, None) => View::Loading,
        }
    }

    fn allows(&self, _: &Context, action: &Action) -> bool {
        let Some(revising) = &self.revising else { return false };
        match action {
            Action::Hide(turn)
            | Action::Choose(turn, _)
            | Action::Type(turn, _)
            | Action::GiveUp(turn)
            | Action::Next(turn) => *turn == revising.turn(),
            Action::Again => revising.task().is_none(),
        }
    }

    fn act(&mut self, _: &mut Context, action: Action) {
        let Some(revising) = &mut self.revising else { return };
        match action {
            Action::Hide(_) => revising.hide(),
            Action::Choose(_, at) => revising.answer(Some(Reply::Choice(at))),
            Action::Type(_, typed) => {
                if let Some(reply) = Reply::typed(&typed) {
                    revising.answer(Some(reply));
                }
            }
            Action::GiveUp(_) => revising.answer(None),
            Action::Next(_) => revising.go_on(),
            Action::Again => self.revising = None,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.revising.is_some() {
            return;
        }
        let id = self.id;
        self.missed.renew(cx, |cx| {
            let (me, calendar) = (cx.view().me(), cx.calendar());
            move |node| {
                let sheet = node.query(move |replica| Marksheet::of(replica, id, &calendar))?;
                let missed =
                    sheet.as_ref().zip(me).map(|(sheet, me)| sheet.missed_by(me)).unwrap_or_default();
                Ok(missed.into_iter().map(|round| round.task.clone()).collect())
            }
        });
        if let Some(missed) = self.missed.get().filter(|missed| !missed.is_empty()) {
            self.revising = Some(Revising::new(missed.iter().cloned()));
            self.missed = Reading::default();
        }
    }

    /// Whoever comes back to one that is done wants to practise again.
    fn leave(&mut self, _: &mut Context) {
        self.revising.take_if(|revising| revising.task().is_none());
    }
}
