use parlor_protocol::RealName;
use parlor_protocol::records::{MatchId, Nonce};
use parlor_protocol::replica::{ClassAct, WhichSeat};
use parlor_protocol::testing::{act, charter, key, profile, win};

use super::*;
use crate::classes::Progress;

const TEACHER: u64 = 0;
const THAO: u64 = 1;
const AN: u64 = 2;
const BINH: u64 = 3;
/// An account with no seat.
const NEW: u64 = 4;

const HOUR: u32 = 3600;
const DAY: u32 = 24 * HOUR;
/// 2024-10-04 at 08:00 in Hanoi.
const MORNING: u32 = 20_000 * DAY + HOUR;

fn id(who: u64) -> PlayerId {
    key(who).player()
}

fn name(text: &str) -> RealName {
    RealName::new(text).unwrap()
}

struct School(Replica);

impl School {
    fn enrolled() -> School {
        let mut school = School(Replica::default());
        school.0.merge(&charter(&key(TEACHER), MORNING - DAY));
        for (account, who) in ["Lan", "thao", "an", "binh", "fresh"].into_iter().zip(0..) {
            school.0.merge(&profile(&key(who), account, false));
        }
        let roll = [(THAO, "Nguyễn Thị Phương Thảo"), (AN, "Lê An"), (BINH, "Vũ Bình")];
        school.rule(ClassAct::Enrol(roll.map(|(who, real)| (id(who), name(real))).into()));
        school
    }

    /// It is done after all that the tests play.
    fn rule(&mut self, ruling: ClassAct) {
        for record in act(&self.0, &key(TEACHER), MORNING + 30 * DAY, ruling).unwrap() {
            self.0.merge(&record);
        }
    }

    fn lesson(&mut self, from: u32, until: Option<u32>, present: &[u64]) {
        let mut lesson = Lesson::new(Nonce(u128::from(from).to_le_bytes()), from, "code");
        lesson.until = until;
        lesson.present = present.iter().copied().map(id).collect();
        self.rule(ClassAct::Lesson(lesson));
    }

    fn win(&mut self, winner: u64, loser: u64, at: u32) -> MatchId {
        self.0.merge(&win([&key(winner), &key(loser)], at));
        self.0.history(id(winner)).iter().find(|past| past.record.at() == at).unwrap().id
    }

    fn gradebook(&self, days: Days) -> Gradebook {
        let gradebook = Gradebook::of(&self.0, days).unwrap();
        let filter = MatchFilter { period: Calendar::now(Some(420)).period(days), ..MatchFilter::default() };
        for rated in self.0.ledger().board(filter, SortBy::Points) {
            let grades = gradebook.students.iter().find(|it| it.holder == rated.row.player).unwrap();
            assert_eq!((grades.total().points, grades.rating), (rated.row.points, rated.rating));
        }
        gradebook
    }

    /// Each lesson and then the rest as games/points, with + for present and - for absent.
    fn rows(&self, days: Days) -> Vec<String> {
        let earned = |earned: Earned| format!("{}/{}", earned.games, earned.points);
        let lesson =
            |it: &LessonGrades| format!("{}{} ", if it.is_present { '+' } else { '-' }, earned(it.earned));
        let row = |it: &Grades| String::from_iter(it.lessons.iter().map(lesson)) + &earned(it.outside);
        self.gradebook(days).students.iter().map(row).collect()
    }
}

#[test]
fn the_roll_comes_first_in_its_order_and_other_seats_follow_by_given_name() {
    let mut school = School::enrolled();
    for (who, real) in [(NEW, "Bùi Yến"), (9, "Vũ Chi")] {
        school.rule(ClassAct::Admit(id(who), name(real), WhichSeat::Own));
    }
    let students = school.gradebook(Days::All).students;
    assert_eq!(
        Vec::from_iter(students.iter().map(|it| (it.number, it.name.as_str()))),
        [
            (Some(1), "Nguyễn Thị Phương Thảo"),
            (Some(2), "Lê An"),
            (Some(3), "Vũ Bình"),
            (None, "Vũ Chi"),
            (None, "Bùi Yến")
        ]
    );
    assert_eq!(Gradebook::of(&Replica::default(), Days::All), None);
}

