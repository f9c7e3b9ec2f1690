//! Tournaments in JSON, and following one.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{NextMatch, Refusal, TournamentOptions};
use parlor_protocol::records::{Format, Plan, TournamentId};
use parlor_protocol::replica::{Bracket, Pairing};

use super::event::Event;
use super::fields::{ArenaFields, NextPairing, OpenPlan, PairingFields, PlanFields, Standing};
use super::problem::Problem;
use super::translate::{game_names, millis, pick_player};
use crate::app::tournament::holding_up;
use crate::client::{Client, View};

/// While an arena of more than so many runs, its table is sent no more often than this.
const CROWDED: (usize, Duration) = (32, Duration::from_secs(1));

pub(super) fn tournament_id(text: &str) -> Result<TournamentId, Refusal> {
    text.parse().map_err(|_| Refusal::NoTournament)
}

pub(super) fn options(name: Option<&str>, minutes: Option<f64>) -> Result<TournamentOptions, Refusal> {
    let length = minutes.map(|minutes| Duration::try_from_secs_f64((60.0 * minutes).round())).transpose();
    Ok(TournamentOptions::new(name.unwrap_or_default(), length.map_err(|_| Refusal::ArenaLength)?))
}

/// A tournament, and one who plays in it or has been removed from it.
pub(super) fn entrant(
    client: &Client,
    tournament: &str,
    player: &str,
) -> Result<(Arc<Bracket>, PlayerId), Problem> {
    let bracket = client.node().bracket(tournament_id(tournament)?)?.ok_or(Refusal::NoTournament)?;
    let entrants = bracket.entrants.iter().chain(&bracket.removed);
    let entrants = entrants.map(|entrant| (entrant.player, entrant.name.as_deref().unwrap_or("")));
    let player = pick_player(entrants, player, "tournament")?;
    Ok((bracket, player))
}

/// The round that a script has named, which it counts from 1, or else the one that is implied. Where
/// there is none, the engine says why whatever round it is given.
pub(super) fn round_meant(named: Option<usize>, implied: Option<usize>) -> Result<usize, String> {
    match named {
        Some(named) => named.checked_sub(1).ok_or_else(|| "`round` counts from 1".to_owned()),
        None => Ok(implied.unwrap_or(0)),
    }
}

fn plan_fields(plan: &Plan, name: Option<String>) -> PlanFields {
    PlanFields {
        tournament: plan.id().to_string(),
        name,
        format: plan.format.name(),
        organiser: plan.organiser.to_string(),
        game: game_names(plan.setup),
    }
}

pub(super) fn open_plans(view: &View) -> Vec<OpenPlan> {
    let open = view.openings().iter().map(|opening| OpenPlan {
        plan: plan_fields(&opening.plan, opening.name.clone()),
        entrants: opening.entrants.clone(),
        joined: opening.entered,
        minutes: opening.length.map(|length| length.as_secs_f64() / 60.0),
    });
    open.collect()
}

pub(super) fn running(view: &View) -> Vec<ArenaFields> {
    let running = view.arenas().iter().map(|arena| ArenaFields {
        plan: plan_fields(&arena.plan, arena.name.clone()),
        ms: millis(view.time_left(arena, Instant::now())),
        entrants: arena.entrants,
        part: arena.part.name(),
    });
    running.collect()
}

pub(super) fn list(client: &Client) -> Result<Event, Problem> {
    let started = client.node().query(|replica| {
        replica
            .tournaments(None)
            .iter()
            .map(|plan| plan_fields(plan, replica.tournament_name(plan)))
            .collect()
    })?;
    Ok(Event::Tournaments { open: open_plans(client.view()), started, running: running(client.view()) })
}

pub(super) fn pairing_event(next: Option<&NextMatch>) -> Event {
    Event::Pairing {
        tournament: next.map(|next| next.tournament.to_string()),
        next: next.map(|next| NextPairing {
            round: next.round,
            opponent: next.name.clone(),
            opponent_id: next.opponent.to_string(),
            status: next.status.name(),
        }),
    }
}

