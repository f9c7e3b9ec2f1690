//! What a replica tells of its tournaments, in any format.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::lineup::Lineup;
use super::{Bracket, Entrant, TournamentRecords, arena, pairings};
use crate::PlayerId;
use crate::games::Points;
use crate::identity::Domain;
use crate::records::{Closing, Format, MatchId, Plan, TournamentId};
use crate::replica::rating::{Bout, fit};
use crate::replica::{MatchResult, MatchRow, RatedRow, Replica, Tally};

impl Replica {
    pub(crate) fn tournament_records(&self) -> &TournamentRecords {
        &self.tournament_records
    }

    /// The plans of the tournaments that have started, the newest first. With a player, only
    /// of those that they entered. A removed player's aren't listed.
    pub fn tournaments(&self, entrant: Option<PlayerId>) -> Vec<Plan> {
        let records = &self.tournament_records;
        let mut all = Vec::from_iter(records.all().filter(|(id, _, tournament)| {
            entrant.is_none_or(|player| self.has_entered(*id, player))
                && !self.hides(tournament.plan.organiser)
        }));
        all.sort_by_key(|(_, record, _)| Reverse(*record));
        all.into_iter().map(|(.., tournament)| tournament.plan).collect()
    }

    pub(crate) fn has_tournament(&self, id: TournamentId) -> bool {
        self.tournament_records.get(id).is_some()
    }

    pub(in crate::replica) fn is_void(&self, id: MatchId) -> bool {
        self.class().is_some_and(|class| class.has_voided(id))
    }

    /// The name that a tournament's organiser gave it.
    pub fn tournament_name(&self, plan: &Plan) -> Option<String> {
        self.tournament_records.name(plan.id()).filter(|_| !self.hides(plan.organiser))
    }

    /// How a tournament stands.
    pub fn bracket(&self, id: TournamentId) -> Option<Bracket> {
        let lineup = Lineup::of(self, id)?;
        let (plan, mut keys) = (lineup.plan, Vec::from_iter(lineup.keys.iter().copied()));
        keys.sort_by_cached_key(|key| Domain::Lots.hash::<16>(&[&id.0, &key.0]));
        let mut listed = BTreeSet::new();
        let players = keys.iter().map(|key| lineup.player(*key)).filter(|player| listed.insert(*player));
        let entrant = |player| Entrant {
            player,
            name: self.label(player),
            tally: Tally::default(),
            withdrawn: self.hides(player),
            bot: self.roster.card(player).is_some_and(|card| card.bot),
            points: Points::default(),
            has_played: false,
        };
        let mut bracket = Bracket {
            id,
            plan,
            entrants: players.map(entrant).collect(),
            rounds: Vec::new(),
            ranking: Vec::new(),
            name: self.tournament_name(&plan),
            matches: Vec::new(),
            closed: self.closing(id).is_some(),
            walkovers: Vec::new(),
            polls: Vec::new(),
            removed: Vec::new(),
            has_rung: false,
            voided: Vec::new(),
        };
        match plan.format {
            Format::Arena => arena::count(self, &lineup, &mut bracket),
            Format::RoundRobin | Format::Knockout => pairings::pair(self, &lineup, &keys, &mut bracket),
        }
        Some(bracket)
    }

    /// What would fix a tournament's table as it stands.
    pub(crate) fn closing_for(&self, bracket: &Bracket) -> Option<Closing> {
        let lineup = Lineup::of(self, bracket.id)?;
        let mut closing = Closing::new(lineup.keys.iter().copied().collect());
        // A void match must count again if the organiser restores it.
        let counted = BTreeSet::from_iter(bracket.matches.iter().chain(&bracket.voided));
        for (pair, attempts) in self.tournament_records.pairs(bracket.id) {
            for (attempt, _) in attempts.iter().filter(|(_, id)| counted.contains(id)) {
                closing.count(pair.map(|account| lineup.key(account)), *attempt);
            }
        }
        Some(closing)
    }

    /// The matches that count in a tournament, in the order of play.
    pub fn tournament_results(&self, bracket: &Bracket) -> Vec<MatchResult> {
        let Some(lineup) = Lineup::of(self, bracket.id) else { return Vec::new() };
        let mut entries = Vec::from_iter(bracket.matches.iter().filter_map(|id| self.results.entry(*id)));
        entries.sort_unstable_by_key(|entry| entry.order());
        let names = BTreeMap::from_iter(bracket.entrants.iter().map(|it| (it.player, it.name.clone())));
        let result = |entry| {
            let players = self.results.players(entry).map(|account| lineup.player(account));
            MatchResult::new(
                entry,
                players,
                players.map(|player| names.get(&player).cloned().flatten()),
                None,
            )
        };
        entries.into_iter().map(result).collect()
    }

    /// A tournament's table as a board. Its ratings are fitted on its own matches.
    pub fn tournament_board(&self, bracket: &Bracket) -> Vec<RatedRow> {
        let Some(lineup) = Lineup::of(self, bracket.id) else { return Vec::new() };
        let seeds = BTreeMap::from_iter(bracket.entrants.iter().zip(0..).map(|(it, seed)| (it.player, seed)));
        let bout = |id| {
            let entry = self.results.entry(id)?;
            let [first, second] =
                self.results.players(entry).map(|account| seeds.get(&lineup.player(account)).copied());
            Some(Bout::new([first?, second?], entry.rated_halves()?))
        };
        let ratings = fit(seeds.len(), bracket.matches.iter().copied().filter_map(bout).collect());
        let row = |(seed, rank): (&usize, usize)| {
            let Entrant { player, ref name, tally, points, .. } = bracket.entrants[*seed];
            let row = MatchRow { rank, player, name: name.clone().unwrap_or_default(), points, tally };
            RatedRow { row, rating: ratings[*seed] }
        };
        bracket.ranking.iter().zip(1..).map(row).collect()
    }
}
