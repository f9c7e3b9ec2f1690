//! Who is in charge, and taking a class back.

use parlor_protocol::RecoveryCode;
use parlor_protocol::records::Profile;
use parlor_protocol::replica::{ClassStatus, Merge};

use super::*;

fn recover() -> ClassAct {
    ClassAct::Recover(testing::recovery_code())
}

#[test]
fn only_the_organiser_decides_and_they_have_no_seat() {
    let mut school = School::seated();
    let played = school.win(AN, BINH);
    let acts = [
        ClassAct::Admit(id(NEW), name("Lê An"), WhichSeat::Named),
        ClassAct::AdmitAll(Vec::new()),
        ClassAct::Rename(id(AN), name("Boss")),
        ClassAct::Remove(id(BINH)),
        ClassAct::Restore(id(BINH)),
        ClassAct::Silence(id(BINH), true),
        ClassAct::Void(vec![played], true),
        ClassAct::Chat(false),
    ];
    for act in acts {
        assert_eq!(school.try_as(AN, act), Err(ClassRefusal::NotOrganiser));
    }
    for act in [
        ClassAct::Ask(name("Cô Lan")),
        ClassAct::Admit(id(TEACHER), name("Cô Lan"), WhichSeat::Own),
        ClassAct::Remove(id(TEACHER)),
    ] {
        assert_eq!(school.try_as(TEACHER, act), Err(ClassRefusal::Organiser));
    }
}

#[test]
fn rulings_that_a_student_signs_anyway_count_for_nothing() {
    let mut school = School::seated();
    let pretend = crate::replica([&testing::charter(&key(AN), MORNING)]);
    school.take(testing::act(&pretend, &key(AN), school.now, ClassAct::Remove(id(BINH))).unwrap());
    assert_eq!(school.board(), ["Lê An 0", "Vũ Bình 0", "Đỗ Chi 0"]);
}

#[test]
fn the_later_ruling_holds_whatever_its_clock_says() {
    let mut school = School::seated();
    school.now -= 365 * DAY;
    school.rule(ClassAct::Rename(id(AN), name("Lê Văn An")));
    assert_eq!(school.board()[0], "Lê Văn An 0");
}

#[test]
fn recovery_keeps_the_class_whole_and_nothing_of_the_old_keys_counts_afterwards() {
    let mut school = School::seated();
    let (kept, voided) = (school.win(AN, BINH), school.win(BINH, AN));
    school.admit(NEW, "Lê An");
    for act in
        [ClassAct::Void(vec![voided], true), ClassAct::Remove(id(CHI)), ClassAct::Silence(id(BINH), true)]
    {
        school.rule(act);
    }
    let stolen = crate::replica(&school.records);
    school.try_as(OTHER, recover()).unwrap();
    assert_eq!(school.replica.standing(id(TEACHER)), Some(ClassStatus::Unseated));
    assert_eq!(school.try_as(TEACHER, ClassAct::Chat(false)), Err(ClassRefusal::NotOrganiser));
    for at in [0, MORNING, u32::MAX] {
        for act in [
            ClassAct::Void(vec![kept], true),
            ClassAct::Remove(id(NEW)),
            ClassAct::Admit(id(9), name("Thief"), WhichSeat::Own),
        ] {
            school.take(testing::act(&stolen, &key(TEACHER), at, act).unwrap());
        }
    }
    assert_eq!(school.board(), ["Lê An 1", "Vũ Bình 0"]);
    assert!(!school.replica.class().unwrap().hears(id(BINH)));
    school.try_as(OTHER, ClassAct::Restore(id(CHI))).unwrap();
    assert_eq!(school.board(), ["Lê An 1", "Vũ Bình 0", "Đỗ Chi 0"]);
}

#[test]
fn recovery_takes_the_right_code_and_an_account_that_nobody_else_can_have() {
    let mut school = School::seated();
    assert_eq!(
        school.try_as(NEW, ClassAct::Recover(RecoveryCode::new([1; 16]))),
        Err(ClassRefusal::WrongRecoveryCode)
    );
    school.take([testing::roaming_copy(&key(8), testing::ROOM, 1)]);
    school.try_as(NEW, recover()).unwrap();
    for who in [TEACHER, NEW, AN, 8] {
        assert_eq!(school.try_as(who, recover()), Err(ClassRefusal::NeedsNewAccount));
    }
    school.try_as(OTHER, recover()).unwrap();
    assert_eq!((school.replica.class().unwrap().organiser, school.board().len()), (id(OTHER), 3));
}

#[test]
fn silence_and_turning_chat_off_spare_only_the_organiser() {
    let mut school = School::seated();
    let heard =
        |school: &School| [TEACHER, AN, BINH, NEW].map(|who| school.replica.class().unwrap().hears(id(who)));
    school.rule(ClassAct::Silence(id(AN), true));
    assert_eq!(heard(&school), [true, false, true, false]);
    school.rule(ClassAct::Chat(false));
    assert_eq!(heard(&school), [true, false, false, false]);
    school.rule(ClassAct::Chat(true));
    school.admit(NEW, "Lê An");
    assert_eq!(heard(&school), [true, false, true, false]);
}

#[test]
fn a_roaming_copy_is_no_record_and_goes_with_its_account() {
    let mut school = School::seated();
    let before = (school.replica.len(), Vec::from_iter(school.replica.ids()));
    let [older, newer] = [1, 2].map(|version| testing::roaming_copy(&key(AN), testing::ROOM, version));
    school.take([newer.clone(), testing::roaming_copy(&key(TEACHER), testing::ROOM, 1)]);
    assert_eq!(school.replica.merge(&older), Merge::Beaten);
    assert_eq!((school.replica.len(), Vec::from_iter(school.replica.ids())), before);
    assert_eq!(Vec::from_iter(school.replica.roamers()), [id(AN)]);
    school.take([Profile::sign(&key(AN), 1, None)]);
    assert!(school.replica.roaming_copy(id(AN)).is_none() && !school.replica.contains(&newer.id()));
    assert_eq!(school.board().len(), 3);
}

#[test]
fn the_digest_covers_a_classs_records() {
    let school = School::seated();
    assert_ne!(school.replica.digest(), crate::replica(&school.records[1..7]).digest());
}
