use parlor_protocol::games::party::{QuestionError, Solution};
use parlor_protocol::limits::MAX_TITLE_CHARS;

use super::*;
use crate::Folder;

fn named(name: &str) -> Set {
    Set { name: name.to_owned(), ..starter(false) }
}

fn names(folder: &Folder) -> Vec<String> {
    list(folder).unwrap().sets.into_iter().map(|set| set.name).collect()
}

fn with_choices(choices: &[&str], correct: &[usize]) -> Draft {
    let choices = choices.iter().map(|choice| (*choice).to_owned()).collect();
    Draft { text: "Which?".into(), choices, correct: correct.to_vec(), ..Draft::default() }
}

#[test]
fn every_starter_question_can_be_asked_as_it_is() {
    for set in [starter(false), starter(true)] {
        assert_eq!(set.questions().count(), 8);
        for question in set.questions() {
            assert_eq!(Draft::from(question).question().as_ref(), Ok(question));
        }
    }
}

#[test]
fn a_blank_choice_is_left_out_and_the_right_one_moves_up_with_its_text() {
    let solution = with_choices(&["one", " ", "three"], &[2]).question().unwrap().solution;
    assert_eq!(solution, Solution::Choices { choices: vec!["one".into(), "three".into()], correct: vec![1] });
    assert_eq!(with_choices(&["one", "", "three"], &[1]).question(), Err(Flaw::BlankIsRight(1)));
    let unfilled = with_choices(&["", ""], &[]);
    assert_eq!(unfilled.question_of_kind(false), Err(Flaw::Question(QuestionError::Choices)));
}

#[test]
fn a_huge_row_is_kept_short_with_its_cause() {
    let entry = Entry::of_row(7, with_choices(&["", "one", &"ư".repeat(100_000)], &[1]), None);
    let Entry::Bad(row) = entry else { panic!("it is too long") };
    assert_eq!(row.flaw(), Flaw::Question(QuestionError::ChoiceLength(2)));
    assert_eq!(row.draft.choices[2].chars().count(), 400);
}

#[test]
fn a_set_is_kept_once_and_a_namesake_gets_a_number() {
    let root = tempfile::tempdir().unwrap();
    let folder = Folder::lock(root.path()).unwrap();
    let first = add(&folder, vec![named("Unit 10"), named("Unit 2")]).unwrap().unwrap();
    assert_eq!(add(&folder, vec![named("Unit 2")]).unwrap(), Some(vec![first[1]]));
    let other = Set { name: "Unit 2".into(), ..starter(true) };
    let second = add(&folder, vec![other.clone()]).unwrap();
    assert_eq!(add(&folder, vec![other]).unwrap(), second);
    assert_eq!(names(&folder), ["Unit 2", "Unit 2 (2)", "Unit 10"]);

    delete(&folder, first[0]).unwrap();
    assert_eq!(get(&folder, first[0]).unwrap(), None);
    let long = "ư".repeat(100);
    add(&folder, vec![named(&long), named(&long)]).unwrap();
    let lengths = names(&folder).into_iter().map(|name| name.chars().count());
    assert_eq!(lengths.filter(|length| *length == MAX_TITLE_CHARS).count(), 2);
}

#[test]
fn sets_that_do_not_all_fit_are_all_refused() {
    let root = tempfile::tempdir().unwrap();
    let folder = Folder::lock(root.path()).unwrap();
    let sets = (0..=MAX_SETS).map(|number| named(&number.to_string())).collect();
    assert_eq!(add(&folder, sets).unwrap(), None);
    assert!(names(&folder).is_empty());
}

#[test]
fn a_damaged_file_is_reported_and_the_other_sets_still_open() {
    let root = tempfile::tempdir().unwrap();
    let folder = Folder::lock(root.path()).unwrap();
    let ids = add(&folder, vec![named("One"), named("Two")]).unwrap().unwrap();
    std::fs::write(root.path().join("questions").join(ids[0].to_string()), "PARLORqs").unwrap();
    assert_eq!(list(&folder).unwrap().unreadable.len(), 1);
    assert_eq!(names(&folder), ["Two"]);
}
