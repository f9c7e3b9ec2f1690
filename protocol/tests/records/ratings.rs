//! Ratings and periods, on boards outside any class.

use parlor_protocol::games::{Game, Setup};
use parlor_protocol::records::Verified;
use parlor_protocol::replica::{MatchFilter, Period, SortBy};
use parlor_protocol::testing::{key, marked, profile, terms, win};
use proptest::prelude::*;

use crate::{replica, seeded};

/// An beats Binh in 12 games, and Chi beats An in two, later.
fn league() -> Vec<Verified> {
    let [an, binh, chi] = [1, 2, 3].map(key);
    let mut records =
        vec![profile(&an, "An", false), profile(&binh, "Binh", false), profile(&chi, "Chi", false)];
    records.extend((0..12).map(|at| win([&an, &binh], at)));
    records.extend((100..102).map(|at| win([&chi, &an], at)));
    records
}

fn rows(records: &[Verified], filter: MatchFilter, order: SortBy) -> Vec<String> {
    let board = replica(records).ledger().board(filter, order);
    board
        .iter()
        .map(|rated| format!("{} {} {} {}", rated.row.rank, rated.row.name, rated.row.points, rated.rating))
        .collect()
}

#[test]
fn points_reward_playing_a_lot_and_ratings_do_not() {
    let all = MatchFilter::default();
    assert_eq!(rows(&league(), all, SortBy::Points), ["1 An 12 1589?", "2 Chi 2 1810?", "3 Binh 0 1101?"]);
    assert_eq!(rows(&league(), all, SortBy::Rating), ["1 Chi 2 1810?", "2 An 12 1589?", "3 Binh 0 1101?"]);
}

#[test]
fn a_board_for_a_period_is_fitted_on_that_period_alone() {
    let mut later = MatchFilter { period: Period { from: 100, until: 102 }, ..MatchFilter::default() };
    let league = league();
    let without_earlier = [&league[..3], &league[15..]].concat();
    assert_eq!(
        rows(&league, later, SortBy::Points),
        rows(&without_earlier, MatchFilter::default(), SortBy::Points)
    );
    later.period.until = 101;
    assert_eq!(replica(&league).ledger().results(later, usize::MAX).len(), 1);
}

#[test]
fn an_unfinished_match_and_another_game_move_no_rating() {
    let keys = [&key(2), &key(3)];
    let mut records = league();
    records.push(marked(terms(Setup::TicTacToe, keys, 200), keys, &[0, 4]).seal(keys[0]).unwrap());
    records.push(
        marked(terms(Setup::Caro, keys, 201), keys, &[0, 15, 1, 16, 2, 17, 3, 18, 4]).seal(keys[1]).unwrap(),
    );
    let tictactoe = MatchFilter { game: Some(Game::TicTacToe), ..MatchFilter::default() };
    assert_eq!(rows(&records, tictactoe, SortBy::Rating), rows(&league(), tictactoe, SortBy::Rating));
    assert_ne!(
        rows(&records, MatchFilter::default(), SortBy::Rating),
        rows(&league(), tictactoe, SortBy::Rating)
    );
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_order_of_arrival_changes_nothing(shuffled in Just(league()).prop_shuffle()) {
        let rated = replica(&shuffled).ledger().board(MatchFilter::default(), SortBy::Points);
        prop_assert_eq!(&rated, &replica(&league()).ledger().board(MatchFilter::default(), SortBy::Points));
        prop_assert_eq!(Vec::from_iter(rated.into_iter().map(|rated| rated.row)), replica(&shuffled).match_board(None, false));
    }
}
