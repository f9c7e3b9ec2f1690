//! One player's tournaments up to their start, and their next match in those that have pairings.
//!
//! Until it starts, a tournament lives in presences: the organiser's holds its plan, and each
//! entrant's their signed entry. The start puts them in a record, and from then on everything
//! follows from records, so no node is needed in particular.

use std::cmp::Reverse;
use std::time::Duration;

use super::fixtures::next_match;
use super::rulings;
use crate::engine::command::{Refusal, TournamentOptions};
use crate::engine::event::{Event, NextMatch, Warning};
use crate::engine::player::agenda::Agenda;
use crate::engine::player::context::{Context, Me};
use crate::games::Setup;
use crate::identity::{Domain, Signature};
use crate::limits::{AGENDA_LIFE, ARENA_LENGTHS, MAX_TITLE_CHARS, TOURNAMENT_STALE};
use crate::records::{Decision, Format, Plan, Tournament, TournamentId};
use crate::text::tidy;
use crate::wire::{Hosting, Status};

/// The plan and the entry stay in the presence after the start. The record tells everyone that the
/// tournament is no longer open, and a presence without them could overtake that.
#[derive(Debug, Default)]
pub(in crate::engine::player) struct Entries {
    hosting: Option<(TournamentId, Hosting)>,
    /// Whether that is from before a restart, and so gives way to a new one.
    is_restored: bool,
    entry: Option<(TournamentId, Signature)>,
    /// Whether that tournament has yet to start for us.
    is_waiting: bool,
    /// The one that we last had a new match in, and when.
    current: Option<(TournamentId, Duration)>,
    /// What the client was last told.
    next: Option<NextMatch>,
}

impl Entries {
    /// What the player's presence holds.
    pub(in crate::engine::player) fn announced(&self) -> Option<&Hosting> {
        self.hosting.as_ref().map(|(_, hosting)| hosting)
    }

    /// The same, until its tournament starts.
    fn hosting(&self, cx: &Context) -> Option<&Hosting> {
        self.hosting.as_ref().filter(|(id, _)| !cx.net.replica().has_tournament(*id)).map(|(_, it)| it)
    }

    pub(in crate::engine::player) fn entry(&self) -> Option<(TournamentId, Signature)> {
        self.entry
    }

    pub(super) fn awaited(&self) -> Option<TournamentId> {
        self.entry.map(|(id, _)| id).filter(|_| self.is_waiting)
    }

    pub(super) fn has_next_match(&self) -> bool {
        self.next.is_some()
    }

    pub(super) fn note_in(&self, cx: &Context, agenda: &mut Agenda) {
        agenda.hosting = self.hosting(cx).cloned();
        agenda.entry = self.awaited();
        agenda.current = self.current.map(|(id, _)| id);
    }

    pub(super) fn restore(&mut self, cx: &Context, me: &Me, agenda: &Agenda) {
        self.hosting = agenda.hosting.clone().map(|hosting| (hosting.plan.id(), hosting));
        self.is_restored = true;
        self.entry = agenda.entry.map(|id| (id, Tournament::entry(&me.key, id)));
        self.is_waiting = true;
        self.current = agenda.current.map(|id| (id, cx.now()));
    }

    pub(in crate::engine::player) fn open(
        &mut self,
        cx: &mut Context,
        me: &Me,
        setup: Setup,
        format: Format,
        options: &TournamentOptions,
    ) -> Result<(), Refusal> {
        cx.check_admitted(me.id)?;
        cx.net.replica().check_event(me.id, setup.game())?;
        if self.hosting(cx).is_some() && !self.is_restored {
            return Err(Refusal::Hosting);
        }
        let name =
            tidy(&options.name, usize::MAX).map(|name| Vec::from_iter(name.split_whitespace()).join(" "));
        if name.as_ref().is_some_and(|name| name.chars().count() > MAX_TITLE_CHARS) {
            return Err(Refusal::TitleLength);
        }
        if format == Format::Arena && !ARENA_LENGTHS.contains(&options.length) {
            return Err(Refusal::ArenaLength);
        }
        let plan = Plan { setup, format, organiser: me.id, at: cx.out.clocks().wall, nonce: cx.out.nonce() };
        let seconds = (format == Format::Arena).then_some(options.length.as_secs() as u32);
        let replaced = self.hosting.replace((plan.id(), Hosting { plan, name, seconds }));
        self.entry
            .take_if(|(id, _)| self.is_waiting && replaced.is_some_and(|(replaced, _)| replaced == *id));
        self.is_restored = false;
        Ok(())
    }

