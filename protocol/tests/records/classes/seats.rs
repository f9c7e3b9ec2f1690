//! Asking, admitting, taking a seat over, and removal.

use parlor_protocol::records::Profile;
use parlor_protocol::replica::{ClassStatus, Uncounted};

use super::*;

fn admit_all(school: &mut School) {
    let waiting = school.replica.applicants().iter().map(|applicant| applicant.player).collect();
    school.rule(ClassAct::AdmitAll(waiting));
}

#[test]
fn a_student_asks_and_is_then_shown_under_the_seats_name() {
    let mut school = School::founded();
    assert_eq!(school.replica.standing(id(AN)), Some(ClassStatus::Unseated));
    school.try_as(AN, ClassAct::Ask(name("Le An"))).unwrap();
    school.try_as(AN, ClassAct::Ask(name("Lê An"))).unwrap();
    assert_eq!(school.replica.standing(id(AN)), Some(ClassStatus::Asking));
    assert_eq!((school.replica.label(id(AN)).unwrap(), school.board()), ("an".to_owned(), vec![]));
    admit_all(&mut school);
    assert_eq!(school.board(), ["Lê An 0"]);
    assert_eq!(school.try_as(AN, ClassAct::Ask(name("Rude"))), Err(ClassRefusal::Seated));
    school.rule(ClassAct::Rename(id(AN), name("Lê Văn An")));
    assert_eq!(school.replica.label(id(AN)).unwrap(), "Lê Văn An");
    assert_eq!(school.replica.applicants(), []);
}

#[test]
fn admitting_all_skips_a_name_that_has_a_seat_however_it_is_typed() {
    let mut school = School::founded();
    school.admit(AN, "Trần Hòa");
    for (who, real) in [(BINH, " TRẦN  HOÀ"), (CHI, "Lan"), (NEW, "lan"), (OTHER, "Ian")] {
        school.try_as(who, ClassAct::Ask(name(real))).unwrap();
    }
    admit_all(&mut school);
    assert_eq!(school.board(), ["Lan 0", "Trần Hòa 0"]);
    let waiting = Vec::from_iter(school.replica.applicants().iter().map(|applicant| applicant.player));
    assert_eq!(waiting, [BINH, NEW, OTHER].map(id));
}

#[test]
fn two_students_can_share_a_name_and_are_then_told_apart() {
    let mut school = School::seated();
    school.rule(ClassAct::Admit(id(NEW), name("Lê An"), WhichSeat::Own));
    for who in [AN, NEW] {
        assert_eq!(school.replica.label(id(who)).unwrap(), format!("Lê An#{:.4}", id(who)));
    }
    let unsure = ClassAct::Admit(id(OTHER), name("Lê An"), WhichSeat::Named);
    assert_eq!(school.try_as(TEACHER, unsure), Err(ClassRefusal::Namesakes));
    school.rule(ClassAct::Admit(id(OTHER), name("Lê An"), WhichSeat::HeldBy(id(NEW))));
    assert_eq!(
        [AN, NEW, OTHER].map(|who| school.replica.class().unwrap().seat(id(who)).is_some()),
        [true, false, true]
    );
}

#[test]
fn an_account_with_no_seat_cannot_pass_for_one() {
    let mut school = School::seated();
    school.take([profile(&key(9), "LêAn", false)]);
    assert_eq!(school.replica.label(id(9)).unwrap(), format!("LêAn#{:.4}", id(9)));
    assert_eq!(school.replica.label(id(AN)).unwrap(), "Lê An");
}

