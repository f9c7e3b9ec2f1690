//! A player's part in arenas: joining, pausing, signing off at the bell, and closing their own.

use std::time::Duration;

use super::rulings::give_ruling;
use crate::PlayerId;
use crate::engine::command::{Refusal, Ruling};
use crate::engine::event::{Cause, Ended, Event, Part, Warning};
use crate::engine::net::{Clock, Running};
use crate::engine::player::agenda::{Agenda, Stay};
use crate::engine::player::context::{Context, Me};
use crate::engine::timers::Timer;
use crate::games::Setup;
use crate::limits::{ARENA_ENTRANTS, CLOSE_AFTER, RESEND_EVERY};
use crate::records::{ArenaEntry, Phase, TournamentId, Verified};
use crate::replica::{Outcome, Replica};

#[derive(Debug, Default)]
pub(in crate::engine::player) struct Arenas {
    stay: Option<Stay>,
    /// The one that the player organises, until it is closed.
    runs: Option<TournamentId>,
}

/// Whether a player entered before the start, which puts them before all who join later.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Early,
    Late,
}

fn sign(cx: &mut Context, me: &Me, tournament: TournamentId, place: u16, phase: Phase) {
    let replica = cx.net.replica();
    let last = replica.tournament_records().arena_entry(tournament, me.id);
    let entry = ArenaEntry {
        player: me.id,
        at: cx.out.clocks().wall,
        tournament,
        version: last.map_or(0, |last| last.version.saturating_add(1)),
        place: last.map_or(place, |last| last.place),
        phase,
        counted: if phase == Phase::In { Vec::new() } else { replica.finished_in(tournament, me.id) },
    };
    cx.net.publish(cx.out, Verified::sign(&entry, &me.key).into_iter().collect());
    cx.net.review_arenas(cx.now());
}

fn bell(clock: Clock) -> Duration {
    clock.ends.max(clock.doubted_until)
}

/// The entrants' words show that this node is in touch, and name the matches that it must have. An
/// organiser who closed without them, with their cable out, would wipe out all that they had missed.
fn has_heard_enough(cx: &Context, id: TournamentId, since_bell: Duration) -> bool {
    let replica = cx.net.replica();
    let field = replica.arena_field(id);
    let (finished, others): (Vec<&ArenaEntry>, Vec<&ArenaEntry>) =
        field.iter().partition(|it| it.phase == Phase::Finished);
    let silent = Vec::from_iter(others.into_iter().filter(|entry| entry.phase == Phase::In));
    let is_awaited =
        |entry: &&ArenaEntry| since_bell < *CLOSE_AFTER.start() && !cx.nodes_of(entry.player).is_empty();
    let has_all = |entry: &&ArenaEntry| entry.counted.iter().all(|id| replica.players_of(*id).is_some());
    finished.len() > silent.len() && !silent.iter().any(is_awaited) && finished.iter().all(has_all)
}

impl Arenas {
    /// The arena that the player is to be paired in, and its game.
    pub(in crate::engine::player) fn wanted(&self, cx: &Context) -> Option<(TournamentId, Setup)> {
        let arena = cx.net.arenas.get(self.stay.filter(|stay| !stay.paused)?.arena, cx.now())?;
        Some((arena.id, arena.plan.setup))
    }

    pub(in crate::engine::player) fn part(&self, replica: &Replica, me: PlayerId, arena: &Running) -> Part {
        match (
            self.stay.filter(|stay| stay.arena == arena.id),
            replica.tournament_records().arena_entry(arena.id, me),
        ) {
            (Some(Stay { paused: true, .. }), _) => Part::Paused,
            (Some(_), _) => Part::Playing,
            (None, _) if replica.keeps_out(me) || replica.is_removed(arena.id, me) => Part::Barred,
            (None, Some(entry)) if entry.phase == Phase::Finished || !arena.entrants.contains(&me) => {
                Part::Barred
            }
            (None, Some(entry)) if entry.phase == Phase::Left => Part::Left,
            (None, None) if arena.places >= *ARENA_ENTRANTS.end() => Part::Barred,
            (None, _) => Part::Outside,
        }
    }

    pub(super) fn note_in(&self, cx: &Context, agenda: &mut Agenda) {
        agenda.stay = self.stay;
        agenda.runs = self.runs;
        let ids = self.stay.map(|stay| stay.arena).into_iter().chain(self.runs);
        agenda.clocks = ids.filter_map(|id| Some((id, cx.net.arenas.clock(id)?.ends))).collect();
        agenda.clocks.dedup();
        agenda.stopped = !agenda.clocks.is_empty() && cx.net.is_class_paused();
    }

    pub(super) fn restore(&mut self, agenda: &Agenda) {
        self.stay = agenda.stay;
        self.runs = agenda.runs;
    }

    pub(super) fn run(&mut self, id: TournamentId) {
        self.runs = Some(id);
    }

