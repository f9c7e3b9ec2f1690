//! The search for a forced win: a run of threats, each of which leaves the defender only a few answers.
//!
//! Every answer that could matter is tried, so a win that it finds is certain. It may miss one.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Instant;

use parlor_protocol::games::Side;

use super::appraisal::{appeal, gain};
use super::field::{Field, in_line};
use super::shape::Shape;

/// The longest runs looked for, by the weakest threat allowed in them.
const MOST_FOURS: u8 = 30;
const MOST_THREATS: u8 = 12;
const NODES_PER_CLOCK_READING: u32 = 256;

/// The start of a forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Win {
    pub(super) cell: usize,
    /// How many threats it takes.
    pub(super) length: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    /// By marking that cell.
    Won(usize),
    /// A longer run might still win.
    Unsure,
    Failed,
}

/// Looks for the attacker's shortest run of fours, or else of fours and open threes, as if it were to move.
///
/// It tries at most `nodes` marks and takes them off that count. The `deadline` only guards a slow machine.
pub(super) fn forced_win(
    field: &mut Field,
    attacker: Side,
    nodes: &mut u32,
    deadline: Option<Instant>,
) -> Option<Win> {
    [(Shape::Four, MOST_FOURS), (Shape::OpenThree, MOST_THREATS)].into_iter().find_map(|(weakest, most)| {
        Search { field, attacker, weakest, nodes, deadline, seen: HashMap::new() }.deepen(most)
    })
}

struct Search<'a> {
    field: &'a mut Field,
    attacker: Side,
    weakest: Shape,
    nodes: &'a mut u32,
    deadline: Option<Instant>,
    /// Positions with the attacker to move, and the length of run that each was searched for.
    seen: HashMap<u64, (u8, Outcome)>,
}

impl Search<'_> {
    /// Shortest first, so that following the search move after move always gets nearer to the win.
    fn deepen(&mut self, most: u8) -> Option<Win> {
        for length in 1..=most {
            match self.attack(length, None) {
                Outcome::Won(cell) => return Some(Win { cell, length }),
                Outcome::Unsure if *self.nodes > 0 => {}
                _ => break,
            }
        }
        None
    }

    fn attack(&mut self, length: u8, last: Option<usize>) -> Outcome {
        let checked = self.field.five(self.attacker.other()).is_some();
        let unstoppable = || self.field.unstoppable(self.attacker).filter(|_| !checked && length > 0);
        if let Some(cell) = self.field.five(self.attacker).or_else(unstoppable) {
            return Outcome::Won(cell);
        }
        if length <= u8::from(!checked) {
            return Outcome::Unsure;
        }
        match self.seen.get(&self.field.key()) {
            Some(&(searched, won @ Outcome::Won(_))) if searched <= length => return won,
            Some(&(searched, Outcome::Unsure)) if searched >= length => return Outcome::Unsure,
            Some((_, Outcome::Failed)) => return Outcome::Failed,
            _ => {}
        }
        let outcome = if checked { self.parry(length) } else { self.threaten(length, last) };
        self.seen.insert(self.field.key(), (length, outcome));
        outcome
    }

    /// Answers the defender's four. That is free unless it is a four too, or idle fours would hide any win.
    fn parry(&mut self, length: u8) -> Outcome {
        self.first_win(self.field.stops(self.attacker), |search, _| {
            let four = search.field.five(search.attacker).is_some();
            search.defend(length - u8::from(four), None)
        })
    }

    /// Tries every four, but only the threes that build on the `last` threat: the others are too many.
    fn threaten(&mut self, length: u8, last: Option<usize>) -> Outcome {
        let field = &*self.field;
        let attacker = self.attacker;
        let follows = |&cell: &usize| {
            field.best(attacker, cell) >= Shape::Four || last.is_none_or(|last| in_line(last, cell))
        };
        let mut threats: Vec<_> = field.making(attacker, self.weakest).filter(follows).collect();
        threats.sort_by_key(|&cell| Reverse(gain(field, attacker, cell)));
        self.first_win(threats, |search, cell| search.defend(length - 1, Some(cell)))
    }

    fn first_win(&mut self, cells: Vec<usize>, then: impl Fn(&mut Self, usize) -> Outcome) -> Outcome {
        let mut outcome = Outcome::Failed;
        for cell in cells {
            match self.with_mark(self.attacker, cell, |search| then(search, cell)) {
                Outcome::Won(_) => return Outcome::Won(cell),
                Outcome::Unsure => outcome = Outcome::Unsure,
                Outcome::Failed => {}
            }
        }
        outcome
    }

    /// The attacker's outcome against the best answer. The defender has no five to make here.
    fn defend(&mut self, length: u8, last: Option<usize>) -> Outcome {
        let field = &*self.field;
        let attacker = self.attacker;
        let defender = self.attacker.other();
        let (threat, mut answers) = if let Some(five) = field.five(attacker) {
            (five, field.stops(defender))
        } else if self.weakest < Shape::Four
            && let Some(four) = field.unstoppable(attacker)
        {
            (
                four,
                field
                    .spoilers(attacker, four)
                    .into_iter()
                    .chain(field.making(defender, Shape::Four))
                    .collect(),
            )
        } else {
            return Outcome::Failed;
        };
        answers.sort_by_key(|&cell| Reverse(appeal(field, defender, cell)));
        let outcomes = answers.into_iter();
        let mut outcomes =
            outcomes.map(|cell| self.with_mark(defender, cell, |search| search.attack(length, last)));
        outcomes.find(|outcome| !matches!(outcome, Outcome::Won(_))).unwrap_or(Outcome::Won(threat))
    }

    fn with_mark(&mut self, side: Side, cell: usize, then: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let late = || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if *self.nodes == 0 || self.nodes.is_multiple_of(NODES_PER_CLOCK_READING) && late() {
            *self.nodes = 0;
            return Outcome::Unsure;
        }
        *self.nodes -= 1;
        self.field.toggle(side, cell);
        let outcome = then(self);
        self.field.toggle(side, cell);
        outcome
    }
}
