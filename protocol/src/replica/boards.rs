//! The leaderboards, and a player's history.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::class::Finding;
use super::ledger::Account;
use super::tally::rank;
use super::{Entry, Ledger, MatchFilter, MatchRow, Outcome, Period, Replica, Tally, Uncounted};
use crate::PlayerId;
use crate::games::twenty48::Size;
use crate::games::{Game, Points, Side};
use crate::records::{MatchId, RecordId, Score, Word};

/// A row of the 2048 board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunRow {
    /// Its place, from 1. No two rows share one.
    pub rank: usize,
    /// The player's label.
    pub name: String,
    /// Their best run.
    pub run: Score,
    /// Its record.
    pub record: RecordId,
}

/// Which runs the 2048 board considers. The default is all of people's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunFilter {
    /// Bots' runs, in place of people's.
    pub bots: bool,
    /// Only this size.
    pub size: Option<Size>,
    /// Only runs without undo or hints.
    pub unassisted: bool,
    /// Only runs that ended in this period.
    pub period: Period,
}

/// A match as one of its players saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastMatch {
    /// The match.
    pub id: MatchId,
    /// Its record, whose id also tells its time.
    pub record: RecordId,
    /// Its game.
    pub game: Game,
    /// Whether a bot played in it.
    pub bots: bool,
    /// The player's side.
    pub side: Side,
    /// The other player.
    pub opponent: PlayerId,
    /// Their label, unless their account is deleted or unknown.
    pub opponent_name: Option<String>,
    /// How it came out for the player.
    pub outcome: Outcome,
    /// Why it earns no class points.
    pub uncounted: Option<Uncounted>,
}

impl PastMatch {
    /// The match points that it earns the player on the boards.
    pub fn points(&self) -> Points {
        if self.uncounted.is_some() { Points::default() } else { self.outcome.points() }
    }
}

impl Replica {
    /// A copy of its matches, to work boards out from on another thread. It copies only the names.
    pub fn ledger(&self) -> Ledger {
        let account = |player| {
            let bot = self.roster.card(player).is_some_and(|card| card.bot);
            Account { player, label: self.label(player), bot }
        };
        Ledger {
            entries: self.results.entries().clone(),
            accounts: self.results.careers().iter().map(|standing| account(standing.player)).collect(),
            class: self.class().cloned(),
        }
    }

    /// The board of one match game, or of all. It lists the living players who have played, or in a
    /// class every seat, with the matches that earn class points.
    ///
    /// Ties break by wins, then fewer losses, then fewer unfinished matches, then the lower key.
    pub fn match_board(&self, game: Option<Game>, bots: bool) -> Vec<MatchRow> {
        if self.class().is_some() {
            return self.ledger().totals(MatchFilter { game, bots, ..MatchFilter::default() });
        }
        let mut rows = Vec::new();
        for standing in self.results.careers() {
            let player = standing.player;
            let tally = standing.tally(game, bots);
            let belongs = self.roster.card(player).is_some_and(|card| bots || !card.bot);
            if belongs
                && tally != Tally::default()
                && let Some(name) = self.label(player)
            {
                rows.push(MatchRow::new(player, name, game, tally));
            }
        }
        rank(rows)
    }

    /// Each player's best 2048 run, or in a class each seat's. Ties break by fewer moves, then the
    /// earlier record.
    pub fn run_board(&self, filter: RunFilter) -> Vec<RunRow> {
        let considered = |(id, run): &&(RecordId, Score)| {
            self.roster.card(run.player).is_some_and(|card| {
                run.epoch >= card.epoch
                    && !self.hides(run.player)
                    && self.lists(run.bot || card.bot, filter.bots)
                    && filter.size.is_none_or(|size| size == run.size)
                    && !(filter.unassisted && run.assisted)
                    && filter.period.contains(id.at())
            })
        };
        let owned = |&(id, run): &(RecordId, Score)| match self.class() {
            Some(class) => {
                let player = class.seats[class.place_for(run.player, id.at(), None)?].holder();
                Some((id, Score { player, ..run }))
            }
            None => Some((id, run)),
        };
        let mut runs: Vec<_> = self.runs.all().filter(considered).filter_map(owned).collect();
        runs.sort_unstable_by_key(|(id, run)| (Reverse(run.score), run.steps, *id));
        let mut listed = BTreeSet::new();
        runs.retain(|(_, run)| listed.insert(run.player));
        let row = |((record, run), rank): ((RecordId, Score), usize)| {
            let name = self.label(run.player)?;
            Some(RunRow { rank, name, run, record })
        };
        runs.into_iter().zip(1..).filter_map(row).collect()
    }

    /// Whether something that a bot did or didn't take part in is on the bots' boards, or on the others.
    pub fn lists(&self, has_a_bot: bool, on_bots_boards: bool) -> bool {
        has_a_bot == on_bots_boards || (has_a_bot && self.class().is_some())
    }

