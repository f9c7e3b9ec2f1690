//! The leaderboards, as a client turns through them and searches them.

use parlor_protocol::games::Game;
use parlor_protocol::replica::{MatchRow, Replica, RunFilter, RunRow};
use parlor_protocol::{Name, PlayerId};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// One of the leaderboards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Board {
    /// The matches of every game.
    #[default]
    Matches,
    /// The matches of one game.
    Game(Game),
    /// Each player's best run of 2048.
    Runs,
}

/// A row of any board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardRow {
    /// Of a board of matches.
    Match(MatchRow),
    /// Of the board of 2048.
    Run(RunRow),
}

impl Board {
    /// Every board, in the order to offer them.
    pub fn all() -> Vec<Board> {
        let games = Game::ALL.iter().copied().map(Board::Game);
        [Board::Matches].into_iter().chain(games).chain([Board::Runs]).collect()
    }

    /// Its rows, the best first. A board of matches heeds only the filter's `bots`.
    pub fn rows(self, replica: &Replica, filter: RunFilter) -> Vec<BoardRow> {
        let game = match self {
            Board::Matches => None,
            Board::Game(game) => Some(game),
            Board::Runs => return replica.run_board(filter).into_iter().map(BoardRow::Run).collect(),
        };
        replica.match_board(game, filter.bots).into_iter().map(BoardRow::Match).collect()
    }
}

impl BoardRow {
    /// Whose it is.
    pub fn player(&self) -> PlayerId {
        match self {
            BoardRow::Match(row) => row.player,
            BoardRow::Run(row) => row.run.player,
        }
    }

    /// Their label.
    pub fn name(&self) -> &str {
        match self {
            BoardRow::Match(MatchRow { name, .. }) | BoardRow::Run(RunRow { name, .. }) => name,
        }
    }

    /// The places of the rows that a search leaves. Case, accents and spaces don't count.
    pub fn search(rows: &[BoardRow], typed: &str) -> Vec<usize> {
        let wanted = bare(&String::from_iter(typed.split_whitespace()));
        (0..rows.len()).filter(|at| wanted.is_empty() || bare(rows[*at].name()).contains(&wanted)).collect()
    }
}

/// A name as a search compares it, so that "thu" finds "Thư".
fn bare(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    Name::fold(name)
        .nfd()
        .filter(|c| !is_combining_mark(*c))
        .map(|c| if c == 'đ' { 'd' } else { c })
        .collect()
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
        let rows = Board::Matches.rows(&replica, RunFilter::default());
        assert_eq!(BoardRow::search(&rows, " anh THU"), [0]);
        assert_eq!(BoardRow::search(&rows, "dat"), [1]);
        assert_eq!(BoardRow::search(&rows, ""), [0, 1]);
        assert!(BoardRow::search(&rows, "lan").is_empty());
    }
}
