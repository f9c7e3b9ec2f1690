//! A board for thinking on: marks come and go, and every free cell knows what it would make.

use std::iter;

use parlor_protocol::games::Side;
use parlor_protocol::games::caro::Board;
use parlor_protocol::games::marks::Marks;

use super::shape::{REACH, Shape, Window};

pub(super) const SIDE: usize = 15;
const CELLS: usize = SIDE * SIDE;
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

pub(super) struct Field {
    marks: [Option<Side>; CELLS],
    windows: [[Window; 4]; CELLS],
    /// By side, cell and direction. Nothing for a marked cell.
    shapes: [[[Shape; 4]; CELLS]; 2],
    /// A bit for each cell where a side makes an open three or better, to spare the search a scan.
    forcing: [[u64; 4]; 2],
    key: u64,
}

impl Field {
    pub(super) fn new(board: &Board) -> Field {
        let mut field = Field {
            marks: [None; CELLS],
            windows: [Default::default(); CELLS],
            shapes: [[Default::default(); CELLS]; 2],
            forcing: Default::default(),
            key: 0,
        };
        for (cell, windows) in field.windows.iter_mut().enumerate() {
            for (direction, window) in windows.iter_mut().enumerate() {
                for place in (0..=2 * REACH).filter(|&place| neighbour(cell, direction, place).is_none()) {
                    for side in Side::BOTH {
                        window.toggle(side, place);
                    }
                }
            }
        }
        for (step, &cell) in board.moves().iter().enumerate() {
            field.toggle(Side::after(step), cell.into());
        }
        field
    }

    /// Marks a free cell, or takes that mark back.
    pub(super) fn toggle(&mut self, side: Side, cell: usize) {
        self.marks[cell] = self.marks[cell].xor(Some(side));
        self.key ^= scramble(2 * cell + side as usize);
        for direction in 0..DIRECTIONS.len() {
            for place in 0..=2 * REACH {
                if let Some(near) = neighbour(cell, direction, place) {
                    self.windows[near][direction].toggle(side, 2 * REACH - place);
                    self.refresh(near, direction);
                }
            }
        }
    }

    fn refresh(&mut self, cell: usize, direction: usize) {
        let window = self.windows[cell][direction];
        let free = self.is_free(cell);
        for side in Side::BOTH {
            let shape = if free { window.shape(side) } else { Shape::Nothing };
            let old = std::mem::replace(&mut self.shapes[side as usize][cell][direction], shape);
            if old.max(shape) >= Shape::OpenThree {
                let forcing = self.best(side, cell) >= Shape::OpenThree;
                let word = &mut self.forcing[side as usize][cell / 64];
                *word = *word & !(1 << (cell % 64)) | u64::from(forcing) << (cell % 64);
            }
        }
    }

    /// A hash of the marks, whatever order they came in.
    pub(super) fn key(&self) -> u64 {
        self.key
    }

    fn is_free(&self, cell: usize) -> bool {
        self.marks[cell].is_none()
    }

    pub(super) fn free(&self) -> impl Iterator<Item = usize> {
        (0..CELLS).filter(|&cell| self.is_free(cell))
    }

    /// What the side would make at a cell, in each direction.
    pub(super) fn shapes(&self, side: Side, cell: usize) -> [Shape; 4] {
        self.shapes[side as usize][cell]
    }

    pub(super) fn best(&self, side: Side, cell: usize) -> Shape {
        self.shapes(side, cell).into_iter().fold(Shape::Nothing, Shape::max)
    }

    /// The cells where the side makes at least that shape, which is an open three or better.
    pub(super) fn making(&self, side: Side, least: Shape) -> impl Iterator<Item = usize> {
        let cells = self.forcing[side as usize].into_iter().enumerate().flat_map(|(index, mut word)| {
            iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros())?;
                word &= word - 1;
                Some(index * 64 + bit as usize)
            })
        });
        cells.filter(move |&cell| self.best(side, cell) >= least)
    }

    /// A cell where the side wins at once.
    pub(super) fn five(&self, side: Side) -> Option<usize> {
        self.making(side, Shape::Five).next()
    }

    /// A cell where the side makes an open four or two fours, which only a win can answer.
    pub(super) fn unstoppable(&self, side: Side) -> Option<usize> {
        self.making(side, Shape::Four).find(|&cell| {
            let fours = self.shapes(side, cell).into_iter().filter(|&shape| shape >= Shape::Four);
            fours.count() > 1 || self.best(side, cell) >= Shape::OpenFour
        })
    }

    /// Every move that leaves the opponent no five: on its cell, or at the far end of its row.
    pub(super) fn stops(&self, side: Side) -> Vec<usize> {
        let rival = side.other();
        let mut stops = self.five(rival).map_or_else(Vec::new, |five| self.spoilers(rival, five));
        stops.retain(|&stop| {
            self.making(rival, Shape::Five).all(|five| five == stop || !self.survives(rival, five, stop))
        });
        stops
    }

    /// Whether the side still wins at `five` once its opponent has marked `answer`.
    fn survives(&self, side: Side, five: usize, answer: usize) -> bool {
        self.windows[five].into_iter().enumerate().any(|(direction, mut window)| {
            let place = (0..=2 * REACH).find(|&place| neighbour(five, direction, place) == Some(answer));
            if let Some(place) = place {
                window.toggle(side.other(), place);
            }
            window.shape(side) == Shape::Five
        })
    }

    /// The free cells that could weaken the fours or fives that the side would make at `cell`.
    pub(super) fn spoilers(&self, side: Side, cell: usize) -> Vec<usize> {
        let shapes = self.shapes(side, cell);
        let lines = (0..DIRECTIONS.len()).filter(|&direction| shapes[direction] >= Shape::Four);
        let near = lines.flat_map(|line| (0..=2 * REACH).filter_map(move |at| neighbour(cell, line, at)));
        iter::once(cell).chain(near.filter(|&near| near != cell && self.is_free(near))).collect()
    }
}

/// Whether two cells could be part of one five.
pub(super) fn in_line(one: usize, other: usize) -> bool {
    let down = (one / SIDE).abs_diff(other / SIDE);
    let across = (one % SIDE).abs_diff(other % SIDE);
    down.max(across) < REACH && (down == 0 || across == 0 || down == across)
}

/// The cell at a place in the window around `cell`, if that is on the board.
fn neighbour(cell: usize, direction: usize, place: usize) -> Option<usize> {
    let (down, right) = DIRECTIONS[direction];
    let distance = place as isize - REACH as isize;
    let row = (cell / SIDE).wrapping_add_signed(down * distance);
    let column = (cell % SIDE).wrapping_add_signed(right * distance);
    (row < SIDE && column < SIDE).then(|| row * SIDE + column)
}

/// Spreads a small number over a word, so that different sets of marks hardly ever share a key.
fn scramble(number: usize) -> u64 {
    let round = |word: u64| (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    round(round(round(number as u64 + 1)))
}
