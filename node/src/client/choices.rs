//! The things that a client offers on one key or one button.

use parlor_protocol::engine::{Command, NextMatch, Opening, Part, RunningArena};
use parlor_protocol::records::TournamentId;

/// What a player does next about the tournament that most concerns them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentStep<'a> {
    /// Plays their match in one that has started.
    Play(&'a NextMatch),
    /// Waits for the start of the one that they have entered.
    Wait(&'a Opening),
    /// Looks after the one that they organise and don't play in.
    Organise(&'a Opening),
    /// Enters one that someone else has opened.
    Enter(&'a Opening),
    /// Looks at the arena that they are in or organise, and goes on in it if they have paused.
    InArena(&'a RunningArena),
    /// Joins an arena that runs.
    JoinArena(&'a RunningArena),
}

impl TournamentStep<'_> {
    /// The tournament.
    pub fn id(self) -> TournamentId {
        match self {
            TournamentStep::Play(next) => next.tournament,
            TournamentStep::InArena(arena) | TournamentStep::JoinArena(arena) => arena.id,
            TournamentStep::Wait(opening)
            | TournamentStep::Organise(opening)
            | TournamentStep::Enter(opening) => opening.id,
        }
    }

    /// The command that takes the step. Waiting and organising take none.
    pub fn command(self) -> Option<Command> {
        match self {
            TournamentStep::Play(next) => Some(Command::PlayPairing(next.tournament)),
            TournamentStep::Enter(opening) => Some(Command::EnterTournament(opening.id)),
            TournamentStep::JoinArena(arena) => Some(Command::EnterTournament(arena.id)),
            TournamentStep::InArena(arena) => {
                (arena.part == Part::Paused).then_some(Command::EnterTournament(arena.id))
            }
            TournamentStep::Wait(_) | TournamentStep::Organise(_) => None,
        }
    }
}

/// What follows a match that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The player's next match in that tournament.
    NextMatch(TournamentId),
    /// The rematch that the opponent has offered.
    AcceptRematch,
    /// Offering a rematch.
    OfferRematch,
    /// Pausing in that arena, where the next match would come by itself.
    Pause(TournamentId),
    /// Going on in that arena.
    GoOn(TournamentId),
}

impl Sequel {
    /// The command that asks for it.
    pub fn command(self) -> Command {
        match self {
            Sequel::NextMatch(tournament) => Command::PlayPairing(tournament),
            Sequel::AcceptRematch | Sequel::OfferRematch => Command::Rematch,
            Sequel::Pause(arena) => Command::Pause(arena),
            Sequel::GoOn(arena) => Command::EnterTournament(arena),
        }
    }
}
