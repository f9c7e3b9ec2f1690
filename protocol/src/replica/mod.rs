//! The best record for every slot, and the standings that follow.
//!
//! Records in one slot have one total order, so merging is commutative, associative and
//! idempotent: nodes that have seen the same records hold the same replica.

mod admission;
mod boards;
mod class;
mod classroom;
mod copies;
mod entry;
mod index;
mod ledger;
mod merge;
mod party;
mod rating;
mod results;
mod roster;
mod runs;
mod settlement;
mod shared_list;
mod snapshot;
mod suspects;
mod tally;
mod tournament;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

pub use boards::{PastMatch, RunFilter, RunRow};
use class::ClassRecords;
pub use class::{Class, ClassAct, ClassRefusal, ClassSeat, ClassStatus, Uncounted, WhichSeat};
pub use classroom::{Applicant, Picker};
use copies::Copies;
use entry::Entry;
pub use index::Fingerprint;
pub(crate) use index::Index;
pub use ledger::{Ledger, MatchFilter, MatchResult, Period, RatedRow, SortBy};
pub use merge::Merge;
use party::PartyRecords;
pub use party::{ClosedRound, PartyFilter, PartyLedger, PartyRow, PartyStanding, PartyTable, TeamRow};
pub use rating::Rating;
use results::Results;
use roster::Roster;
use runs::Runs;
use shared_list::SharedList;
pub use snapshot::Snapshot;
pub use suspects::Suspect;
use tally::Share;
pub use tally::{MatchRow, Outcome, Tally};
pub(crate) use tournament::TournamentRecords;
pub use tournament::{Bracket, Entrant, Pairing, PairingState, Poll};

use crate::PlayerId;
use crate::identity::Domain;
use crate::records::{Claim, MatchId, PartyId, Profile, RecordId, Says, Set, Verified};

fixed_bytes! {
    /// The hash of a replica's sorted ids. It is equal on equal replicas.
    pub Digest, 32
}

/// An index of the records that stay, and what they add up to. The bytes are kept elsewhere.
#[derive(Debug)]
pub struct Replica {
    sets: BTreeMap<Set, Index>,
    roster: Roster,
    results: Results,
    tournament_records: TournamentRecords,
    party_records: PartyRecords,
    runs: Runs,
    class_records: ClassRecords,
    /// What those add up to, worked out when it is first asked for after a change.
    class: OnceLock<Option<Arc<Class>>>,
    copies: Copies,
    /// The guests whom this machine has removed. It is no record, so only this machine hides them.
    banished: BTreeSet<PlayerId>,
    changes: u64,
}

impl Default for Replica {
    fn default() -> Replica {
        Replica {
            sets: Set::all().map(|set| (set, Index::default())).collect(),
            roster: Roster::default(),
            results: Results::default(),
            tournament_records: TournamentRecords::default(),
            party_records: PartyRecords::default(),
            runs: Runs::default(),
            class_records: ClassRecords::default(),
            class: OnceLock::new(),
            copies: Copies::default(),
            banished: BTreeSet::new(),
            changes: 0,
        }
    }
}

impl Replica {
    /// What [`Replica::merge`] would do.
    pub fn weigh(&self, record: &Verified) -> Merge {
        let id = record.id();
        match record.claim() {
            Claim::Profile(profile) => self.roster.weigh(id, profile),
            Claim::Match(played) => self.results.weigh_match(id, played),
            Claim::Forfeit(forfeit) => self.results.weigh_forfeit(id, forfeit),
            Claim::Tournament(tournament) => self.tournament_records.weigh_start(id, tournament),
            Claim::TournamentRuling(ruling) => self.tournament_records.weigh_ruling(id, ruling),
            Claim::Attendance(attendance) => self.results.weigh_attendance(id, attendance),
            Claim::Run(run) => self.runs.weigh(id, run),
            Claim::ArenaEntry(entry) => self.tournament_records.weigh_arena_entry(id, entry),
            Claim::Party(party) => self.party_records.weigh_party(id, party),
            Claim::Round(round) => self.party_records.weigh_round(id, round),
            Claim::Charter(_) => self.class_records.weigh_charter(id),
            Claim::Succession(succession) => self.class_records.weigh_succession(id, succession),
            Claim::Request(request) => self.class_records.weigh_request(id, request),
            Claim::ClassRuling(ruling) => self.class_records.weigh_ruling(id, ruling),
            Claim::Roaming(roaming) if self.is_deleted(roaming.player) => Merge::Beaten,
            Claim::Roaming(roaming) => self.copies.weigh(id, roaming),
        }
    }

