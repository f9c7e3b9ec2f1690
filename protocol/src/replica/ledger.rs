//! Boards for any period, ratings and lists of results. They take time, so they are worked out from a
//! copy of the replica's matches, on any thread.

use std::cmp::Reverse;
use std::sync::Arc;

use super::class::{Class, Judge, Uncounted};
use super::entry::Entry;
use super::rating::{Bout, Rating, fit};
use super::shared_list::SharedList;
use super::tally::{MatchRow, Outcome, Tally, rank};
use crate::PlayerId;
use crate::games::{Game, Points, Side};
use crate::records::{MatchId, RecordId};

/// A span of time, in seconds since 1970. The default is all time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// Its first second.
    pub from: i64,
    /// The first second after it.
    pub until: i64,
}

impl Default for Period {
    fn default() -> Period {
        Period { from: i64::MIN, until: i64::MAX }
    }
}

impl Period {
    /// Whether a record of that time is in it.
    pub fn contains(self, at: u32) -> bool {
        (self.from..self.until).contains(&at.into())
    }
}

/// Which matches a board or a list is of. The default is all of people's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchFilter {
    /// One game, in place of all.
    pub game: Option<Game>,
    /// Those that a bot played in, in place of people's. In a class a bot with a seat is a student too.
    pub bots: bool,
    /// Only those that began in this period.
    pub period: Period,
}

/// What a board is sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SortBy {
    /// Points.
    #[default]
    Points,
    /// Ratings, and then points. Seats that haven't played come last.
    Rating,
}

impl SortBy {
    /// Every order.
    pub const ALL: &[SortBy] = &[SortBy::Points, SortBy::Rating];

    /// Its name in flags and JSON.
    pub fn name(self) -> &'static str {
        match self {
            SortBy::Points => "points",
            SortBy::Rating => "rating",
        }
    }
}

/// A row of a match board, with its player's rating on that board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedRow {
    /// The row.
    pub row: MatchRow,
    /// The rating.
    pub rating: Rating,
}

/// One match. Its pairs are by side, the first player's first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchResult {
    /// The match.
    pub id: MatchId,
    /// Its record, whose id also tells its time.
    pub record: RecordId,
    /// Its game.
    pub game: Game,
    /// Its players. In a class, whoever now holds the seat that each played for.
    pub players: [PlayerId; 2],
    /// Their labels, unless an account is deleted, removed or unknown.
    pub names: [Option<String>; 2],
    /// How it came out.
    pub outcomes: [Outcome; 2],
    /// The recall points that each keeps.
    pub recall: [Points; 2],
    /// The number of steps.
    pub steps: u16,
    /// Whether a player resigned, ran out of time or left.
    pub forfeited: bool,
    /// Whether it is unfinished though a player claims it, since the other says that they were there.
    pub disputed: bool,
    /// Whether the class's organiser has named its winner.
    pub awarded: bool,
    /// Why it earns no class points.
    pub uncounted: Option<Uncounted>,
}

impl MatchResult {
    pub(super) fn new(
        entry: &Entry,
        players: [PlayerId; 2],
        names: [Option<String>; 2],
        uncounted: Option<Uncounted>,
    ) -> MatchResult {
        MatchResult {
            id: entry.id,
            record: entry.record,
            game: entry.game,
            players,
            names,
            outcomes: Side::BOTH.map(|side| entry.share(side).outcome),
            recall: Side::BOTH.map(|side| entry.share(side).recall),
            steps: entry.steps(),
            forfeited: entry.forfeited.contains(&true) || entry.is_abandoned(),
            disputed: entry.is_disputed(),
            awarded: entry.is_awarded(),
            uncounted,
        }
    }
}

/// Someone who has played.
#[derive(Clone, Debug)]
pub(super) struct Account {
    pub(super) player: PlayerId,
    pub(super) label: Option<String>,
    pub(super) bot: bool,
}

/// A replica's matches as they stood at one moment. It shares their memory with the replica.
#[derive(Clone, Debug)]
pub struct Ledger {
    pub(super) entries: SharedList<Entry>,
    /// In the places that entries name them by.
    pub(super) accounts: Vec<Account>,
    pub(super) class: Option<Arc<Class>>,
}

/// A match as the boards take it.
pub(super) struct Line<'a> {
    pub(super) entry: &'a Entry,
    /// The places of its players among [`Ledger::contenders`], if they have any.
    pub(super) places: [Option<usize>; 2],
    pub(super) uncounted: Option<Uncounted>,
}

impl Ledger {
    /// The class that it is of.
    pub(super) fn class(&self) -> Option<&Class> {
        self.class.as_deref()
    }

    /// The places in `accounts`, in the order of their keys, which unlike theirs is every machine's.
    fn by_key(&self) -> Vec<usize> {
        let mut places = Vec::from_iter(0..self.accounts.len());
        places.sort_unstable_by_key(|place| self.accounts[*place].player);
        places
    }

    /// All who can have a row, in the order of their keys: the seats of a class, or else everyone.
    fn contenders(&self) -> Vec<Account> {
        let Some(class) = self.class() else {
            return self.by_key().into_iter().map(|place| self.accounts[place].clone()).collect();
        };
        let seats = class.seats.iter();
        seats
            .map(|seat| Account { player: seat.holder(), label: Some(seat.label().to_owned()), bot: false })
            .collect()
    }

