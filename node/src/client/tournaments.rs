//! How far tournaments have got.

use parlor_protocol::engine::Status;
use parlor_protocol::records::Plan;
use parlor_protocol::replica::{Bracket, Pairing, PairingState, Replica};

use super::view::View;

/// The newest so many are listed.
const LISTED: usize = 50;

/// How far a tournament that has started has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Some pairing isn't settled.
    UnderWay,
    /// By the player of that name.
    Won(String),
    /// It is over, and nobody won it, or their account is gone.
    NoChampion,
}

impl Progress {
    /// That of one tournament.
    pub fn of(bracket: &Bracket) -> Progress {
        if !bracket.is_over() {
            return Progress::UnderWay;
        }
        let name = bracket.champion().and_then(|champion| champion.name.clone());
        name.map_or(Progress::NoChampion, Progress::Won)
    }

    /// That of the latest tournaments to have started, the newest first.
    pub fn of_latest(replica: &Replica) -> Vec<(Plan, Progress)> {
        let latest = replica.tournaments(None).into_iter().take(LISTED);
        latest.filter_map(|plan| Some((plan, Progress::of(&replica.bracket(plan.id())?)))).collect()
    }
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
