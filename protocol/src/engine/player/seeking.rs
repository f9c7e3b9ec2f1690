//! Finding an opponent without being asked whom: in quick pairing, and in an arena.
//!
//! A free player's presence says what they seek. Each challenges the best of those who seek the same,
//! whose node answers by itself. So no machine is in charge.

use std::collections::BTreeMap;
use std::time::Duration;

use super::challenges::{Proposal, Situation};
use super::context::{Context, Me};
use super::tournaments::due_match;
use crate::PlayerId;
use crate::engine::event::{Event, Reason};
use crate::engine::timers::Timer;
use crate::games::Setup;
use crate::limits::{EAGER_AFTER, REST, SEEK_BACKOFF, SEEK_GAPS};
use crate::records::TournamentId;
use crate::wire::{Seek, Status};

#[derive(Debug, Default)]
pub(super) struct Seeking {
    /// The game of quick pairing, and the player's rating in it.
    quick: Option<(Setup, i32)>,
    /// What the player seeks just now, and since when.
    seek: Option<(Seek, Duration)>,
    rest_until: Duration,
    try_at: Duration,
    /// Those not to try again before then.
    spurned: BTreeMap<PlayerId, Duration>,
}

impl Seeking {
    pub(super) fn seek(&self) -> Option<Seek> {
        self.seek.map(|(seek, _)| seek)
    }

    /// Starts quick pairing, or with `None` ends it. Gives whether it was on.
    pub(super) fn set_quick(&mut self, cx: &mut Context, quick: Option<(Setup, i32)>) -> bool {
        let before = std::mem::replace(&mut self.quick, quick);
        if before != quick {
            cx.tell(Event::Seeking(quick.map(|(setup, _)| setup)));
        }
        before.is_some()
    }

    /// Ends quick pairing in a game that the class has barred.
    pub(super) fn drop_barred(&mut self, cx: &mut Context, me: &Me) {
        if self.quick.is_some_and(|(setup, _)| cx.check_game(me.id, setup, None).is_err()) {
            self.set_quick(cx, None);
        }
    }

    pub(super) fn note_ending(&mut self, me: &Me, now: Duration) {
        self.rest_until = if me.card.bot { now } else { now + REST };
        self.seek = None;
    }

    pub(super) fn note_failure(&mut self, player: PlayerId, reason: Reason, now: Duration) {
        let wait = if reason == Reason::Busy { SEEK_BACKOFF.start() } else { SEEK_BACKOFF.end() };
        self.spurned.retain(|_, until| now < *until);
        self.spurned.insert(player, now + *wait);
        self.try_at = now + *SEEK_GAPS.start();
    }

    /// Works out what the player seeks. Gives whether that is something else than it was.
    pub(super) fn review(
        &mut self,
        cx: &mut Context,
        arena: Option<(TournamentId, Setup)>,
        is_free: bool,
    ) -> bool {
        let now = cx.now();
        let wanted = match (arena, self.quick) {
            _ if !is_free => None,
            (Some(_), _) if now < self.rest_until => None,
            (Some((id, setup)), _) => Some(Seek { setup, arena: Some(id), rating: 0, eager: false }),
            (None, quick) => quick.map(|(setup, rating)| Seek { setup, arena: None, rating, eager: false }),
        };
        let has_changed = self.seek().map(|seek| Seek { eager: false, ..seek }) != wanted;
        if has_changed {
            self.seek = wanted.map(|seek| (seek, now));
            self.try_at = now;
        }
        if let Some((seek, since)) = &mut self.seek {
            seek.eager = seek.arena.is_some() && now >= *since + EAGER_AFTER;
        }
        has_changed
    }

    pub(super) fn set_timer(&self, cx: &mut Context) {
        let now = cx.now();
        let next = match self.seek {
            Some(_) if now < self.try_at => Some(self.try_at),
            Some(_) => Some(now + *SEEK_GAPS.end()),
            None => Some(self.rest_until).filter(|until| now < *until),
        };
        cx.set_timer(Timer::Seek, next);
    }

    /// Whom to try now.
    pub(super) fn choose(&mut self, cx: &mut Context, own: Situation) -> Option<Proposal> {
        let (ours, now, me) = (self.seek()?, cx.now(), own.me.id);
        if now < self.try_at {
            return None;
        }
        self.try_at = now + *SEEK_GAPS.end();
        let mut waiting = Vec::from_iter(cx.net.presences.present(now).filter_map(|(player, presence)| {
            let seek = presence.seek.filter(|seek| (seek.setup, seek.arena) == (ours.setup, ours.arena))?;
            let is_spurned = self.spurned.get(&player).is_some_and(|until| now < *until);
            (player != me && presence.status == Status::Online && !is_spurned).then_some((player, seek))
        }));
        waiting.retain(|(player, _)| {
            !cx.net.replica().keeps_out(*player) || cx.describe(*player).is_some_and(|it| it.bot)
        });
        let is_last = |player: PlayerId| own.last_match.is_some_and(|last| last.opponent == player);
        let proposal = |to, fixture| Proposal { to, setup: ours.setup, after: None, fixture, sought: true };
        let Some(arena) = ours.arena.filter(|_| !waiting.is_empty()) else {
            waiting.retain(|(player, _)| !own.muted.contains(player));
            let nearest =
                waiting.iter().min_by_key(|(it, seek)| (is_last(*it), seek.rating.abs_diff(ours.rating)));
            return Some(proposal(nearest?.0, None));
        };
        // Two who have just played are both free, and would otherwise play only each other.
        let ranks = cx.net.arena_ranks(arena, now);
        waiting.retain(|(player, _)| !is_last(*player) || ours.eager || ranks.len() <= 2);
        let rank = |player| ranks.get(&player).copied().unwrap_or(ranks.len());
        waiting
            .sort_by_key(|(player, seek)| (is_last(*player), !seek.eager, rank(*player).abs_diff(rank(me))));
        waiting
            .into_iter()
            .find_map(|(to, _)| Some(proposal(to, Some(due_match(cx, arena, [me, to])?.fixture))))
    }
}
