//! A board that knows what each side would make on every free cell, and keeps that up as marks come and go.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::pattern::{BY_SHAPES, PATTERNS, Pattern, Threat};
use super::shape::{REACH, Rule, Shape, shapes, window};
use super::weights::{DISTANCES, Sums, Weights, layout};

/// Rows are this long, with walls of [`REACH`] around the board.
const STRIDE: usize = 32;
pub(super) const CELLS: usize = STRIDE * STRIDE;
/// Across, down and the two diagonals.
const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, 1 - STRIDE as isize];
const EACH_BYTE: u64 = u64::MAX / 255;
/// What each threat adds to a side's counts, which have a byte for each from [`Threat::Three`] on.
const COUNTS_AS: [u64; 16] =
    [0, 0, 1, 1 << 8, 1 << 16, 1 << 24, 1 << 32, 1 << 40, 1 << 48, 0, 0, 0, 0, 0, 0, 0];

/// Below [`DISTANCES`], by the difference between two cells plus [`CELLS`].
static DISTANCE: [u8; 2 * CELLS] = {
    let (mut all, mut at) = ([DISTANCES as u8 - 1; 2 * CELLS], 0);
    while at < 11 * 11 {
        let (across, down) = ((at % 11usize).abs_diff(5), (at / 11).abs_diff(5));
        let distance = if across > down { 6 * across + down } else { 6 * down + across };
        all[CELLS + at / 11 * STRIDE + at % 11 - 5 * STRIDE - 5] = distance as u8;
        at += 1;
    }
    all
};

/// A place on a field. The default is none on any board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    pub(super) fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    /// Its column and row, from 0.
    pub fn place(self) -> (usize, usize) {
        (self.index() % STRIDE - REACH, self.index() / STRIDE - REACH)
    }

    fn along(self, direction: usize, steps: isize) -> Cell {
        Cell(self.index().wrapping_add_signed(steps * STEPS[direction]) as u16)
    }

    /// Which line of that direction it is on, and where.
    fn on_line(self, direction: usize) -> (usize, usize) {
        let (x, y) = (self.index() % STRIDE, self.index() / STRIDE);
        [(y, x), (x, y), (x + STRIDE - 1 - y, x), (x + y, x)][direction]
    }

    fn apart(self, other: Cell) -> (usize, usize) {
        let (one, other) = (self.index(), other.index());
        ((one % STRIDE).abs_diff(other % STRIDE), (one / STRIDE).abs_diff(other / STRIDE))
    }

    /// Whether the two can be in one five.
    pub(super) fn is_in_line_with(self, other: Cell) -> bool {
        let (across, down) = self.apart(other);
        across.max(down) < REACH && (across == 0 || down == 0 || across == down)
    }

    /// Stands for that side's mark here, in a position's key.
    pub(super) fn key(self, side: u64) -> u64 {
        let mixed = (u64::from(self.0) ^ side << 16).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 31).wrapping_mul(0xd6e8_feb8_6659_fd93);
        mixed ^ mixed >> 32
    }
}

/// What each side would make on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Prospect {
    /// Four bits for each direction.
    shapes: [u16; 2],
    patterns: [Pattern; 2],
}

/// Both sides' shapes on a cell, with those of one direction replaced.
fn with_line([first, second]: [u16; 2], direction: usize, both: u8) -> [u16; 2] {
    let (kept, both) = (!(15 << (4 * direction)), u16::from(both));
    [first & kept | (both & 15) << (4 * direction), second & kept | (both >> 4) << (4 * direction)]
}

/// All that is added up over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    sums: [Sums; 2],
    counts: [u64; 2],
    key: u64,
}

/// What it takes to undo a turn.
#[derive(Clone)]
struct Turn {
    /// The default for a pass.
    cell: Cell,
    totals: Totals,
    changes: usize,
}

