//! The board of parties.
//!
//! It rests on places and not on scores, which differ a hundredfold between the kinds. Only the places
//! that everyone was shown earn anything, so even the board of one day gives no other away.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{PartyLedger, PartyRow, PartyTable};
use crate::PlayerId;
use crate::limits::PUBLIC_PLACES;
use crate::replica::Period;

const PODIUM: usize = 3;

/// Which parties a board is of. The default is all of people's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartyFilter {
    /// Those that a bot played in, in place of people's. In a class a bot with a seat is a student too.
    pub bots: bool,
    /// Only those that opened in this period.
    pub period: Period,
}

/// A row of the board of parties.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyStanding {
    /// From 1.
    pub rank: usize,
    /// In a class, whoever holds the seat now.
    pub player: PlayerId,
    pub name: String,
    /// For their places.
    pub points: usize,
    pub wins: usize,
    /// Wins are among them.
    pub podiums: usize,
    pub played: usize,
}

/// From 5 for the first place to 1 for the fifth. A small party gives less, so that its last place earns nothing.
fn place_points(row: &PartyRow, players: usize) -> usize {
    if row.is_public() { players.min(PUBLIC_PLACES + 1).saturating_sub(row.rank) } else { 0 }
}

impl PartyStanding {
    fn new(player: PlayerId, name: &str) -> PartyStanding {
        PartyStanding { rank: 0, player, name: name.to_owned(), points: 0, wins: 0, podiums: 0, played: 0 }
    }

    fn count(&mut self, row: &PartyRow, players: usize) {
        let points = place_points(row, players);
        self.points += points;
        self.wins += usize::from(points > 0 && row.rank == 1);
        self.podiums += usize::from(points > 0 && row.rank <= PODIUM);
        self.played += 1;
    }

    fn precedence(&self) -> (Reverse<[usize; 4]>, &str) {
        (Reverse([self.points, self.wins, self.podiums, self.played]), &self.name)
    }
}

impl PartyLedger {
    /// Everyone who has played in a party that counts, or in a class every seat. The best come first.
    pub fn board(&self, filter: PartyFilter) -> Vec<PartyStanding> {
        let class = self.class.as_deref();
        let seats = class.filter(|_| !filter.bots).into_iter().flat_map(|class| &class.seats);
        let mut standings = BTreeMap::from_iter(
            seats.map(|seat| (seat.holder(), PartyStanding::new(seat.holder(), seat.label()))),
        );
        let has_row = |row: &&PartyRow| class.is_none_or(|class| class.seat(row.player).is_some());
        let is_wanted = |table: &PartyTable| {
            let has_a_bot = table.rows.iter().any(|row| row.bot);
            if filter.bots { has_a_bot } else { !has_a_bot || class.is_some() }
        };
        for table in self.tables(filter.period).filter(is_wanted) {
            for row in table.rows.iter().filter(has_row) {
                let standing =
                    standings.entry(row.player).or_insert_with(|| PartyStanding::new(row.player, &row.name));
                standing.count(row, table.rows.len());
            }
        }
        let mut board = Vec::from_iter(standings.into_values());
        board.sort_by(|one, other| one.precedence().cmp(&other.precedence()));
        for (standing, rank) in board.iter_mut().zip(1..) {
            standing.rank = rank;
        }
        board
    }
}
