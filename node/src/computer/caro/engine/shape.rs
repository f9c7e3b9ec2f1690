//! What a mark would make along one line, worked out from the rule itself.
//!
//! A line has two bits a place: none if it is free, one for each side's mark, and both off the board.

use std::sync::OnceLock;

/// How far a window sees each way: the rest of a five, and the place that might spoil it.
pub(super) const REACH: usize = 5;
const HALF: u32 = (1 << (2 * REACH)) - 1;
const WINDOWS: usize = 1 << (4 * REACH);
const OWN: u32 = 1;
const OTHER: u32 = 2;
const WALL: u32 = 3;

/// Which rows win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Whether six in a row don't.
    pub is_exact: bool,
    /// Whether a row with the opponent's marks at both ends doesn't.
    pub is_blockable: bool,
}

impl Rule {
    pub const FREESTYLE: Rule = Rule { is_exact: false, is_blockable: false };
    pub const CARO: Rule = Rule { is_exact: false, is_blockable: true };

    /// How far along a line one mark can change what another would make.
    pub(super) fn reach(self) -> usize {
        if self == Rule::FREESTYLE { REACH - 1 } else { REACH }
    }
}

/// A row in the making, weakest first. Each but `Five` is named for what one more mark makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// Can never win.
    Dead,
    /// Can become a `Two`.
    One,
    /// Can become an `OpenTwo`.
    OpenOne,
    /// Can become a `Three`.
    Two,
    /// Can become an `OpenThree`.
    OpenTwo,
    /// The same in at least four ways.
    WideTwo,
    /// Can become a `Four`.
    Three,
    /// Can become an `OpenFour`.
    OpenThree,
    /// The same in more than one way.
    WideThree,
    /// Wins next, unless it is answered.
    Four,
    /// Wins next, and no mark can stop it.
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Shape; 12] = {
        use Shape::*;
        [Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour, Five]
    };
}

/// The places either side of that one on a line, without its own.
pub(super) fn window(line: u64, place: usize) -> u32 {
    let around = (line >> (2 * (place - REACH))) as u32;
    around & HALF | (around >> 2) & HALF << (2 * REACH)
}

/// For each window, what a mark in its middle makes: the first side's in the low four bits, the second's above.
pub(super) fn shapes(rule: Rule) -> &'static [u8; WINDOWS] {
    static TABLES: [OnceLock<Box<[u8; WINDOWS]>>; 4] = [const { OnceLock::new() }; 4];
    TABLES[2 * usize::from(rule.is_exact) + usize::from(rule.is_blockable)].get_or_init(|| {
        let (mut judge, mut table) = (Judge { rule, known: vec![None; WINDOWS] }, vec![0; WINDOWS]);
        // Walls only ever end a line.
        let sides = |outermost: u32| Vec::from_iter((0..=HALF).filter(|half| is_a_side(*half, outermost)));
        let highs = sides(REACH as u32 - 1);
        for low in sides(0) {
            for window in highs.iter().map(|high| low | high << (2 * REACH)) {
                let swapped = (window & 0x55555) << 1 | (window >> 1) & 0x55555;
                table[window as usize] = judge.shape(window) as u8 | (judge.shape(swapped) as u8) << 4;
            }
        }
        table.into_boxed_slice().try_into().expect("it has that length")
    })
}

fn at(window: u32, place: u32) -> u32 {
    window >> (2 * place) & 3
}

fn is_a_side(half: u32, outermost: u32) -> bool {
    let is_wall = |inwards: u32| at(half, outermost.abs_diff(inwards)) == WALL;
    (1..REACH as u32).all(|inwards| !is_wall(inwards) || is_wall(inwards - 1))
}

/// Works out shapes for the first side.
struct Judge {
    rule: Rule,
    known: Vec<Option<Shape>>,
}

fn free(window: u32, places: std::ops::Range<u32>) -> impl Iterator<Item = u32> {
    places.filter(move |place| at(window, *place) == 0)
}

/// The free places that can be in a five with the middle.
fn near(window: u32) -> impl Iterator<Item = u32> {
    free(window, 1..2 * REACH as u32 - 1)
}

/// How many own marks come first among those places, and what follows them.
fn run(window: u32, places: impl Iterator<Item = u32>) -> (usize, u32) {
    let mut marks = places.map(|place| at(window, place)).enumerate();
    marks.find(|(_, mark)| *mark != OWN).unwrap_or((REACH, 0))
}

impl Judge {
    fn is_five(&self, window: u32) -> bool {
        let half = REACH as u32;
        let ((before, one_end), (after, other_end)) =
            (run(window, (0..half).rev()), run(window, half..2 * half));
        let is_long_enough = if self.rule.is_exact { before + after == 4 } else { before + after >= 4 };
        is_long_enough && !(self.rule.is_blockable && one_end == OTHER && other_end == OTHER)
    }

    fn threatens_five(&self, window: u32) -> bool {
        near(window).any(|place| self.is_five(window | OWN << (2 * place)))
    }

    fn shape(&mut self, window: u32) -> Shape {
        if let Some(known) = self.known[window as usize] {
            return known;
        }
        let shape = self.classify(window);
        self.known[window as usize] = Some(shape);
        shape
    }

    fn classify(&mut self, window: u32) -> Shape {
        if self.is_five(window) {
            return Shape::Five;
        }
        let mut ways = [0; Shape::ALL.len()];
        near(window).for_each(|place| ways[self.shape(window | OWN << (2 * place)) as usize] += 1);
        let to = |shape: Shape| ways[shape as usize];
        let to_open_three = to(Shape::OpenThree) + to(Shape::WideThree);
        if to(Shape::Five) > 0 {
            let mut answers = free(window, 0..2 * REACH as u32);
            let is_open = answers.all(|place| self.threatens_five(window | OTHER << (2 * place)));
            return if is_open { Shape::OpenFour } else { Shape::Four };
        }
        let ladder = [
            (to(Shape::OpenFour) > 1, Shape::WideThree),
            (to(Shape::OpenFour) > 0, Shape::OpenThree),
            (to(Shape::Four) > 0, Shape::Three),
            (to_open_three >= 4, Shape::WideTwo),
            (to_open_three > 0, Shape::OpenTwo),
            (to(Shape::Three) > 0, Shape::Two),
            (to(Shape::OpenTwo) + to(Shape::WideTwo) > 0, Shape::OpenOne),
            (to(Shape::Two) > 0, Shape::One),
        ];
        ladder.into_iter().find(|(holds, _)| *holds).map_or(Shape::Dead, |(_, shape)| shape)
    }
}
