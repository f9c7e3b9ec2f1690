//! What each student of a class did at each of its lessons, and in its parties.

use std::collections::BTreeMap;

use jiff::Zoned;
use parlor_protocol::PlayerId;
use parlor_protocol::games::Points;
use parlor_protocol::limits::LONGEST_LESSON;
use parlor_protocol::records::Lesson;
use parlor_protocol::replica::{
    Class, ClassSeat, Ledger, MatchFilter, Outcome, PartyLedger, PartyRow, Period, Rating, Replica, SortBy,
    Uncounted,
};

use super::enrolling::in_roll_order;
use super::marksheet::{Marks, Marksheet, listed_name};
use crate::client::{Calendar, Days};
use crate::{Error, Node};

/// One class's attendance and points, for some days.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gradebook {
    /// What the class is called.
    pub title: String,
    /// When each lesson began, the earliest first. One that nobody came to or played at is left out.
    pub lessons: Vec<Zoned>,
    /// In the order of the roll. Seats that aren't on it follow, by their given names.
    pub students: Vec<Grades>,
    /// Those that count, the earliest first.
    pub parties: Vec<Marksheet>,
}

/// One seat's row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grades {
    pub holder: PlayerId,
    /// Its place on the roll, from 1.
    pub number: Option<usize>,
    pub name: String,
    /// One for each of [`Gradebook::lessons`].
    pub lessons: Vec<LessonGrades>,
    /// What was played while no lesson was open.
    pub outside: Earned,
    /// As on the board of all matches, for the same days.
    pub rating: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonGrades {
    pub is_present: bool,
    pub earned: Earned,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earned {
    /// Finished matches against other seats, but for void ones. Those past the daily limit are among them.
    pub games: u32,
    /// Class points.
    pub points: Points,
}

impl Earned {
    pub(super) fn plus(self, other: Earned) -> Earned {
        let halves = self.points.halves + other.points.halves;
        Earned { games: self.games + other.games, points: Points { halves } }
    }
}

impl Grades {
    /// How many lessons they came to.
    pub fn attended(&self) -> usize {
        self.lessons.iter().filter(|lesson| lesson.is_present).count()
    }

    /// In lessons and outside them. Its points are those of the board of all matches.
    pub fn total(&self) -> Earned {
        self.lessons.iter().map(|lesson| lesson.earned).fold(self.outside, Earned::plus)
    }
}

/// The place among a class's lessons of the one that was open at that time. One that was never ended
/// lasts until the next begins, or as long as a lesson can.
fn lesson_at(lessons: &[Lesson], at: u32) -> Option<usize> {
    let latest = lessons.iter().rposition(|lesson| lesson.from <= at)?;
    let Lesson { from, until, .. } = lessons[latest];
    (at - from < LONGEST_LESSON && until.is_none_or(|until| at <= until)).then_some(latest)
}

/// By a lesson's place, or `None` for outside them all, and then by a seat's holder.
type Earnings = BTreeMap<Option<usize>, BTreeMap<PlayerId, Earned>>;

fn earnings(class: &Class, ledger: &Ledger, filter: MatchFilter) -> Earnings {
    let mut earnings = Earnings::new();
    for result in ledger.results(filter, usize::MAX) {
        let is_between_seats = matches!(result.uncounted, None | Some(Uncounted::DailyLimit));
        if !is_between_seats || result.outcomes[0] == Outcome::Unfinished {
            continue;
        }
        let by_seat = earnings.entry(lesson_at(&class.lessons, result.record.at())).or_default();
        for (holder, outcome) in result.players.into_iter().zip(result.outcomes) {
            let points = if result.uncounted.is_none() { outcome.points() } else { Points::default() };
            let so_far = by_seat.entry(holder).or_default();
            *so_far = so_far.plus(Earned { games: 1, points });
        }
    }
    earnings
}

/// The lessons that get columns, each with its place among the class's.
fn held<'a>(class: &'a Class, period: Period, earnings: &Earnings) -> Vec<(usize, &'a Lesson)> {
    let anyone_came = |lesson| class.seats.iter().any(|seat| class.attended(seat, lesson));
    let was_held = |(place, lesson): &(usize, &'a Lesson)| {
        earnings.contains_key(&Some(*place)) || (period.contains(lesson.from) && anyone_came(*lesson))
    };
    class.lessons.iter().enumerate().filter(was_held).collect()
}

