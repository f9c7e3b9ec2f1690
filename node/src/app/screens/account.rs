//! The player's account: its password, taking it elsewhere, and its end.
//!
//! A password or a key passes only where the network can't read it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::context::Effect;
use crate::app::handover::{self, Handover};
use crate::app::model::Model;
use crate::app::notice::{Form, Notice};
use crate::app::place::Station;
use crate::app::task::Task;
use crate::hosting::Access;
use crate::{Error, Password, Session, new_password};

/// A `password` is the account's present one. Whoever finds a screen signed in mustn't be able to take the
/// account, or end it. It is ignored for a guest who has none.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    SetPassword {
        password: String,
        new: String,
        again: String,
    },
    /// A guest needs no password for it, since they may be where they can't type one.
    Roam {
        on: bool,
        password: String,
    },
    Delete {
        password: String,
    },
    /// Writes a file on this machine, so no browser can ask for it.
    #[serde(skip)]
    Export {
        password: String,
        file: PathBuf,
    },
    /// Makes a code that takes a guest's account to another browser.
    Offer,
    Handover(handover::Action),
    SignOthersOut,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Whether to delete the account of that name.
    Delete(String),
}

pub struct View {
    pub has_password: bool,
    /// Whether one can be typed in this window.
    pub takes_passwords: bool,
    /// Whether it roams, in a room.
    pub roams: Option<bool>,
    pub handover: Option<Handover>,
    pub has_other_browsers: bool,
    /// How many passwords have been set here, by which a client knows when to empty its form.
    pub passwords_set: u32,
    pub is_busy: bool,
}

#[derive(Default)]
pub struct Account {
    work: Option<Task<Result<Done, Error>>>,
    /// The form that the work is for.
    form: Option<Form>,
    passwords_set: u32,
}

/// What slow work has come to.
enum Done {
    PasswordSet(Notice),
    Roams(bool),
    Exported(PathBuf),
    MayDelete,
}

fn has_password(cx: &Context) -> bool {
    let guest = || cx.door.as_ref()?.guest_with(&cx.ticket);
    cx.station != Station::Guest || guest().is_some_and(|guest| guest.kept)
}

/// Spends one of a guest's tries, since even a new password is slow to stretch.
fn spend_try(cx: &Context) -> Result<(), Notice> {
    let Some((door, player)) = cx.door.as_ref().zip(cx.view().me()).filter(|_| cx.station == Station::Guest)
    else {
        return Ok(());
    };
    if !cx.ticket.is_private {
        return Err(Notice::NoPasswordHere);
    }
    door.allows_password(cx.ticket.address, player.to_string()).then_some(()).ok_or(Notice::TooManyPasswords)
}

fn delete(cx: &mut Context) {
    let name = cx.own_name();
    let Some(session) = &mut cx.session else { return };
    if let Some(door) = cx.door.clone().filter(|_| cx.station == Station::Guest) {
        let deleted = door.guests.delete(session);
        cx.check(deleted);
        return door.review();
    }
    let deleted = session.delete();
    if cx.check(deleted).is_some() {
        cx.effects.push_back(Effect::SignedOut);
        cx.say(Notice::Deleted(name));
    }
}

impl Account {
    /// Checks the password on another thread, and then does the rest there with a second session.
    fn prove(
        &mut self,
        cx: &mut Context,
        form: Form,
        password: &str,
        rest: impl FnOnce(Session) -> Result<Done, Error> + Send + 'static,
    ) {
        let (proof, tried) = (has_password(cx).then(|| Password::new(password)), spend_try(cx));
        if let (Some(()), Some(session)) = (cx.read(form, tried), &cx.session) {
            let unlock = session.unlock_again(proof);
            (self.work, self.form) = (Some(cx.stretch(move || rest(unlock()?))), Some(form));
        }
    }

