//! What a record of any kind says, and the set that it is synced in.

use super::{Forfeit, MatchId, Played, Profile, Ruling, Score, Tournament};
use crate::PlayerId;
use crate::games::Game;

/// A group of records that is synced as one, and only between nodes that both know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Set {
    Profiles,
    Forfeits,
    Matches(Game),
    Runs,
    Tournaments(Game),
    Rulings,
}

impl Set {
    pub(crate) fn all() -> impl Iterator<Item = Set> {
        let by_game = Game::ALL.iter().flat_map(|game| [Set::Matches(*game), Set::Tournaments(*game)]);
        [Set::Profiles, Set::Forfeits, Set::Runs, Set::Rulings].into_iter().chain(by_game)
    }

    pub(crate) fn name(self) -> String {
        match self {
            Set::Profiles => "profile/1".to_owned(),
            Set::Forfeits => "forfeit/1".to_owned(),
            Set::Matches(game) => format!("match/{}/{}", game.name(), game.rules_version()),
            Set::Runs => "run/2048/1".to_owned(),
            Set::Tournaments(game) => format!("tournament/{}/{}", game.name(), game.rules_version()),
            Set::Rulings => "ruling/1".to_owned(),
        }
    }
}

/// What a record says, once its steps are replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// Who a player is.
    Profile(Profile),
    /// How far a match went.
    Match(Played),
    /// A player gave a match up.
    Forfeit(Forfeit),
    /// A 2048 score.
    Run(Score),
    /// A tournament has started.
    Tournament(Tournament),
    /// A player is absent from one.
    Ruling(Ruling),
}

impl Claim {
    pub(crate) fn set(&self) -> Set {
        match self {
            Claim::Profile(_) => Set::Profiles,
            Claim::Match(played) => Set::Matches(played.game),
            Claim::Forfeit(_) => Set::Forfeits,
            Claim::Run(_) => Set::Runs,
            Claim::Tournament(tournament) => Set::Tournaments(tournament.plan.setup.game()),
            Claim::Ruling(_) => Set::Rulings,
        }
    }

    /// The players who signed it, a tournament's organiser aside.
    pub fn signers(&self) -> &[PlayerId] {
        match self {
            Claim::Profile(Profile { player, .. })
            | Claim::Forfeit(Forfeit { player, .. })
            | Claim::Ruling(Ruling { signer: player, .. })
            | Claim::Run(Score { player, .. }) => std::slice::from_ref(player),
            Claim::Match(played) => &played.players,
            Claim::Tournament(tournament) => &tournament.entrants,
        }
    }

    /// The match that it is about.
    pub fn match_id(&self) -> Option<MatchId> {
        match self {
            Claim::Match(played) => Some(played.id),
            Claim::Forfeit(forfeit) => Some(forfeit.match_id),
            _ => None,
        }
    }
}
