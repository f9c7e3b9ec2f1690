//! The arenas that run, and this node's clock for each.
//!
//! No wall clock is trusted. The organiser's presence says how long is left, and so does that of everyone
//! who has joined. A node times that by its steady clock. Delay and sleep only ever make a clock late,
//! so it is put forward when most others' are ahead, and never back. While a class is paused the clocks
//! stand still, and only then is one put back.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::presences::Presences;
use crate::PlayerId;
use crate::limits::{CLOCK_DOUBT, CLOCK_LEEWAY, PRESENCE_LIFE, RANKS_EVERY};
use crate::records::{Phase, Plan, TournamentId};
use crate::replica::Replica;

pub(in crate::engine) type Ranks = Arc<BTreeMap<PlayerId, usize>>;

#[derive(Debug, Default)]
pub(in crate::engine) struct Arenas {
    /// One whose time is up stays, so that nobody's late word starts it again.
    clocks: BTreeMap<TournamentId, Clock>,
    running: Vec<Running>,
    /// Since when the class is paused.
    stopped_at: Option<Duration>,
    /// When its last pause ended.
    resumed_at: Duration,
    /// Each with when it was worked out.
    ranks: BTreeMap<TournamentId, (Duration, Ranks)>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct Clock {
    pub(in crate::engine) ends: Duration,
    /// After a restart it rests on the wall clock, and until this time any other's word replaces it.
    pub(in crate::engine) doubted_until: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Running {
    pub(in crate::engine) id: TournamentId,
    pub(in crate::engine) plan: Plan,
    pub(in crate::engine) name: Option<String>,
    pub(in crate::engine) ends: Duration,
    pub(in crate::engine) length: Duration,
    /// Those who have a place, and haven't been removed.
    pub(in crate::engine) entrants: BTreeSet<PlayerId>,
    /// How many places are taken.
    pub(in crate::engine) places: usize,
}

/// When an arena ends, by one player's presence.
struct Word {
    ends: Duration,
    is_teachers: bool,
}

impl Arenas {
    /// The time on the arenas' clocks, which stands still while the class is paused.
    pub(in crate::engine) fn time(&self, now: Duration) -> Duration {
        self.stopped_at.unwrap_or(now)
    }

    /// Whether that clock stands still with time left on it.
    pub(in crate::engine) fn holds(&self, clock: Clock) -> bool {
        self.stopped_at.is_some_and(|at| at < clock.ends)
    }

    /// Stops every clock, or lets each go on with the time that it had left.
    pub(super) fn set_stopped(&mut self, is_stopped: bool, now: Duration) {
        if is_stopped {
            self.stopped_at.get_or_insert(now);
        } else if let Some(at) = self.stopped_at.take() {
            self.resumed_at = now;
            for clock in self.clocks.values_mut().filter(|clock| at < clock.ends) {
                clock.ends += now.saturating_sub(at);
            }
        }
    }

    /// When each arena ends, by the presences of its organiser and its entrants at other nodes.
    fn words(
        &self,
        presences: &Presences,
        replica: &Replica,
        now: Duration,
    ) -> BTreeMap<TournamentId, Vec<Word>> {
        let mut words = BTreeMap::<_, Vec<_>>::new();
        for (player, seen) in presences.of_others().filter(|(_, seen)| seen.is_alive(now)) {
            // A clock that ran while ours stood still, or the other way round, says nothing of ours.
            let is_from_before = seen.expires < self.resumed_at + PRESENCE_LIFE && !self.resumed_at.is_zero();
            if seen.presence.stopped != self.stopped_at.is_some() || is_from_before {
                continue;
            }
            for &(id, left_ms) in seen.presence.clocks.iter().take(2) {
                let Some(arena) = replica.tournament_records().arena(id) else { continue };
                if player == arena.plan.organiser
                    || replica.tournament_records().arena_entry(id, player).is_some()
                {
                    let left = Duration::from_millis(left_ms.into()).min(arena.length().unwrap_or_default());
                    let ends = match self.stopped_at {
                        Some(at) => at + left,
                        None => (seen.expires + left).saturating_sub(PRESENCE_LIFE),
                    };
                    words
                        .entry(id)
                        .or_default()
                        .push(Word { ends, is_teachers: replica.is_in_charge(player) });
                }
            }
        }
        words
    }

    /// Sets a clock by the others', if theirs are better.
    fn compare(&mut self, id: TournamentId, mut words: Vec<Word>, now: Duration) {
        words.sort_unstable_by_key(|word| word.ends);
        let middle = words[words.len() / 2].ends;
        match self.clock(id).filter(|ours| ours.doubted_until <= now) {
            None => self.start(id, middle),
            // A node that heard of the pause late gets back the time that it lost. The teacher's heard first.
            Some(ours) if self.holds(ours) => {
                let teachers = words.iter().filter(|word| word.is_teachers).map(|word| word.ends);
                let ends = teachers.fold(middle, Duration::max);
                if ours.ends + CLOCK_LEEWAY < ends {
                    self.start(id, ends);
                }
            }
            Some(ours) if middle + CLOCK_LEEWAY < ours.ends => self.start(id, middle),
            Some(_) => {}
        }
    }

    pub(in crate::engine) fn running(&self) -> &[Running] {
        &self.running
    }

    /// That arena, until its time is up.
    pub(in crate::engine) fn get(&self, id: TournamentId, now: Duration) -> Option<&Running> {
        self.running.iter().find(|arena| arena.id == id && self.time(now) < arena.ends)
    }

    pub(in crate::engine) fn clock(&self, id: TournamentId) -> Option<Clock> {
        self.clocks.get(&id).copied()
    }

    pub(super) fn start(&mut self, id: TournamentId, ends: Duration) {
        self.clocks.insert(id, Clock { ends, doubted_until: Duration::ZERO });
    }

    pub(super) fn restore(&mut self, id: TournamentId, left: Duration, now: Duration) {
        let ends = self.time(now) + left;
        self.clocks.entry(id).or_insert(Clock { ends, doubted_until: now + CLOCK_DOUBT });
    }

    /// Gives whether those that run have changed.
    pub(super) fn review(&mut self, presences: &Presences, replica: &Replica, now: Duration) -> bool {
        for (id, words) in self.words(presences, replica, now) {
            self.compare(id, words, now);
        }
        let now = self.time(now);
        let mut running = Vec::new();
        for (&id, clock) in self.clocks.iter_mut().filter(|(_, clock)| now < clock.ends) {
            let records = replica.tournament_records();
            let Some(arena) = records.arena(id).filter(|arena| !replica.hides(arena.plan.organiser)) else {
                continue;
            };
            let (plan, length, mut field) =
                (arena.plan, arena.length().unwrap_or_default(), replica.arena_field(id));
            let places = records.field(id).len();
            field.retain(|entry| !replica.is_removed(id, entry.player) && !replica.hides(entry.player));
            let count = |phase| field.iter().filter(|entry| entry.phase == phase).count();
            if replica.closing(id).is_some() || count(Phase::Finished) > count(Phase::In).max(1) {
                *clock = Clock { ends: now, doubted_until: Duration::ZERO };
                continue;
            }
            clock.ends = clock.ends.min(now + length);
            let name = records.name(id);
            let entrants = field.iter().map(|entry| replica.heir(entry.player)).collect();
            running.push(Running { id, plan, name, ends: clock.ends, length, entrants, places });
        }
        self.ranks.retain(|id, _| running.iter().any(|arena| arena.id == *id));
        std::mem::replace(&mut self.running, running) != self.running
    }

    /// Each entrant's place in the table, as of a moment ago.
    pub(super) fn ranks(&mut self, id: TournamentId, replica: &Replica, now: Duration) -> Ranks {
        if let Some((_, ranks)) = self.ranks.get(&id).filter(|(at, _)| now < *at + RANKS_EVERY) {
            return ranks.clone();
        }
        let mut ranks = BTreeMap::new();
        if let Some(bracket) = replica.bracket(id) {
            ranks.extend(
                bracket.ranking.iter().zip(0..).map(|(seed, rank)| (bracket.entrants[*seed].player, rank)),
            );
        }
        let ranks = Arc::new(ranks);
        self.ranks.insert(id, (now, ranks.clone()));
        ranks
    }
}
