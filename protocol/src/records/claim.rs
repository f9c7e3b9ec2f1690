//! What a record of any kind says, and the set that it is synced in.

use std::sync::Arc;

use super::{ArenaEntry, Attendance, Charter, ClassRuling, Decision, Forfeit, Format, MatchId, Plan, Played};
use super::{
    Party, PartyId, Profile, Request, Roaming, Round, Says, Score, Succession, Tournament, TournamentRuling,
};
use crate::games::Game;
use crate::{PlayerId, RoomId};

/// A group of records that is synced as one. They are pulled in this order, so that a wiped machine
/// can sign its player in before it has every result.
///
/// A replica's digest goes set by set, so a stored record must stay in the set that it was put in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Set {
    Profiles,
    Class,
    Roaming,
    Forfeits,
    Attendances,
    Matches(Game),
    Runs,
    /// Round robins and knockouts.
    Tournaments(Game),
    /// Walkovers and withdrawals.
    Absences,
    Arenas(Game),
    /// Arena entries, and all other tournament rulings.
    Events,
    /// Parties and their rounds.
    Parties,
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
            Set::Absences,
            Set::Events,
            Set::Parties,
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
            Set::Absences => "ruling".to_owned(),
            Set::Arenas(game) => format!("arena/{}", game.name()),
            Set::Events => "event".to_owned(),
            Set::Parties => "party".to_owned(),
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
    /// Something is decided about one.
    TournamentRuling(TournamentRuling),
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
    /// A player is in an arena, or has done with it.
    ArenaEntry(ArenaEntry),
    /// A player stayed at a match that broke off, or left it.
    Attendance(Attendance),
    /// A party has started, or has changed since.
    Party(Arc<Party>),
    /// One of its rounds has closed.
    Round(Arc<Round>),
}

impl Claim {
    pub(crate) fn set(&self) -> Set {
        match self {
            Claim::Profile(_) => Set::Profiles,
            Claim::Match(played) => Set::Matches(played.game),
            Claim::Forfeit(_) => Set::Forfeits,
            Claim::Attendance(_) => Set::Attendances,
            Claim::Run(_) => Set::Runs,
            Claim::Tournament(Tournament { plan, .. }) => match plan.format {
                Format::Arena => Set::Arenas(plan.setup.game()),
                Format::RoundRobin | Format::Knockout => Set::Tournaments(plan.setup.game()),
            },
            Claim::TournamentRuling(TournamentRuling {
                decision: Decision::Walkover { .. } | Decision::Withdraw { .. },
                ..
            }) => Set::Absences,
            Claim::Charter(_) | Claim::Succession(_) | Claim::Request(_) | Claim::ClassRuling(_) => {
                Set::Class
            }
            Claim::Roaming(_) => Set::Roaming,
            Claim::ArenaEntry(_) | Claim::TournamentRuling(_) => Set::Events,
            Claim::Party(_) | Claim::Round(_) => Set::Parties,
        }
    }

    /// The only room that it may be kept in, if it names one.
    pub(crate) fn room(&self) -> Option<RoomId> {
        match self {
            Claim::Succession(Succession { room, .. })
            | Claim::Request(Request { room, .. })
            | Claim::ClassRuling(ClassRuling { room, .. })
            | Claim::Roaming(Roaming { room, .. }) => Some(*room),
            Claim::Profile(_)
            | Claim::Match(_)
            | Claim::Forfeit(_)
            | Claim::Run(_)
            | Claim::Tournament(_)
            | Claim::TournamentRuling(_)
            | Claim::Charter(_)
            | Claim::ArenaEntry(_)
            | Claim::Attendance(_)
            | Claim::Party(_)
            | Claim::Round(_) => None,
        }
    }

    /// Whose word it is: a match's two players, or else the one who signed it.
    pub fn signers(&self) -> &[PlayerId] {
        match self {
            Claim::Profile(Profile { player, .. })
            | Claim::Forfeit(Forfeit { player, .. })
            | Claim::Attendance(Attendance { player, .. })
            | Claim::TournamentRuling(TournamentRuling { signer: player, .. })
            | Claim::Charter(Charter { organiser: player, .. })
            | Claim::Succession(Succession { recovery: player, .. })
            | Claim::Request(Request { player, .. })
            | Claim::ClassRuling(ClassRuling { signer: player, .. })
            | Claim::Roaming(Roaming { player, .. })
            | Claim::Tournament(Tournament { plan: Plan { organiser: player, .. }, .. })
            | Claim::ArenaEntry(ArenaEntry { player, .. })
            | Claim::Run(Score { player, .. }) => std::slice::from_ref(player),
            Claim::Match(played) => &played.players,
            Claim::Party(party) => std::slice::from_ref(&party.plan.leader),
            Claim::Round(round) => std::slice::from_ref(&round.plan.leader),
        }
    }

    /// The match that it is about.
    pub fn match_id(&self) -> Option<MatchId> {
        match self {
            Claim::Match(played) => Some(played.id),
            Claim::Forfeit(forfeit) => Some(forfeit.match_id),
            Claim::Attendance(attendance) => Some(attendance.match_id),
            Claim::ClassRuling(ClassRuling { says: Says::Award(id, _), .. }) => Some(*id),
            Claim::Profile(_)
            | Claim::Run(_)
            | Claim::Tournament(_)
            | Claim::TournamentRuling(_)
            | Claim::Charter(_)
            | Claim::Succession(_)
            | Claim::Request(_)
            | Claim::ClassRuling(_)
            | Claim::Roaming(_)
            | Claim::ArenaEntry(_)
            | Claim::Party(_)
            | Claim::Round(_) => None,
        }
    }

    /// The party that it is about.
    pub fn party_id(&self) -> Option<PartyId> {
        match self {
            Claim::Party(party) => Some(party.plan.id()),
            Claim::Round(round) => Some(round.plan.id()),
            _ => None,
        }
    }
}