impl Gradebook {
    /// That of a replica's class, if it has one.
    pub fn of(replica: &Replica, days: Days) -> Option<Gradebook> {
        let class = replica.class()?;
        Some(Gradebook::new(class, &replica.ledger(), days).with_parties(
            class,
            &replica.party_ledger(),
            days,
        ))
    }

    /// The same of a running node. It blocks while ratings are fitted and parties marked, but the node doesn't.
    pub fn read(node: &Node, days: Days) -> Result<Option<Gradebook>, Error> {
        let copy =
            node.query(|replica| Some((replica.class()?.clone(), replica.ledger(), replica.party_ledger())))?;
        Ok(copy.map(|(class, ledger, parties)| {
            Gradebook::new(&class, &ledger, days).with_parties(&class, &parties, days)
        }))
    }

    /// The same for all time, and without its parties.
    pub(super) fn read_lessons(node: &Node) -> Result<Option<Gradebook>, Error> {
        let copy = node.query(|replica| Some((replica.class()?.clone(), replica.ledger())))?;
        Ok(copy.map(|(class, ledger)| Gradebook::new(&class, &ledger, Days::All)))
    }

    /// What a student got right of the questions and words of the parties that they were in.
    pub fn marks(&self, student: PlayerId) -> Marks {
        let tests = self.parties.iter().filter(|party| party.is_a_test());
        tests.filter_map(|party| Some(Marks::of(&party.table, party.table.row(student)?))).sum()
    }

    /// A student's rows in the parties that they were in.
    pub fn party_rows(&self, student: PlayerId) -> impl Iterator<Item = &PartyRow> {
        self.parties.iter().filter_map(move |party| party.table.row(student))
    }

    fn with_parties(self, class: &Class, parties: &PartyLedger, days: Days) -> Gradebook {
        let calendar = Calendar::now(Some(class.utc_offset));
        let tables = parties.tables(calendar.period(days));
        Gradebook {
            parties: tables.map(|table| Marksheet::new(table, Some(class), &calendar)).collect(),
            ..self
        }
    }

    fn new(class: &Class, ledger: &Ledger, days: Days) -> Gradebook {
        let calendar = Calendar::now(Some(class.utc_offset));
        let filter = MatchFilter { period: calendar.period(days), ..MatchFilter::default() };
        let board = ledger.board(filter, SortBy::Points);
        let ratings = BTreeMap::from_iter(board.iter().map(|rated| (rated.row.player, rated.rating)));
        let earnings = earnings(class, ledger, filter);
        let lessons = held(class, filter.period, &earnings);
        let grades = |seat: &ClassSeat| {
            let holder = seat.holder();
            let earned = |place| earnings.get(&place).and_then(|it| it.get(&holder)).copied();
            let at_lesson = |(place, lesson): &(usize, &Lesson)| LessonGrades {
                is_present: class.attended(seat, lesson),
                earned: earned(Some(*place)).unwrap_or_default(),
            };
            Grades {
                holder,
                number: seat.number(),
                name: listed_name(seat),
                lessons: lessons.iter().map(at_lesson).collect(),
                outside: earned(None).unwrap_or_default(),
                rating: ratings.get(&holder).copied().unwrap_or_default(),
            }
        };
        Gradebook {
            title: class.title(),
            lessons: lessons.iter().map(|(_, lesson)| calendar.time(lesson.from)).collect(),
            students: in_roll_order(class).into_iter().map(grades).collect(),
            parties: Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests;
