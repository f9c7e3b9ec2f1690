//! The search of one position to a depth: alpha-beta, which gives the less promising moves less of that depth.

use std::time::Instant;

use super::field::{CELLS, Cell, Field};
use super::fours::Fours;
use super::pattern::Threat;
use super::table::{Bound, Entry, Table};
use super::tuning::*;
use super::weights::UNIT;

/// The score of a win on this very turn. Each turn until a win takes 1 off.
pub(super) const WIN: i32 = 30_000;
/// A score beyond this is a win that the search has seen to its end.
pub const WINNING: i32 = 29_000;
const LONGEST_LINE: i32 = 120;
const NODES_BETWEEN_LOOKS: u64 = 256;
const MOST_HISTORY: i32 = 1 << 14;

/// When to stop.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// Counting these makes a search repeat itself on any machine.
    pub nodes: u64,
    pub deadline: Option<Instant>,
}

pub(super) struct Search<'a> {
    pub(super) field: &'a mut Field,
    table: &'a mut Table,
    budget: Budget,
    pub(super) nodes: u64,
    looks_at: u64,
    /// Once it has, its scores mean nothing.
    pub(super) has_stopped: bool,
    fours: Fours,
    /// How well each side's mark on each cell has done lately.
    history: [[i16; CELLS]; 2],
    /// What last refuted each side's mark on each cell.
    refutations: [[Cell; CELLS]; 2],
    /// The moves of every position of the line being searched, and beside them their appeal.
    cells: Vec<Cell>,
    appeals: Vec<i16>,
}

/// The scores that matter lie between these two.
#[derive(Clone, Copy)]
pub(super) struct Window(pub(super) i32, pub(super) i32);

impl Window {
    /// As the other side sees it.
    pub(super) fn turned(self) -> Window {
        Window(-self.1, -self.0)
    }

    /// Only asks whether the score is above the floor.
    pub(super) fn narrowed(self) -> Window {
        Window(self.0, self.0 + 1)
    }

    fn is_narrow(self) -> bool {
        self.1 - self.0 == 1
    }
}

/// The table counts a win's turns from its own position, and the search from the root.
fn shifted(score: i32, turns: i32) -> i32 {
    if score.abs() > WINNING { score + score.signum() * turns } else { score }
}

fn settles(entry: &Entry, score: i32, Window(floor, ceiling): Window, depth: f32) -> bool {
    let (is_high, is_low) =
        (entry.bound != Bound::AtMost && score >= ceiling, entry.bound != Bound::AtLeast && score <= floor);
    let is_deep = entry.depth() >= depth;
    is_high && (is_deep || score > WINNING) || is_low && (is_deep || score < -WINNING)
}

