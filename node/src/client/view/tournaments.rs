//! What a view says of tournaments.

use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{NextMatch, Opening, Part, RunningArena, Status};
use parlor_protocol::records::{Plan, TournamentId};
use parlor_protocol::replica::Bracket;

use super::View;
use crate::client::choices::TournamentStep;

impl View {
    /// The tournaments that take entries.
    pub fn openings(&self) -> &[Opening] {
        &self.openings
    }

    /// The open tournament that the player has entered, or else the one that they organise.
    pub fn own_opening(&self) -> Option<&Opening> {
        self.openings.iter().find(|opening| opening.entered).or(self.organised_opening())
    }

    /// The open tournament that the player organises.
    pub fn organised_opening(&self) -> Option<&Opening> {
        self.openings.iter().find(|opening| self.organises(&opening.plan))
    }

    /// Whether the player is the organiser of that tournament.
    pub fn organises(&self, plan: &Plan) -> bool {
        Some(plan.organiser) == self.me
    }

    /// The tournament match that the player can play now.
    pub fn next_match(&self) -> Option<&NextMatch> {
        self.next_match.as_ref()
    }

    /// The arenas that run. Their times are those of when they were told: see [`View::time_left`].
    pub fn arenas(&self) -> &[RunningArena] {
        &self.arenas
    }

    /// That arena, while it runs.
    pub fn arena(&self, id: TournamentId) -> Option<&RunningArena> {
        self.arenas.iter().find(|arena| arena.id == id)
    }

    /// The arena that the player is in, paused or not.
    pub fn own_arena(&self) -> Option<&RunningArena> {
        self.me?;
        self.arenas.iter().find(|arena| matches!(arena.part, Part::Playing | Part::Paused))
    }

    /// How long one of [`View::arenas`] still runs.
    pub fn time_left(&self, arena: &RunningArena, now: Instant) -> Duration {
        if self.membership().is_some_and(|membership| membership.rules.paused) {
            return arena.left;
        }
        arena
            .left
            .saturating_sub(self.arenas_heard.map_or(Duration::ZERO, |at| now.saturating_duration_since(at)))
    }

    /// A bracket from the replica, which isn't over while its arena runs by this node's clock.
    pub fn timed(&self, mut bracket: Bracket) -> Bracket {
        if self.arena(bracket.id).is_some() {
            bracket.keep_running();
        }
        bracket
    }

    /// The one thing to offer about tournaments. In a class the teacher's come before any student's. A
    /// match that seems abandoned, or whose opponent is away, comes last.
    pub fn tournament_step(&self) -> Option<TournamentStep<'_>> {
        self.me?;
        let teacher = self.membership().map(|class| class.organiser);
        self.step_among(|organiser| Some(organiser) == teacher)
            .or_else(|| self.step_among(|_| true))
            .or(self.next_match.as_ref().map(TournamentStep::Play))
    }

    /// The same for the tournaments of some organisers. What the player is in comes before what they could join.
    fn step_among(&self, counts: impl Fn(PlayerId) -> bool) -> Option<TournamentStep<'_>> {
        let due = self.next_match.as_ref().filter(|next| !next.stale && next.status != Status::Offline);
        let openings = || self.openings.iter().filter(|opening| counts(opening.plan.organiser));
        let entered = openings().find(|opening| opening.entered);
        let organised = openings().find(|opening| self.organises(&opening.plan));
        let joinable = self.arenas.iter().find(|it| it.part == Part::Outside && counts(it.plan.organiser));
        due.filter(|next| counts(next.organiser))
            .map(TournamentStep::Play)
            .or(self.own_arena().filter(|it| counts(it.plan.organiser)).map(TournamentStep::InArena))
            .or(entered.map(TournamentStep::Wait))
            .or(organised.map(TournamentStep::Organise))
            .or(joinable.map(|it| {
                if self.organises(&it.plan) {
                    TournamentStep::InArena(it)
                } else {
                    TournamentStep::JoinArena(it)
                }
            }))
            .or(openings().next().map(TournamentStep::Enter))
    }
}
