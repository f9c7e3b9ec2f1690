//! Matches, what their players and the organiser say of them, and each player's running totals.

use std::collections::{BTreeMap, BTreeSet};

use super::merge::{Merge, compare};
use super::settlement::Settlement;
use super::{Entry, Share, SharedList, Tally};
use crate::PlayerId;
use crate::games::{Game, Side, Verdict};
use crate::records::{Attendance, Forfeit, MatchId, Played, RecordId, Word, last_side};

pub(super) type Forfeits = BTreeMap<(MatchId, PlayerId), RecordId>;
pub(super) type Attendances = BTreeMap<(MatchId, PlayerId), (RecordId, Word)>;

#[derive(Debug, Default)]
pub(super) struct Results {
    /// A match keeps its place here for good, so that four bytes can stand for it.
    entries: SharedList<Entry>,
    /// Places in `entries`.
    matches: BTreeMap<MatchId, u32>,
    forfeits: Forfeits,
    attendances: Attendances,
    /// The winners that the class's present organiser has named.
    awards: BTreeMap<MatchId, PlayerId>,
    /// The matches of which the disk has refused a record.
    unsaved: BTreeSet<MatchId>,
    careers: Vec<Career>,
    /// Places in `careers`.
    players: BTreeMap<PlayerId, u32>,
}

/// One player's matches and totals.
#[derive(Debug)]
pub(super) struct Career {
    pub(super) player: PlayerId,
    /// Places in [`Results::entries`].
    matches: Vec<u32>,
    /// By game, and by whether a bot played.
    tallies: BTreeMap<(Game, bool), Tally>,
}

impl Career {
    /// The totals in one game, or in all.
    pub(super) fn tally(&self, game: Option<Game>, bots: bool) -> Tally {
        let mut total = Tally::default();
        for (&(played, with_bots), tally) in &self.tallies {
            if with_bots == bots && game.is_none_or(|game| game == played) {
                total.add(tally);
            }
        }
        total
    }
}

/// Of two records of one match, the higher stays. A player who signs two last steps is held to
/// the worse, or they could hand their opponent a result and then take it back.
fn rank(reached: [u16; 2], countersigned: bool, verdict: Option<Verdict>) -> (u16, bool, u8) {
    let for_opponent = match verdict {
        Some(Verdict::Won(winner)) if winner != last_side(reached) => 3,
        Some(Verdict::Drawn) => 2,
        None => 1,
        Some(Verdict::Won(_)) => 0,
    };
    (reached[0].max(reached[1]), countersigned, for_opponent)
}

impl Results {
    pub(super) fn weigh_match(&self, id: RecordId, played: &Played) -> Merge {
        let held = self.entry(played.id);
        let held = held.map(|held| (rank(held.reached, held.countersigned, held.verdict), held.record));
        compare(held, rank(played.reached, played.countersigned, played.verdict), id)
    }

    pub(super) fn weigh_forfeit(&self, id: RecordId, forfeit: &Forfeit) -> Merge {
        let held = self.forfeits.get(&(forfeit.match_id, forfeit.player));
        compare(held.map(|&held| ((), held)), (), id)
    }

    pub(super) fn weigh_attendance(&self, id: RecordId, attendance: &Attendance) -> Merge {
        let held = self.attendances.get(&(attendance.match_id, attendance.player));
        compare(held.map(|&(held, word)| (word, held)), attendance.word, id)
    }

    pub(super) fn put_match(&mut self, record: RecordId, played: &Played) {
        let forfeited = |player| self.forfeits.contains_key(&(played.id, player));
        let mut entry = Entry {
            id: played.id,
            record,
            game: played.game,
            bots: played.bots,
            forfeited: played.players.map(forfeited),
            players: played.players.map(|player| self.place(player)),
            reached: played.reached,
            countersigned: played.countersigned,
            verdict: played.verdict,
            recall: played.recall.map(|points| points.halves as u16),
            leaving_loses: played.leaving_loses,
            settlement: Settlement::Open,
            unsaved: false,
        };
        self.settle(&mut entry);
        let next = self.entries.len() as u32;
        let at = *self.matches.entry(played.id).or_insert(next);
        if at == next { self.add(entry) } else { self.replace(at, entry) }
    }

