use parlor_protocol::replica::{Replica, WhichSeat};
use parlor_protocol::testing::{act, charter, key, profile};

use super::*;

const TEACHER: u64 = 100;

fn id(student: u64) -> PlayerId {
    key(student).player()
}

fn real(name: &str) -> RealName {
    RealName::new(name).unwrap()
}

/// A class whose students are numbered from 0, after these acts. Student 99 has an account, and no seat.
fn class(roll: &[&str], then: impl IntoIterator<Item = ClassAct>) -> Class {
    let mut replica = Replica::default();
    replica.merge(&charter(&key(TEACHER), 1));
    for who in (0..roll.len() as u64).chain([99, TEACHER]) {
        replica.merge(&profile(&key(who), &format!("P{who}"), false));
    }
    let enrol = ClassAct::Enrol((0..).map(id).zip(roll.iter().map(|name| real(name))).collect());
    for (next, now) in [enrol].into_iter().chain(then).zip(2..) {
        act(&replica, &key(TEACHER), now, next).unwrap().iter().for_each(|record| _ = replica.merge(record));
    }
    Class::clone(replica.class().unwrap())
}

fn read(class: &Class, list: &[&str], apart: &[usize]) -> Enrolment {
    Enrolment::of(
        class,
        &Vec::from_iter(list.iter().map(|name| real(name))),
        &apart.iter().copied().collect(),
    )
}

fn fates(roll: &[&str], list: &[&str]) -> Vec<Fate> {
    read(&class(roll, []), list, &[]).lines.into_iter().map(|line| line.fate).collect()
}

fn same(student: u64) -> Fate {
    Fate::Same(id(student))
}

fn renamed(student: u64, old: &str) -> Fate {
    Fate::Renamed(id(student), real(old))
}

#[test]
fn a_list_in_another_order_finds_every_seat_and_namesakes_keep_theirs() {
    let fates = fates(&["Lê An", "Vũ Bình", "Lê An"], &["Vũ Bình", "Lê An", "Lê An", "Lê An"]);
    assert_eq!(fates, [same(1), same(0), same(2), Fate::New]);
}

#[test]
fn capitals_accents_a_typo_and_a_middle_name_are_corrections() {
    for (old, new) in [
        ("LÊ VĂN AN", "Lê Văn An"),
        ("Le Hoang Nam", "Lê Hoàng Nam"),
        ("Ngyuễn Minh Khoa", "Nguyễn Minh Khoa"),
        ("Trần Thảo", "Trần Thị Phương Thảo"),
    ] {
        assert_eq!(fates(&[old], &[new]), [renamed(0, old)]);
    }
}

#[test]
fn a_name_that_is_like_one_still_on_the_list_is_a_new_student() {
    assert_eq!(fates(&["Lê Thị Hoa"], &["Lê Thị Hòa", "Lê Thị Hoa"]), [Fate::New, same(0)]);
}

#[test]
fn another_given_name_is_no_typo() {
    assert_eq!(fates(&["Võ Minh Khoa"], &["Võ Minh Khôi"]), [Fate::New]);
}

#[test]
fn nobody_is_renamed_where_two_would_fit() {
    assert_eq!(fates(&["Lê Văn An", "Lê Thị An"], &["Lê An"]), [Fate::New]);
    assert_eq!(fates(&["Lê An"], &["Lê Văn An", "Lê Thị An"]), [Fate::New, Fate::New]);
}

#[test]
fn a_correction_that_the_teacher_refuses_is_a_newcomer_and_the_old_seat_stays() {
    let enrolment = read(&class(&["Lê Văn An"], []), &["Lê Văn Anh"], &[0]);
    assert_eq!((enrolment.newcomers(), enrolment.renamed()), (1, 0));
    assert_eq!(enrolment.others, [(id(0), real("Lê Văn An"))]);
}

#[test]
fn a_short_list_is_an_addition_and_corrects_no_typo() {
    let class = class(&["Lê Văn An", "Lê Thị Hoa", "Vũ Bình", "Đỗ Chi", "Hà Minh"], []);
    let enrolment = read(&class, &["Lê Văn Anh", "Lê Thị Hòa"], &[]);
    assert!(enrolment.is_addition);
    assert_eq!((enrolment.newcomers(), enrolment.others.len()), (2, 5));
}

#[test]
fn a_list_takes_in_a_seat_from_before_the_roll_and_leaves_the_removed_out() {
    let acts = [ClassAct::Admit(id(99), real("do chi"), WhichSeat::Own), ClassAct::Remove(id(1))];
    let enrolment = read(&class(&["Lê An", "Vũ Bình"], acts), &["Đỗ Chi", "Lê An", "Vũ Bình"], &[]);
    let fates = Vec::from_iter(enrolment.lines.into_iter().map(|line| line.fate));
    assert_eq!(fates, [renamed(99, "do chi"), same(0), Fate::Removed(id(1))]);
}
