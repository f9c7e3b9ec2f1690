//! What a record of any kind says, and the set that it is synced in.

use super::{Arena, ArenaEntry, Attendance, Charter, ClassRuling, Edict, Request, Roaming, Succession};
use super::{Forfeit, MatchId, Plan, Played, Profile, Ruling, Says, Score, Tournament};
use crate::games::Game;
use crate::{PlayerId, RoomId};

/// A group of records that is synced as one. They are pulled in this order, so that a wiped machine
/// can sign its player in before it has every result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Set {
    Profiles,
    Class,
    Roaming,
    Forfeits,
    Attendances,
    Matches(Game),
    Runs,
    Tournaments(Game),
    Rulings,
    Arenas(Game),
    /// Stints and edicts.
    Events,
}

impl Set {
    pub(crate) fn all() -> impl Iterator<Item = Set> {
        let by_game = Game::ALL
            .iter()
            .flat_map(|game| [Set::Matches, Set::Tournaments, Set::Arenas].map(|set| set(*game)));
        let others = [
            Set::Profiles,
            Set::Class,
            Set::Roaming,
            Set::Forfeits,
            Set::Attendances,
            Set::Runs,
            Set::Rulings,
            Set::Events,
        ];
        others.into_iter().chain(by_game)
    }

    /// A game's set holds every version of its rules.
    pub(crate) fn name(self) -> String {
        match self {
            Set::Profiles => "profile".to_owned(),
            Set::Class => "class".to_owned(),
            Set::Roaming => "roaming".to_owned(),
            Set::Forfeits => "forfeit".to_owned(),
            Set::Attendances => "attendance".to_owned(),
            Set::Matches(game) => format!("match/{}", game.name()),
            Set::Runs => "run".to_owned(),
            Set::Tournaments(game) => format!("tournament/{}", game.name()),
            Set::Rulings => "ruling".to_owned(),
            Set::Arenas(game) => format!("arena/{}", game.name()),
            Set::Events => "event".to_owned(),
        }
    }
}

/// What a record says, once its steps are replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// A class is founded.
    Charter(Charter),
    /// It has a new organiser.
    Succession(Succession),
    /// A player asks for a seat in it.
    Request(Request),
    /// Its organiser decides something.
    ClassRuling(ClassRuling),
    /// An account can be signed in to on any machine of a room.
    Roaming(Roaming),
    /// An arena has started.
    Arena(Arena),
    /// A player is in one, or has done with it.
    ArenaEntry(ArenaEntry),
    /// A tournament is named, closed or ruled on.
    Edict(Edict),
    /// A player stayed at a match that broke off, or left it.
    Attendance(Attendance),
}

impl Claim {
    pub(crate) fn set(&self) -> Set {
        match self {
            Claim::Profile(_) => Set::Profiles,
            Claim::Match(played) => Set::Matches(played.game),
            Claim::Forfeit(_) => Set::Forfeits,
            Claim::Attendance(_) => Set::Attendances,
            Claim::Run(_) => Set::Runs,
            Claim::Tournament(tournament) => Set::Tournaments(tournament.plan.setup.game()),
            Claim::Ruling(_) => Set::Rulings,
            Claim::Charter(_) | Claim::Succession(_) | Claim::Request(_) | Claim::ClassRuling(_) => {
                Set::Class
            }
            Claim::Roaming(_) => Set::Roaming,
            Claim::Arena(arena) => Set::Arenas(arena.plan.setup.game()),
            Claim::ArenaEntry(_) | Claim::Edict(_) => Set::Events,
        }
    }

    /// The only room that it may be kept in, if it names one.
    pub(crate) fn room(&self) -> Option<RoomId> {
        match self {
            Claim::Succession(Succession { room, .. })
            | Claim::Request(Request { room, .. })
            | Claim::ClassRuling(ClassRuling { room, .. })
            | Claim::Roaming(Roaming { room, .. }) => Some(*room),
            _ => None,
        }
    }

    /// The players who signed it, a tournament's organiser aside.
    pub fn signers(&self) -> &[PlayerId] {
        match self {
            Claim::Profile(Profile { player, .. })
            | Claim::Forfeit(Forfeit { player, .. })
            | Claim::Attendance(Attendance { player, .. })
            | Claim::Ruling(Ruling { signer: player, .. })
            | Claim::Charter(Charter { organiser: player, .. })
            | Claim::Succession(Succession { recovery: player, .. })
            | Claim::Request(Request { player, .. })
            | Claim::ClassRuling(ClassRuling { signer: player, .. })
            | Claim::Roaming(Roaming { player, .. })
            | Claim::Arena(Arena { plan: Plan { organiser: player, .. }, .. })
            | Claim::ArenaEntry(ArenaEntry { player, .. })
            | Claim::Edict(Edict { signer: player, .. })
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
            Claim::Attendance(attendance) => Some(attendance.match_id),
            Claim::ClassRuling(ClassRuling { says: Says::Award(id, _), .. }) => Some(*id),
            _ => None,
        }
    }
}