/// Sides are 0 and 1, and side 0 moves first.
#[derive(Clone)]
pub struct Field {
    size: usize,
    rule: Rule,
    weights: Arc<Weights>,
    shapes: &'static [u8; 1 << 20],
    patterns: &'static [Pattern; 1 << 16],
    lines: [[u64; 2 * STRIDE]; 4],
    prospects: [Prospect; CELLS],
    /// Each side's threat on each cell, apart from the rest so that eight can be tested at once.
    threats: [[u8; CELLS]; 2],
    totals: Totals,
    turns: Vec<Turn>,
    changes: Vec<(Cell, Prospect)>,
}

/// Making and changing it.
impl Field {
    pub const SIZES: RangeInclusive<usize> = 5..=STRIDE - 2 * REACH;

    /// An empty board, of the nearest of [`Field::SIZES`].
    pub fn new(size: usize, rule: Rule, weights: Arc<Weights>) -> Field {
        let mut field = Field {
            size: size.clamp(*Field::SIZES.start(), *Field::SIZES.end()),
            rule,
            weights,
            shapes: shapes(rule),
            patterns: &BY_SHAPES,
            lines: [[u64::MAX; 2 * STRIDE]; 4],
            prospects: [Prospect::default(); CELLS],
            threats: [[0; CELLS]; 2],
            totals: Totals::default(),
            turns: Vec::new(),
            changes: Vec::new(),
        };
        let cells = Vec::from_iter(field.cells());
        cells.iter().for_each(|cell| field.flip(*cell, 3));
        for cell in cells {
            let mut shapes = [0; 2];
            for (direction, lines) in field.lines.iter().enumerate() {
                let (line, place) = cell.on_line(direction);
                shapes = with_line(shapes, direction, field.shapes[window(lines[line], place) as usize]);
            }
            // An empty board has no threat and no traits, so the totals stay at nothing.
            field.prospects[cell.index()] =
                Prospect { shapes, patterns: shapes.map(|it| field.patterns[usize::from(it)]) };
        }
        field
    }

    fn flip(&mut self, cell: Cell, bits: u64) {
        for direction in 0..4 {
            let (line, place) = cell.on_line(direction);
            self.lines[direction][line] ^= bits << (2 * place);
        }
    }

    /// Gives the turn to the other side.
    pub fn pass(&mut self) {
        self.turns.push(Turn { cell: Cell::default(), totals: self.totals, changes: self.changes.len() });
        self.totals.key = !self.totals.key;
    }

    /// Marks a free cell for the side to move.
    pub fn play(&mut self, cell: Cell) {
        let side = self.mover();
        self.turns.push(Turn { cell, totals: self.totals, changes: self.changes.len() });
        self.flip(cell, 1 << side);
        let (start, reach) = (self.changes.len(), self.rule.reach());
        self.changes.push((cell, std::mem::take(&mut self.prospects[cell.index()])));
        for (direction, lines) in self.lines.iter().enumerate() {
            let (line, place) = cell.on_line(direction);
            let (line, first) = (lines[line], place - reach);
            let around = (line >> (2 * first)) as u32;
            // The low bit of each free place within reach.
            let mut free = !(around | around >> 1) & 0x5555_5555 & ((1 << (4 * reach + 2)) - 1);
            while free != 0 {
                let at = free.trailing_zeros() as usize / 2;
                let near = cell.along(direction, at as isize - reach as isize);
                let prospect = &mut self.prospects[near.index()];
                self.changes.push((near, *prospect));
                prospect.shapes =
                    with_line(prospect.shapes, direction, self.shapes[window(line, first + at) as usize]);
                free &= free - 1;
            }
        }
        self.totals.key = !self.totals.key ^ cell.key(side as u64);
        self.add_up(0, start);
        self.add_up(1, start);
    }

