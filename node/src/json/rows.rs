//! Boards and results as rows, for JSON and for spreadsheets. A new column comes last.

use parlor_protocol::replica::{MatchResult, Outcome, RatedRow, Uncounted};
use serde::Serialize;

use super::fields::Number;
use crate::client::BoardRow;
use crate::client::Calendar;

/// A row of any board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum BoardFields {
    /// Of a board of matches.
    Match(MatchRowFields),
    /// Of the board of 2048.
    Run(RunRowFields),
    /// Of the board of parties.
    Party(PartyStandingFields),
}

/// A row of a board of matches.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MatchRowFields {
    /// From 1.
    pub rank: usize,
    /// The player's key. In a class, that of the seat's holder.
    pub id: String,
    /// Their label. In a class, the seat's.
    pub name: String,
    /// Match points, or on the memory game's board recall points.
    pub points: Number,
    /// Matches won.
    pub wins: u32,
    /// Matches drawn.
    pub draws: u32,
    /// Matches lost.
    pub losses: u32,
    /// Matches left open.
    pub unfinished: u32,
    /// Their rating on this board.
    pub rating: i32,
    /// Whether too few results are behind it.
    pub provisional: bool,
}

/// A row of the board of 2048.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RunRowFields {
    /// From 1.
    pub rank: usize,
    /// The player's key.
    pub id: String,
    /// Their label.
    pub name: String,
    /// Their best score.
    pub score: u64,
    /// Its board's side.
    pub size: u8,
    /// Its moves.
    pub steps: usize,
    /// Whether it used undo or a hint.
    pub assisted: bool,
}

/// A row of the board of parties.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PartyStandingFields {
    /// From 1.
    pub rank: usize,
    /// The player's key. In a class, that of the seat's holder.
    pub id: String,
    /// Their label. In a class, the seat's.
    pub name: String,
    /// For their places: from 5 for a first to 1 for a fifth.
    pub points: usize,
    /// First places.
    pub wins: usize,
    /// Places among the first three.
    pub podiums: usize,
    /// Parties played in.
    pub played: usize,
}

/// One match.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ResultFields {
    /// The day that it began, as 2026-09-05: the class's, or else this machine's.
    pub date: String,
    /// The time, as 14:30:05.
    pub time: String,
    /// `tictactoe`, `caro` or `memory`.
    pub game: &'static str,
    /// The label of the player who began, unless they are deleted, removed or unknown.
    pub first: Option<String>,
    /// The other's.
    pub second: Option<String>,
    /// How it came out for the first: `win`, `loss`, `draw` or `unfinished`.
    pub outcome: &'static str,
    /// The first's match points, whether or not the class counts them.
    pub first_points: Number,
    /// The second's.
    pub second_points: Number,
    /// Whether the boards count them.
    pub counted: bool,
    /// Why a class doesn't: `no_seat`, `one_seat`, `void` or `daily_limit`.
    pub uncounted: Option<&'static str>,
    /// The steps made.
    pub steps: u16,
    /// Whether a player resigned or ran out of time.
    pub forfeited: bool,
    /// The first's recall points.
    pub first_recall: Number,
    /// The second's.
    pub second_recall: Number,
    /// The first's key. In a class, that of the seat's holder.
    pub first_id: String,
    /// The second's.
    pub second_id: String,
    /// The match's id.
    #[serde(rename = "match")]
    pub match_id: String,
}

impl From<&BoardRow> for BoardFields {
    fn from(row: &BoardRow) -> BoardFields {
        let (id, name) = (row.player().to_string(), row.name().to_owned());
        match row {
            BoardRow::Match(RatedRow { row, rating, .. }) => BoardFields::Match(MatchRowFields {
                rank: row.rank,
                id,
                name,
                points: row.points.into(),
                wins: row.tally.wins,
                draws: row.tally.draws,
                losses: row.tally.losses,
                unfinished: row.tally.unfinished,
                rating: rating.value,
                provisional: rating.provisional,
            }),
            BoardRow::Run(row) => BoardFields::Run(RunRowFields {
                rank: row.rank,
                id,
                name,
                score: row.run.score,
                size: row.run.size.get(),
                steps: row.run.steps,
                assisted: row.run.assisted,
            }),
            BoardRow::Party(row) => BoardFields::Party(PartyStandingFields {
                rank: row.rank,
                id,
                name,
                points: row.points,
                wins: row.wins,
                podiums: row.podiums,
                played: row.played,
            }),
        }
    }
}

impl ResultFields {
    /// A match, dated by that calendar.
    pub fn new(result: &MatchResult, calendar: &Calendar) -> ResultFields {
        let time = calendar.time(result.record.at());
        let [first, second] = result.names.clone();
        ResultFields {
            date: time.date().to_string(),
            time: time.time().to_string(),
            game: result.game.name(),
            first,
            second,
            outcome: result.outcomes[0].name(),
            first_points: result.outcomes[0].points().into(),
            second_points: result.outcomes[1].points().into(),
            counted: result.uncounted.is_none() && result.outcomes[0] != Outcome::Unfinished,
            uncounted: result.uncounted.map(Uncounted::name),
            steps: result.steps,
            forfeited: result.forfeited,
            first_recall: result.recall[0].into(),
            second_recall: result.recall[1].into(),
            first_id: result.players[0].to_string(),
            second_id: result.players[1].to_string(),
            match_id: result.id.to_string(),
        }
    }
}
