//! Finding a tournament by what a user has typed.

use parlor_protocol::Name;
use parlor_protocol::records::{Plan, TournamentId};
use parlor_protocol::replica::Replica;

use crate::names::bare;

/// So many of an id's digits are enough to name it.
const SHORTEST_ID: usize = 8;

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