    /// Brings a side's patterns and totals up to its shapes, on the cells of the changes from that one on.
    fn add_up(&mut self, side: usize, start: usize) {
        let (mut sums, mut counts, weights) =
            (self.totals.sums[side], self.totals.counts[side], &*self.weights);
        for (cell, before) in &self.changes[start..] {
            let prospect = &mut self.prospects[cell.index()];
            let (old, new) = (before.patterns[side], self.patterns[usize::from(prospect.shapes[side])]);
            prospect.patterns[side] = new;
            self.threats[side][cell.index()] = new.threat();
            counts = counts + COUNTS_AS[usize::from(new.threat())] - COUNTS_AS[usize::from(old.threat())];
            weights.replace(&mut sums, old, new);
        }
        (self.totals.sums[side], self.totals.counts[side]) = (sums, counts);
    }

    /// Takes back the last move or pass.
    pub fn undo(&mut self) {
        let Some(Turn { cell, totals, changes }) = self.turns.pop() else { return };
        self.totals = totals;
        if cell != Cell::default() {
            self.flip(cell, 1 << self.mover());
        }
        for &(cell, old) in &self.changes[changes..] {
            self.prospects[cell.index()] = old;
            self.threats[0][cell.index()] = old.patterns[0].threat();
            self.threats[1][cell.index()] = old.patterns[1].threat();
        }
        self.changes.truncate(changes);
    }
}

/// Reading it.
impl Field {
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn mover(&self) -> usize {
        self.turns.len() % 2
    }