fn bracket_event(view: &View, bracket: &Bracket, with_rounds: bool) -> Event {
    let id = |seed: Option<usize>| seed.map(|seed| bracket.entrants[seed].player.to_string());
    let pairing = |pairing: &Pairing| PairingFields {
        players: pairing.players.map(id),
        state: pairing.state.name(),
        winner: id(pairing.state.winner()),
    };
    let standing = |(&seed, rank): (&usize, usize)| {
        let entrant = &bracket.entrants[seed];
        Standing {
            rank,
            id: entrant.player.to_string(),
            name: entrant.name.clone(),
            seed: seed + 1,
            points: entrant.points.into(),
            wins: entrant.tally.wins,
            draws: entrant.tally.draws,
            losses: entrant.tally.losses,
            withdrawn: entrant.withdrawn,
        }
    };
    let rounds = bracket.rounds.iter().filter(|_| with_rounds && bracket.plan.format != Format::Arena);
    Event::Tournament {
        plan: plan_fields(&bracket.plan, bracket.name.clone()),
        standings: bracket.ranking.iter().zip(1..).map(standing).collect(),
        rounds: rounds.map(|round| round.iter().map(pairing).collect()).collect(),
        waiting_for: holding_up(view, bracket).into_iter().filter_map(|(seed, _)| id(Some(seed))).collect(),
        closed: bracket.closed,
        over: bracket.is_over(),
        champion: bracket.champion().map(|champion| champion.player.to_string()),
    }
}

/// The tournament that was last opened, joined or shown.
#[derive(Debug, Default)]
pub(super) struct Follower {
    pub(super) leaves_rounds_out: bool,
    id: Option<TournamentId>,
    /// What was last sent of it, and when.
    sent: Option<(Bracket, Instant)>,
    /// Whether a change came too soon after that, and is still to be sent.
    has_held_back: bool,
    /// The tournaments that the player last entered, opened, and played an arena in.
    own: [Option<TournamentId>; 3],
}

impl Follower {
    fn turn_to(&mut self, id: TournamentId) {
        if self.id.replace(id) != Some(id) {
            self.sent = None;
        }
    }

    /// Turns to any tournament that has just become the player's.
    pub(super) fn notice(&mut self, view: &View) {
        let entered = view.openings().iter().find(|opening| opening.entered);
        let [entered, opened] = [entered, view.organised_opening()].map(|opening| opening.map(|it| it.id));
        for (at, id) in [entered, opened, view.own_arena().map(|arena| arena.id)].into_iter().enumerate() {
            if let Some(id) = id.filter(|id| self.own[at] != Some(*id)) {
                self.turn_to(id);
            }
            self.own[at] = id;
        }
    }

    pub(super) fn show(&mut self, client: &Client, id: TournamentId) -> Result<Option<Event>, Problem> {
        let is_open = client.view().openings().iter().any(|opening| opening.id == id);
        if !is_open && client.node().bracket(id)?.is_none() {
            return Err(Refusal::NoTournament.into());
        }
        self.id = Some(id);
        self.sent = None;
        Ok(self.news(client))
    }

    pub(super) fn has_held_back(&self) -> bool {
        self.has_held_back
    }

    /// Its table, if that has changed.
    pub(super) fn news(&mut self, client: &Client) -> Option<Event> {
        let (id, view) = (self.id?, client.view());
        let is_crowded = view.arena(id).is_some_and(|arena| arena.entrants > CROWDED.0);
        self.has_held_back = is_crowded && self.sent.as_ref().is_some_and(|(_, at)| at.elapsed() < CROWDED.1);
        if self.has_held_back {
            return None;
        }
        let bracket = view.timed(Arc::unwrap_or_clone(client.node().bracket(id).ok()??));
        if self.sent.as_ref().is_some_and(|(sent, _)| *sent == bracket) {
            return None;
        }
        let (bracket, _) = self.sent.insert((bracket, Instant::now()));
        Some(bracket_event(view, bracket, !self.leaves_rounds_out))
    }
}
