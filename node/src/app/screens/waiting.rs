//! All that a player with no seat sees of a class.

use parlor_protocol::engine::{Membership, Refusal};
use parlor_protocol::replica::{ClassAct, ClassStatus};
use parlor_protocol::{RealName, RecoveryCode};
use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::notice::{Form, Notice};
use crate::app::reading::Reading;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Asks for a seat under that name.
    Ask(String),
    /// Takes the class back with its recovery code.
    Recover(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Debug)]
pub struct View<'a> {
    /// `None` until the class's records have arrived.
    pub membership: Option<&'a Membership>,
    pub can_ask: bool,
    /// The name that they have asked under.
    pub asked: Option<&'a str>,
    /// If the class can be taken back from here: how many seats this machine knows, which an organiser checks first.
    pub recovery: Option<usize>,
}

#[derive(Default)]
pub struct Waiting {
    seats: Reading<usize>,
}

/// It is never typed where the network could read it.
pub(super) fn recover(cx: &mut Context, typed: &str) {
    let Some((code, player)) = cx.read(Form::Recovery, RecoveryCode::read(typed)).zip(cx.view().me()) else {
        return;
    };
    let tried = code.clone();
    let checked = cx.query(move |replica| replica.check_recovery(player, &tried)).unwrap_or(Ok(()));
    if cx.read(Form::Recovery, checked.map_err(|why| Notice::Refused(Refusal::from(why)))).is_some() {
        cx.in_class(ClassAct::Recover(code));
    }
}

impl Model for Waiting {
    type Action = Action;
    type Question = Question;
    type View<'a> = View<'a>;

    fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let (membership, can_ask) = (cx.view().membership(), cx.view().can_ask_for_seat());
        let is_asking = cx.view().standing() == Some(ClassStatus::Asking);
        View {
            membership,
            can_ask,
            asked: membership.and_then(|it| it.name.as_deref()).filter(|_| is_asking),
            recovery: (can_ask && cx.ticket.is_private).then(|| self.seats.get().copied().unwrap_or(0)),
        }
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        match action {
            Action::Ask(_) => self.view(cx).can_ask,
            Action::Recover(_) => self.view(cx).recovery.is_some(),
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Ask(typed) => {
                if let Some(name) = cx.read(Form::Name, RealName::new(&typed)) {
                    cx.in_class(ClassAct::Ask(name));
                }
            }
            Action::Recover(typed) => recover(cx, &typed),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.seats.renew(cx, |_| |node| node.query(|replica| replica.class().map_or(0, |it| it.seats.len())));
    }
}
