//! What a player's page tells of them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlor_protocol::PlayerId;
use parlor_protocol::games::{Game, Points};
use parlor_protocol::records::{RecordId, Score};
use parlor_protocol::replica::{Outcome, PastMatch, Replica, Tally};

/// One player's results, either among people or where a bot played.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Career {
    /// Their label, unless their account is deleted or unknown.
    pub name: Option<String>,
    /// Whether these are the matches with a bot in them.
    pub bots: bool,
    /// Their place on the board of all matches.
    pub rank: Option<usize>,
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
#[non_exhaustive]
pub struct Rival {
    /// The opponent.
    pub player: PlayerId,
    /// Their label.
    pub name: String,
    /// The player's wins, draws and losses against them.
    pub counts: [u32; 3],
}

impl Career {
    /// Reads it. With `bots` left open, it is of the matches with bots only if the player is one.
    pub fn of(replica: &Replica, player: PlayerId, viewer: Option<PlayerId>, bots: Option<bool>) -> Career {
        let is_bot = || replica.profile(player).and_then(|it| it.card.as_ref()).is_some_and(|card| card.bot);
        let bots = bots.unwrap_or_else(is_bot);
        let mut matches = replica.history(player);
        matches.retain(|past| past.bots == bots);
        let games = [None].into_iter().chain(Game::ALL.iter().copied().map(Some));
        Career {
            name: replica.label(player),
            bots,
            rank: replica.match_board(None, bots).iter().find(|row| row.player == player).map(|row| row.rank),
            totals: games.map(|game| (game, replica.tally(player, game, bots))).collect(),
            rivals: rivals(&matches, viewer),
            matches,
            runs: replica.runs(player),
        }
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