    pub(in crate::engine::player) fn cancel(&mut self, cx: &Context) -> Result<(), Refusal> {
        self.hosting(cx).ok_or(Refusal::NoTournament)?;
        self.hosting = None;
        Ok(())
    }

    /// Calls off an open tournament that the class no longer allows. It is listed nowhere, so its organiser couldn't.
    pub(in crate::engine::player) fn drop_forbidden(&mut self, cx: &Context) {
        let is_forbidden =
            |plan: Plan| cx.net.replica().check_event(plan.organiser, plan.setup.game()).is_err();
        if cx.net.is_loaded() && self.hosting(cx).is_some_and(|hosting| is_forbidden(hosting.plan)) {
            self.hosting = None;
        }
    }

    pub(super) fn enter(&mut self, cx: &mut Context, me: &Me, id: TournamentId) -> Result<(), Refusal> {
        cx.check_admitted(me.id)?;
        let openings = cx.net.openings(cx.out.now());
        let opening = openings.iter().find(|opening| opening.id == id).ok_or(Refusal::NoTournament)?;
        let before = self.awaited();
        if before != Some(id) && opening.entrants.len() >= *opening.plan.format.entrants().end() {
            return Err(Refusal::TournamentFull);
        }
        if openings.iter().any(|other| other.id != id && Some(other.id) == before) {
            cx.tell(Event::Warning(Warning::EntryReplaced));
        }
        self.entry = Some((id, Tournament::entry(&me.key, id)));
        self.is_waiting = true;
        Ok(())
    }

    pub(super) fn take_back(&mut self, id: TournamentId) -> Result<(), Refusal> {
        self.entry.take_if(|(entered, _)| *entered == id).map(drop).ok_or(Refusal::NoTournament)
    }

    /// Gives the tournament if it is an arena.
    pub(super) fn start(&mut self, cx: &mut Context, me: &Me) -> Result<Option<TournamentId>, Refusal> {
        cx.check_admitted(me.id)?;
        let Hosting { plan, name, seconds } = self.hosting(cx).cloned().ok_or(Refusal::NoTournament)?;
        cx.net.replica().check_event(me.id, plan.setup.game())?;
        let (id, room) = (plan.id(), plan.format.entrants());
        let entries = cx.net.entries(id, cx.now()).into_iter();
        // The opening doesn't list a deleted or removed player, and nobody could play them.
        let entries = entries.filter(|(player, _)| cx.describe(*player).is_some());
        let entries = entries.filter(|(player, entry)| player.signed(Domain::Entry, &id.0, entry));
        let entries = Vec::from_iter(entries.take(*room.end()));
        // Those who wait for an arena join it by records of their own.
        let named = if plan.format == Format::Arena { &[] } else { &entries[..] };
        let record = Tournament::start(&me.key, plan, named, seconds);
        let record = record.ok().filter(|_| room.contains(&entries.len())).ok_or(Refusal::TooFewEntrants)?;
        let naming = name.and_then(|name| rulings::sign(cx, me, id, Decision::Name { name: Some(name) }));
        let records = naming.into_iter().chain([record]).collect();
        cx.net.publish(cx.out, records);
        let Some(seconds) = seconds else { return Ok(None) };
        cx.net.start_arena(id, Duration::from_secs(seconds.into()), cx.now());
        Ok(Some(id))
    }

