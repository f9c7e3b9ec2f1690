//! Who is ranked where.

use parlor_protocol::games::twenty48::Size;
use parlor_protocol::games::{Game, Setup};
use parlor_protocol::records::{Card, Forfeit, Profile, Run, Verified};
use parlor_protocol::replica::{Period, Replica, RunFilter};
use parlor_protocol::testing::{self, card, key, marked, terms, win};

const AN: u64 = 0;
const BINH: u64 = 1;
const CHI: u64 = 2;
const BOT: u64 = 3;

/// A replica that knows all four players, and holds these records.
fn with(records: impl IntoIterator<Item = Verified>) -> Replica {
    let names = ["An", "Binh", "Chi", "Bot"].into_iter().zip(0..);
    let profiles = names.map(|(name, n)| testing::profile(&key(n), name, n == BOT));
    crate::replica(&Vec::from_iter(profiles.chain(records)))
}

fn beats(winner: u64, loser: u64, at: u32) -> Verified {
    win([&key(winner), &key(loser)], at)
}

fn run(player: u64, moves: usize, change: impl FnOnce(&mut Run)) -> Verified {
    let size = Size::new(if moves < 1000 { 5 } else { 6 }).unwrap();
    let mut run = testing::run(&key(player), size, moves);
    change(&mut run);
    run.sign(&key(player)).unwrap()
}

fn match_rows(replica: &Replica, game: Option<Game>, bots: bool) -> Vec<String> {
    let rows = replica.match_board(game, bots).into_iter();
    rows.map(|row| format!("{} {} {}", row.rank, row.name, row.points)).collect()
}

fn run_rows(replica: &Replica, change: impl FnOnce(&mut RunFilter)) -> Vec<String> {
    let mut filter = RunFilter::default();
    change(&mut filter);
    let rows = replica.run_board(filter).into_iter();
    rows.map(|row| format!("{} {} {}", row.rank, row.name, row.run.steps)).collect()
}

#[test]
fn points_rank_first_and_then_wins() {
    let keys = [&key(BINH), &key(CHI)];
    let draw =
        |at| marked(terms(Setup::TicTacToe, keys, at), keys, &[0, 4, 8, 1, 7, 6, 2, 5, 3]).seal(keys[0]);
    let replica = with([1, 2].into_iter().flat_map(draw).chain([beats(AN, BINH, 3), beats(CHI, AN, 4)]));
    assert_eq!(match_rows(&replica, None, false), ["1 Chi 2", "2 An 1", "3 Binh 1"]);
    assert_eq!(match_rows(&replica, Some(Game::TicTacToe), false), match_rows(&replica, None, false));
    assert!(match_rows(&replica, Some(Game::Memory), false).is_empty());
}

#[test]
fn a_match_with_a_bot_ranks_on_the_bot_boards_only() {
    let keys = [&key(AN), &key(BOT)];
    let mut terms = terms(Setup::TicTacToe, keys, 1);
    terms.sides[1].bot = true;
    let replica = with([marked(terms, keys, &[0, 3, 1, 4, 2]).seal(keys[0]).unwrap(), beats(BINH, AN, 2)]);
    assert_eq!(match_rows(&replica, None, true), ["1 An 1", "2 Bot 0"]);
    assert_eq!(match_rows(&replica, None, false), ["1 Binh 1", "2 An 0"]);
}

#[test]
fn a_bot_that_signs_as_a_person_stays_off_peoples_boards() {
    let replica =
        with([beats(BOT, AN, 1), run(BOT, 50, |_| {}), testing::profile(&key(BOT), "Human", false)]);
    assert_eq!(match_rows(&replica, None, false), ["1 An 0"]);
    assert!(run_rows(&replica, |_| {}).is_empty());
    assert_eq!(run_rows(&replica, |filter| filter.bots = true), ["1 Bot 50"]);
}