    pub(super) fn put_forfeit(&mut self, record: RecordId, forfeit: &Forfeit) {
        self.forfeits.insert((forfeit.match_id, forfeit.player), record);
        let Some(&at) = self.matches.get(&forfeit.match_id) else { return };
        let mut entry = *self.entries.get(at as usize);
        if let Some(side) = self.side(&entry, forfeit.player) {
            entry.forfeited[side as usize] = true;
            self.replace(at, entry);
        }
    }

    pub(super) fn put_attendance(&mut self, record: RecordId, attendance: &Attendance) {
        self.attendances.insert((attendance.match_id, attendance.player), (record, attendance.word));
        self.review(attendance.match_id);
    }

    pub(super) fn put_award(&mut self, id: MatchId, winner: Option<PlayerId>) {
        match winner {
            Some(winner) => self.awards.insert(id, winner),
            None => self.awards.remove(&id),
        };
        self.review(id);
    }

    /// Takes a new organiser's awards in place of the last one's.
    pub(super) fn replace_awards(&mut self, awards: BTreeMap<MatchId, PlayerId>) {
        for id in std::mem::take(&mut self.awards).into_keys() {
            self.review(id);
        }
        for (id, winner) in awards {
            self.put_award(id, Some(winner));
        }
    }

    /// Gives the matches that have gone on or off the boards.
    pub(super) fn set_unsaved(&mut self, unsaved: BTreeSet<MatchId>) -> Vec<MatchId> {
        let changed = Vec::from_iter(self.unsaved.symmetric_difference(&unsaved).copied());
        self.unsaved = unsaved;
        for id in &changed {
            self.review(*id);
        }
        changed
    }

    /// Works out what follows from other records than the match's own.
    fn settle(&self, entry: &mut Entry) {
        let award = self.awards.get(&entry.id).and_then(|winner| self.side(entry, *winner));
        entry.unsaved = self.unsaved.contains(&entry.id);
        entry.settlement = match award {
            Some(winner) => Settlement::Awarded(winner),
            None if entry.leaving_loses && entry.verdict.is_none() => {
                Settlement::of(self.players(entry).map(|player| self.word(entry.id, player)), entry.reached)
            }
            None => Settlement::Open,
        };
    }

    fn review(&mut self, id: MatchId) {
        let Some(&at) = self.matches.get(&id) else { return };
        let mut entry = *self.entries.get(at as usize);
        self.settle(&mut entry);
        self.replace(at, entry);
    }

    fn add(&mut self, entry: Entry) {
        let at = self.entries.len() as u32;
        for side in Side::BOTH {
            self.careers[entry.place(side)].matches.push(at);
            if !entry.unsaved {
                self.tally_mut(&entry, side).count(entry.share(side));
            }
        }
        self.entries.push(entry);
    }

    /// Takes the old entry out of the totals and puts the new one in, so nothing is rescanned.
    fn replace(&mut self, at: u32, entry: Entry) {
        let old = *self.entries.get(at as usize);
        for side in Side::BOTH {
            if !old.unsaved {
                self.tally_mut(&old, side).discount(old.share(side));
            }
            if !entry.unsaved {
                self.tally_mut(&entry, side).count(entry.share(side));
            }
        }
        // Only two matches whose ids collide have other players.
        if old.players != entry.players {
            for side in Side::BOTH {
                self.careers[old.place(side)].matches.retain(|other| *other != at);
            }
            for side in Side::BOTH {
                self.careers[entry.place(side)].matches.push(at);
            }
        }
        self.entries.set(at as usize, entry);
    }

    fn tally_mut(&mut self, entry: &Entry, side: Side) -> &mut Tally {
        self.careers[entry.place(side)].tallies.entry((entry.game, entry.bots)).or_default()
    }