    /// The cell in that column and row, if the board has one.
    pub fn cell(&self, x: usize, y: usize) -> Option<Cell> {
        (x.max(y) < self.size).then(|| Cell(((y + REACH) * STRIDE + x + REACH) as u16))
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.size * self.size).filter_map(|at| self.cell(at % self.size, at / self.size))
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        let (line, place) = cell.on_line(0);
        self.lines[0][line] >> (2 * place) & 3 == 0
    }

    /// Row by row.
    pub fn free(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|cell| self.is_free(*cell))
    }

    /// What that side would make on a free cell, in each direction.
    pub fn shapes(&self, side: usize, cell: Cell) -> [Shape; 4] {
        [0, 4, 8, 12]
            .map(|shift| Shape::ALL[usize::from(self.prospects[cell.index()].shapes[side] >> shift & 15)])
    }

    pub fn pattern(&self, side: usize, cell: Cell) -> Pattern {
        self.prospects[cell.index()].patterns[side]
    }

    /// Whether that side's mark there would make at least that.
    pub fn makes(&self, side: usize, cell: Cell, threat: Threat) -> bool {
        self.threats[side][cell.index()] >= threat as u8
    }

    /// Whether it can make at least that anywhere, which must be at least [`Threat::Three`].
    pub fn can_make(&self, side: usize, threat: Threat) -> bool {
        self.totals.counts[side] >= COUNTS_AS[threat as usize]
    }

    /// Visits each cell where any of those sides would make at least that.
    #[inline(always)]
    pub(super) fn each_making(&self, sides: &[usize], threat: Threat, mut visit: impl FnMut(Cell)) {
        let raise = EACH_BYTE * (0x80 - threat as u64);
        for word in REACH * STRIDE / 8..(REACH + self.size) * STRIDE / 8 {
            let raised = |side: &usize| u64::from_le_bytes(self.threats[*side].as_chunks().0[word]) + raise;
            let mut hits = sides.iter().map(raised).fold(0, |all, one| all | one) & (EACH_BYTE * 0x80);
            while hits != 0 {
                visit(Cell((8 * word) as u16 + (hits.trailing_zeros() / 8) as u16));
                hits &= hits - 1;
            }
        }
    }

    /// Whether the mover's mark on `answer` leaves the other side less than that on `cell`.
    fn spoils(&self, answer: Cell, cell: Cell, threat: Threat) -> bool {
        let (mover, waiter) = (self.mover(), 1 - self.mover());
        let spoils_line = |direction: usize| {
            let ((line, place), (answers_line, answers_place)) =
                (cell.on_line(direction), answer.on_line(direction));
            line == answers_line && {
                let answered = self.lines[direction][line] | 1 << (2 * answers_place + mover);
                let shape = u16::from(self.shapes[window(answered, place) as usize] >> (4 * waiter) & 15);
                let others = self.prospects[cell.index()].shapes[waiter] & !(15 << (4 * direction));
                self.patterns[usize::from(others | shape << (4 * direction))].threat() < threat as u8
            }
        };
        answer == cell || (0..4).any(spoils_line)
    }

    /// Adds to a list the mover's marks that leave the other side nowhere to make that, where it now can.
    pub fn answers(&self, threat: Threat, list: &mut Vec<Cell>) {
        let (start, waiter, mut is_first) = (list.len(), 1 - self.mover(), true);
        self.each_making(&[waiter], threat, |cell| {
            if std::mem::take(&mut is_first) {
                list.push(cell);
                // A five that can't be blocked or made too long is stopped only on its own cell.
                let reach = if threat == Threat::Five && !self.rule.is_blockable {
                    0
                } else {
                    self.rule.reach() as isize
                };
                for direction in
                    (0..4).filter(|direction| self.shapes(waiter, cell)[*direction] >= Shape::Four)
                {
                    let line = (-reach..=reach)
                        .filter(|steps| *steps != 0)
                        .map(|steps| cell.along(direction, steps));
                    list.extend(
                        line.filter(|answer| self.is_free(*answer) && self.spoils(*answer, cell, threat)),
                    );
                }
            } else {
                list.extract_if(start.., |answer| !self.spoils(*answer, cell, threat)).for_each(drop);
            }
        });
    }

    /// The move that was made so many turns before the last, or the default.
    pub(super) fn earlier(&self, turns: usize) -> Cell {
        self.turns.iter().nth_back(turns).map(|turn| turn.cell).unwrap_or_default()
    }

    /// Gives for any move the places, in [`layout`], of the weights that add up to its appeal.
    pub fn cues(&self) -> impl Fn(Cell) -> [u16; 4] {
        let (mover, waiter, earlier) = (self.mover(), 1 - self.mover(), [self.earlier(0), self.earlier(1)]);
        let patterns =
            layout::PATTERN_APPEAL + 2 * PATTERNS * usize::from(self.can_make(waiter, Threat::Winning));
        move |cell| {
            let distance =
                |turns: usize| DISTANCE[(CELLS + cell.index() - earlier[turns].index()) % (2 * CELLS)];
            [
                (patterns + self.pattern(mover, cell).number()) as u16,
                (patterns + PATTERNS + self.pattern(waiter, cell).number()) as u16,
                layout::DISTANCE_APPEAL as u16 + u16::from(distance(0)),
                (layout::DISTANCE_APPEAL + DISTANCES) as u16 + u16::from(distance(1)),
            ]
        }
    }

    /// Gives for any move how promising it looks.
    pub(super) fn appeal(&self) -> impl Fn(Cell) -> i32 {
        let (cues, weights) = (self.cues(), &*self.weights);
        move |cell| weights.appeal(cues(cell))
    }

    /// How good the position looks for the mover.
    pub(super) fn score(&self) -> i32 {
        self.weights.score([&self.totals.sums[self.mover()], &self.totals.sums[1 - self.mover()]])
    }

    pub(super) fn key(&self) -> u64 {
        self.totals.key
    }

    /// Adds to a list the moves that are worth a look. There are none if nothing stops a five or an open four.
    pub fn candidates(&self, list: &mut Vec<Cell>) {
        let (start, mover, waiter) = (list.len(), self.mover(), 1 - self.mover());
        if self.can_make(waiter, Threat::Five) {
            self.answers(Threat::Five, list);
        } else if self.can_make(waiter, Threat::Winning) {
            self.answers(Threat::Winning, list);
            self.each_making(&[mover], Threat::Four, |four| {
                if !list[start..].contains(&four) {
                    list.push(four);
                }
            });
        } else {
            self.each_making(&[0, 1], Threat::Quiet, |cell| list.push(cell));
        }
    }
}