    fn set_password(&mut self, cx: &mut Context, password: &str, new: Password) {
        let guest = cx.door.clone().zip(cx.ticket.pass.clone());
        let notice = if has_password(cx) { Notice::PasswordChanged } else { Notice::AccountKept };
        self.prove(cx, Form::Password, password, move |session| {
            match guest {
                Some((door, pass)) => door.guests.keep(&session, &pass, &new).map(|()| door.review())?,
                None => session.set_password(&new)?,
            }
            Ok(Done::PasswordSet(notice))
        });
    }

    fn finish(&mut self, cx: &mut Context, done: Done) {
        match done {
            Done::PasswordSet(notice) => {
                self.passwords_set += 1;
                cx.say(notice);
            }
            Done::Roams(on) => cx.say(Notice::Roams(on)),
            Done::Exported(file) => cx.warn(Notice::Exported { name: cx.own_name(), file }),
            Done::MayDelete => delete(cx),
        }
    }
}

impl Model for Account {
    type Action = Action;
    type Question = Question;
    type View<'a> = View;

    fn view(&self, cx: &Context) -> View {
        let guest = cx.door.as_ref().zip(cx.ticket.pass.as_ref());
        View {
            has_password: has_password(cx),
            takes_passwords: cx.ticket.is_private,
            roams: cx.node.room().and(cx.session.as_ref()).map(Session::roams),
            handover: handover::view(cx),
            has_other_browsers: guest.is_some_and(|(door, pass)| door.guests.has_other_passes(pass)),
            passwords_set: self.passwords_set,
            is_busy: self.is_busy(),
        }
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        if cx.only_plays() {
            return false;
        }
        let is_possible = match action {
            Action::SetPassword { .. } | Action::Delete { .. } => true,
            Action::Roam { .. } => has_password(cx),
            Action::Export { .. } => cx.station == Station::Terminal,
            Action::Offer | Action::Handover(_) | Action::SignOthersOut => cx.station == Station::Guest,
        };
        is_possible && cx.session.is_some() && !self.is_busy()
    }

    fn asks(&self, cx: &Context, action: &Action) -> Option<Question> {
        matches!(action, Action::Delete { .. }).then(|| Question::Delete(cx.own_name()))
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::SetPassword { password, new, again } => {
                if let Some(new) = cx.read(Form::Password, new_password(&new, &again)) {
                    self.set_password(cx, &password, new);
                }
            }
            Action::Roam { on, .. } if cx.station == Station::Guest => {
                let set = cx.session.as_ref().map_or(Ok(()), |session| session.set_roaming(on));
                cx.check(set);
            }
            Action::Roam { on, password } => {
                self.prove(cx, Form::Roaming, &password, move |it| {
                    it.set_roaming(on).map(|()| Done::Roams(on))
                });
            }
            Action::Export { password, file } => {
                self.prove(cx, Form::Export, &password, move |it| {
                    it.export(&file).map(|()| Done::Exported(file))
                });
            }
            Action::Delete { password } if has_password(cx) => {
                self.prove(cx, Form::Deletion, &password, |_| Ok(Done::MayDelete));
            }
            Action::Delete { .. } => delete(cx),
            Action::Offer => {
                cx.view().me().into_iter().for_each(|me| handover::offer(cx, Access::Account(me)))
            }
            Action::Handover(action) => handover::act(cx, action),
            Action::SignOthersOut => {
                if let Some((door, pass)) = cx.door.clone().zip(cx.ticket.pass.clone()) {
                    cx.check(door.guests.sign_others_out(&pass));
                    door.review();
                }
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        handover::update(cx);
        let ended = Task::finish(&mut self.work).zip(self.form);
        if let Some((Err(error), form)) = &ended {
            tracing::warn!(%error, ?form, "an account wasn't changed");
        }
        if let Some(done) = ended.and_then(|(ended, form)| cx.read(form, ended)) {
            self.finish(cx, done);
        }
    }

    fn is_busy(&self) -> bool {
        self.work.is_some()
    }
}