    /// Visits the matches that a filter takes. In a class that is in the order of play.
    pub(super) fn visit<'a>(&'a self, filter: MatchFilter, mut visit: impl FnMut(Line<'a>)) {
        let is_listed = |entry: &&Entry| !entry.unsaved && filter.game.is_none_or(|game| game == entry.game);
        let Some(class) = self.class() else {
            let mut ranks = vec![0; self.accounts.len()];
            for (rank, place) in self.by_key().into_iter().enumerate() {
                ranks[place] = rank;
            }
            for entry in self.entries.iter().filter(is_listed) {
                if entry.bots == filter.bots && filter.period.contains(entry.record.at()) {
                    let places = Side::BOTH.map(|side| Some(ranks[entry.place(side)]));
                    visit(Line { entry, places, uncounted: None });
                }
            }
            return;
        };
        let mut entries = Vec::from_iter(self.entries.iter().filter(is_listed));
        entries.sort_unstable_by_key(|entry| entry.order());
        let mut judge = Judge::new(class);
        for entry in entries {
            let finding = judge.next(entry, Side::BOTH.map(|side| self.accounts[entry.place(side)].player));
            if (entry.bots || !filter.bots) && filter.period.contains(entry.record.at()) {
                visit(Line { entry, places: finding.places, uncounted: finding.uncounted });
            }
        }
    }

    /// Each contender's totals, and the results that ratings rest on.
    fn count(&self, filter: MatchFilter, contenders: usize) -> (Vec<Tally>, Vec<Bout>) {
        let (mut tallies, mut bouts) = (vec![Tally::default(); contenders], Vec::new());
        self.visit(filter, |Line { entry, places, uncounted }| {
            let [Some(first), Some(second)] = places else { return };
            if uncounted.is_none() {
                tallies[first].count(entry.share(Side::First));
                tallies[second].count(entry.share(Side::Second));
            }
            if let (Some(halves), None | Some(Uncounted::DailyLimit)) = (entry.rated_halves(), uncounted) {
                bouts.push(Bout::new([first, second], halves));
            }
        });
        (tallies, bouts)
    }

    fn row(&self, filter: MatchFilter, contender: Account, tally: Tally) -> Option<MatchRow> {
        let has_played = tally != Tally::default() && (filter.bots || !contender.bot);
        let name = contender.label.filter(|_| has_played || self.class.is_some())?;
        Some(MatchRow::new(contender.player, name, filter.game, tally))
    }

    /// A board with no ratings, which is quicker.
    pub(super) fn totals(&self, filter: MatchFilter) -> Vec<MatchRow> {
        let contenders = self.contenders();
        let (tallies, _) = self.count(filter, contenders.len());
        rank(
            contenders
                .into_iter()
                .zip(tallies)
                .filter_map(|(who, tally)| self.row(filter, who, tally))
                .collect(),
        )
    }

    /// A board. Its ratings are fitted on its own matches alone.
    pub fn board(&self, filter: MatchFilter, order: SortBy) -> Vec<RatedRow> {
        let contenders = self.contenders();
        let (tallies, bouts) = self.count(filter, contenders.len());
        let ratings = fit(contenders.len(), bouts);
        let mut rows = Vec::new();
        for ((contender, tally), rating) in contenders.into_iter().zip(tallies).zip(ratings) {
            rows.extend(self.row(filter, contender, tally).map(|row| RatedRow { row, rating }));
        }
        rows.sort_unstable_by_key(|rated| rated.row.precedence());
        if order == SortBy::Rating {
            let has_result = |row: &MatchRow| row.tally.wins + row.tally.draws + row.tally.losses > 0;
            rows.sort_by_key(|rated| Reverse((has_result(&rated.row), rated.rating.value)));
        }
        for (rated, rank) in rows.iter_mut().zip(1..) {
            rated.row.rank = rank;
        }
        rows
    }

    /// The last so many of the matches that a filter takes, in the order of play.
    pub fn results(&self, filter: MatchFilter, at_most: usize) -> Vec<MatchResult> {
        let mut lines = Vec::new();
        self.visit(filter, |line| lines.push(line));
        lines.sort_unstable_by_key(|line| line.entry.order());
        lines[lines.len().saturating_sub(at_most)..].iter().map(|line| self.result(line)).collect()
    }

    /// The matches between seats that the organiser can award, or has. The newest comes first.
    pub fn unsettled(&self) -> Vec<MatchResult> {
        let mut results = Vec::new();
        self.visit(MatchFilter::default(), |line| {
            let could_count = matches!(line.uncounted, None | Some(Uncounted::DailyLimit));
            if could_count && line.entry.is_open() && !line.entry.is_abandoned() {
                results.push(self.result(&line));
            }
        });
        results.reverse();
        results
    }

    fn result(&self, line: &Line) -> MatchResult {
        let entry = line.entry;
        let [first, second] = Side::BOTH.map(|side| match (self.class(), line.places[side as usize]) {
            (Some(class), Some(place)) => {
                (class.seats[place].holder(), Some(class.seats[place].label().to_owned()))
            }
            _ => {
                let account = &self.accounts[entry.place(side)];
                (account.player, account.label.clone())
            }
        });
        MatchResult::new(entry, [first.0, second.0], [first.1, second.1], line.uncounted)
    }
}