    /// Offers a record, and updates the standings if it stays.
    pub fn merge(&mut self, record: &Verified) -> Merge {
        let merge = self.weigh(record);
        let index = self.sets.entry(record.claim().set()).or_default();
        match merge {
            Merge::Known | Merge::Beaten => return merge,
            Merge::Replaced(old) => index.remove(&old),
            Merge::Added => {}
        }
        let id = record.id();
        index.insert(id);
        self.changes += 1;
        match record.claim() {
            Claim::Profile(profile) => {
                if let Some(copy) = self.copy_ended_by(record) {
                    self.sets.entry(Set::Roaming).or_default().remove(&copy);
                    self.copies.remove(profile.player);
                }
                self.roster.put(id, profile);
            }
            Claim::Match(played) => {
                self.results.put_match(id, played);
                self.tournament_records.put_match(played);
            }
            Claim::Tournament(tournament) => self.tournament_records.put_start(id, tournament),
            Claim::TournamentRuling(ruling) => self.tournament_records.put_ruling(id, ruling),
            Claim::ArenaEntry(entry) => self.tournament_records.put_arena_entry(id, entry),
            Claim::Party(party) => self.party_records.put_party(id, party),
            Claim::Round(round) => self.party_records.put_round(id, round),
            Claim::Forfeit(forfeit) => self.results.put_forfeit(id, forfeit),
            Claim::Attendance(attendance) => self.results.put_attendance(id, attendance),
            Claim::Run(run) => self.runs.put(id, *run),
            Claim::Charter(charter) => {
                self.class_records.charter = Some((id, charter.clone()));
                self.follow_organiser();
            }
            Claim::Succession(succession) => {
                self.class_records.put_succession(id, succession);
                self.follow_organiser();
            }
            Claim::Request(request) => {
                _ = self.class_records.requests.insert(request.player, (id, request.clone()))
            }
            Claim::ClassRuling(ruling) => {
                self.class_records.put_ruling(id, ruling);
                if self.class_records.organiser() == Some(ruling.signer) {
                    self.class.take();
                    if let Says::Award(match_id, winner) = ruling.says {
                        self.results.put_award(match_id, winner);
                    }
                }
            }
            Claim::Roaming(roaming) => self.copies.put(roaming.player, record),
        }
        merge
    }

    /// The class may have a new organiser, whose word then replaces the last one's.
    fn follow_organiser(&mut self) {
        self.class.take();
        self.results.replace_awards(self.class_records.awards());
    }

    /// Keeps a player off all that this replica shows, or shows them again.
    pub(crate) fn banish(&mut self, player: PlayerId, banished: bool) {
        self.changes += 1;
        if banished {
            self.banished.insert(player);
        } else {
            self.banished.remove(&player);
        }
    }

    /// Keeps just these matches off the boards, and gives those for which that is a change.
    pub(crate) fn set_unsaved(&mut self, unsaved: BTreeSet<MatchId>) -> Vec<MatchId> {
        let changed = self.results.set_unsaved(unsaved);
        self.changes += changed.len() as u64;
        changed
    }

    /// Whether a player has been removed, from the class or by this machine. Their name, chat and
    /// tournaments are then on no screen.
    pub fn hides(&self, player: PlayerId) -> bool {
        self.banished.contains(&player) || self.class().is_some_and(|class| class.hides(player))
    }

    /// Whether a player has no part here: they have been removed, or have no seat in the class.
    pub fn keeps_out(&self, player: PlayerId) -> bool {
        self.hides(player) || self.class().is_some_and(|class| !class.admits(player))
    }

    /// The roaming copy that goes if this record is merged, since it deletes the account.
    pub(crate) fn copy_ended_by(&self, record: &Verified) -> Option<RecordId> {
        let Claim::Profile(Profile { player, card: None, .. }) = record.claim() else { return None };
        self.copies.get(*player).map(Verified::id)
    }

    pub(crate) fn is_deleted(&self, player: PlayerId) -> bool {
        self.profile(player).is_some_and(|profile| profile.card.is_none())
    }

    /// The indexes of the records proper, which roaming copies are not.
    fn record_sets(&self) -> impl Iterator<Item = (&Set, &Index)> {
        self.sets.iter().filter(|(set, _)| **set != Set::Roaming)
    }

