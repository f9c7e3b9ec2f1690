//! Matching a list of names with a class's seats, so that nobody is seated twice or loses their points.

use std::collections::BTreeSet;

use parlor_protocol::replica::{Class, ClassAct, ClassSeat};
use parlor_protocol::{Name, PlayerId, RealName};

use crate::Error;
use crate::client::alphabetical;
use crate::guests::Guests;
use crate::names::bare;

/// A name with so many letters added, dropped or changed is taken for a correction. With two, Khoa would become Khôi.
const TYPOS: usize = 1;

/// What saving a list would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enrolment {
    /// One for each name of the list.
    pub lines: Vec<Line>,
    /// Those on the roll whom the list lacks. They keep their seats.
    pub others: Vec<(PlayerId, RealName)>,
    /// Whether the list has fewer than half of the roll, and so is added to its end.
    pub is_addition: bool,
    /// The holders of the roll's seats, in its order.
    roll: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub name: RealName,
    pub fate: Fate,
}

/// Each holds the holder of the seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    New,
    Same(PlayerId),
    /// With the name that the seat has had.
    Renamed(PlayerId, RealName),
    /// The organiser has removed them, and a list doesn't undo that.
    Removed(PlayerId),
}

impl Fate {
    fn holder(&self) -> Option<PlayerId> {
        match self {
            Fate::New => None,
            Fate::Same(holder) | Fate::Renamed(holder, _) | Fate::Removed(holder) => Some(*holder),
        }
    }
}

/// The seats on the roll by their numbers, and then the rest by their given names.
pub fn in_roll_order(class: &Class) -> Vec<&ClassSeat> {
    let mut seats = Vec::from_iter(&class.seats);
    seats.sort_by_cached_key(|seat| (seat.number().unwrap_or(usize::MAX), alphabetical(seat.label())));
    seats
}

/// An account or a room can be named only with letters and digits.
pub fn account_name(name: &RealName) -> Name {
    let letters = String::from_iter(name.to_string().chars().filter(|c| c.is_alphanumeric()));
    Name::fit(&letters).or_else(|_| Name::new("Parlor")).expect("that is a name")
}

/// Gives each line that has no seat yet the one free seat that is like it, and like no other such line.
fn rename(
    lines: &mut [Line],
    free: &mut Vec<&ClassSeat>,
    apart: &BTreeSet<usize>,
    is_like: impl Fn(&str, &ClassSeat) -> bool,
) {
    let open = (0..lines.len()).filter(|at| lines[*at].fate == Fate::New && !apart.contains(at));
    let mut pairs = Vec::new();
    for at in open {
        let name = lines[at].name.to_string();
        pairs.extend(free.iter().filter(|seat| is_like(&name, seat)).map(|seat| (at, *seat)));
    }
    for (at, seat) in &pairs {
        if pairs.iter().filter(|(line, other)| line == at || other.id() == seat.id()).count() == 1 {
            lines[*at].fate = Fate::Renamed(seat.holder(), seat.name().clone());
            free.retain(|other| other.id() != seat.id());
        }
    }
}

/// Whether one is the other with a typo, or with a middle name left out.
fn is_correction(one: &str, other: &str) -> bool {
    let [one_words, other_words] = [one, other].map(|name| Vec::from_iter(name.split(' ').map(bare)));
    let has_all = |long: &[String], short: &[String]| {
        (long.first(), long.last()) == (short.first(), short.last())
            && short.iter().all(|it| long.contains(it))
    };
    let same_words = one_words.iter().filter(|word| other_words.contains(word)).count();
    has_all(&one_words, &other_words)
        || has_all(&other_words, &one_words)
        || (same_words > 0 && strsim::damerau_levenshtein(&Name::fold(one), &Name::fold(other)) <= TYPOS)
}

impl Enrolment {
    /// The lines at the places in `apart` are other people than any whose name is merely like theirs.
    pub fn of(class: &Class, names: &[RealName], apart: &BTreeSet<usize>) -> Enrolment {
        let mut free = in_roll_order(class);
        let roll = Vec::from_iter(free.iter().filter(|it| it.number().is_some()).map(|it| it.holder()));
        let is_addition = 2 * names.len() < roll.len();
        let mut removed = class.removed();
        let mut lines = Vec::new();
        for name in names {
            let is_it = |other: &RealName| Name::fold(&other.to_string()) == Name::fold(&name.to_string());
            let fate = if let Some(at) = free.iter().position(|seat| is_it(seat.name())) {
                match free.remove(at) {
                    seat if seat.name() == name => Fate::Same(seat.holder()),
                    seat => Fate::Renamed(seat.holder(), seat.name().clone()),
                }
            } else if let Some(at) = removed.iter().position(|(_, old)| old.is_some_and(is_it)) {
                Fate::Removed(removed.remove(at).0)
            } else {
                Fate::New
            };
            lines.push(Line { name: name.clone(), fate });
        }
        // Hoa and Hoà are two people, unless the list has left one of them out or has no accents.
        rename(&mut lines, &mut free, apart, |name, seat| {
            let old = seat.name().to_string();
            bare(name) == bare(&old) && (!is_addition || name.is_ascii() || old.is_ascii())
        });
        rename(&mut lines, &mut free, apart, |name, seat| {
            !is_addition && seat.number().is_some() && is_correction(name, &seat.name().to_string())
        });
        free.retain(|seat| seat.number().is_some());
        let others = free.into_iter().map(|seat| (seat.holder(), seat.name().clone())).collect();
        Enrolment { lines, others, is_addition, roll }
    }

    pub fn newcomers(&self) -> usize {
        self.lines.iter().filter(|line| line.fate == Fate::New).count()
    }

    pub fn renamed(&self) -> usize {
        self.lines.iter().filter(|line| matches!(line.fate, Fate::Renamed(..))).count()
    }

    /// Makes an account for each newcomer, which uses the disk, and gives what seats everyone.
    pub fn prepare(self, guests: &Guests) -> Result<ClassAct, Error> {
        let mut students = Vec::new();
        for Line { name, fate } in self.lines {
            let holder = fate.holder().map_or_else(|| guests.create_for_seat(account_name(&name)), Ok)?;
            students.push((holder, name));
        }
        students.extend(self.others);
        if self.is_addition {
            students.sort_by_key(|(holder, _)| {
                self.roll.iter().position(|it| it == holder).unwrap_or(usize::MAX)
            });
        }
        Ok(ClassAct::Enrol(students))
    }
}

#[cfg(test)]
mod tests;