    pub(super) fn join(
        &mut self,
        cx: &mut Context,
        me: &Me,
        id: TournamentId,
        arrival: Arrival,
    ) -> Result<(), Refusal> {
        cx.check_admitted(me.id)?;
        cx.net.review_arenas(cx.now());
        let arena = cx.net.arenas.get(id, cx.now()).ok_or(Refusal::TournamentOver)?;
        let records = cx.net.replica().tournament_records();
        let phase = records.arena_entry(id, me.id).map(|entry| entry.phase);
        if self.part(cx.net.replica(), me.id, arena) == Part::Barred {
            return Err(match phase {
                _ if cx.net.replica().is_removed(id, me.id) => Refusal::RemovedFromArena,
                Some(Phase::Finished) => Refusal::TournamentOver,
                _ => Refusal::TournamentFull,
            });
        }
        let place = if arrival == Arrival::Early { 0 } else { arena.places as u16 + 1 };
        if let Some(other) = self.stay.filter(|stay| stay.arena != id) {
            self.leave(cx, me, other.arena)?;
            cx.tell(Event::Warning(Warning::EntryReplaced));
        }
        if phase != Some(Phase::In) {
            sign(cx, me, id, place, Phase::In);
        }
        self.stay = Some(Stay { arena: id, paused: false });
        Ok(())
    }

    /// Joins the arena that a seat was playing in before it changed hands. Gives whether it has.
    pub(super) fn inherit(&mut self, cx: &mut Context, me: &Me) -> bool {
        let replica = cx.net.replica();
        if self.stay.is_some() || replica.accounts(me.id).len() == 1 || !cx.net.is_loaded() {
            return false;
        }
        let was_in =
            |id: &TournamentId| replica.seats_arena_entry(*id, me.id).is_some_and(|it| it.phase == Phase::In);
        let inherited = cx.net.arenas.running().iter().map(|arena| arena.id).find(was_in);
        inherited.is_some_and(|id| self.join(cx, me, id, Arrival::Early).is_ok())
    }

    pub(super) fn resume(&mut self, id: TournamentId) -> Result<(), Refusal> {
        self.stay.as_mut().filter(|stay| stay.arena == id).ok_or(Refusal::NoPairing)?.paused = false;
        Ok(())
    }

    /// Pauses in that arena, or in any.
    pub(in crate::engine::player) fn pause(&mut self, id: Option<TournamentId>) -> Result<(), Refusal> {
        let stay = self.stay.as_mut().filter(|stay| id.is_none_or(|id| id == stay.arena));
        stay.ok_or(Refusal::NotEntered)?.paused = true;
        Ok(())
    }

    pub(super) fn leave(&mut self, cx: &mut Context, me: &Me, id: TournamentId) -> Result<(), Refusal> {
        self.stay.take_if(|stay| stay.arena == id).ok_or(Refusal::NotEntered)?;
        sign(cx, me, id, 0, Phase::Left);
        Ok(())
    }

    /// Someone who has let their clock run out, or left before playing, wants no more matches just now.
    pub(super) fn note_ending(&mut self, id: TournamentId, ended: Ended) {
        if ended.cause == Cause::TimedOut
            || (ended.cause, ended.outcome) == (Cause::Resigned, Outcome::Aborted)
        {
            _ = self.pause(Some(id));
        }
    }

    pub(in crate::engine::player) fn settle(&mut self, cx: &mut Context, me: &Me) {
        if self.stay.is_none() && self.runs.is_none() || !cx.net.is_loaded() {
            return cx.set_timer(Timer::Arena, None);
        }
        let next = [self.settle_stay(cx, me), self.settle_close(cx, me)];
        cx.set_timer(Timer::Arena, next.into_iter().flatten().min());
    }

    /// Gives when to look again.
    fn settle_stay(&mut self, cx: &mut Context, me: &Me) -> Option<Duration> {
        let (id, replica) = (self.stay?.arena, cx.net.replica());
        // The seat's new holder has the place from now on.
        let is_replaced = replica.heir(me.id) != me.id;
        let is_open = cx.is_arena(id) && replica.closing(id).is_none() && !is_replaced;
        let Some(clock) = cx.net.arenas.clock(id).filter(|_| is_open) else {
            self.stay = None;
            return None;
        };
        if replica.is_removed(id, me.id) || cx.hides(me.id) {
            cx.tell(Event::Warning(Warning::RemovedFromArena));
        } else if cx.net.arenas.get(id, cx.now()).is_some_and(|arena| !arena.entrants.contains(&me.id)) {
            cx.tell(Event::Warning(Warning::LeftOut));
        } else if cx.net.arenas.holds(clock) {
            return None;
        } else if cx.now() < bell(clock) {
            return Some(bell(clock));
        } else {
            sign(cx, me, id, 0, Phase::Finished);
        }
        self.stay = None;
        None
    }

    fn settle_close(&mut self, cx: &mut Context, me: &Me) -> Option<Duration> {
        let id = self.runs?;
        let clock = cx.net.arenas.clock(id);
        if clock.is_some_and(|clock| cx.net.arenas.holds(clock)) {
            return None;
        }
        if let Some(rings) = clock.map(bell) {
            match cx.now().checked_sub(rings) {
                None => return Some(rings),
                Some(since) if since > *CLOSE_AFTER.end() => {}
                Some(since) if has_heard_enough(cx, id, since) => _ = give_ruling(cx, me, id, Ruling::End),
                Some(_) => return Some(cx.now() + RESEND_EVERY),
            }
        }
        self.runs = None;
        None
    }
}