    /// The number of records.
    pub fn len(&self) -> usize {
        self.record_sets().map(|(_, index)| index.len()).sum()
    }

    /// The number of records and roaming copies, which is what its limit is on.
    pub fn full_len(&self) -> usize {
        self.sets.values().map(Index::len).sum()
    }

    /// Whether it holds no record.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether it holds that record.
    pub fn contains(&self, id: &RecordId) -> bool {
        self.sets.values().any(|index| index.contains(id))
    }

    /// The ids of its records, ascending.
    pub fn ids(&self) -> impl Iterator<Item = RecordId> {
        let mut sets = Vec::from_iter(self.record_sets().map(|(_, index)| index.ids().peekable()));
        sets.retain_mut(|ids| ids.peek().is_some());
        std::iter::from_fn(move || {
            let heads = sets.iter_mut().filter_map(|ids| Some((*ids.peek()?, ids)));
            let (_, lowest) = heads.min_by_key(|(id, _)| *id)?;
            lowest.next().copied()
        })
    }

    /// How many merges have changed it since it was made or restored.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// The hash of the ids of its records and roaming copies: set by set in the order of their names,
    /// ascending within each.
    pub fn digest(&self) -> Digest {
        let mut sets = Vec::from_iter(&self.sets);
        sets.sort_by_key(|(set, _)| set.name());
        let mut hasher = Domain::Digest.hasher();
        let mut buffer = Vec::new();
        for id in sets.into_iter().flat_map(|(_, index)| index.ids()) {
            // BLAKE3 is several times faster on long inputs.
            buffer.extend(id.0);
            if buffer.len() == 1 << 16 {
                hasher.update(&buffer);
                buffer.clear();
            }
        }
        Digest(hasher.update(&buffer).finalize().into())
    }

    /// A player's profile.
    pub fn profile(&self, player: PlayerId) -> Option<&Profile> {
        self.roster.profile(player)
    }

    /// The living players with this name, whatever its case or normalisation.
    pub fn players_named(&self, name: &str) -> Vec<PlayerId> {
        self.roster.named(name)
    }

    /// A living player's name, with the start of their key if another's is the same or looks it.
    ///
    /// In a class it is the label of the seat that they hold or once held. A player who has been removed has none.
    pub fn label(&self, player: PlayerId) -> Option<String> {
        if self.hides(player) {
            return None;
        }
        let Some(class) = self.class() else { return self.roster.label(player) };
        match class.seat_ever_held(player) {
            Some(seat) => Some(seat.label().to_owned()),
            None => match class.titles.organiser.as_ref().filter(|_| player == class.organiser) {
                Some(title) => Some(title.to_string()),
                None => self.roster.label_beside(player, class.appearances()),
            },
        }
    }

    /// The class that it is the replica of, once its charter is here.
    pub fn class(&self) -> Option<&Arc<Class>> {
        self.class.get_or_init(|| Class::of(&self.class_records).map(Arc::new)).as_ref()
    }

    /// A player's latest roaming copy, which may be the one that says they have stopped.
    pub fn roaming_copy(&self, player: PlayerId) -> Option<&Verified> {
        self.copies.get(player)
    }

    /// Whether an account can be signed in to on any machine of this room. An organiser's never can.
    pub fn roams(&self, player: PlayerId) -> bool {
        self.copies.roams(player) && self.class().is_none_or(|class| class.organiser != player)
    }

    /// Every account that can.
    pub fn roamers(&self) -> impl Iterator<Item = PlayerId> {
        self.copies.players().filter(|player| self.roams(*player))
    }

    /// The record of a player's profile.
    pub fn profile_record(&self, player: PlayerId) -> Option<RecordId> {
        self.roster.record(player)
    }

    /// How a match came out for one of its players.
    pub fn outcome(&self, match_id: MatchId, player: PlayerId) -> Option<Outcome> {
        Some(self.results.share(match_id, player)?.outcome)
    }

    pub(crate) fn players_of(&self, match_id: MatchId) -> Option<[PlayerId; 2]> {
        self.results.players_of(match_id)
    }

    /// What a party is called, without the work of its table.
    pub fn party_title(&self, id: PartyId) -> Option<String> {
        self.party_records.party(id)?.title.clone()
    }

    pub(crate) fn party_records(&self) -> &PartyRecords {
        &self.party_records
    }

    pub(crate) fn index(&self, set: Set) -> &Index {
        &self.sets[&set]
    }
}
