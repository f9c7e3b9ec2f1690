use std::time::Duration;

use super::*;
use crate::games::memory::Alphabet;
use crate::games::twenty48::{Direction, Moves};
use crate::records::Nonce;

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(ToString::to_string).collect()
}

fn choosing(choices: &[&str], correct: &[usize]) -> Question {
    let solution = Solution::Choices { choices: strings(choices), correct: correct.to_vec() };
    Question { text: "Which?".into(), seconds: 20, solution }
}

fn typing(answers: &[&str], scoring: Scoring) -> Task {
    let solution = Solution::Typed { answers: strings(answers) };
    Task::Question { question: Question { text: "What?".into(), seconds: 20, solution }, scoring }
}

fn is_right(task: &Task, typed: &str) -> bool {
    task.mark(&Reply::Text(typed.into()), Duration::ZERO).unwrap().is_right
}

#[test]
fn a_right_choice_earns_from_1000_down_to_500_and_any_other_nothing() {
    let task = |by_speed| Task::Question {
        question: choosing(&["2", "9", "11"], &[0, 2]),
        scoring: Scoring { by_speed, ..Scoring::default() },
    };
    let points = |by_speed, choice, millis| {
        task(by_speed).mark(&Reply::Choice(choice), Duration::from_millis(millis)).map(|mark| mark.points)
    };
    assert_eq!(
        [0, 5_000, 20_000, 99_000].map(|millis| points(true, 2, millis).unwrap()),
        [1000, 875, 500, 500]
    );
    assert_eq!([0, 1, 3].map(|choice| points(false, choice, 19_000)), [Some(1000), Some(0), None]);
    assert_eq!(task(true).mark(&Reply::Text("2".into()), Duration::ZERO), None);
}

#[test]
fn a_typed_answer_is_the_same_however_it_is_cased_spaced_or_composed() {
    let task = typing(&["Hòa Bình", "don't", "2.5"], Scoring::default());
    for typed in ["hòa bình", "HOÀ  BÌNH", "Ho\u{300}abi\u{300}nh", "Don’t", "2,5"] {
        assert!(is_right(&task, typed), "{typed}");
    }
    for typed in ["hoa binh", "hóa bình", "dont", "25"] {
        assert!(!is_right(&task, typed), "{typed}");
    }
}

#[test]
fn accents_count_unless_the_leader_says_not() {
    let task = typing(&["Đà Nẵng", "café"], Scoring { accents_count: false, ..Scoring::default() });
    assert!(["da nang", "ĐÀ NẴNG", "CAFE"].iter().all(|typed| is_right(&task, typed)));
    assert!(!is_right(&task, "da lat"));
}

#[test]
fn sequences_grow_and_score_as_in_a_match() {
    let tasks = |rounds| {
        let script = Script::Sequences { rounds, alphabet: Alphabet::Mixed };
        Vec::from_iter((0..).map_while(|round| script.task(round, Scoring::default(), &[round as u8; 32])))
    };
    let lengths = |rounds| Vec::from_iter(tasks(rounds).iter().map(|task| task.right_answers()[0].len()));
    assert_eq!((lengths(5), lengths(7)), (vec![4, 6, 8, 10, 12], vec![4, 5, 6, 7, 8, 9, 10]));
    let task = &tasks(5)[1];
    let points = |typed: &str| task.mark(&Reply::Text(typed.into()), Duration::ZERO).unwrap().points;
    let shown = task.right_answers()[0];
    assert_eq!([points(&shown.to_lowercase()), points(&shown[..5])], [6 * 3, 0]);
}

#[test]
fn words_come_shortest_first_and_earn_two_points_a_letter() {
    let script = Script::Words(strings(&["xe đạp", " cá\n", "necessary"])).tidied().unwrap();
    assert_eq!(script, Script::Words(strings(&["cá", "xe đạp", "necessary"])));
    let task = script.task(1, Scoring::default(), &[0; 32]).unwrap();
    assert_eq!(
        task.mark(&Reply::Text("Xe Đạp".into()), Duration::ZERO),
        Some(Mark { points: 10, is_right: true })
    );
    assert!(!is_right(&task, "xe dap"));
}

/// If this fails, races that are already signed no longer replay: mend the code, never these figures.
#[test]
fn a_race_is_worth_what_its_moves_replay_to() {
    let (seed, mut moves) = (Nonce([7; 16]), Moves::default());
    let task = Task::Race { seed, seconds: 60 };
    let mut play = race_board(seed, &moves).unwrap();
    for direction in Direction::ALL.into_iter().cycle().take(4_000) {
        if play.step(direction).is_some() {
            moves.push(direction);
        }
    }
    let points = task.mark(&Reply::Moves(moves.clone()), Duration::ZERO).unwrap().points;
    assert_eq!((moves.len(), points, play.score()), (129, 1272, 1272));
    assert!(task.prompt().is_settled_by(&Reply::Moves(moves.clone())));
    moves.push(Direction::Left);
    assert_eq!(task.mark(&Reply::Moves(moves), Duration::ZERO), None);
}

#[test]
fn a_question_is_tidied_or_says_what_is_wrong() {
    let typed = Question { text: " Two\r\nlines\u{1b} ".into(), ..choosing(&["a ", "b"], &[1, 0, 1]) };
    assert_eq!(typed.tidied(), Ok(Question { text: "Two lines".into(), ..choosing(&["a", "b"], &[0, 1]) }));
    for (question, why) in [
        (choosing(&["a"], &[0]), QuestionError::Choices),
        (choosing(&["a"; 7], &[0]), QuestionError::Choices),
        (choosing(&["a", " "], &[0]), QuestionError::ChoiceLength(1)),
        (choosing(&["a", "b"], &[]), QuestionError::NoneRight),
        (choosing(&["a", "b"], &[2]), QuestionError::NoSuchChoice(2)),
        (Question { seconds: 0, ..choosing(&["a", "b"], &[0]) }, QuestionError::Seconds),
        (Question { text: "ế".repeat(501), ..choosing(&["a", "b"], &[0]) }, QuestionError::TooLong),
    ] {
        assert_eq!(question.tidied(), Err(why));
    }
}
