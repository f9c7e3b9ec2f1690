//! What a client hears of the rest of the room: tournaments, others' matches, and chat.

use super::Status;
use crate::PlayerId;
use crate::games::{Position, Setup};
use crate::records::{MatchId, Plan, TournamentId};
use crate::replica::Outcome;

/// A tournament that takes entries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// The tournament. It keeps this id once it has started.
    pub id: TournamentId,
    /// What is proposed.
    pub plan: Plan,
    /// The organiser's label.
    pub organiser: String,
    /// The labels of those who have entered.
    pub entrants: Vec<String>,
    /// Whether we have.
    pub entered: bool,
}

/// A tournament match that we can play now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextMatch {
    /// The tournament.
    pub tournament: TournamentId,
    /// Its game and options.
    pub setup: Setup,
    /// The round, from 1.
    pub round: usize,
    /// Whom we play.
    pub opponent: PlayerId,
    /// Their label, unless their account is deleted or unknown.
    pub name: Option<String>,
    /// Whether they are free.
    pub status: Status,
}

/// A match between two others. Every step of it has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spectacle {
    /// The match.
    pub id: MatchId,
    /// Its game and options.
    pub setup: Setup,
    /// Its players, by seat.
    pub players: [PlayerId; 2],
    /// Their labels, unless an account is deleted or unknown.
    pub names: [Option<String>; 2],
    /// The state of the game.
    pub position: Position,
    /// Whether it has ended, or both players are out of reach.
    pub over: bool,
    /// How it came out, by seat, once it is over and its record is here.
    pub outcomes: [Option<Outcome>; 2],
}

/// Who hears a line of chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Audience {
    /// Everyone who is signed in.
    Lobby,
    /// The other player of our match, live or just ended.
    Opponent,
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Who said it.
    pub player: PlayerId,
    /// Their label.
    pub name: String,
    /// To whom.
    pub audience: Audience,
    /// What they said, with no control character in it.
    pub text: String,
}