#[test]
fn a_forfeit_counts_only_beside_its_match_and_from_its_players() {
    let terms = terms(Setup::TicTacToe, [&key(AN), &key(BINH)], 1);
    let forfeit = |player| Forfeit::sign(&key(player), &terms);
    let rows = |records: &[Verified]| match_rows(&with(records.to_vec()), None, false);
    assert!(rows(&[forfeit(AN)]).is_empty());
    assert_eq!(rows(&[forfeit(CHI), beats(AN, BINH, 1)]), ["1 An 1", "2 Binh 0"]);
    assert_eq!(rows(&[forfeit(AN), beats(AN, BINH, 1)]), ["1 Binh 1", "2 An 0"]);
}

#[test]
fn deletion_is_final_frees_the_name_and_leaves_opponents_their_points() {
    let revival = Profile::sign(&key(AN), 9, Some(Card { epoch: 9, ..card("An", false) }));
    let played = [beats(BINH, AN, 1), beats(AN, BINH, 2), run(AN, 50, |run| run.epoch = 9)];
    let replica = with(played.into_iter().chain([Profile::sign(&key(AN), 0, None), revival]));
    assert_eq!(match_rows(&replica, None, false), ["1 Binh 1"]);
    assert!(run_rows(&replica, |_| {}).is_empty() && replica.players_named("an").is_empty());
}

#[test]
fn a_player_with_no_profile_is_not_listed() {
    let replica = with([beats(9, AN, 1), run(9, 50, |_| {})]);
    assert_eq!(match_rows(&replica, None, false), ["1 An 0"]);
    assert!(run_rows(&replica, |_| {}).is_empty());
}

#[test]
fn the_2048_board_takes_each_players_best_within_its_filters() {
    let assisted = |run: &mut Run| run.assisted = true;
    let replica =
        with([run(AN, 30, |_| {}), run(AN, 60, |_| {}), run(AN, 2000, assisted), run(BINH, 150, |_| {})]);
    assert_eq!(run_rows(&replica, |_| {}), ["1 An 2000", "2 Binh 150"]);
    assert_eq!(run_rows(&replica, |filter| filter.unassisted = true), ["1 Binh 150", "2 An 60"]);
    assert_eq!(run_rows(&replica, |filter| filter.size = Size::new(6)), ["1 An 2000"]);
}

#[test]
fn a_reset_hides_earlier_runs_and_no_match() {
    let reset = Profile::sign(&key(AN), 2, Some(Card { epoch: 1, ..card("An", false) }));
    let mut replica = with([reset, run(AN, 200, |_| {}), run(AN, 2000, |_| {}), beats(AN, BINH, 1)]);
    assert!(run_rows(&replica, |_| {}).is_empty());
    replica.merge(&run(AN, 20, |run| run.epoch = 1));
    replica.merge(&run(AN, 300, |_| {}));
    assert_eq!(run_rows(&replica, |_| {}), ["1 An 20"]);
    assert_eq!(match_rows(&replica, None, false), ["1 An 1", "2 Binh 0"]);
}

#[test]
fn the_2048_board_of_any_day_has_that_days_best_in_every_time_zone() {
    const DAY: u32 = 24 * 3600;
    // India's and Nepal's days begin at half past and a quarter past the hour.
    for midnight in [17 * 3600, 18 * 3600 + 1800, 18 * 3600 + 900].map(|time| 20_000 * DAY + time) {
        let games = [(60, midnight - 1), (20, midnight), (10, midnight + 60), (90, midnight + DAY)];
        let replica = with(games.map(|(moves, at)| run(1, moves, |run| run.at = at)));
        let best = |from: u32, days: u32| {
            let filter = RunFilter {
                period: Period { from: from.into(), until: (from + days * DAY).into() },
                ..RunFilter::default()
            };
            Vec::from_iter(replica.run_board(filter).iter().map(|row| row.run.steps))
        };
        assert_eq!([midnight - DAY, midnight, midnight + DAY].map(|day| best(day, 1)), [[60], [20], [90]]);
        assert_eq!(best(midnight - DAY, 2), [60]);
        assert_eq!(replica.runs(key(1).player()).len(), 1);
    }
}
