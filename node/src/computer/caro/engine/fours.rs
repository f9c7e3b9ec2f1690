//! Wins by fours alone, each of which forces its answer.

use super::field::{Cell, Field};
use super::pattern::Threat;

/// The search for them, and its scratch space.
#[derive(Default)]
pub(super) struct Fours {
    cells: Vec<Cell>,
    /// The moves that it may still try.
    left: u32,
}

impl Fours {
    /// In how many turns the mover wins so, if it finds a way within that many moves. Also gives how many it tried.
    pub(super) fn win(&mut self, field: &mut Field, moves: u32) -> (Option<i32>, u32) {
        self.left = moves;
        (self.attack(field, None), moves - self.left)
    }

    /// A four is tried only if it builds on one of the two before it, where there are any.
    fn attack(&mut self, field: &mut Field, before: Option<[Cell; 2]>) -> Option<i32> {
        let (mover, waiter, start) = (field.mover(), 1 - field.mover(), self.cells.len());
        if field.can_make(mover, Threat::Five) {
            return Some(1);
        } else if field.can_make(waiter, Threat::Five) {
            field.answers(Threat::Five, &mut self.cells);
            self.cells.extract_if(start.., |cell| !field.makes(mover, *cell, Threat::Four)).for_each(drop);
        } else if field.can_make(mover, Threat::Winning) {
            return Some(3);
        } else if field.can_make(mover, Threat::FourAndMore) {
            field.each_making(&[mover], Threat::FourAndMore, |cell| {
                if before.is_none_or(|before| before.iter().any(|earlier| earlier.is_in_line_with(cell))) {
                    self.cells.push(cell);
                }
            });
            self.cells[start..].sort_unstable_by_key(|cell| !field.makes(mover, *cell, Threat::FourAndThree));
        }
        let turns = (start..self.cells.len()).find_map(|at| {
            let four = self.cells[at];
            self.left = self.left.checked_sub(1)?;
            field.play(four);
            let turns = self.defend(field, [four, before.map_or(four, |before| before[0])]);
            field.undo();
            Some(turns? + 1)
        });
        self.cells.truncate(start);
        turns
    }

    /// The turns that the best answer to a four lasts, if every one loses.
    fn defend(&mut self, field: &mut Field, before: [Cell; 2]) -> Option<i32> {
        let start = self.cells.len();
        if field.can_make(field.mover(), Threat::Five) || !field.can_make(1 - field.mover(), Threat::Five) {
            return None;
        }
        field.answers(Threat::Five, &mut self.cells);
        let turns = (start..self.cells.len()).try_fold(2, |longest, at| {
            field.play(self.cells[at]);
            let turns = self.attack(field, Some(before));
            field.undo();
            Some(longest.max(turns? + 1))
        });
        self.cells.truncate(start);
        turns
    }
}
