//! One party as a teacher marks it: each student against each round.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::Zoned;
use parlor_protocol::PlayerId;
use parlor_protocol::games::party::{Kind, Reply, Task, comparable};
use parlor_protocol::records::PartyId;
use parlor_protocol::replica::{Class, ClassSeat, ClosedRound, PartyRow, PartyTable, Replica};

use super::enrolling::in_roll_order;
use crate::client::{Calendar, alphabetical};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marksheet {
    pub table: PartyTable,
    pub began: Zoned,
    /// In a class, every seat in the order of the roll. Any other players follow, by their given names.
    pub examinees: Vec<Examinee>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Examinee {
    pub player: PlayerId,
    /// Their place on the roll, from 1.
    pub number: Option<usize>,
    pub name: String,
    /// `None` for a seat that wasn't in the party.
    pub row: Option<PartyRow>,
}

/// What someone made of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt<'a> {
    /// They were in no part of the party.
    Absent,
    /// A round that was over before they came is one too, since no record says when that was.
    Unanswered,
    Wrong(&'a str),
    Right(&'a str),
}

/// What the party's players made of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundMarks<'a> {
    pub round: &'a ClosedRound,
    pub right: usize,
    pub wrong: usize,
    pub unanswered: usize,
}

/// So many right, of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub right: usize,
    pub of: usize,
}

impl Marks {
    pub fn of(table: &PartyTable, row: &PartyRow) -> Marks {
        Marks { right: row.right, of: table.rounds.len() }
    }

    /// To the nearest whole one. `None` if nothing was asked.
    pub fn per_cent(self) -> Option<usize> {
        (100 * self.right + self.of / 2).checked_div(self.of)
    }
}

impl std::iter::Sum for Marks {
    fn sum<I: Iterator<Item = Marks>>(all: I) -> Marks {
        all.fold(Marks::default(), |sum, marks| Marks {
            right: sum.right + marks.right,
            of: sum.of + marks.of,
        })
    }
}

impl<'a> Attempt<'a> {
    /// That reply to that task. A choice is told by its text.
    pub fn of(task: &'a Task, reply: &'a Reply, is_right: bool) -> Attempt<'a> {
        let text = match reply {
            Reply::Choice(at) => task.choices().get(*at),
            Reply::Text(text) => Some(text),
            Reply::Moves(_) => None,
        };
        match text {
            Some(text) if is_right => Attempt::Right(text),
            Some(text) => Attempt::Wrong(text),
            None => Attempt::Unanswered,
        }
    }

    /// That of someone who was in the party.
    pub fn by(player: PlayerId, round: &'a ClosedRound) -> Attempt<'a> {
        let attempt = round
            .answers
            .get(&player)
            .and_then(|marked| Some(Attempt::of(&round.task, marked.reply.as_ref()?, marked.mark.is_right)));
        attempt.unwrap_or(Attempt::Unanswered)
    }

    pub fn is_right(self) -> bool {
        matches!(self, Attempt::Right(_))
    }
}

impl Examinee {
    pub fn attempt<'a>(&self, round: &'a ClosedRound) -> Attempt<'a> {
        if self.row.is_some() { Attempt::by(self.player, round) } else { Attempt::Absent }
    }
}

impl<'a> RoundMarks<'a> {
    pub fn marks(&self) -> Marks {
        Marks { right: self.right, of: self.right + self.wrong + self.unanswered }
    }

    /// The wrong answer that the most gave, and how many they were, if more than one gave any.
    pub fn usual_mistake(&self) -> Option<(&'a str, usize)> {
        let mut mistakes = BTreeMap::<String, (&str, usize)>::new();
        for (player, marked) in &self.round.answers {
            let Attempt::Wrong(text) = Attempt::by(*player, self.round) else { continue };
            // Two choices may differ only in case, as CO and Co do.
            let is_typed = matches!(marked.reply, Some(Reply::Text(_)));
            let same = if is_typed { comparable(text, true) } else { text.to_owned() };
            mistakes.entry(same).or_insert((text, 0)).1 += 1;
        }
        mistakes.into_values().filter(|(_, given)| *given > 1).max_by_key(|(_, given)| *given)
    }
}

/// On the roll, the number tells namesakes apart.
pub(super) fn listed_name(seat: &ClassSeat) -> String {
    if seat.number().is_some() { seat.name().to_string() } else { seat.label().to_owned() }
}

impl Marksheet {
    pub fn new(table: PartyTable, class: Option<&Class>, calendar: &Calendar) -> Marksheet {
        let seats = class.map(in_roll_order).unwrap_or_default();
        let seated = BTreeSet::from_iter(seats.iter().map(|seat| seat.holder()));
        let mut others = Vec::from_iter(table.rows.iter().filter(|row| !seated.contains(&row.player)));
        others.sort_by_cached_key(|row| alphabetical(&row.name));
        let of_seat = |seat: &ClassSeat| Examinee {
            player: seat.holder(),
            number: seat.number(),
            name: listed_name(seat),
            row: table.row(seat.holder()).cloned(),
        };
        let of_row = |row: &PartyRow| Examinee {
            player: row.player,
            number: None,
            name: row.name.clone(),
            row: Some(row.clone()),
        };
        let examinees = seats.into_iter().map(of_seat).chain(others.into_iter().map(of_row)).collect();
        Marksheet { began: calendar.time(table.plan.at), examinees, table }
    }

    /// That of one of a replica's parties, whether or not it counts.
    pub fn of(replica: &Replica, id: PartyId, calendar: &Calendar) -> Option<Marksheet> {
        Some(Marksheet::new(replica.party_table(id)?, replica.class().map(|class| &**class), calendar))
    }

    /// Whether a player is shown everyone's answers: its leader is, and so is the class's organiser.
    pub fn is_open_to(&self, viewer: PlayerId, organiser: Option<PlayerId>) -> bool {
        viewer == self.table.plan.leader || Some(viewer) == organiser
    }

    /// Whether its rounds have right answers, as a race's doesn't.
    pub fn has_answers(&self) -> bool {
        self.table.plan.kind != Kind::Race && !self.table.rounds.is_empty()
    }

    /// Whether it asked its leader's own questions or words, and not random sequences.
    pub fn is_a_test(&self) -> bool {
        let first = self.table.rounds.first();
        first.is_some_and(|round| matches!(round.task, Task::Question { .. } | Task::Word { .. }))
    }

    /// Of all its players together.
    pub fn marks(&self) -> Marks {
        self.table.rows.iter().map(|row| Marks::of(&self.table, row)).sum()
    }

    /// In the order of play.
    pub fn rounds(&self) -> impl Iterator<Item = RoundMarks<'_>> {
        self.table.rounds.iter().map(|round| {
            let right = round.answers.values().filter(|marked| marked.mark.is_right).count();
            let answered = round.answers.len();
            RoundMarks { round, right, wrong: answered - right, unanswered: self.table.rows.len() - answered }
        })
    }

    /// The one that the fewest got right first, and among equals the one that the most got wrong.
    pub fn hardest_first(&self) -> Vec<RoundMarks<'_>> {
        let mut rounds = Vec::from_iter(self.rounds());
        rounds.sort_by_key(|round| (round.right, Reverse(round.wrong)));
        rounds
    }

    /// The questions or words that one of its players got wrong or didn't answer.
    pub fn missed_by(&self, player: PlayerId) -> Vec<&ClosedRound> {
        if !self.is_a_test() || self.table.row(player).is_none() {
            return Vec::new();
        }
        self.table.rounds.iter().filter(|round| !Attempt::by(player, round).is_right()).collect()
    }
}

#[cfg(test)]
mod tests;
