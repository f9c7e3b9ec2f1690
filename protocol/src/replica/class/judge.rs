//! Which matches earn class points.

use std::collections::BTreeMap;

use super::state::Class;
use crate::PlayerId;
use crate::games::Game;
use crate::limits::DAILY_RESULTS;
use crate::records::MatchId;
use crate::replica::entry::Entry;

/// Why a match in a class earns no class points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    /// One of its players has no seat. It counts once they have.
    NoSeat,
    /// Both of its accounts are one seat's.
    OneSeat,
    /// The organiser has voided it.
    Void,
    /// The pair already have three results in that game that day. It still counts for their ratings.
    DailyLimit,
}

impl Uncounted {
    /// Its name in JSON and CSV.
    pub fn name(self) -> &'static str {
        match self {
            Uncounted::NoSeat => "no_seat",
            Uncounted::OneSeat => "one_seat",
            Uncounted::Void => "void",
            Uncounted::DailyLimit => "daily_limit",
        }
    }
}

/// What a class makes of one match.
#[derive(Clone, Copy, Debug)]
pub(in crate::replica) struct Finding {
    /// The places among the class's seats of those that its players played for.
    pub(in crate::replica) places: [Option<usize>; 2],
    pub(in crate::replica) uncounted: Option<Uncounted>,
}

/// Is given matches in [`Entry::order`], and among them all of each pair that it is asked about.
pub(in crate::replica) struct Judge<'a> {
    class: &'a Class,
    day: i64,
    /// That day's results so far, by pair and game.
    results: BTreeMap<(usize, usize, Game), usize>,
}

impl<'a> Judge<'a> {
    pub(in crate::replica) fn new(class: &'a Class) -> Judge<'a> {
        Judge { class, day: 0, results: BTreeMap::new() }
    }

    pub(in crate::replica) fn next(&mut self, entry: &Entry, players: [PlayerId; 2]) -> Finding {
        self.find(Some(entry.id), players, entry.game, entry.record.at(), entry.is_finished().into())
    }

    /// What a match at that time would be, if it were finished.
    pub(in crate::replica) fn foresee(mut self, players: [PlayerId; 2], game: Game, at: u32) -> Finding {
        self.find(None, players, game, at, 1)
    }

    fn find(
        &mut self,
        id: Option<MatchId>,
        players: [PlayerId; 2],
        game: Game,
        at: u32,
        results: usize,
    ) -> Finding {
        let day = self.class.day(at);
        if std::mem::replace(&mut self.day, day) != day {
            self.results.clear();
        }
        let places = players.map(|player| self.class.place_for(player, at, id));
        let uncounted = match places {
            _ if id.is_some_and(|id| self.class.void.contains(&id)) => Some(Uncounted::Void),
            [Some(first), Some(second)] if first == second => Some(Uncounted::OneSeat),
            [Some(first), Some(second)] => {
                let so_far = self.results.entry((first.min(second), first.max(second), game)).or_default();
                *so_far += results;
                (results > 0 && *so_far > DAILY_RESULTS).then_some(Uncounted::DailyLimit)
            }
            _ => Some(Uncounted::NoSeat),
        };
        Finding { places, uncounted }
    }
}
