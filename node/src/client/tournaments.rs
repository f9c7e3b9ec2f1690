//! How far tournaments have got.

use parlor_protocol::Name;
use parlor_protocol::engine::Status;
use parlor_protocol::records::{Plan, TournamentId};
use parlor_protocol::replica::{Bracket, Pairing, PairingState, Replica};

use super::view::View;
use crate::names::bare;

/// The newest so many are listed.
const LISTED: usize = 50;
/// So many of an id's digits are enough to name it.
const SHORTEST_ID: usize = 8;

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
}

/// A tournament that has started, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// The tournament.
    pub id: TournamentId,
    /// What was agreed.
    pub plan: Plan,
    /// Its name.
    pub name: Option<String>,
    progress: Progress,
}

impl Listed {
    /// The latest to have started, the newest first, and those arenas whatever their dates.
    pub fn latest(replica: &Replica, running: &[TournamentId]) -> Vec<Listed> {
        let others = replica.tournaments(None).into_iter().take(LISTED).map(|plan| plan.id());
        let all = running.iter().copied().chain(others.filter(|id| !running.contains(id)));
        let listed =
            |it: Bracket| Listed { id: it.id, plan: it.plan, progress: Progress::of(&it), name: it.name };
        all.filter_map(|id| replica.bracket(id)).map(listed).collect()
    }

    /// How far it has got.
    pub fn progress(&self, view: &View) -> &Progress {
        if view.arena(self.id).is_some() { &Progress::UnderWay } else { &self.progress }
    }
}

/// Why a text names no one tournament.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfound {
    /// None has that name or id.
    #[error("there is no such tournament")]
    Unknown,
    /// These all have that name, the newest first.
    #[error("more than one tournament has that name: use its id")]
    Several(Vec<Plan>),
}

/// The tournament with that name, in any case and spacing, or with an id that starts so.
pub fn find_tournament(replica: &Replica, typed: &str) -> Result<TournamentId, Unfound> {
    let spelt = |name: &str| Name::fold(&String::from_iter(name.split_whitespace()));
    let (wanted, all) = (spelt(typed), replica.tournaments(None));
    let is_named = |plan: &Plan, form: &dyn Fn(&str) -> String| {
        replica.tournament_name(plan).is_some_and(|name| form(&name) == form(typed))
    };
    let tests: [&dyn Fn(&Plan) -> bool; 3] = [
        &|plan| wanted.len() >= SHORTEST_ID && plan.id().to_string().starts_with(&wanted),
        &|plan| is_named(plan, &spelt),
        &|plan| is_named(plan, &bare),
    ];
    for test in tests {
        match Vec::from_iter(all.iter().copied().filter(test))[..] {
            [] => {}
            [plan] => return Ok(plan.id()),
            ref several => return Err(Unfound::Several(several.to_vec())),
        }
    }
    Err(Unfound::Unknown)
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