    fn place(&mut self, player: PlayerId) -> u32 {
        *self.players.entry(player).or_insert_with(|| {
            self.careers.push(Career { player, matches: Vec::new(), tallies: BTreeMap::new() });
            self.careers.len() as u32 - 1
        })
    }

    pub(super) fn entry(&self, id: MatchId) -> Option<&Entry> {
        Some(self.entries.get(*self.matches.get(&id)? as usize))
    }

    pub(super) fn player(&self, entry: &Entry, side: Side) -> PlayerId {
        self.careers[entry.place(side)].player
    }

    pub(super) fn players(&self, entry: &Entry) -> [PlayerId; 2] {
        Side::BOTH.map(|side| self.player(entry, side))
    }

    pub(super) fn players_of(&self, id: MatchId) -> Option<[PlayerId; 2]> {
        Some(self.players(self.entry(id)?))
    }

    fn side(&self, entry: &Entry, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.player(entry, side) == player)
    }

    pub(super) fn share(&self, id: MatchId, player: PlayerId) -> Option<Share> {
        let entry = self.entry(id)?;
        Some(entry.share(self.side(entry, player)?))
    }

    pub(super) fn countersigner(&self, id: MatchId) -> Option<Side> {
        let entry = self.entry(id)?;
        entry.countersigned.then(|| last_side(entry.reached).other())
    }

    pub(super) fn steps(&self, id: MatchId) -> Option<usize> {
        Some(self.entry(id)?.steps().into())
    }

    pub(super) fn game(&self, id: MatchId) -> Option<Game> {
        Some(self.entry(id)?.game)
    }

    pub(super) fn careers(&self) -> &[Career] {
        &self.careers
    }

    pub(super) fn standing(&self, player: PlayerId) -> Option<&Career> {
        self.careers.get(*self.players.get(&player)? as usize)
    }

    pub(super) fn forfeit(&self, id: MatchId, player: PlayerId) -> Option<RecordId> {
        self.forfeits.get(&(id, player)).copied()
    }

    pub(super) fn attendance(&self, id: MatchId, player: PlayerId) -> Option<RecordId> {
        self.attendances.get(&(id, player)).map(|(record, _)| *record)
    }

    pub(super) fn word(&self, id: MatchId, player: PlayerId) -> Option<Word> {
        self.attendances.get(&(id, player)).map(|(_, word)| *word)
    }

    /// Every match of one player, with their side in it.
    pub(super) fn of(&self, player: PlayerId) -> impl Iterator<Item = (&Entry, Side)> {
        let places = self.standing(player).map_or(&[][..], |standing| &standing.matches);
        places.iter().filter_map(move |at| {
            let entry = self.entries.get(*at as usize);
            Some((entry, self.side(entry, player)?))
        })
    }

    pub(super) fn entries(&self) -> &SharedList<Entry> {
        &self.entries
    }

    pub(super) fn forfeits(&self) -> &Forfeits {
        &self.forfeits
    }

    pub(super) fn attendances(&self) -> &Attendances {
        &self.attendances
    }

    /// Results with these players in these places, and no match yet. `None` if one is there twice.
    pub(super) fn begin_restoring(
        players: &[PlayerId],
        forfeits: Forfeits,
        attendances: Attendances,
    ) -> Option<Results> {
        let mut results = Results { forfeits, attendances, ..Results::default() };
        for player in players {
            results.place(*player);
        }
        (results.careers.len() == players.len()).then_some(results)
    }

    /// `None` unless the match is between two of the players.
    pub(super) fn restore_match(&mut self, entry: Entry) -> Option<()> {
        let [first, second] = Side::BOTH.map(|side| entry.place(side));
        if first == second || first.max(second) >= self.careers.len() {
            return None;
        }
        self.add(entry);
        Some(())
    }

    /// Indexes the matches all at once, which is fast if their ids ascend. `None` if one is there twice.
    pub(super) fn finish_restoring(mut self) -> Option<Results> {
        self.matches = self.entries.iter().map(|entry| entry.id).zip(0..).collect();
        (self.matches.len() == self.entries.len()).then_some(self)
    }
}
