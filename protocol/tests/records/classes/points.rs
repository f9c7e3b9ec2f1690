//! Which matches earn class points, and which look suspect.

use parlor_protocol::games::twenty48::Size;
use parlor_protocol::replica::{Rating, RunFilter, Uncounted};

use super::*;

fn rating(school: &School, who: u64) -> Rating {
    let board = school.replica.ledger().board(MatchFilter::default(), SortBy::Points);
    board.iter().find(|rated| rated.row.player == id(who)).unwrap().rating
}

#[test]
fn a_second_account_and_the_organiser_earn_nothing_and_give_nothing() {
    let mut school = School::seated();
    for played in [school.resign(NEW, AN), school.win(NEW, AN), school.win(AN, TEACHER)] {
        assert_eq!(school.replica.uncounted(played), Some(Uncounted::NoSeat));
    }
    assert_eq!(school.board(), ["Lê An 0", "Vũ Bình 0", "Đỗ Chi 0"]);
    assert_eq!(rating(&school, AN), Rating::default());
}

#[test]
fn a_pairs_first_three_results_in_each_game_earn_points_and_all_move_ratings() {
    let mut school = School::seated();
    let unfinished = school.play(Setup::TicTacToe, [AN, BINH], &[0, 4]);
    let first = school.win(BINH, AN);
    school.win(AN, BINH);
    school.win(AN, BINH);
    let after_three = rating(&school, AN).value;
    let fourth = school.win(AN, BINH);
    assert_eq!(school.board(), ["Lê An 2", "Vũ Bình 1", "Đỗ Chi 0"]);
    assert_eq!(
        [unfinished, fourth].map(|id| school.replica.uncounted(id)),
        [None, Some(Uncounted::DailyLimit)]
    );
    assert!(rating(&school, AN).value > after_three);

    school.play(Setup::Caro, [AN, BINH], &[0, 15, 1, 16, 2, 17, 3, 18, 4]);
    school.win(AN, CHI);
    assert_eq!(school.board(), ["Lê An 4", "Vũ Bình 1", "Đỗ Chi 0"]);
    let with_the_loss = rating(&school, AN).value;
    school.rule(ClassAct::Void(vec![first], true));
    assert_eq!(school.board(), ["Lê An 5", "Vũ Bình 0", "Đỗ Chi 0"]);
    assert!(rating(&school, AN).value > with_the_loss);
    school.rule(ClassAct::Void(vec![first], false));
    assert_eq!(school.board(), ["Lê An 4", "Vũ Bình 1", "Đỗ Chi 0"]);
    assert_eq!(
        school.try_as(TEACHER, ClassAct::Void(vec![MatchId([0; 16])], true)),
        Err(ClassRefusal::NoMatch)
    );
}

#[test]
fn the_day_turns_at_the_classes_midnight_and_a_new_account_brings_no_new_day() {
    let mut school = School::seated();
    for _ in 0..3 {
        school.win(AN, BINH);
    }
    school.admit(NEW, "Lê An");
    school.now = MORNING + 16 * HOUR - 2;
    let (before, after) = (school.win(NEW, BINH), school.win(NEW, BINH));
    assert_eq!([before, after].map(|id| school.replica.uncounted(id)), [Some(Uncounted::DailyLimit), None]);
}

#[test]
fn the_board_of_2048_has_each_seats_best() {
    let mut school = School::seated();
    for (who, moves) in [(AN, 60), (NEW, 20), (OTHER, 90)] {
        school.take(testing::run(&key(who), Size::CLASSIC, moves).sign(&key(who)));
    }
    school.admit(NEW, "Lê An");
    let board = school.replica.run_board(RunFilter::default());
    assert_eq!(
        Vec::from_iter(board.iter().map(|row| (&*row.name, row.run.player, row.run.steps))),
        [("Lê An", id(NEW), 60)]
    );
}

#[test]
fn a_pair_who_resign_to_each_other_are_shown_and_a_pair_who_play_are_not() {
    let mut school = School::seated();
    let mut thrown = Vec::new();
    for _ in 0..2 {
        thrown.extend([school.resign(AN, BINH), school.play(Setup::TicTacToe, [AN, BINH], &[0, 3, 1, 4, 2])]);
        school.resign(CHI, AN);
        school.win(CHI, AN);
    }
    let suspects = school.replica.ledger().suspects(school.now);
    assert_eq!(
        Vec::from_iter(suspects.iter().map(|suspect| (&suspect.thrown, suspect.results))),
        [(&thrown, 4)]
    );
    school.rule(ClassAct::Void(suspects[0].matches(), true));
    assert_eq!(school.replica.ledger().suspects(school.now), []);
}

#[test]
fn results_before_the_class_in_the_future_or_on_days_of_their_own_look_misdated() {
    let misdated = |days: &[i64]| {
        let mut school = School::seated();
        school.win(AN, CHI);
        for day in days {
            school.now = (i64::from(MORNING) + day * i64::from(DAY)) as u32;
            school.win(AN, BINH);
        }
        let suspects = school.replica.ledger().suspects(MORNING + 7 * DAY);
        suspects.iter().map(|suspect| suspect.misdated.len()).sum::<usize>()
    };
    assert_eq!([&[0][..], &[0, 2], &[0, -30], &[0, 9], &[0, 1, 2, 3]].map(misdated), [0, 0, 1, 1, 3]);
}
