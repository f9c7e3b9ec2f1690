//! Where the play of a tournament has got to.

use parlor_protocol::engine::Status;
use parlor_protocol::records::Format;
use parlor_protocol::replica::{Bracket, Pairing, PairingState};

use crate::client::View;

/// A round, with what it takes to name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// From 1.
    pub number: usize,
    /// How many the tournament has.
    pub of: usize,
    pub format: Format,
}

impl Round {
    /// `round` counts from 0.
    pub fn of(bracket: &Bracket, round: usize) -> Round {
        Round { number: round + 1, of: bracket.rounds.len(), format: bracket.plan.format }
    }
}

/// Those who have a match due in the earliest open round and aren't playing, by seed, the absent first.
pub fn holding_up(view: &View, bracket: &Bracket) -> Vec<(usize, Status)> {
    let status = |seed: usize| match bracket.entrants[seed].player {
        player if Some(player) != view.me() => view.status_of(player),
        _ if view.is_playing() => Status::Playing,
        _ => Status::Online,
    };
    let round = bracket.rounds[current_round(bracket)].iter();
    let due = round.filter(|pairing| !bracket.closed && pairing.state == PairingState::Ready);
    let mut late =
        Vec::from_iter(due.flat_map(|pairing| pairing.players).flatten().map(|seed| (seed, status(seed))));
    late.retain(|(_, status)| *status != Status::Playing);
    late.sort_by_key(|(_, status)| *status != Status::Offline);
    late
}

/// The first round with something left to play, or the last.
pub fn current_round(bracket: &Bracket) -> usize {
    let open =
        bracket.rounds.iter().position(|round| round.iter().any(|pairing| !pairing.state.is_settled()));
    open.unwrap_or(bracket.rounds.len() - 1)
}

/// Whether a pairing is due and both its players are in a match. The lobby doesn't say with whom.
pub fn is_being_played(view: &View, bracket: &Bracket, pairing: &Pairing) -> bool {
    let playing = |seed: &usize| view.status_of(bracket.entrants[*seed].player) == Status::Playing;
    pairing.state == PairingState::Ready && pairing.players.iter().flatten().all(playing)
}
