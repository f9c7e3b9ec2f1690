//! The best record for every slot of tournaments, and the matches that were played in each.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::PlayerId;
use crate::limits::{ARENA_ENTRANTS, MAX_TITLE_CHARS};
use crate::records::{ArenaEntry, Decision, Fixture, Format, MatchId, Matter, Phase, Played};
use crate::records::{RecordId, Tournament, TournamentId, TournamentRuling};
use crate::replica::merge::{Merge, compare};
use crate::text::tidy;

/// A pair's matches, by attempt.
type Attempts = BTreeSet<(u8, MatchId)>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct TournamentRecords {
    starts: BTreeMap<TournamentId, (RecordId, Tournament)>,
    arena_entries: BTreeMap<(TournamentId, PlayerId), (RecordId, ArenaEntry)>,
    /// Anyone's, by signer, since it may not be known yet who the organiser is.
    rulings: BTreeMap<(TournamentId, Matter, PlayerId), (RecordId, TournamentRuling)>,
    matches: BTreeMap<(TournamentId, [PlayerId; 2]), Attempts>,
}

const FIRST: PlayerId = PlayerId([0; 32]);
const LAST: PlayerId = PlayerId([u8::MAX; 32]);

fn rank(entry: &ArenaEntry) -> (bool, u32) {
    (entry.phase == Phase::Finished, entry.version)
}

fn slot(ruling: &TournamentRuling) -> (TournamentId, Matter, PlayerId) {
    (ruling.tournament, ruling.matter(), ruling.signer)
}

pub(super) fn sorted([a, b]: [PlayerId; 2]) -> [PlayerId; 2] {
    [a.min(b), a.max(b)]
}

/// Merging.
impl TournamentRecords {
    pub(in crate::replica) fn weigh_start(&self, id: RecordId, tournament: &Tournament) -> Merge {
        compare(self.starts.get(&tournament.plan.id()).map(|(held, _)| ((), *held)), (), id)
    }

    pub(in crate::replica) fn weigh_arena_entry(&self, id: RecordId, entry: &ArenaEntry) -> Merge {
        let held = self.arena_entries.get(&(entry.tournament, entry.player));
        compare(held.map(|(id, held)| (rank(held), *id)), rank(entry), id)
    }

    pub(in crate::replica) fn weigh_ruling(&self, id: RecordId, ruling: &TournamentRuling) -> Merge {
        compare(self.rulings.get(&slot(ruling)).map(|(id, held)| (held.version, *id)), ruling.version, id)
    }

    pub(in crate::replica) fn put_start(&mut self, id: RecordId, tournament: &Tournament) {
        self.starts.insert(tournament.plan.id(), (id, tournament.clone()));
    }

    pub(in crate::replica) fn put_arena_entry(&mut self, id: RecordId, entry: &ArenaEntry) {
        self.arena_entries.insert((entry.tournament, entry.player), (id, entry.clone()));
    }

    pub(in crate::replica) fn put_ruling(&mut self, id: RecordId, ruling: &TournamentRuling) {
        self.rulings.insert(slot(ruling), (id, ruling.clone()));
    }

    pub(in crate::replica) fn put_match(&mut self, played: &Played) {
        if let Some(Fixture { tournament, attempt }) = played.fixture {
            self.matches
                .entry((tournament, sorted(played.players)))
                .or_default()
                .insert((attempt, played.id));
        }
    }
}

/// Who plays, and what they have played.
impl TournamentRecords {
    pub(crate) fn all(&self) -> impl Iterator<Item = (TournamentId, RecordId, &Tournament)> {
        self.starts.iter().map(|(id, (record, tournament))| (*id, *record, tournament))
    }

    pub(crate) fn get(&self, id: TournamentId) -> Option<&Tournament> {
        self.starts.get(&id).map(|(_, tournament)| tournament)
    }

    pub(crate) fn arena(&self, id: TournamentId) -> Option<&Tournament> {
        self.get(id).filter(|tournament| tournament.plan.format == Format::Arena)
    }

