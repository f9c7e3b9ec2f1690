//! An arena's table, and what its entrants need to know to pair themselves.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Bracket;
use super::lineup::Lineup;
use super::slots::sorted;
use crate::PlayerId;
use crate::games::{Points, Side};
use crate::identity::Domain;
use crate::limits::MAX_MEETINGS;
use crate::records::{ArenaEntry, Fixture, MatchId, Phase, TournamentId};
use crate::replica::{Outcome, Replica, Tally};

/// Fills in a bracket that has only its entrants.
///
/// With no close, a match is left out only if both its players have left it out. So nobody can sign a
/// loss away, and one who has vanished holds nothing up.
pub(super) fn count(replica: &Replica, lineup: &Lineup, bracket: &mut Bracket) {
    let (id, plan, records) = (bracket.id, bracket.plan, &replica.tournament_records);
    let closing = replica.closing(id);
    let mut tallies = BTreeMap::from_iter(bracket.entrants.iter().map(|it| (it.player, Tally::default())));
    for (pair, attempts) in replica.tournament_records.pairs(id) {
        let is_one_seat = lineup.player(pair[0]) == lineup.player(pair[1]);
        if is_one_seat || !pair.iter().all(|account| lineup.keys.contains(account)) {
            continue;
        }
        let words = pair.map(|player| records.arena_entry(id, player));
        let mut counted = None;
        for &(attempt, match_id) in attempts.iter().filter(|(attempt, _)| *attempt < MAX_MEETINGS) {
            let Some(entry) = replica.results.entry(match_id) else { continue };
            let is_in_time = match closing {
                Some(closing) => closing.counts(pair, attempt),
                None => !words.iter().all(|word| word.is_some_and(|word| word.leaves_out(match_id))),
            };
            if !is_in_time
                || !entry.is_finished()
                || entry.unsaved
                || entry.game != plan.setup.game()
                || counted == Some(attempt)
            {
                continue;
            }
            counted = Some(attempt);
            if replica.is_void(match_id) {
                bracket.voided.push(match_id);
                continue;
            }
            bracket.matches.push(match_id);
            for side in Side::BOTH {
                let player = lineup.player(replica.results.player(entry, side));
                tallies.entry(player).or_default().count(entry.share(side));
            }
        }
    }
    for entrant in &mut bracket.entrants {
        let phase = replica.seats_arena_entry(id, entrant.player).map(|entry| entry.phase);
        entrant.tally = tallies[&entrant.player];
        entrant.has_played = entrant.tally != Tally::default();
        entrant.points = Points { halves: 2 * entrant.tally.points().halves };
        entrant.withdrawn = phase == Some(Phase::Left);
        bracket.has_rung |= phase == Some(Phase::Finished);
    }
    let is_removed = |player| replica.is_removed(id, player) || replica.hides(player);
    bracket.removed = bracket.entrants.extract_if(.., |entrant| is_removed(entrant.player)).collect();
    bracket.rounds = vec![Vec::new()];
    bracket.ranking = (0..bracket.entrants.len()).collect();
    bracket.ranking.sort_by_key(|seed| {
        let entrant = &bracket.entrants[*seed];
        (Reverse((entrant.points, entrant.tally.wins, entrant.has_played)), entrant.tally.losses)
    });
}

impl Replica {
    /// The entry of the latest account of a player's seat that has one.
    pub(crate) fn seats_arena_entry(&self, id: TournamentId, player: PlayerId) -> Option<&ArenaEntry> {
        self.accounts(player).into_iter().find_map(|account| self.tournament_records.arena_entry(id, account))
    }

    /// The entries that speak for an arena's entrants: one for each seat.
    pub(crate) fn arena_field(&self, id: TournamentId) -> Vec<&ArenaEntry> {
        let mut field = self.tournament_records.field(id);
        field.retain(|entry| {
            self.seats_arena_entry(id, entry.player).is_some_and(|it| it.player == entry.player)
        });
        field
    }

    /// Whether an arena's organiser has removed a player. A new account for the seat doesn't undo that.
    pub(crate) fn is_removed(&self, id: TournamentId, player: PlayerId) -> bool {
        self.accounts(player).into_iter().find_map(|it| self.tournament_records.removal(id, it)) == Some(true)
    }

    /// The next match of two entrants and who moves first in it, unless they have met too often.
    pub(crate) fn meeting(&self, id: TournamentId, pair: [PlayerId; 2]) -> Option<(Fixture, PlayerId)> {
        let records = &self.tournament_records;
        let [ours, theirs] = pair.map(|player| {
            let mut accounts = self.accounts(player);
            accounts.retain(|account| *account == player || records.arena_entry(id, *account).is_some());
            accounts
        });
        let pairs = ours.iter().flat_map(|one| theirs.iter().map(|other| [*one, *other]));
        let last = pairs.flat_map(|pair| records.matches(id, pair)).max();
        let attempt = last.map_or(0, |(last, _)| last.saturating_add(1));
        let sorted = sorted(pair);
        let [lot] = Domain::Lots.hash(&[&id.0, &sorted[0].0, &sorted[1].0]);
        let first = sorted[usize::from((lot ^ attempt) & 1)];
        (attempt < MAX_MEETINGS).then_some((Fixture { tournament: id, attempt }, first))
    }

    /// The matches that a player has finished in an arena, ascending.
    pub(crate) fn finished_in(&self, id: TournamentId, player: PlayerId) -> Vec<MatchId> {
        let mut finished = Vec::new();
        for other in self.tournament_records.field(id) {
            let matches = self.tournament_records.matches(id, [player, other.player]).map(|(_, id)| id);
            let is_finished =
                |id: &MatchId| self.outcome(*id, player).is_some_and(|it| it != Outcome::Unfinished);
            finished.extend(matches.filter(is_finished).take(MAX_MEETINGS.into()));
        }
        finished.sort_unstable();
        finished
    }
}