#[test]
fn a_new_account_gets_the_seat_with_its_points_and_the_old_one_earns_no_more() {
    let mut school = School::seated();
    school.win(AN, BINH);
    let between = school.win(NEW, AN);
    // A lab's clock may be ahead of the organiser's.
    school.now += HOUR;
    school.win(AN, CHI);
    school.now -= HOUR;
    school.admit(NEW, "lê  an");
    assert_eq!(school.board(), ["Lê An 2", "Vũ Bình 0", "Đỗ Chi 0"]);
    assert_eq!(school.replica.uncounted(between), Some(Uncounted::OneSeat));
    assert_eq!(school.replica.standing(id(AN)), Some(ClassStatus::Replaced));
    assert_eq!(school.replica.label(id(AN)).unwrap(), "Lê An");

    let thrown_by_a_thief = school.win(BINH, AN);
    school.win(NEW, BINH);
    assert_eq!(school.board(), ["Lê An 3", "Vũ Bình 0", "Đỗ Chi 0"]);
    assert_eq!(school.replica.uncounted(thrown_by_a_thief), Some(Uncounted::NoSeat));
    assert_eq!(school.replica.history(id(NEW)).len(), 4);
    assert_eq!(school.replica.history(id(CHI))[0].opponent, id(NEW));
}

#[test]
fn a_seat_that_was_given_to_the_wrong_person_can_be_given_back() {
    let mut school = School::seated();
    school.win(AN, BINH);
    school.admit(NEW, "Lê An");
    school.win(NEW, CHI);
    school.try_as(AN, ClassAct::Ask(name("Lê An"))).unwrap();
    assert_eq!(school.replica.applicants()[0].account, "an");
    school.admit(AN, "Lê An");
    school.admit(NEW, "Lê An B");
    assert_eq!(school.board(), ["Lê An 1", "Lê An B 1", "Vũ Bình 0", "Đỗ Chi 0"]);
}

#[test]
fn a_second_seat_that_was_a_mistake_joins_the_first() {
    let mut school = School::seated();
    school.admit(NEW, "An");
    school.win(AN, BINH);
    school.win(NEW, CHI);
    school.admit(NEW, "Lê An");
    assert_eq!(school.board(), ["Lê An 2", "Vũ Bình 0", "Đỗ Chi 0"]);
}

#[test]
fn removal_takes_a_name_and_its_results_away_until_it_is_undone() {
    let mut school = School::seated();
    school.win(BINH, AN);
    school.admit(NEW, "Lê An");
    school.try_as(OTHER, ClassAct::Ask(name("Something rude"))).unwrap();
    for who in [NEW, OTHER] {
        school.rule(ClassAct::Remove(id(who)));
    }
    assert_eq!(school.board(), ["Vũ Bình 0", "Đỗ Chi 0"]);
    for who in [AN, NEW, OTHER] {
        assert_eq!(
            (school.replica.label(id(who)), school.replica.class().unwrap().hears(id(who))),
            (None, false)
        );
    }
    assert_eq!(school.replica.applicants(), []);
    assert_eq!(
        school.replica.ledger().results(MatchFilter::default(), 1)[0].names,
        [Some("Vũ Bình".into()), None]
    );
    assert_eq!(school.try_as(OTHER, ClassAct::Ask(name("Again"))), Err(ClassRefusal::Removed));
    school.rule(ClassAct::Restore(id(NEW)));
    assert_eq!(school.board(), ["Lê An 0", "Vũ Bình 1", "Đỗ Chi 0"]);
}

#[test]
fn a_seat_outlasts_its_holders_deletion() {
    let mut school = School::seated();
    school.win(AN, BINH);
    school.take([Profile::sign(&key(AN), 1, None)]);
    assert_eq!(school.board(), ["Lê An 1", "Vũ Bình 0", "Đỗ Chi 0"]);
}

#[test]
fn a_class_holds_500_seats() {
    let mut school = School::founded();
    let students = 10..511;
    for who in students.clone() {
        school.try_as(who, ClassAct::Ask(name(&format!("Student {who:b}")))).unwrap();
    }
    let all = Vec::from_iter(students.map(id));
    assert_eq!(school.try_as(TEACHER, ClassAct::AdmitAll(all.clone())), Err(ClassRefusal::Full));
    school.rule(ClassAct::AdmitAll(all[..500].to_vec()));
    let one_more = ClassAct::Admit(all[500], name("Late"), WhichSeat::Own);
    assert_eq!(school.try_as(TEACHER, one_more), Err(ClassRefusal::Full));
    school.admit(AN, "Student 1010");
    school.try_as(NEW, ClassAct::Recover(testing::recovery_code())).unwrap();
    assert_eq!(school.replica.match_board(None, false).len(), 500);
}
