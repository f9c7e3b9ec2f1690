//! Expectimax with iterative deepening.
//!
//! Depth is counted in new tiles, and a 4 counts as two 2s. That spends less on the unlikely
//! lines, and it ends every line at about the same sum of tiles, so that their worths compare
//! fairly and a position always comes up at the same depth, whichever way it was reached.

use std::time::{Duration, Instant};

use parlor_protocol::games::twenty48::Direction;

use super::board::Board;
use super::memo::Memo;

/// Only a board with almost no choices left gets this deep in time.
pub(super) const MAX_DEPTH: u8 = 24;

const CHANCE_OF_FOUR: f64 = 0.1;

/// When to stop looking further ahead.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) start: Instant,
    pub(super) time: Duration,
    pub(super) depth: u8,
}

struct OutOfTime;

struct Search {
    limits: Limits,
    /// The worth of a stuck board.
    defeat: f64,
    memo: Memo,
    moves_tried: u64,
    /// The count of moves at which to look at the clock again.
    next_look: u64,
}

/// A hint with the work that went into it.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    /// The best move found.
    pub direction: Direction,
    /// How many times one board was slid in one direction, whether or not it changed. A position
    /// answered from memory adds nothing.
    pub moves_tried: u64,
}

/// The best move within the limits, or `None` if the board is stuck.
pub(super) fn run<B: Board>(board: B, defeat: i64, limits: Limits) -> Option<Advice> {
    let mut choices: Vec<(Direction, B)> = Direction::ALL
        .into_iter()
        .filter_map(|direction| Some((direction, board.slid(direction)?)))
        .collect();
    choices.sort_by_key(|(_, after)| -after.worth());
    let mut search = Search {
        limits,
        defeat: defeat as f64,
        memo: Memo::new(limits.time),
        moves_tried: Direction::ALL.len() as u64,
        next_look: 0,
    };
    if choices.len() > 1 {
        // Running out of time is the usual end, and leaves the best choice so far in front.
        let _ = (1..=limits.depth).try_for_each(|depth| search.promote_best(&mut choices, depth));
    }
    choices.first().map(|&(direction, _)| Advice { direction, moves_tried: search.moves_tried })
}

impl Search {
    /// Brings the best choice at this depth to the front. The last depth's best is searched first,
    /// so even an unfinished pass replaces it only with a move that has beaten it.
    fn promote_best<B: Board>(&mut self, choices: &mut [(Direction, B)], depth: u8) -> Result<(), OutOfTime> {
        let mut best = f64::NEG_INFINITY;
        for index in 0..choices.len() {
            let worth = self.before_spawn(&choices[index].1, depth)?;
            if worth > best {
                best = worth;
                choices[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The mean worth over every tile that may appear. A board that has just moved has room for one.
    fn before_spawn<B: Board>(&mut self, board: &B, depth: u8) -> Result<f64, OutOfTime> {
        let key = board.key();
        if let Some(worth) = self.memo.recall(key, depth) {
            return Ok(worth);
        }
        let mut twos = 0.0;
        let mut fours = 0.0;
        let mut cells = 0.0;
        for (with_two, with_four) in board.spawns() {
            self.watch_clock::<B>()?;
            twos += self.before_move(&with_two, depth - 1)?;
            fours += self.before_move(&with_four, depth.saturating_sub(2))?;
            cells += 1.0;
        }
        let worth = (twos * (1.0 - CHANCE_OF_FOUR) + fours * CHANCE_OF_FOUR) / cells;
        self.memo.remember(key, depth, worth);
        Ok(worth)
    }

    /// The worth of the best move.
    #[inline(always)]
    fn before_move<B: Board>(&mut self, board: &B, depth: u8) -> Result<f64, OutOfTime> {
        self.moves_tried += Direction::ALL.len() as u64;
        if depth == 0 {
            // Living on is never worse than losing, however untidy the board.
            let worth = board.best_worth().map_or(self.defeat, |worth| worth as f64);
            return Ok(worth.max(self.defeat));
        }
        let mut best = self.defeat;
        for after in Direction::ALL.map(|to| board.slid(to)).iter().flatten() {
            best = best.max(self.before_spawn(after, depth)?);
        }
        Ok(best)
    }

    fn watch_clock<B: Board>(&mut self) -> Result<(), OutOfTime> {
        if self.moves_tried >= self.next_look {
            if self.limits.start.elapsed() >= self.limits.time {
                return Err(OutOfTime);
            }
            self.next_look = self.moves_tried + B::MOVES_PER_LOOK;
        }
        Ok(())
    }
}
