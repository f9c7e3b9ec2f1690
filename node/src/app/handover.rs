//! Letting another browser in with a one-time code. The account's screen and the host's both do it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::notice::Notice;
use super::place::Station;
use crate::guests::Pass;
use crate::hosting::{Access, Door, Judge, Offer, Request};

/// The other browser's steps are no events of the node, so the screen looks for them.
const LOOK_EVERY: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Ends the code, and refuses whoever has typed it.
    End,
    LetIn(u64),
}

pub enum Handover {
    /// The code, which nobody has typed yet.
    Offered(Offer),
    /// A browser has typed it, and waits for a yes.
    Typed(Request),
}

/// A code belongs to a browser and not to a tab, since a phone drops its tab when another app is opened.
fn browser(cx: &Context) -> Option<(&Door, &Pass)> {
    let pass = if cx.station == Station::HostsPage { &cx.ticket.host_pass } else { &cx.ticket.pass };
    cx.door.as_deref().zip(pass.as_ref())
}

pub(super) fn view(cx: &Context) -> Option<Handover> {
    let (door, pass) = browser(cx)?;
    let (requests, judge) = (door.requests(), Judge::Browser(pass.clone()));
    let typed = requests.unanswered().find(|request| request.judge == judge).cloned();
    typed.map(Handover::Typed).or_else(|| requests.offer_shown_to(pass).map(Handover::Offered))
}

/// Makes a code for this browser to show.
pub(super) fn offer(cx: &Context, access: Access) {
    if let Some((door, pass)) = browser(cx) {
        door.requests().offer(pass, access, cx.now);
    }
}

pub(super) fn act(cx: &mut Context, action: Action) {
    let Some((door, pass)) = browser(cx) else { return };
    match (action, view(cx)) {
        (Action::End, _) => door.requests().withdraw(pass),
        (Action::LetIn(id), Some(Handover::Typed(request))) if request.id == id => {
            door.requests().grant(id);
            cx.say(Notice::OtherBrowserIsIn);
        }
        (Action::LetIn(_), _) => {}
    }
}

pub(super) fn update(cx: &mut Context) {
    if cx.door.as_ref().is_some_and(|door| door.requests().has_codes()) {
        cx.wake_after(LOOK_EVERY);
    }
}