    /// Sees whether the tournament that we have entered has started. Gives it if it is an arena to join.
    pub(super) fn follow_start(&mut self, cx: &mut Context, me: &Me) -> Option<TournamentId> {
        let id = self.awaited().filter(|id| cx.net.is_loaded() && cx.net.replica().has_tournament(*id))?;
        if cx.is_arena(id) {
            // Its clock comes in a presence, which the record may have overtaken.
            let runs = cx.net.arenas.get(id, cx.now()).is_some();
            self.is_waiting = !runs && cx.net.bracket(id).is_some_and(|bracket| !bracket.is_over());
            return runs.then_some(id);
        }
        self.is_waiting = false;
        if cx.net.replica().has_entered(id, me.id) {
            self.current = Some((id, cx.now()));
        } else {
            cx.tell(Event::Warning(Warning::LeftOut));
        }
        None
    }

    /// Notes that a match of that tournament is being played, so it isn't abandoned.
    pub(super) fn note_play(&mut self, id: TournamentId, now: Duration) {
        self.current = Some((id, now));
    }

    /// Tells the client if its next match has changed. Dates can't be trusted, so they only break ties.
    pub(super) fn refresh(&mut self, cx: &mut Context, me: &Me) {
        // An arena lists no entrants, and has no next match.
        let accounts = cx.net.replica().accounts(me.id);
        let entered = cx.net.replica().tournament_records().all().filter(|(.., tournament)| {
            accounts.iter().any(|account| tournament.entrants.binary_search(account).is_ok())
                && !cx.hides(tournament.plan.organiser)
        });
        let entered = Vec::from_iter(entered.map(|(id, record, tournament)| (id, record, tournament.plan)));
        if self.current.is_none() {
            // A seat's new holder has had no match yet, and takes up what the last one's agenda would have held.
            let inherited = entered.iter().filter(|(id, record, _)| {
                u64::from(cx.out.clocks().wall.abs_diff(record.at())) < AGENDA_LIFE.as_secs()
                    && cx.net.replica().entered_as(*id, me.id) != me.id
            });
            self.current = inherited.max_by_key(|(_, record, _)| *record).map(|(id, ..)| (*id, cx.now()));
        }
        let activity = cx.net.replica().class().and_then(|class| class.rules.activity);
        let due = entered.into_iter().filter_map(|(id, record, plan)| {
            let next = next_match(cx, id, me.id)?;
            let (is_activity, is_teachers) =
                (activity == Some(id), cx.net.replica().is_in_charge(plan.organiser));
            let was_played_lately =
                self.current.is_some_and(|(it, at)| it == id && cx.now() < at + TOURNAMENT_STALE);
            // A match in a student's tournament must not make the teacher's look abandoned.
            let is_new = u64::from(cx.out.clocks().wall.abs_diff(record.at())) < TOURNAMENT_STALE.as_secs();
            let is_current = is_activity || was_played_lately || (is_teachers && is_new);
            let has_moved_on =
                cx.net.openings(cx.out.now()).iter().any(|it| it.plan.organiser == plan.organiser);
            let standing = Reverse((is_activity, is_current && is_teachers, was_played_lately));
            let precedence = (standing, next.status == Status::Offline, Reverse(record));
            Some((precedence, NextMatch { stale: !is_current || has_moved_on, ..next }))
        });
        let next = due.min_by_key(|(precedence, _)| *precedence).map(|(_, next)| next);
        self.show(next, cx);
    }

    pub(in crate::engine::player) fn close(&mut self, cx: &mut Context) {
        self.show(None, cx);
    }

    fn show(&mut self, next: Option<NextMatch>, cx: &mut Context) {
        if next != self.next {
            self.next = next.clone();
            cx.tell(Event::NextMatch(next));
        }
    }
}
