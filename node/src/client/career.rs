//! What a player's page tells of them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::Date;
use parlor_protocol::PlayerId;
use parlor_protocol::games::{Game, Points};
use parlor_protocol::records::{RecordId, Score};
use parlor_protocol::replica::{MatchFilter, Outcome, PastMatch, RatedRow, Rating, Replica, SortBy, Tally};

use super::calendar::{Calendar, Days};
use crate::{Error, Node};

/// The weeks in a chart. Each takes a fit of its own, so a very large replica gets fewer.
const WEEKS: std::ops::RangeInclusive<usize> = 3..=26;
const RESULTS_FOR_A_CHART: usize = 3_000_000;

/// One player's results, either among people or where a bot played.
#[derive(Clone, Debug, Default)]
pub struct Career {
    /// Their label, unless their account is deleted or unknown.
    pub name: Option<String>,
    /// Whether these are the matches with a bot in them.
    pub bots: bool,
    /// Their place on the board of all matches.
    pub rank: Option<usize>,
    /// Their rating on that board.
    pub rating: Option<Rating>,
    /// Their rating as it stood at the end of each of the last weeks that they played in, by its Monday.
    pub weeks: Vec<(Date, Rating)>,
    /// Their totals in all games, and then in each.
    pub totals: Vec<(Option<Game>, Tally)>,
    /// Their matches, the oldest first.
    pub matches: Vec<PastMatch>,
    /// Their best runs of 2048, the highest first.
    pub runs: Vec<(RecordId, Score)>,
    /// Their opponents: the viewer first, then the most played.
    pub rivals: Vec<Rival>,
}

/// Someone whom a player has met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// The opponent.
    pub player: PlayerId,
    /// Their label.
    pub name: String,
    /// The player's wins, draws and losses against them.
    pub counts: [u32; 3],
}

impl Career {
    /// Reads it, and blocks while ratings are fitted. With `bots` left open, it is of the matches
    /// with bots only if the player is one.
    pub fn read(
        node: &Node,
        calendar: &Calendar,
        player: PlayerId,
        viewer: Option<PlayerId>,
        bots: Option<bool>,
    ) -> Result<Career, Error> {
        let (mut career, records) =
            node.query(move |replica| (Career::of(replica, player, viewer, bots), replica.len()))?;
        let mut filter = MatchFilter { bots: career.bots, ..MatchFilter::default() };
        let row = |filter| -> Result<Option<RatedRow>, Error> {
            Ok(node.board(filter, SortBy::Points)?.iter().find(|rated| rated.row.player == player).cloned())
        };
        let Some(now) = row(filter)? else { return Ok(career) };
        career.rank = Some(now.row.rank);
        career.rating = Some(now.rating);
        let days = career.matches.iter().map(|past| calendar.time(past.record.at()).date());
        let mondays = BTreeSet::from_iter(days.map(Calendar::monday));
        let weeks = (RESULTS_FOR_A_CHART / records.max(1)).clamp(*WEEKS.start(), *WEEKS.end());
        for monday in mondays.iter().skip(mondays.len().saturating_sub(weeks)) {
            filter.period = calendar.period(Days::Between(None, Some(monday.saturating_add(6.days()))));
            career.weeks.extend(row(filter)?.map(|rated| (*monday, rated.rating)));
        }
        Ok(career)
    }

    /// All but what takes a fit.
    fn of(replica: &Replica, player: PlayerId, viewer: Option<PlayerId>, bots: Option<bool>) -> Career {
        let is_bot = || replica.profile(player).and_then(|it| it.card.as_ref()).is_some_and(|card| card.bot);
        let bots = bots.unwrap_or_else(is_bot);
        let mut matches = replica.history(player);
        matches.retain(|past| replica.lists(past.bots, bots));
        let games = [None].into_iter().chain(Game::ALL.iter().copied().map(Some));
        Career {
            name: replica.label(player),
            bots,
            rank: None,
            rating: None,
            weeks: Vec::new(),
            totals: games.map(|game| (game, replica.tally(player, game, bots))).collect(),
            rivals: rivals(&matches, viewer),
            matches,
            runs: replica.runs(player),
        }
    }

    /// The ends of a chart's scale: round numbers below and above every week's rating.
    pub fn rating_range(&self) -> (i32, i32) {
        let values = || self.weeks.iter().map(|(_, rating)| rating.value);
        let (low, high) = (values().min().unwrap_or_default(), values().max().unwrap_or_default());
        ((low - 1).div_euclid(100) * 100, (high.div_euclid(100) + 1) * 100)
    }

    /// Their match points in all games.
    pub fn points(&self) -> Points {
        self.totals.first().map(|(_, total)| total.points()).unwrap_or_default()
    }
}

fn rivals(matches: &[PastMatch], viewer: Option<PlayerId>) -> Vec<Rival> {
    let mut met = BTreeMap::<_, [u32; 3]>::new();
    for past in matches {
        let column = [Outcome::Win, Outcome::Draw, Outcome::Loss].iter().position(|it| *it == past.outcome);
        if let Some((name, column)) = past.opponent_name.as_ref().zip(column) {
            met.entry((name, past.opponent)).or_default()[column] += 1;
        }
    }
    let rival = |((name, player), counts): ((&String, _), _)| Rival { player, name: name.clone(), counts };
    let mut rivals = Vec::from_iter(met.into_iter().map(rival));
    rivals.sort_by_key(|rival| (Some(rival.player) != viewer, Reverse(rival.counts.iter().sum::<u32>())));
    rivals
}

#[cfg(test)]
mod tests {
    use parlor_protocol::testing::{key, profile, win};

    use super::*;

    #[test]
    fn the_viewer_is_the_first_rival_and_the_most_played_the_next() {
        let [lan, an, minh, viewer] = [1, 2, 3, 4].map(key);
        let mut replica = Replica::default();
        for (key, name) in [(&lan, "Lan"), (&an, "An"), (&minh, "Minh"), (&viewer, "Vy")] {
            replica.merge(&profile(key, name, false));
        }
        for (keys, at) in [[&lan, &an], [&lan, &minh], [&minh, &lan], [&viewer, &lan]].into_iter().zip(1..) {
            replica.merge(&win(keys, at));
        }
        let career = Career::of(&replica, lan.player(), Some(viewer.player()), None);
        let rivals = Vec::from_iter(career.rivals.iter().map(|rival| (rival.name.as_str(), rival.counts)));
        assert_eq!(rivals, [("Vy", [0, 0, 1]), ("Minh", [1, 0, 1]), ("An", [1, 0, 0])]);
        assert_eq!(career.points(), Points { halves: 4 });
    }
}
