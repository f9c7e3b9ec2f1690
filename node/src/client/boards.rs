//! The leaderboards, as a client turns through them and searches them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::Command;
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::games::{Game, Setup};
use parlor_protocol::records::TournamentId;
use parlor_protocol::replica::{
    MatchFilter, MatchResult, PartyFilter, PartyStanding, RatedRow, Rating, Replica, RunFilter, RunRow,
    SortBy,
};
use serde::{Deserialize, Serialize};

use super::calendar::{Calendar, Days};
use crate::names::bare;
use crate::{Account, Error, Node};

/// One of the leaderboards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Board {
    /// The matches of every game.
    #[default]
    Matches,
    /// The matches of one game.
    Game(Game),
    /// Each player's best run of 2048.
    Runs,
    /// The places won in parties.
    Parties,
}

/// A row of any board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardRow {
    /// Of a board of matches.
    Match(RatedRow),
    /// Of the board of 2048.
    Run(RunRow),
    /// Of the board of parties.
    Party(PartyStanding),
}

impl Board {
    /// Its name in flags and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Board::Matches => "all",
            Board::Game(game) => game.name(),
            Board::Runs => "2048",
            Board::Parties => "parties",
        }
    }

    /// Whether matches are behind it, so that it has ratings and a list of results.
    pub fn has_matches(self) -> bool {
        matches!(self, Board::Matches | Board::Game(_))
    }

    /// Every board, in the order to offer them.
    pub fn all() -> Vec<Board> {
        let games = Game::ALL.iter().copied().map(Board::Game);
        [Board::Matches].into_iter().chain(games).chain([Board::Runs, Board::Parties]).collect()
    }
}

/// A board, with its filters and its order. The default is all of people's matches, by points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardChoice {
    /// Which board.
    pub board: Board,
    /// What bots took part in, in place of people's.
    pub bots: bool,
    /// The days that it is for.
    pub days: Days,
    /// For matches: what to sort by.
    pub order: SortBy,
    /// For 2048: only this size.
    pub size: Option<Size>,
    /// For 2048: only runs without undo or hints.
    pub unassisted: bool,
    /// That tournament's table, in place of the board and its filters.
    pub tournament: Option<TournamentId>,
}

impl BoardChoice {
    /// That board, with no filter.
    pub fn of(board: Board) -> BoardChoice {
        BoardChoice { board, ..BoardChoice::default() }
    }

    /// A tournament's table.
    pub fn of_tournament(id: TournamentId) -> BoardChoice {
        BoardChoice { tournament: Some(id), ..BoardChoice::default() }
    }

    /// The matches that it is of. `None` for 2048 and parties.
    pub fn matches(self, calendar: &Calendar) -> Option<MatchFilter> {
        let mut filter =
            MatchFilter { bots: self.bots, period: calendar.period(self.days), ..MatchFilter::default() };
        match self.board {
            Board::Matches => {}
            Board::Game(game) => filter.game = Some(game),
            Board::Runs | Board::Parties => return None,
        }
        Some(filter)
    }

    /// The parties that it is of, if it is their board.
    fn parties(self, calendar: &Calendar) -> Option<PartyFilter> {
        let is_theirs = self.board == Board::Parties && self.tournament.is_none();
        is_theirs.then(|| PartyFilter { bots: self.bots, period: calendar.period(self.days) })
    }

    /// Its rows, the best first.
    pub fn rows_in(self, replica: &Replica, calendar: &Calendar) -> Vec<BoardRow> {
        if let Some(id) = self.tournament {
            let mut rows =
                replica.bracket(id).map_or(Vec::new(), |bracket| replica.tournament_board(&bracket));
            if self.order == SortBy::Rating {
                rows.sort_by_key(|rated| Reverse(rated.rating.value));
                rows.iter_mut().zip(1..).for_each(|(rated, rank)| rated.row.rank = rank);
            }
            return rows.into_iter().map(BoardRow::Match).collect();
        }
        if let Some(filter) = self.matches(calendar) {
            return replica.ledger().board(filter, self.order).into_iter().map(BoardRow::Match).collect();
        }
        if let Some(filter) = self.parties(calendar) {
            return replica.party_ledger().board(filter).into_iter().map(BoardRow::Party).collect();
        }
        let filter = RunFilter {
            bots: self.bots,
            size: self.size,
            unassisted: self.unassisted,
            period: calendar.period(self.days),
        };
        replica.run_board(filter).into_iter().map(BoardRow::Run).collect()
    }

