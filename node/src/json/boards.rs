//! The commands that ask for a board, or for results.

use parlor_protocol::replica::SortBy;

use super::event::Event;
use super::fields::BoardFilter;
use super::problem::Problem;
use super::rows::ResultFields;
use super::translate::named;
use crate::Node;
use crate::client::Calendar;
use crate::client::{Board, BoardChoice, find_tournament};

fn choice(node: &Node, filter: &BoardFilter) -> Result<(BoardChoice, Calendar), Problem> {
    let calendar = Calendar::now(node.query(|replica| replica.class().map(|class| class.utc_offset))?);
    let mut choice =
        BoardChoice::of(named("game", filter.game.as_deref().unwrap_or("all"), &Board::all(), Board::name)?);
    choice.bots = filter.bots;
    if let Some(typed) = filter.tournament.clone() {
        if filter.game.is_some() || filter.since.is_some() || filter.until.is_some() {
            return Err(Problem::Command(
                "`tournament` can't be used with `game`, `since` or `until`".into(),
            ));
        }
        let found = node.query(move |replica| find_tournament(replica, &typed))?;
        choice.tournament = Some(found.map_err(|error| error.to_string())?);
    }
    let [since, until] = [&filter.since, &filter.until].map(|day| day.as_deref().unwrap_or(""));
    choice.days = calendar.read_days(since, until).map_err(|error| error.to_string())?;
    Ok((choice, calendar))
}

fn lacks(board: Board, what: &str) -> String {
    if board == Board::Parties { format!("parties have no {what}") } else { format!("2048 has no {what}") }
}

fn at_most(filter: &BoardFilter) -> usize {
    if filter.top == 0 { usize::MAX } else { filter.top }
}

pub(super) fn leaderboard(node: &Node, by: Option<&str>, filter: &BoardFilter) -> Result<Event, Problem> {
    let (mut choice, calendar) = choice(node, filter)?;
    choice.order = named("by", by.unwrap_or("points"), SortBy::ALL, SortBy::name)?;
    if !choice.board.has_matches() && choice.order == SortBy::Rating {
        return Err(Problem::Command(lacks(choice.board, "ratings")));
    }
    let rows = choice.rows(node, &calendar)?;
    Ok(Event::Leaderboard { rows: rows.iter().take(at_most(filter)).map(Into::into).collect() })
}

pub(super) fn results(node: &Node, filter: &BoardFilter) -> Result<Event, Problem> {
    let (choice, calendar) = choice(node, filter)?;
    choice.matches(&calendar).ok_or_else(|| lacks(choice.board, "matches"))?;
    let results = choice.results(node, &calendar, at_most(filter))?;
    Ok(Event::Results { rows: results.iter().map(|result| ResultFields::new(result, &calendar)).collect() })
}
