//! Taking part, unasked, in the tournament or the party that a class's organiser has started.

use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, NextMatch, Part, PartyCommand, Status};
use parlor_protocol::records::{PartyId, TournamentId};
use parlor_protocol::replica::ClassStatus;

use super::context::{Context, Effect};
use super::place::{Place, Station};

/// A result stays this long before the next match, and a match that didn't begin is tried again after it.
const PAUSE: Duration = Duration::from_secs(4);
/// A match that is about to begin has begun by then, be it the player's or that of a phone's last holder.
const SETTLING: Duration = Duration::from_secs(1);

/// Why a player needs a screen that they share. The least has the best claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Playing,
    /// They have only just been shown it.
    Result,
    /// A match of that round, between these two in order. Every phone ranks these alike, so that no two wait for each other.
    Due(usize, [PlayerId; 2]),
}

#[derive(Default)]
pub(super) struct Activity {
    /// It is entered once, so that whoever leaves it stays out.
    entered: Option<TournamentId>,
    /// So is a party, and again if the phone's owner changes.
    joined: Option<(PartyId, Option<PlayerId>)>,
    /// When a match last ended.
    ended_at: Option<Instant>,
    tried_at: Option<Instant>,
    was_resting: bool,
    /// When a shared phone last came to the player.
    handed_at: Option<Instant>,
}

fn due(cx: &Context) -> Option<&NextMatch> {
    let id = cx.rules()?.activity?;
    cx.view.next_match().filter(|next| next.tournament == id && next.status == Status::Online && !next.stale)
}

impl Activity {
    pub(super) fn note_ending(&mut self, now: Instant) {
        (self.ended_at, self.tried_at) = (Some(now), None);
    }

    pub(super) fn claim(&self, cx: &Context) -> Option<Claim> {
        if cx.view.is_playing() {
            return Some(Claim::Playing);
        } else if self.ended_at.is_some_and(|at| cx.since(at) < PAUSE) {
            return Some(Claim::Result);
        }
        let (me, &NextMatch { round, opponent, .. }) = (cx.view.me()?, due(cx)?);
        Some(Claim::Due(round, [me.min(opponent), me.max(opponent)]))
    }

    pub(super) fn follow(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.was_resting, cx.is_resting) && !cx.is_resting {
            self.handed_at = Some(cx.now);
        }
        // A phone that is shared passes on once the result has been seen.
        let seen_at = self.ended_at.map(|at| at + PAUSE).filter(|_| cx.station == Station::Guest);
        if let Some(at) = seen_at.filter(|at| cx.now < *at) {
            cx.wake_at(at);
        }
        let id = cx.rules().filter(|rules| !rules.paused).and_then(|rules| rules.activity);
        if let Some(id) = id.filter(|_| cx.view.me().is_some() && !cx.is_outside()) {
            self.enter(cx, id);
            self.play(cx, id);
        }
        self.join_party(cx);
    }

    fn join_party(&mut self, cx: &mut Context) {
        let is_student = cx.view.standing() == Some(ClassStatus::Seated);
        let Some(party) = cx.view.organisers_party().map(|open| open.id).filter(|_| is_student) else {
            return;
        };
        let with = cx.sharers.first().copied();
        let has_left = self.joined.is_some_and(|(id, _)| id == party) && cx.view.party().is_none();
        if !has_left && self.joined.replace((party, with)) != Some((party, with)) {
            cx.send(Command::Party(PartyCommand::Join { party, with }));
        }
    }

    /// The organiser plays only if she asks to.
    fn enter(&mut self, cx: &mut Context, id: TournamentId) {
        let takes_entry = cx.view.openings().iter().any(|opening| opening.id == id && !opening.entered)
            || cx.view.arena(id).is_some_and(|arena| arena.part == Part::Outside);
        if takes_entry && !cx.organises_class() && self.entered.replace(id) != Some(id) {
            cx.send(Command::EnterTournament(id));
            if !cx.view.is_playing() {
                cx.effects.push_back(Effect::Open { from: None, to: Place::Tournament(id) });
            }
        }
    }

    fn play(&mut self, cx: &mut Context, id: TournamentId) {
        let is_asking = cx.view.challenge().is_some_and(|open| open.invite.fixture.is_some());
        if is_asking && cx.is_resting && self.tried_at.take().is_some() {
            cx.send(Command::Withdraw);
        }
        let Some(opponent) = due(cx).map(|next| next.opponent) else { return };
        if cx.view.is_playing() || cx.is_resting || is_asking {
            return;
        }
        let is_invited = cx.view.invites().iter().any(|open| open.invite.opponent.id == opponent);
        let paused_at = self.ended_at.max(self.tried_at.filter(|_| !is_invited));
        let settled_at = self.tried_at.max(self.handed_at).map(|at| at + SETTLING);
        match paused_at.map(|at| at + PAUSE).max(settled_at).filter(|at| cx.now < *at) {
            Some(at) => cx.wake_at(at),
            None => {
                self.tried_at = Some(cx.now);
                cx.wake_after(PAUSE);
                cx.send(Command::PlayPairing(id));
            }
        }
    }
}