    /// A player's best 2048 run for each size, with and without help, the highest score first.
    pub fn runs(&self, player: PlayerId) -> Vec<(RecordId, Score)> {
        let mut runs = Vec::from_iter(self.runs.of(player).copied());
        runs.retain(|(_, run)| self.roster.card(player).is_some_and(|card| run.epoch >= card.epoch));
        runs.sort_by_key(|(_, run)| Reverse(run.score));
        let mut kinds = BTreeSet::new();
        runs.retain(|(_, run)| kinds.insert((run.size, run.assisted)));
        runs
    }

    /// A player's totals in one game or in all, among people or where a bot played. In a class they are
    /// those of the seat that the player holds.
    pub fn tally(&self, player: PlayerId, game: Option<Game>, bots: bool) -> Tally {
        let Some(class) = self.class() else {
            let standing = self.results.standing(player);
            return standing.map_or_else(Tally::default, |standing| standing.tally(game, bots));
        };
        let mut tally = Tally::default();
        if class.seat(player).is_some() {
            for (entry, side, finding) in self.judged(class, player) {
                let is_listed = self.lists(entry.bots, bots) && game.is_none_or(|game| game == entry.game);
                if is_listed && finding.uncounted.is_none() && !entry.unsaved {
                    tally.count(entry.share(side));
                }
            }
        }
        tally
    }

    /// A player's matches, oldest first. For the holder of a seat, those played for it before are too.
    pub fn history(&self, player: PlayerId) -> Vec<PastMatch> {
        let Some(class) = self.class() else {
            let saved = self.results.of(player).filter(|(entry, _)| !entry.unsaved);
            let mut past = Vec::from_iter(saved.map(|(entry, side)| self.past(entry, side, None)));
            past.sort_unstable_by_key(|past| past.record);
            return past;
        };
        let holds_seat = class.seat(player).is_some();
        let mut past = Vec::new();
        for (entry, side, finding) in self.judged(class, player) {
            let for_their_seat = holds_seat && finding.places[side as usize].is_some();
            if (for_their_seat || self.results.player(entry, side) == player) && !entry.unsaved {
                past.push(self.past(entry, side, Some(finding)));
            }
        }
        past
    }

    fn past(&self, entry: &Entry, side: Side, finding: Option<Finding>) -> PastMatch {
        let their_seat =
            finding.and_then(|finding| Some(&self.class()?.seats[finding.places[side.other() as usize]?]));
        let opponent = their_seat.map_or(self.results.player(entry, side.other()), |seat| seat.holder());
        PastMatch {
            id: entry.id,
            record: entry.record,
            game: entry.game,
            bots: entry.bots,
            side,
            opponent,
            opponent_name: self.label(opponent),
            outcome: entry.share(side).outcome,
            uncounted: finding.and_then(|finding| finding.uncounted),
        }
    }

    /// The records that a player's match points and scores rest on, and their opponents' profiles.
    pub fn evidence(&self, player: PlayerId) -> BTreeSet<RecordId> {
        let mut records = BTreeSet::from_iter(self.runs.of(player).map(|(id, _)| *id));
        for (entry, _) in self.results.of(player) {
            records.insert(entry.record);
            for player in Side::BOTH.map(|side| self.results.player(entry, side)) {
                records.extend(self.results.forfeit(entry.id, player));
                records.extend(self.results.attendance(entry.id, player));
                records.extend(self.roster.record(player));
            }
        }
        records
    }

    pub(crate) fn recall(&self, match_id: MatchId, player: PlayerId) -> Points {
        let share = self.results.share(match_id, player);
        share.map_or_else(Points::default, |share| share.recall)
    }

    /// The side whose countersignature shows that a match has ended for it.
    pub(crate) fn countersigner(&self, match_id: MatchId) -> Option<Side> {
        self.results.countersigner(match_id)
    }

    /// The steps in a match's record.
    pub(crate) fn steps_of(&self, match_id: MatchId) -> Option<usize> {
        self.results.steps(match_id)
    }

    /// What a player has said of a match that broke off.
    pub fn word(&self, match_id: MatchId, player: PlayerId) -> Option<Word> {
        self.results.word(match_id, player)
    }

    /// Whether a match was lost by leaving it.
    pub fn is_abandoned(&self, match_id: MatchId) -> bool {
        self.results.entry(match_id).is_some_and(Entry::is_abandoned)
    }

    /// Whether the class's organiser has named a match's winner.
    pub fn is_awarded(&self, match_id: MatchId) -> bool {
        self.results.entry(match_id).is_some_and(Entry::is_awarded)
    }

    pub(crate) fn has_forfeit(&self, match_id: MatchId, player: PlayerId) -> bool {
        self.results.forfeit(match_id, player).is_some()
    }
}