    pub(crate) fn arena_entry(&self, id: TournamentId, player: PlayerId) -> Option<&ArenaEntry> {
        self.arena_entries.get(&(id, player)).map(|(_, entry)| entry)
    }

    /// The entries of those whom an arena has room for, the removed among them.
    pub(crate) fn field(&self, id: TournamentId) -> Vec<&ArenaEntry> {
        let mut field =
            Vec::from_iter(self.arena_entries.range((id, FIRST)..=(id, LAST)).map(|(_, (_, entry))| entry));
        field.sort_by_key(|entry| entry.place);
        field.truncate(*ARENA_ENTRANTS.end());
        field
    }

    pub(super) fn has_entered(&self, id: TournamentId, player: PlayerId) -> bool {
        self.get(id).is_some_and(|tournament| match tournament.plan.format {
            Format::Arena => self.arena_entry(id, player).is_some(),
            Format::RoundRobin | Format::Knockout => tournament.entrants.binary_search(&player).is_ok(),
        })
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
        self.matches.range((id, [FIRST; 2])..=(id, [LAST; 2])).map(|((_, pair), attempts)| (*pair, attempts))
    }
}

/// What has been decided.
impl TournamentRecords {
    /// The version that a ruling needs to replace its signer's last on that matter.
    pub(crate) fn next_version(&self, ruling: &TournamentRuling) -> u32 {
        self.rulings.get(&slot(ruling)).map_or(0, |(_, last)| last.version.saturating_add(1))
    }

    fn organisers_decision(&self, id: TournamentId, matter: Matter) -> Option<&Decision> {
        self.rulings.get(&(id, matter, self.get(id)?.plan.organiser)).map(|(_, ruling)| &ruling.decision)
    }

    pub(crate) fn name(&self, id: TournamentId) -> Option<String> {
        let Decision::Name { name } = self.organisers_decision(id, Matter::Name)? else { return None };
        tidy(name.as_ref()?, MAX_TITLE_CHARS)
    }

    pub(super) fn close_by(&self, id: TournamentId, signer: PlayerId) -> Option<&TournamentRuling> {
        self.rulings.get(&(id, Matter::Close, signer)).map(|(_, ruling)| ruling)
    }

    /// Whether an account is removed from an arena, if the organiser has ruled on that.
    pub(super) fn removal(&self, id: TournamentId, player: PlayerId) -> Option<bool> {
        let decision = self.organisers_decision(id, Matter::Remove { player })?;
        Some(matches!(decision, Decision::Remove { removed: true, .. }))
    }

    pub(crate) fn has_walkover(&self, id: TournamentId, player: PlayerId, round: u8) -> bool {
        self.organisers_decision(id, Matter::Walkover { player, round }).is_some()
    }

    pub(crate) fn is_walkover_undone(&self, id: TournamentId, player: PlayerId, round: u8) -> bool {
        let decision = self.organisers_decision(id, Matter::UndoWalkover { player, round });
        matches!(decision, Some(Decision::UndoWalkover { undone: true, .. }))
    }

    /// Whoever has withdrawn, entrant or not, and from which round.
    pub(super) fn withdrawals(&self, id: TournamentId) -> impl Iterator<Item = (PlayerId, u8)> {
        let slot = |player, round| (id, Matter::Withdraw { player, round }, player);
        self.rulings.range(slot(FIRST, 0)..=slot(LAST, u8::MAX)).filter_map(|(_, (_, ruling))| {
            let Decision::Withdraw { round } = ruling.decision else { return None };
            Some((ruling.signer, round))
        })
    }

    /// Whoever has voted for that walkover, entrant or not.
    pub(super) fn voters(
        &self,
        id: TournamentId,
        player: PlayerId,
        round: u8,
    ) -> impl Iterator<Item = PlayerId> {
        let matter = Matter::Vote { player, round };
        self.rulings.range((id, matter, FIRST)..=(id, matter, LAST)).map(|((.., signer), _)| *signer)
    }
}
