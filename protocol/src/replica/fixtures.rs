//! The records that tournaments follow from, indexed.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::merge::{Merge, compare};
use crate::PlayerId;
use crate::records::{Fixture, MatchId, Played, RecordId, Ruling, Tournament, TournamentId};

/// A ruling's slot: the tournament, the signer, the player, whether it withdraws, and the round.
type RulingSlot = (TournamentId, PlayerId, PlayerId, bool, u8);

type Attempts = BTreeSet<(u8, MatchId)>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Fixtures {
    pub(super) tournaments: BTreeMap<TournamentId, (RecordId, Tournament)>,
    rulings: BTreeMap<RulingSlot, RecordId>,
    /// Each pair's matches, by attempt. Two players meet in one pairing at most.
    matches: BTreeMap<(TournamentId, [PlayerId; 2]), Attempts>,
}

fn slot(ruling: &Ruling) -> RulingSlot {
    (ruling.tournament, ruling.signer, ruling.player, ruling.withdrawal, ruling.round)
}

pub(super) fn sorted([a, b]: [PlayerId; 2]) -> [PlayerId; 2] {
    [a.min(b), a.max(b)]
}

impl Fixtures {
    pub(super) fn weigh_tournament(&self, id: RecordId, tournament: &Tournament) -> Merge {
        compare(self.tournaments.get(&tournament.plan.id()).map(|(held, _)| ((), *held)), (), id)
    }

    pub(super) fn weigh_ruling(&self, id: RecordId, ruling: &Ruling) -> Merge {
        compare(self.rulings.get(&slot(ruling)).map(|held| ((), *held)), (), id)
    }

    pub(super) fn put_tournament(&mut self, id: RecordId, tournament: &Tournament) {
        self.tournaments.insert(tournament.plan.id(), (id, tournament.clone()));
    }

    pub(super) fn put_ruling(&mut self, id: RecordId, ruling: &Ruling) {
        self.rulings.insert(slot(ruling), id);
    }

    pub(super) fn put_match(&mut self, played: &Played) {
        if let Some(Fixture { tournament, attempt }) = played.fixture {
            self.matches
                .entry((tournament, sorted(played.players)))
                .or_default()
                .insert((attempt, played.id));
        }
    }

    pub(super) fn matches(
        &self,
        id: TournamentId,
        players: [PlayerId; 2],
    ) -> impl Iterator<Item = (u8, MatchId)> {
        self.matches.get(&(id, sorted(players))).into_iter().flatten().copied()
    }

    /// Every pair who have met in a tournament.
    pub(super) fn pairs(&self, id: TournamentId) -> impl Iterator<Item = ([PlayerId; 2], &Attempts)> {
        let all = self.matches.range((id, [PlayerId([0; 32]); 2])..=(id, [PlayerId([u8::MAX; 32]); 2]));
        all.map(|((_, pair), attempts)| (*pair, attempts))
    }

    /// Whether a player has withdrawn, in that round or before it.
    pub(super) fn has_withdrawn(&self, id: TournamentId, player: PlayerId, round: u8) -> bool {
        self.rulings.range((id, player, player, true, 0)..=(id, player, player, true, round)).next().is_some()
    }

    pub(super) fn has_walkover(
        &self,
        id: TournamentId,
        signer: PlayerId,
        player: PlayerId,
        round: u8,
    ) -> bool {
        self.rulings.contains_key(&(id, signer, player, false, round))
    }
}
