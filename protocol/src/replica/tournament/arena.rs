//! An arena's table, and what its entrants need to know to pair themselves.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Bracket;
use super::slots::sorted;
use crate::PlayerId;
use crate::games::{Points, Side};
use crate::identity::Domain;
use crate::limits::MAX_MEETINGS;
use crate::records::{Fixture, MatchId, Phase, TournamentId};
use crate::replica::{Outcome, Replica, Tally};

/// Fills in a bracket that has only its entrants.
///
/// With no close, a match is left out only if both its players have left it out. So nobody can sign a
/// loss away, and one who has vanished holds nothing up.
pub(super) fn count(replica: &Replica, bracket: &mut Bracket) {
    let (id, plan, records) = (bracket.id, bracket.plan, &replica.tournament_records);
    let closing = records.closing(id);
    let mut tallies = BTreeMap::from_iter(bracket.entrants.iter().map(|it| (it.player, Tally::default())));
    for (pair, attempts) in replica.tournament_records.pairs(id) {
        if !pair.iter().all(|player| tallies.contains_key(player)) {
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
                tallies.entry(replica.results.player(entry, side)).or_default().count(entry.share(side));
            }
        }
    }
    for entrant in &mut bracket.entrants {
        let phase = records.arena_entry(id, entrant.player).map(|entry| entry.phase);
        entrant.tally = tallies[&entrant.player];
        entrant.has_played = entrant.tally != Tally::default();
        entrant.points = Points { halves: 2 * entrant.tally.points().halves };
        entrant.withdrawn = phase == Some(Phase::Left);
        bracket.has_rung |= phase == Some(Phase::Finished);
    }
    let is_removed = |player| records.is_removed(id, player) || replica.hides(player);
    bracket.removed = bracket.entrants.extract_if(.., |entrant| is_removed(entrant.player)).collect();
    bracket.rounds = vec![Vec::new()];
    bracket.ranking = (0..bracket.entrants.len()).collect();
    bracket.ranking.sort_by_key(|seed| {
        let entrant = &bracket.entrants[*seed];
        (Reverse((entrant.points, entrant.tally.wins, entrant.has_played)), entrant.tally.losses)
    });
}

impl Replica {
    /// The next match of two entrants and who moves first in it, unless they have met too often.
    pub(crate) fn meeting(&self, id: TournamentId, pair: [PlayerId; 2]) -> Option<(Fixture, PlayerId)> {
        let attempt =
            self.tournament_records.matches(id, pair).last().map_or(0, |(last, _)| last.saturating_add(1));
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
