//! A tournament's pairings and standings.

use crate::PlayerId;
use crate::games::{Points, Side};
use crate::records::{Fixture, Format, MatchId, Plan, TournamentId};
use crate::replica::Tally;

/// A tournament as it stands. Players are named by their place in [`Bracket::entrants`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    /// The tournament.
    pub id: TournamentId,
    /// What was agreed.
    pub plan: Plan,
    /// The players by seed, which is drawn by lot.
    pub entrants: Vec<Entrant>,
    /// The pairings, round by round. An arena has one round, with none.
    pub rounds: Vec<Vec<Pairing>>,
    /// The entrants from first to last.
    pub ranking: Vec<usize>,
    /// Its name, if its organiser gave it one.
    pub name: Option<String>,
    /// The matches that count in it.
    pub matches: Vec<MatchId>,
    /// Whether its organiser has closed it, which fixes the matches that count.
    pub closed: bool,
    /// The walkovers that can be undone: the entrant who was absent, and the round.
    pub walkovers: Vec<(usize, usize)>,
    /// The votes for a walkover that aren't enough yet, the earliest round first.
    pub polls: Vec<Poll>,
    /// Those whom its organiser has removed from an arena. They aren't among its entrants.
    pub removed: Vec<Entrant>,
    /// Whether an arena's time is up by some entrant's clock.
    pub(super) has_rung: bool,
    /// The matches that would count, had the class's organiser not voided them.
    pub(super) voided: Vec<MatchId>,
}

/// A player in a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// Their key. In a class, that of whoever now holds the seat that entered.
    pub player: PlayerId,
    /// Their label, unless their account is deleted or unknown.
    pub name: Option<String>,
    /// Their pairings' results. A bye is none.
    pub tally: Tally,
    /// Whether they have withdrawn.
    pub withdrawn: bool,
    /// Whether a program plays.
    pub bot: bool,
    /// What the table shows. In an arena a win is 2 points and a draw 1.
    pub points: Points,
    /// Whether they have played a match that counts. A bye or a walkover is none.
    pub has_played: bool,
}

/// The entrants' votes for a walkover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Poll {
    /// Whom it would be against.
    pub absent: usize,
    /// How many more of those who are still in must.
    pub missing: usize,
}

/// Two players who meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The first moves first in the first attempt. `None` is nobody, or nobody yet.
    pub players: [Option<usize>; 2],
    /// How it stands.
    pub state: PairingState,
    /// The attempt that comes next.
    pub attempt: u8,
}

/// How a pairing stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairingState {
    /// An earlier round must decide who plays.
    Waiting,
    /// It can be played.
    Ready,
    /// That entrant won a match.
    Won(usize),
    /// That entrant's opponent was absent.
    Walkover(usize),
    /// That entrant had no opponent.
    Bye(usize),
    /// That entrant is the higher seed, and two attempts were drawn.
    Seeded(usize),
    /// A round robin's match was drawn.
    Drawn,
    /// Both were absent or forfeited, and both lose.
    Void,
}

impl PairingState {
    /// The entrant who takes the pairing.
    pub fn winner(self) -> Option<usize> {
        match self {
            Self::Won(winner) | Self::Walkover(winner) | Self::Bye(winner) | Self::Seeded(winner) => {
                Some(winner)
            }
            Self::Waiting | Self::Ready | Self::Drawn | Self::Void => None,
        }
    }

    /// Whether nothing more will be played for it.
    pub fn is_settled(self) -> bool {
        !matches!(self, Self::Waiting | Self::Ready)
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Ready => "ready",
            Self::Won(_) => "won",
            Self::Walkover(_) => "walkover",
            Self::Bye(_) => "bye",
            Self::Seeded(_) => "seeded",
            Self::Drawn => "drawn",
            Self::Void => "void",
        }
    }
}

impl Bracket {
    /// Whether it is closed, or every pairing is settled, or an arena's time is up for some entrant.
    pub fn is_over(&self) -> bool {
        match self.plan.format {
            _ if self.closed => true,
            Format::Arena => self.has_rung,
            Format::RoundRobin | Format::Knockout => {
                self.rounds.iter().flatten().all(|pairing| pairing.state.is_settled())
            }
        }
    }

    /// Says that an arena still runs by this node's clock, whatever some entrant's says.
    pub fn keep_running(&mut self) {
        self.has_rung = false;
    }

    /// The winner, once it is over. A knockout with no final has none, nor has any with no result.
    pub fn champion(&self) -> Option<&Entrant> {
        let winner = match self.plan.format {
            Format::Knockout => self.rounds.last()?.first()?.state.winner(),
            _ if self.entrants.iter().all(|entrant| entrant.tally == Tally::default()) => None,
            Format::RoundRobin | Format::Arena => self.ranking.first().copied(),
        };
        self.entrants.get(winner?).filter(|_| self.is_over())
    }

    /// The best three of those who have played, or fewer if there aren't three. A champion is always first.
    pub fn podium(&self) -> Vec<&Entrant> {
        let ranked = self.ranking.iter().map(|seed| &self.entrants[*seed]);
        let is_champion = |entrant: &Entrant| self.champion() == Some(entrant);
        ranked.filter(|entrant| entrant.has_played || is_champion(entrant)).take(3).collect()
    }

    /// The round that a walkover or a vote against a player would be for, from 0.
    pub fn round_due(&self, player: PlayerId) -> Option<usize> {
        self.opponents(player).next().map(|(round, _)| round)
    }

    /// The round of the last walkover against a player.
    pub fn last_walkover(&self, player: PlayerId) -> Option<usize> {
        self.walkovers
            .iter()
            .rfind(|(seed, _)| self.entrants[*seed].player == player)
            .map(|(_, round)| *round)
    }

    /// A player's pairings that aren't settled, with their rounds, the earliest first.
    pub fn unsettled(&self, player: PlayerId) -> impl Iterator<Item = (usize, &Pairing)> {
        let seed = self.entrants.iter().position(|entrant| entrant.player == player);
        let all = self
            .rounds
            .iter()
            .enumerate()
            .flat_map(|(round, all)| all.iter().map(move |pairing| (round, pairing)));
        all.filter(move |(_, pairing)| {
            !self.closed && seed.is_some() && pairing.players.contains(&seed) && !pairing.state.is_settled()
        })
    }

    /// Whom a player can play now, and in which round, the earliest first.
    pub fn opponents(&self, player: PlayerId) -> impl Iterator<Item = (usize, &Entrant)> {
        let ready = self.unsettled(player).filter(|(_, pairing)| pairing.state == PairingState::Ready);
        ready.filter_map(move |(round, pairing)| {
            let mut both = pairing.players.iter().flatten().map(|seed| &self.entrants[*seed]);
            Some((round, both.find(|entrant| entrant.player != player)?))
        })
    }

    /// The match that two players should play now, and who moves first in it.
    pub(crate) fn fixture(&self, players: [PlayerId; 2]) -> Option<(Fixture, PlayerId)> {
        let (_, pairing) = self.unsettled(players[0]).find(|(_, pairing)| {
            let is_other = |seed: &usize| self.entrants[*seed].player == players[1];
            players[0] != players[1] && pairing.players.iter().flatten().any(is_other)
        })?;
        let first = pairing.players[Side::after(pairing.attempt.into()) as usize]?;
        Some((Fixture { tournament: self.id, attempt: pairing.attempt }, self.entrants[first].player))
    }
}
