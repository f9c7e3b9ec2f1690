//! Which party the big screen shows.

use std::time::{Duration, Instant};

use parlor_protocol::engine::{Command, PartyCommand, PartyRole};
use parlor_protocol::records::PartyId;

use crate::app::context::Context;
use crate::client::{PartyScene, Scene};

/// How long a podium stays, or the table of a party whose leader has gone, if nothing else begins.
const LINGERING: Duration = Duration::from_secs(3 * 60);

#[derive(Default)]
pub(super) struct PartyFeature {
    asked_for: Option<PartyId>,
    /// Since when the party has been over, or without its leader.
    idle_since: Option<Instant>,
    is_stale: bool,
}

impl PartyFeature {
    pub(super) fn scene<'a>(&self, cx: &'a Context) -> Option<PartyScene<'a>> {
        PartyScene::of(cx.view(), cx.now).filter(|it| !self.is_stale && !matches!(it.scene, Scene::CalledOff))
    }

    /// A teacher's party comes before any tournament, and anyone else's after it.
    pub(super) fn update(&mut self, cx: &mut Context, has_tournament: bool) {
        let view = cx.view();
        let shown = view.party().map(|party| party.state.id).or(self.asked_for);
        let other = shown.and_then(|id| view.open_party(id)).or(view.parties().first());
        let wanted = view.organisers_party().or(other.filter(|_| !has_tournament)).map(|open| open.id);
        let is_idle = view.party().is_some_and(|party| party.is_over() || party.state.is_interrupted);
        self.idle_since = is_idle.then(|| self.idle_since.unwrap_or(cx.now));
        let lingers_until = self.idle_since.map(|since| since + LINGERING);
        let has_moved_on = has_tournament || cx.door.as_ref().is_some_and(|door| door.awaits_lesson());
        self.is_stale =
            wanted.is_none() && (has_moved_on || lingers_until.is_some_and(|until| cx.now >= until));
        let changes_at = self.scene(cx).and_then(|scene| scene.changes_in()).map(|wait| cx.now + wait);
        // A terminal's own podium would hide the next party.
        let has_own_podium =
            view.party().is_some_and(|party| party.is_over() && party.state.role != PartyRole::Onlooker);
        for at in changes_at.into_iter().chain(lingers_until.filter(|until| cx.now < *until)) {
            cx.wake_at(at);
        }
        let next = wanted.or(self.asked_for.filter(|_| !self.is_stale));
        if std::mem::replace(&mut self.asked_for, next) != next {
            if has_own_podium && next.is_some() {
                cx.send(Command::Party(PartyCommand::Leave));
            }
            cx.send(Command::Party(PartyCommand::Watch(next)));
        }
    }

    pub(super) fn leave(&mut self, cx: &mut Context) {
        if self.asked_for.take().is_some() {
            cx.send(Command::Party(PartyCommand::Watch(None)));
        }
    }
}