#[test]
fn a_match_belongs_to_the_lesson_that_was_open_as_it_began() {
    let mut school = School::enrolled();
    school.lesson(MORNING, Some(MORNING + HOUR), &[THAO, AN]);
    for at in [MORNING - 1, MORNING, MORNING + HOUR] {
        school.win(THAO, AN, at);
    }
    school.win(BINH, AN, MORNING + HOUR + 1);
    assert_eq!(school.rows(Days::All), ["+2/2 1/1", "+2/0 2/0", "-0/0 1/1"]);
}

#[test]
fn a_lesson_that_was_never_ended_stops_at_the_next_or_at_the_longest_that_one_lasts() {
    let mut school = School::enrolled();
    school.lesson(MORNING, None, &[THAO]);
    school.lesson(MORNING + HOUR, None, &[THAO]);
    for at in [MORNING + HOUR - 1, MORNING + HOUR, MORNING + HOUR + LONGEST_LESSON] {
        school.win(THAO, AN, at);
    }
    assert_eq!(school.rows(Days::All)[0], "+1/1 +1/1 1/1");
}

#[test]
fn a_void_match_is_no_game_and_one_past_the_daily_limit_is_a_game_with_no_points() {
    let mut school = School::enrolled();
    school.lesson(MORNING, None, &[THAO, AN, BINH]);
    for minute in 0..4 {
        school.win(THAO, AN, MORNING + 60 * minute);
    }
    let void = school.win(BINH, AN, MORNING + 600);
    school.rule(ClassAct::Void(vec![void], true));
    school.win(BINH, NEW, MORNING + 660);
    school.win(BINH, TEACHER, MORNING + 720);
    assert_eq!(school.rows(Days::All), ["+4/3 0/0", "+4/0 0/0", "+0/0 0/0"]);
}

#[test]
fn a_lesson_has_no_column_if_no_student_came_and_nothing_was_played() {
    let mut school = School::enrolled();
    school.lesson(MORNING, None, &[TEACHER]);
    school.lesson(MORNING + DAY, None, &[]);
    school.win(THAO, AN, MORNING + DAY);
    let lessons = school.gradebook(Days::All).lessons;
    assert_eq!(Vec::from_iter(lessons.iter().map(|it| it.datetime().to_string())), ["2024-10-05T08:00:00"]);
}

#[test]
fn merged_seats_are_one_row_with_the_lessons_and_points_of_both() {
    let mut school = School::enrolled();
    school.rule(ClassAct::Admit(id(NEW), name("le an"), WhichSeat::Own));
    for (who, from) in [(AN, MORNING), (NEW, MORNING + DAY)] {
        school.lesson(from, None, &[who]);
        school.win(who, BINH, from);
    }
    assert_eq!(school.rows(Days::All).len(), 4);
    school.rule(ClassAct::Admit(id(NEW), name("le an"), WhichSeat::HeldBy(id(AN))));
    assert_eq!(school.rows(Days::All), ["-0/0 -0/0 0/0", "+1/1 +1/1 0/0", "-1/0 -1/0 0/0"]);
}

#[test]
fn only_the_lessons_and_matches_of_the_chosen_days_count() {
    let mut school = School::enrolled();
    for day in 0..3 {
        school.lesson(MORNING + day * DAY, None, &[THAO]);
        school.win(THAO, AN, MORNING + day * DAY);
        school.win(THAO, AN, MORNING + day * DAY - HOUR);
    }
    let day = Some(jiff::civil::date(2024, 10, 5));
    assert_eq!(school.rows(Days::Between(day, day))[0], "+1/1 1/1");
}

#[test]
fn progress_lists_the_latest_lesson_first_with_the_points_so_far() {
    let mut school = School::enrolled();
    assert_eq!(Progress::of(&school.gradebook(Days::All), id(THAO)), None);
    for (day, winner) in (0..).zip([THAO, BINH, THAO]) {
        school.lesson(MORNING + day * DAY, None, &[winner, AN]);
        school.win(winner, AN, MORNING + day * DAY);
    }
    let progress = Progress::of(&school.gradebook(Days::All), id(THAO)).unwrap();
    let told = progress.lessons.iter().map(|it| (it.began.day(), it.is_present, it.points_so_far.halves));
    assert_eq!(Vec::from_iter(told), [(6, true, 4), (5, false, 2), (4, true, 2)]);
    assert_eq!(progress.attended, 2);
}