    /// The same of a running node. It blocks while ratings are fitted, but the node doesn't.
    pub fn rows(self, node: &Node, calendar: &Calendar) -> Result<Vec<BoardRow>, Error> {
        if let Some(filter) = self.parties(calendar) {
            return Ok(node.party_board(filter)?.iter().cloned().map(BoardRow::Party).collect());
        }
        match self.matches(calendar).filter(|_| self.tournament.is_none()) {
            Some(filter) => {
                Ok(node.board(filter, self.order)?.iter().cloned().map(BoardRow::Match).collect())
            }
            None => {
                let calendar = calendar.clone();
                node.query(move |replica| self.rows_in(replica, &calendar))
            }
        }
    }

    /// The last so many of its matches, in the order of play.
    pub fn results_in(self, replica: &Replica, calendar: &Calendar, at_most: usize) -> Vec<MatchResult> {
        let Some(id) = self.tournament else {
            return self
                .matches(calendar)
                .map_or(Vec::new(), |filter| replica.ledger().results(filter, at_most));
        };
        let mut results =
            replica.bracket(id).map_or(Vec::new(), |bracket| replica.tournament_results(&bracket));
        results.split_off(results.len().saturating_sub(at_most))
    }

    /// The same of a running node.
    pub fn results(
        self,
        node: &Node,
        calendar: &Calendar,
        at_most: usize,
    ) -> Result<Vec<MatchResult>, Error> {
        if let Some(filter) = self.matches(calendar).filter(|_| self.tournament.is_none()) {
            return Ok(node.query(|replica| replica.ledger())?.results(filter, at_most));
        }
        let calendar = calendar.clone();
        node.query(move |replica| self.results_in(replica, &calendar, at_most))
    }
}

/// The command that has an account play whoever is nearest to its rating in that game. It blocks as
/// [`BoardChoice::rows`] does.
pub fn seek(node: &Node, account: &Account, setup: Setup) -> Result<Command, Error> {
    let filter = MatchFilter { game: Some(setup.game()), bots: account.bot, ..MatchFilter::default() };
    let board = node.board(filter, SortBy::Points)?;
    let rating = board.iter().find(|rated| rated.row.player == account.player).map(|rated| rated.rating);
    Ok(Command::Seek(setup, rating.unwrap_or_default().value))
}

/// The ratings of those of these players who have one: on the board of all matches, or of all the
/// bots'. Each comes with whether they are one. It blocks as [`BoardChoice::rows`] does.
pub fn lobby_ratings(
    node: &Node,
    lobby: &BTreeMap<PlayerId, bool>,
) -> Result<BTreeMap<PlayerId, Rating>, Error> {
    let mut ratings = BTreeMap::new();
    for bots in BTreeSet::from_iter(lobby.values().copied()) {
        let filter = MatchFilter { bots, ..MatchFilter::default() };
        for rated in node.board(filter, SortBy::Points)?.iter() {
            if lobby.get(&rated.row.player) == Some(&bots) {
                ratings.insert(rated.row.player, rated.rating);
            }
        }
    }
    Ok(ratings)
}

impl BoardRow {
    /// Whose it is.
    pub fn player(&self) -> PlayerId {
        match self {
            BoardRow::Match(rated) => rated.row.player,
            BoardRow::Run(row) => row.run.player,
            BoardRow::Party(row) => row.player,
        }
    }

    /// Their label.
    pub fn name(&self) -> &str {
        match self {
            BoardRow::Match(rated) => &rated.row.name,
            BoardRow::Run(row) => &row.name,
            BoardRow::Party(row) => &row.name,
        }
    }

    /// The places of the rows that a search leaves. Case, accents and spaces don't count.
    pub fn search(rows: &[BoardRow], typed: &str) -> Vec<usize> {
        (0..rows.len()).filter(|at| is_found(rows[*at].name(), typed)).collect()
    }
}

/// As much of what was typed as a search keeps.
pub fn search_text(typed: &str) -> String {
    typed.chars().take(40).collect()
}

/// Whether a search finds a name.
pub fn is_found(name: &str, typed: &str) -> bool {
    typed.is_empty() || bare(name).contains(&bare(typed))
}

#[cfg(test)]
mod tests {
    use parlor_protocol::testing::{key, profile, win};

    use super::*;

    #[test]
    fn a_search_minds_no_case_accent_or_space() {
        let (first, second) = (key(1), key(2));
        let mut replica = Replica::default();
        for record in
            [profile(&first, "AnhThư", false), profile(&second, "Đạt", false), win([&first, &second], 1)]
        {
            replica.merge(&record);
        }
        let rows = BoardChoice::default().rows_in(&replica, &Calendar::now(None));
        assert_eq!(BoardRow::search(&rows, " anh THU"), [0]);
        assert_eq!(BoardRow::search(&rows, "dat"), [1]);
        assert_eq!(BoardRow::search(&rows, ""), [0, 1]);
        assert!(BoardRow::search(&rows, "lan").is_empty());
    }
}
