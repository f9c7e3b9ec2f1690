//! What a replica tells of its tournaments, in any format.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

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
            entrant.is_none_or(|player| records.has_entered(*id, player))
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

    /// A tournament's plan and its players, among them any who were removed from an arena.
    fn field(&self, id: TournamentId) -> Option<(Plan, Vec<PlayerId>)> {
        let records = &self.tournament_records;
        let tournament = records.get(id)?;
        let players = match (tournament.plan.format, records.closing(id)) {
            (Format::RoundRobin | Format::Knockout, _) => tournament.entrants.clone(),
            (Format::Arena, Some(closing)) => closing.players.clone(),
            (Format::Arena, None) => records.field(id).iter().map(|entry| entry.player).collect(),
        };
        Some((tournament.plan, players))
    }

    /// How a tournament stands.
    pub fn bracket(&self, id: TournamentId) -> Option<Bracket> {
        let (plan, mut players) = self.field(id)?;
        players.sort_by_cached_key(|player| Domain::Lots.hash::<16>(&[&id.0, &player.0]));
        let entrant = |player| Entrant {
            player,
            name: self.label(player),
            tally: Tally::default(),
            withdrawn: self.tournament_records.has_withdrawn(id, player, u8::MAX) || self.hides(player),
            bot: self.roster.card(player).is_some_and(|card| card.bot),
            points: Points::default(),
            has_played: false,
        };
        let mut bracket = Bracket {
            id,
            plan,
            entrants: players.into_iter().map(entrant).collect(),
            rounds: Vec::new(),
            ranking: Vec::new(),
            name: self.tournament_name(&plan),
            matches: Vec::new(),
            closed: self.tournament_records.closing(id).is_some(),
            walkovers: Vec::new(),
            polls: Vec::new(),
            removed: Vec::new(),
            has_rung: false,
            voided: Vec::new(),
        };
        match plan.format {
            Format::Arena => arena::count(self, &mut bracket),
            Format::RoundRobin | Format::Knockout => pairings::pair(self, &mut bracket),
        }
        Some(bracket)
    }

    /// What would fix a tournament's table as it stands.
    pub(crate) fn closing(&self, bracket: &Bracket) -> Closing {
        let players = bracket.entrants.iter().chain(&bracket.removed).map(|entrant| entrant.player);
        let mut closing = Closing::new(players.collect());
        // A void match must count again if the organiser restores it.
        let counted = BTreeSet::from_iter(bracket.matches.iter().chain(&bracket.voided));
        for (pair, attempts) in self.tournament_records.pairs(bracket.id) {
            for (attempt, _) in attempts.iter().filter(|(_, id)| counted.contains(id)) {
                closing.count(pair, *attempt);
            }
        }
        closing
    }

    /// The matches that count in a tournament, in the order of play.
    pub fn tournament_results(&self, bracket: &Bracket) -> Vec<MatchResult> {
        let mut entries = Vec::from_iter(bracket.matches.iter().filter_map(|id| self.results.entry(*id)));
        entries.sort_unstable_by_key(|entry| entry.order());
        let names = BTreeMap::from_iter(bracket.entrants.iter().map(|it| (it.player, it.name.clone())));
        let result = |entry| {
            let players = self.results.players(entry);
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
        let seeds = BTreeMap::from_iter(bracket.entrants.iter().zip(0..).map(|(it, seed)| (it.player, seed)));
        let bout = |id| {
            let entry = self.results.entry(id)?;
            let [first, second] = self.results.players(entry).map(|player| seeds.get(&player).copied());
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
