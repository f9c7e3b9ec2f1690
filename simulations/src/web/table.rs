//! Two guests in a match of marks.

use super::host::Guest;
use super::markup::marked;
use super::tab::Tab;
use crate::lan::until;

/// The two tabs of a match, by whose move it is.
#[derive(Debug)]
pub struct Table<'a> {
    /// Is to move.
    pub mover: &'a mut Tab,
    /// Waits for them.
    pub waiter: &'a mut Tab,
}

impl<'a> Table<'a> {
    /// Takes both to the lobby, challenges, and accepts.
    #[track_caller]
    pub fn start(challenger: &'a mut Guest, other: &'a mut Guest, game: &str) -> Table<'a> {
        challenger.tab.go("/");
        other.tab.go("/");
        challenger.tab.challenge(&other.id, game);
        other.tab.tap("accept ");
        Table::of(&mut challenger.tab, &mut other.tab)
    }

    /// Waits until both show their match, and it is the turn of one.
    #[track_caller]
    pub fn of(one: &'a mut Tab, other: &'a mut Tab) -> Table<'a> {
        one.wait("data-cell=");
        other.wait("data-cell=");
        let is_moving = |tab: &mut Tab| tab.view().contains("data-turn=");
        until("it is one player's turn", || is_moving(one) != is_moving(other));
        let (mover, waiter) = if is_moving(one) { (one, other) } else { (other, one) };
        Table { mover, waiter }
    }

    /// Makes moves, and waits until each has reached the opponent.
    #[track_caller]
    pub fn play(&mut self, cells: &[usize]) {
        for cell in cells {
            self.mover.play(*cell);
            self.waiter.wait(&marked(*cell));
            self.pass_turn();
        }
    }

    /// Notes that the mover has moved.
    pub fn pass_turn(&mut self) {
        std::mem::swap(&mut self.mover, &mut self.waiter);
    }
}