impl<'a> Search<'a> {
    pub(super) fn new(field: &'a mut Field, table: &'a mut Table, budget: Budget) -> Search<'a> {
        Search {
            field,
            table,
            budget,
            nodes: 0,
            looks_at: 0,
            has_stopped: false,
            fours: Fours::default(),
            history: [[0; CELLS]; 2],
            refutations: [[Cell::default(); CELLS]; 2],
            cells: Vec::new(),
            appeals: Vec::new(),
        }
    }

    /// The score, for the mover, of that move.
    pub(super) fn after(&mut self, cell: Cell, window: Window, depth: f32, turn: i32) -> i32 {
        self.nodes += 1;
        if self.nodes >= self.looks_at {
            self.looks_at = (self.nodes + NODES_BETWEEN_LOOKS).min(self.budget.nodes);
            let is_late = self.budget.deadline.is_some_and(|deadline| Instant::now() >= deadline);
            self.has_stopped = is_late || self.nodes >= self.budget.nodes;
        }
        self.field.play(cell);
        let score = -self.score(window.turned(), depth, turn + 1);
        self.field.undo();
        score
    }

    /// The score of a position that needs no search.
    fn outright(&self, turn: i32) -> Option<i32> {
        let (field, mover, waiter) = (&self.field, self.field.mover(), 1 - self.field.mover());
        if field.can_make(mover, Threat::Five) {
            Some(WIN - turn - 1)
        } else if field.can_make(mover, Threat::Winning) && !field.can_make(waiter, Threat::Five) {
            Some(WIN - turn - 3)
        } else {
            (self.has_stopped || turn >= LONGEST_LINE).then_some(0)
        }
    }

    /// The score at the end of a line, where only a win by fours can still change what it looks like.
    fn at_the_end(&mut self, looks: i32, Window(_, ceiling): Window, turn: i32) -> i32 {
        if looks >= ceiling || !self.field.can_make(self.field.mover(), Threat::FourAndMore) {
            return looks;
        }
        let (turns, tried) = self.fours.win(self.field, FOURS_TRIED);
        self.nodes += 2 * u64::from(tried);
        turns.map_or(looks, |turns| WIN - turn - turns)
    }

    fn score(&mut self, window: Window, depth: f32, turn: i32) -> i32 {
        if let Some(score) = self.outright(turn) {
            return score;
        }
        let (Window(floor, ceiling), waiter) = (window, 1 - self.field.mover());
        // No win from here is soon enough, or no loss.
        if floor >= WIN - turn - 3 || ceiling <= turn + 2 - WIN {
            return if floor > 0 { floor } else { ceiling };
        }
        let must_block = self.field.can_make(waiter, Threat::Five);
        if depth <= 0.0 && !must_block {
            return self.at_the_end(self.field.score().clamp(-WINNING, WINNING), window, turn);
        }
        let entry = self.table.get(self.field.key());
        if let Some(entry) = entry.filter(|_| window.is_narrow()) {
            let score = shifted(entry.score.into(), -turn);
            if settles(&entry, score, window, depth) {
                return score;
            }
        }
        if window.is_narrow()
            && !must_block
            && ceiling.abs() < WINNING
            && let Some(score) = self.shortcut(window, depth, turn)
        {
            return score;
        }
        // With no move remembered, a position is seldom on the best line.
        let depth =
            if entry.is_none() && depth > STRANGER_DEPTH && !must_block { depth - 1.0 } else { depth };
        let (score, best) = self.best_move(window, depth, turn, entry.map(|entry| entry.best));
        if !self.has_stopped {
            let bound = match score {
                _ if score >= ceiling => Bound::AtLeast,
                _ if score <= floor => Bound::AtMost,
                _ => Bound::Exact,
            };
            self.table.put(self.field.key(), depth, bound, shifted(score, turn), best);
        }
        score
    }

    /// Gives a score without trying any move, if the position is so far from the window that none would matter.
    fn shortcut(&mut self, window: Window, depth: f32, turn: i32) -> Option<i32> {
        let (looks, Window(floor, ceiling)) = (self.field.score().clamp(-WINNING, WINNING), window);
        if looks - FAR_AHEAD.0.at(depth) as i32 >= ceiling && depth < FAR_AHEAD.1 {
            return Some(looks);
        }
        if looks + FAR_BEHIND.0.at(depth) as i32 <= floor && depth < FAR_BEHIND.1 {
            return Some(self.at_the_end(looks, window, turn));
        }
        let is_threatened = self.field.can_make(1 - self.field.mover(), Threat::Winning);
        if looks < ceiling || depth < PASS.0 || is_threatened || self.field.earlier(0) == Cell::default() {
            return None;
        }
        // A mark never harms its side, so whoever is ahead even after a pass is ahead.
        self.field.pass();
        let score = -self.score(window.turned(), PASS.1.at(depth), turn + 1);
        self.field.undo();
        (score >= ceiling).then_some(score.min(WINNING))
    }

    /// Lists the candidates after those that are there, and gives the greatest appeal among them.
    fn list_moves(&mut self, remembered: Option<Cell>) -> i32 {
        let (start, mover) = (self.cells.len(), self.field.mover());
        self.field.candidates(&mut self.cells);
        let refutation = self.refutations[mover][self.field.earlier(0).index()];
        let mut most = i32::MIN;
        let (at_a_glance, history) = (self.field.appeal(), &self.history[mover]);
        self.appeals.extend(self.cells[start..].iter().map(|&cell| {
            let lately = i32::from(history[cell.index()]) / HISTORY_A_POINT;
            let appeal = at_a_glance(cell) + lately + if cell == refutation { REFUTATION_APPEAL } else { 0 };
            most = most.max(appeal);
            if Some(cell) == remembered { i16::MAX } else { appeal as i16 }
        }));
        most
    }

    /// Brings the most appealing of the moves from there on to that place.
    fn bring_forward(&mut self, place: usize) {
        let most = self.appeals[place..].iter().copied().fold(i16::MIN, i16::max);
        let best = place + self.appeals[place..].iter().position(|appeal| *appeal == most).unwrap_or(0);
        self.cells.swap(place, best);
        self.appeals.swap(place, best);
    }

    fn best_move(
        &mut self,
        mut window: Window,
        depth: f32,
        turn: i32,
        remembered: Option<Cell>,
    ) -> (i32, Cell) {
        let (start, waiter, is_narrow) = (self.cells.len(), 1 - self.field.mover(), window.is_narrow());
        let most = self.list_moves(remembered);
        // A forced answer costs little depth, or none.
        let (cost, mut best) = match self.field {
            _ if self.field.can_make(waiter, Threat::Five) => (0.0, turn + 2 - WIN),
            _ if self.field.can_make(waiter, Threat::Winning) => (DEFENCE_COST, turn + 4 - WIN),
            _ => (1.0, if self.cells.len() == start { 0 } else { -WIN }),
        };
        let mut best_cell = Cell::default();
        for (tried, place) in (start..self.cells.len()).enumerate() {
            self.bring_forward(place);
            let (cell, doubt) =
                (self.cells[place], (most - i32::from(self.appeals[place])).max(0) as f32 / UNIT);
            let is_hopeless = doubt > MOST_DOUBT.at(depth) || tried as f32 > MOST_TRIED.at(depth);
            if is_hopeless && best > -WINNING && cost > 0.0 {
                break;
            }
            let full = depth - cost;
            let mut score = window.0 + 1;
            if tried > 0 {
                let for_place = LESS_FOR_PLACE.at(depth) * (tried as f32).sqrt().min(3.0);
                let less =
                    LESS_FOR_DOUBT * doubt + for_place * if is_narrow { 1.0 } else { ON_THE_BEST_LINE };
                let less = if cost > 0.0 && full > 0.0 { less } else { 0.0 };
                score = self.after(cell, window.narrowed(), full - less, turn);
                if score > window.0 && less > 0.0 {
                    score = self.after(cell, window.narrowed(), full, turn);
                }
            }
            if tried == 0 || (score > window.0 && !is_narrow) {
                score = self.after(cell, window, full, turn);
            }
            best = best.max(score);
            if score > window.0 {
                (window.0, best_cell) = (score, cell);
            }
            if score >= window.1 && cost > 0.0 {
                self.learn(start, place, depth);
            }
            if score >= window.1 || self.has_stopped {
                break;
            }
        }
        self.cells.truncate(start);
        self.appeals.truncate(start);
        (best, best_cell)
    }

    /// Notes that the move at that place has refuted the last, where those from `start` on hadn't.
    fn learn(&mut self, start: usize, place: usize, depth: f32) {
        let (mover, gain) = (self.field.mover(), HISTORY_GAIN.at(depth).clamp(0.0, 2000.0) as i32);
        self.refutations[mover][self.field.earlier(0).index()] = self.cells[place];
        for at in start..=place {
            let history = &mut self.history[mover][self.cells[at].index()];
            let change = if at == place { gain } else { -gain };
            *history += (change - i32::from(*history) * gain / MOST_HISTORY) as i16;
        }
    }
}
