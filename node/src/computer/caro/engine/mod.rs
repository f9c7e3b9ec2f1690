//! The caro engine. It knows nothing of Parlor's matches, and plays the other rules of five in a row too.

mod field;
mod fours;
mod pattern;
mod search;
mod shape;
mod table;
mod tuning;
pub mod weights;

use std::cmp::Reverse;

pub use self::field::{Cell, Field};
pub use self::pattern::{PATTERNS, Pattern, Threat};
pub use self::search::{Budget, WINNING};
use self::search::{Search, WIN, Window};
pub use self::shape::{Rule, Shape};
use self::table::Table;
use self::tuning::LESS_AT_THE_ROOT;

const DEEPEST: u8 = 60;
/// Once a win or a loss has been seen, the search goes on for this many depths, for a sooner or a later one.
const DEPTHS_AFTER_THE_END: u8 = 6;

/// A move, and what the engine thinks of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought {
    pub cell: Cell,
    /// For the mover. 200 is odds of e to 1, and beyond [`WINNING`] it has seen the end.
    pub score: i32,
    /// The last that it searched to its end.
    pub depth: u8,
    pub nodes: u64,
}

/// Has the engine like each move better by up to `most`, which makes its games differ.
#[derive(Clone, Copy, Debug, Default)]
pub struct Whim {
    pub most: u16,
    pub seed: u32,
}

impl Whim {
    fn of(self, cell: Cell) -> i32 {
        (cell.key(self.seed.into()) % (u64::from(self.most) + 1)) as i32
    }
}

/// It remembers positions from one move to the next, so it is for one size of board and one rule.
pub struct Engine {
    table: Table,
}

/// The moves to choose from, the most promising first. A lost position has some too.
fn root_moves(field: &Field) -> Vec<Cell> {
    let (mover, mut cells) = (field.mover(), Vec::new());
    field.each_making(&[mover], Threat::Five, |cell| cells.push(cell));
    cells.truncate(1);
    if cells.is_empty() {
        field.candidates(&mut cells);
    }
    for threat in [Threat::Five, Threat::Winning] {
        if cells.is_empty() {
            field.each_making(&[1 - mover], threat, |cell| cells.push(cell));
        }
    }
    if cells.is_empty() {
        let middle = field.size() / 2;
        cells.extend(
            field.free().min_by_key(|cell| cell.place().0.abs_diff(middle) + cell.place().1.abs_diff(middle)),
        );
    }
    cells.sort_by_key(|cell| Reverse(field.appeal()(*cell)));
    cells
}

/// Searches every move to that depth. It brings the best to the front, and gives its score, unless it was
/// stopped during the first.
fn deepen(search: &mut Search, cells: &mut [Cell], depth: f32, whim: Whim) -> Option<i32> {
    let mut best: Option<(i32, i32)> = None;
    for tried in 0..cells.len() {
        let (cell, liking) = (cells[tried], whim.of(cells[tried]));
        let floor =
            best.map_or(
                -WIN,
                |(score, its_liking)| if score.abs() > WINNING { score } else { score + its_liking - liking },
            );
        let (window, full) = (Window(floor, WIN), depth - 1.0);
        let less = LESS_AT_THE_ROOT.at(depth) * (tried as f32).sqrt();
        let is_better = best.is_none()
            || [full - less, full]
                .into_iter()
                .all(|depth| search.after(cell, window.narrowed(), depth, 0) > floor);
        let score = if is_better { search.after(cell, window, full, 0) } else { floor };
        if search.has_stopped {
            break;
        } else if score > floor {
            best = Some((score, liking));
            cells[..=tried].rotate_right(1);
        }
    }
    best.map(|(score, _)| score)
}

impl Engine {
    /// One that takes at most that many bytes to remember positions in.
    pub fn new(bytes: usize) -> Engine {
        Engine { table: Table::new(bytes) }
    }

    /// The best move that it finds, unless the board is full. The field is left as it was.
    pub fn think(&mut self, field: &mut Field, budget: Budget, whim: Whim) -> Option<Thought> {
        let mut cells = root_moves(field);
        let mut thought = Thought { cell: *cells.first()?, score: 0, depth: 0, nodes: 0 };
        if field.makes(field.mover(), thought.cell, Threat::Five) {
            return Some(Thought { score: WIN - 1, ..thought });
        }
        let mut search = Search::new(field, &mut self.table, budget);
        let mut last = if cells.len() == 1 { DEPTHS_AFTER_THE_END } else { DEEPEST };
        while thought.depth < last && !search.has_stopped {
            let Some(score) = deepen(&mut search, &mut cells, f32::from(thought.depth + 1), whim) else {
                break;
            };
            (thought.cell, thought.score) = (cells[0], score);
            thought.depth += u8::from(!search.has_stopped);
            if score.abs() > WINNING {
                last = last.min(thought.depth + DEPTHS_AFTER_THE_END);
            } else if cells.len() > 1 {
                last = DEEPEST;
            }
        }
        Some(Thought { nodes: search.nodes, ..thought })
    }
}
