//! The roll, picking a seat from it, merging seats, and what a recovery carries over.

use parlor_protocol::records::{ClassRules, Lesson, Nonce, Titles};

use super::*;

fn enrol(school: &mut School, students: &[(u64, &str)]) {
    school.rule(ClassAct::Enrol(students.iter().map(|(who, real)| (id(*who), name(real))).collect()));
}

fn seat_id(school: &School, who: u64) -> Nonce {
    school.replica.class().unwrap().seat(id(who)).unwrap().id()
}

fn number(school: &School, who: u64) -> Option<usize> {
    school.replica.class().unwrap().seat(id(who)).unwrap().number()
}

fn pickers(school: &School, code: &str) -> Vec<(PlayerId, Nonce, u32)> {
    school.replica.pickers(code).iter().map(|it| (it.player, it.seat, it.attempt)).collect()
}

#[test]
fn enrolling_again_adds_and_renames_and_keeps_every_point() {
    let mut school = School::founded();
    enrol(&mut school, &[(AN, "Le An"), (BINH, "Vũ Bình")]);
    school.win(AN, BINH);
    let seat = seat_id(&school, AN);
    for _ in 0..2 {
        enrol(&mut school, &[(CHI, "Đỗ Chi"), (AN, "Lê An"), (BINH, "Vũ Bình")]);
        assert_eq!(school.board(), ["Lê An 1", "Vũ Bình 0", "Đỗ Chi 0"]);
    }
    assert_eq!([CHI, AN, BINH].map(|who| number(&school, who)), [1, 2, 3].map(Some));
    assert_eq!(seat_id(&school, AN), seat);
}

#[test]
fn namesakes_on_the_roll_are_told_apart_by_their_numbers() {
    let mut school = School::founded();
    enrol(&mut school, &[(AN, "Lê An"), (BINH, "Vũ Bình"), (CHI, "Lê An")]);
    school.rule(ClassAct::Admit(id(NEW), name("Lê An"), WhichSeat::HeldBy(id(CHI))));
    assert_eq!(school.board(), ["Lê An (1) 0", "Lê An (3) 0", "Vũ Bình 0"]);
    assert_eq!(school.replica.label(id(CHI)).unwrap(), "Lê An (3)");
}

#[test]
fn undoing_a_merge_gives_both_seats_their_points_back() {
    let mut school = School::seated();
    school.win(AN, CHI);
    school.win(AN, BINH);
    school.win(BINH, CHI);
    let (before, part) = (school.board(), seat_id(&school, BINH));
    assert_eq!(before, ["Lê An 2", "Vũ Bình 1", "Đỗ Chi 0"]);
    school.rule(ClassAct::Admit(id(BINH), name("Lê An"), WhichSeat::HeldBy(id(AN))));
    assert_eq!(school.board(), ["Lê An 2", "Đỗ Chi 0"]);
    school.rule(ClassAct::Unmerge(part));
    assert_eq!((school.board(), seat_id(&school, BINH)), (before, part));
    assert_eq!(school.try_as(TEACHER, ClassAct::Unmerge(part)), Err(ClassRefusal::NoSeat));
}

#[test]
fn a_pick_counts_with_the_right_code_until_the_seat_is_handed_on() {
    let mut school = School::seated();
    let seat = seat_id(&school, AN);
    school.try_as(NEW, ClassAct::Pick(seat, "RIGHT".into())).unwrap();
    school.try_as(OTHER, ClassAct::Pick(seat, "WRONG".into())).unwrap();
    assert_eq!(pickers(&school, "RIGHT"), [(id(NEW), seat, 1)]);
    assert_eq!(school.replica.applicants(), []);
    school.admit(NEW, "Lê An");
    school.admit(OTHER, "Lê An");
    assert_eq!(pickers(&school, "RIGHT"), []);
    school.try_as(NEW, ClassAct::Pick(seat, "RIGHT".into())).unwrap();
    assert_eq!(pickers(&school, "RIGHT"), [(id(NEW), seat, 2)]);
    school.try_as(NEW, ClassAct::Pick(seat_id(&school, BINH), "RIGHT".into())).unwrap();
    assert_eq!(pickers(&school, "RIGHT"), []);
}

#[test]
fn whoever_takes_the_class_back_has_its_roll_lessons_rules_and_title() {
    let mut school = School::founded();
    enrol(&mut school, &[(BINH, "Vũ Bình"), (AN, "Lê An")]);
    let mut lesson = Lesson::new(Nonce([1; 16]), MORNING, "CODE");
    lesson.present.insert(id(AN));
    let rules = ClassRules { barred: ["caro".to_owned()].into(), ..ClassRules::default() };
    school.rule(ClassAct::Lesson(lesson.clone()));
    school.rule(ClassAct::Rules(ClassRules { paused: true, ..rules.clone() }));
    school.rule(ClassAct::Titles(Titles {
        class: Some(name("Lớp Toán")), organiser: Some(name("Cô Lan"))
    }));
    assert_eq!(school.replica.label(id(TEACHER)).unwrap(), "Cô Lan");
    school.try_as(NEW, ClassAct::Recover(testing::recovery_code())).unwrap();
    let class = school.replica.class().unwrap();
    assert_eq!((class.organiser, class.title()), (id(NEW), "Lớp Toán".to_owned()));
    assert_eq!((&class.lessons[..], &class.rules), (&[lesson][..], &rules));
    assert_eq!([BINH, AN].map(|who| number(&school, who)), [Some(1), Some(2)]);
    assert_eq!(school.replica.label(id(NEW)).unwrap(), "fresh");
    assert_eq!(school.board(), ["Lê An 0", "Vũ Bình 0"]);
}
