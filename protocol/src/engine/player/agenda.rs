//! What a player has under way in tournaments, kept on the disk so that a restart loses none of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::context::{Context, Me};
use crate::codec::{decode, encode};
use crate::limits::AGENDA_LIFE;
use crate::records::{Plan, TournamentId};

/// A tournament that the player has open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Hosting {
    pub(super) plan: Plan,
    pub(super) name: Option<String>,
    /// An arena's length.
    pub(super) seconds: Option<u32>,
}

/// A player's place in an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stay {
    pub(super) arena: TournamentId,
    pub(super) paused: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Agenda {
    pub(super) hosting: Option<Hosting>,
    pub(super) entry: Option<TournamentId>,
    pub(super) current: Option<TournamentId>,
    pub(super) stay: Option<Stay>,
    /// The arena that they organise.
    pub(super) runs: Option<TournamentId>,
    /// When each of those arenas ends. On the disk it is counted from the time of saving.
    pub(super) clocks: Vec<(TournamentId, Duration)>,
}

impl Agenda {
    /// What the player left, unless that is long ago. Its clocks go to the node.
    pub(super) fn restore(cx: &mut Context, me: &Me) -> Agenda {
        let Some(bytes) = cx.net.agenda(me.id) else { return Agenda::default() };
        let wall = cx.out.clocks().wall;
        let is_recent =
            |(saved_at, _): &(u32, Agenda)| u64::from(wall.abs_diff(*saved_at)) < AGENDA_LIFE.as_secs();
        let Some((saved_at, agenda)) = decode(bytes).filter(is_recent) else {
            cx.net.save_agenda(cx.out, me.id, None);
            return Agenda::default();
        };
        let passed = Duration::from_secs(wall.saturating_sub(saved_at).into());
        for (id, left) in &agenda.clocks {
            cx.net.restore_arena(*id, (*left).min(AGENDA_LIFE).saturating_sub(passed), cx.now());
        }
        agenda
    }

    /// Becomes `now`, and is saved if that is a change.
    pub(super) fn keep(&mut self, cx: &mut Context, me: &Me, mut now: Agenda) {
        if *self == now {
            return;
        }
        self.clone_from(&now);
        for (_, ends) in &mut now.clocks {
            *ends = ends.saturating_sub(cx.now());
        }
        let bytes = (now != Agenda::default()).then(|| encode(&(cx.out.clocks().wall, now)));
        cx.net.save_agenda(cx.out, me.id, bytes);
    }
}
