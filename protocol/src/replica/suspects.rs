//! Pairs in a class whose results look thrown or misdated. It is for the organiser to judge them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::class::Uncounted;
use super::entry::Entry;
use super::ledger::{Ledger, Line, MatchFilter};
use crate::PlayerId;
use crate::games::Verdict;
use crate::records::MatchId;

/// Fewer thrown results than this between two players is bad luck, and so is less than half of theirs.
const THROWN_AT_LEAST: usize = 3;
/// Friends may play by themselves on one day. More such days look like a clock being turned.
const LONE_DAYS_AT_LEAST: usize = 2;
/// How many seconds an honest clock may be off by, as one set to the wrong zone is.
const LEEWAY: u32 = 12 * 60 * 60;

/// Two seats whose results with each other deserve a look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// Their holders.
    pub players: [PlayerId; 2],
    /// Their labels.
    pub names: [String; 2],
    /// How many results they have that aren't void.
    pub results: usize,
    /// Those that were given up, or lost about as fast as can be.
    pub thrown: Vec<MatchId>,
    /// Those dated before the class began, in the future, or on days when nobody else played.
    pub misdated: Vec<MatchId>,
}

impl Suspect {
    /// The matches that are in either list.
    pub fn matches(&self) -> Vec<MatchId> {
        Vec::from_iter(BTreeSet::from_iter(self.thrown.iter().chain(&self.misdated).copied()))
    }
}

fn looks_thrown(entry: &Entry) -> bool {
    let is_won = matches!(entry.verdict, Some(Verdict::Won(_)));
    entry.forfeited.contains(&true)
        || entry.is_abandoned()
        || (is_won && entry.steps() <= entry.game.thrown_within())
}

impl Ledger {
    /// The suspects of a class, the worst first. `now` is the organiser's clock.
    pub fn suspects(&self, now: u32) -> Vec<Suspect> {
        let Some(class) = self.class() else { return Vec::new() };
        let mut by_pair = BTreeMap::<[usize; 2], Vec<&Entry>>::new();
        let mut pairs_by_day = BTreeMap::<i64, BTreeSet<[usize; 2]>>::new();
        self.visit(MatchFilter::default(), |Line { entry, places, uncounted }| {
            if let ([Some(first), Some(second)], None | Some(Uncounted::DailyLimit)) = (places, uncounted)
                && entry.is_finished()
            {
                let pair = [first.min(second), first.max(second)];
                by_pair.entry(pair).or_default().push(entry);
                pairs_by_day.entry(class.day(entry.record.at())).or_default().insert(pair);
            }
        });
        let term = class.founded.saturating_sub(LEEWAY)..=now.saturating_add(LEEWAY);
        let mut suspects = Vec::new();
        for (pair, entries) in by_pair {
            let ids = |wanted: &dyn Fn(&Entry) -> bool| {
                Vec::from_iter(entries.iter().filter(|entry| wanted(entry)).map(|entry| entry.id))
            };
            let mut thrown = ids(&looks_thrown);
            if thrown.len() < THROWN_AT_LEAST || 2 * thrown.len() < entries.len() {
                thrown.clear();
            }
            let days = entries.iter().map(|entry| class.day(entry.record.at()));
            let mut lone_days = BTreeSet::from_iter(days.filter(|day| pairs_by_day[day].len() == 1));
            if lone_days.len() < LONE_DAYS_AT_LEAST {
                lone_days.clear();
            }
            let misdated = ids(&|entry| {
                !term.contains(&entry.record.at()) || lone_days.contains(&class.day(entry.record.at()))
            });
            if !(thrown.is_empty() && misdated.is_empty()) {
                let seats = pair.map(|place| &class.seats[place]);
                let (players, names) =
                    (seats.map(|seat| seat.holder()), seats.map(|seat| seat.label().to_owned()));
                suspects.push(Suspect { players, names, results: entries.len(), thrown, misdated });
            }
        }
        suspects.sort_by_cached_key(|suspect| Reverse(suspect.matches().len()));
        suspects
    }
}
