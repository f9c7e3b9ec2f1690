//! How strong and how quick the computer's caro is. Everything runs on one core.
//!
//! `cargo bench --workspace --bench caro [-- strength|pairs|wins]`

use std::collections::BTreeSet;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use parlor_node::computer::{Level, choose};
use parlor_protocol::games::caro::Board;
use parlor_protocol::games::marks::Marks;
use parlor_protocol::games::{Position, Side, Verdict};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use self::solver::Sketch;

type Part = fn(&mut Stopwatch);

const PARTS: [(&str, Part); 3] = [("strength", strength), ("pairs", pairs), ("wins", wins)];

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let known = PARTS.map(|(name, _)| name);
    if let Some(word) = wanted.iter().find(|word| !known.contains(&word.as_str())) {
        eprintln!("There is no part {word:?}: try {}.", known.join(", "));
        return ExitCode::FAILURE;
    }
    let mut watch = Stopwatch::default();
    for (name, run) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run(&mut watch);
        }
    }
    let slowest = watch.slowest.as_millis();
    report("slowest move", &format!("{slowest} ms"), "1000", slowest <= 1000);
    ExitCode::SUCCESS
}

/// Every computer move goes through it, so that the slowest is the slowest of all.
#[derive(Default)]
struct Stopwatch {
    slowest: Duration,
}

impl Stopwatch {
    fn play(&mut self, board: &mut Board, level: Level, random: &mut ChaCha8Rng) {
        let start = Instant::now();
        let cell = choose(&Position::Caro(board.clone()), level, random).expect("the game isn't over");
        self.slowest = self.slowest.max(start.elapsed());
        board.play(cell).expect("the computer's move is legal");
    }

    /// How many games each level wins, with sides alternating.
    fn series(&mut self, levels: [Level; 2], games: usize) -> [usize; 2] {
        let mut wins = [0; 2];
        for game in 0..games {
            let (mut board, mut random) = (Board::default(), ChaCha8Rng::seed_from_u64(game as u64));
            let player = |side: Side| (side as usize + game) % 2;
            while board.verdict().is_none() {
                let level = levels[player(board.turn())];
                self.play(&mut board, level, &mut random);
            }
            if let Some(Verdict::Won(side)) = board.verdict() {
                wins[player(side)] += 1;
            }
        }
        wins
    }
}

fn strength(watch: &mut Stopwatch) {
    for (strong, weak) in [(Level::Hard, Level::Normal), (Level::Normal, Level::Easy)] {
        let [won, lost] = watch.series([strong, weak], 100);
        let what = format!("{} beats {}", strong.name(), weak.name());
        report(&what, &format!("{won} of 100, loses {lost}"), "90", won >= 90);
    }
}

/// Two bots of one level should give their audience a result, and soon.
fn pairs(watch: &mut Stopwatch) {
    const GAMES: usize = 40;
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let start = Instant::now();
        let won: usize = watch.series([level; 2], GAMES).iter().sum();
        let mean = start.elapsed().as_secs_f64() / GAMES as f64;
        let what = format!("{0} v {0}", level.name());
        report(&format!("{what}, decisive"), &format!("{won} of {GAMES}"), "30", won >= 30);
        report(&format!("{what}, mean game"), &format!("{mean:.3} s"), "3", mean <= 3.0);
    }
}

fn wins(watch: &mut Stopwatch) {
    const PUZZLES: usize = 30;
    let (mut converted, mut longest) = (0, 0);
    for (seed, (board, fours)) in (0..).filter_map(|seed| Some((seed, puzzle(seed)?))).take(PUZZLES) {
        if converts(watch, board.clone(), fours, &mut ChaCha8Rng::seed_from_u64(seed)) {
            converted += 1;
        } else {
            eprintln!("missed a win in {fours} fours, seed {seed}: {}", board.text());
        }
        longest = longest.max(fours);
    }
    let what = format!("wins of 5 to {longest} fours converted");
    report(&what, &format!("{converted} of {PUZZLES}"), &PUZZLES.to_string(), converted == PUZZLES);
}

/// Scattered marks, if X wins from them by five or more fours in a row and in no quicker way.
fn puzzle(seed: u64) -> Option<(Board, u8)> {
    let (mut board, mut random) = (Board::default(), ChaCha8Rng::seed_from_u64(seed));
    // O gets an open three on the top and bottom rows, so that X loses by any move but a four.
    let mut threes = [6, 7, 8, 216, 217, 218].into_iter();
    while board.moves().len() < 44 {
        let mut inner = || 2 + random.next_u32() as usize % 11;
        let planted = if board.turn() == Side::Second { threes.next() } else { None };
        let cell = planted.unwrap_or_else(|| inner() * 15 + inner());
        if board.play(cell).is_ok() && board.verdict().is_some() {
            return None;
        }
    }
    let (sketch, side) = (Sketch::of(&board), Side::First);
    let fours = (0..=6).find(|&fours| sketch.wins_by_fours(side, fours))?;
    (fours >= 5 && sketch.cannot_win(side, fours)).then_some((board, fours))
}

/// Whether `hard` wins with no more than that many fours, against every way of stopping them.
fn converts(watch: &mut Stopwatch, mut board: Board, fours: u8, random: &mut ChaCha8Rng) -> bool {
    let side = board.turn();
    watch.play(&mut board, Level::Hard, random);
    let sketch = Sketch::of(&board);
    let fives = sketch.fives(side);
    if board.verdict().is_some() || fives.is_empty() || fours == 0 {
        return board.verdict() == Some(Verdict::Won(side));
    }
    let answers = [sketch.stops(side.other()), sketch.fives(side.other()), fives].concat();
    answers.into_iter().collect::<BTreeSet<_>>().into_iter().all(|answer| {
        let mut next = board.clone();
        next.play(answer).expect("the cell is free");
        next.verdict().is_none() && converts(watch, next, fours - 1, random)
    })
}

fn report(what: &str, figure: &str, goal: &str, met: bool) {
    let verdict = if met { "met" } else { "MISSED" };
    println!("{what:<34}{figure:>22}   goal {goal:<5}{verdict}");
}

/// A plain prover of wins by fours. It shares no code with the computer, so that it can judge it.
mod solver {
    use super::{Board, Marks, Side};

    const SIDE: usize = 15;
    const CELLS: usize = SIDE * SIDE;

    /// Each side's marks on every row, column and diagonal, a bit a cell.
    #[derive(Clone, Copy)]
    pub(super) struct Sketch([[u32; 6 * SIDE]; 2]);

    /// The four lines through a cell, and its bit on each. Spare bits lie either side of a line.
    fn lines(cell: usize) -> [(usize, u32); 4] {
        let (row, column) = (cell / SIDE, cell % SIDE);
        let (across, down) = (column as u32 + 8, row as u32 + 8);
        [
            (row, across),
            (SIDE + column, down),
            (2 * SIDE + row + column, down),
            (5 * SIDE + row - column, down),
        ]
    }

    impl Sketch {
        pub(super) fn of(board: &Board) -> Sketch {
            let marks = (0..CELLS).filter_map(|cell| Some((board.mark(cell)?, cell)));
            marks.fold(Sketch([[0; 6 * SIDE]; 2]), |sketch, (side, cell)| sketch.with(side, cell))
        }

        /// Whether the side, to move, wins after at most that many fours in a row.
        pub(super) fn wins_by_fours(&self, side: Side, fours: u8) -> bool {
            let wins_after = |next: Sketch| {
                let answered = |stop| next.with(side.other(), stop).wins_by_fours(side, fours - 1);
                !next.fives(side).is_empty()
                    && next.fives(side.other()).is_empty()
                    && next.stops(side.other()).into_iter().all(answered)
            };
            !self.fives(side).is_empty()
                || fours > 0 && self.near(side, 3).any(|cell| wins_after(self.with(side, cell)))
        }

        /// Proves that the side, to move, can't force a win in that many moves of any kind.
        ///
        /// Each of its fours must have an answer, and any other move must let the opponent win by fours.
        pub(super) fn cannot_win(&self, side: Side, moves: u8) -> bool {
            let fails = |next: Sketch| match next.fives(side).is_empty() {
                true => moves <= 2 || (0..=3).any(|fours| next.wins_by_fours(side.other(), fours)),
                false => {
                    let holds = |stop| next.with(side.other(), stop).cannot_win(side, moves - 1);
                    !next.fives(side.other()).is_empty() || next.stops(side.other()).into_iter().any(holds)
                }
            };
            // With two moves left, the first has to be a four, which takes three marks already there.
            let least = if moves == 2 { 3 } else { 0 };
            self.fives(side).is_empty()
                && (moves <= 1 || self.near(side, least).all(|cell| fails(self.with(side, cell))))
        }

        /// The cells where the side wins at once.
        pub(super) fn fives(&self, side: Side) -> Vec<usize> {
            self.free().filter(|&cell| self.wins_at(side, cell)).collect()
        }

        /// The side's moves that leave the opponent none of its fives.
        pub(super) fn stops(&self, side: Side) -> Vec<usize> {
            let fives = self.fives(side.other());
            let spoils = |stop, five| stop == five || !self.with(side, stop).wins_at(side.other(), five);
            self.free().filter(|&stop| fives.iter().all(|&five| spoils(stop, five))).collect()
        }

        fn wins_at(&self, side: Side, cell: usize) -> bool {
            lines(cell).into_iter().any(|(line, bit)| {
                let (own, other) = (self.0[side as usize][line], self.0[side.other() as usize][line]);
                let (before, after) =
                    ((own << (32 - bit)).leading_ones(), (own >> (bit + 1)).trailing_ones());
                let ends = 1 << (bit - before - 1) | 1 << (bit + after + 1);
                before + after >= 4 && other & ends != ends
            })
        }

        /// The free cells with at least that many of the side's marks within four cells on one line.
        fn near(&self, side: Side, least: u32) -> impl Iterator<Item = usize> {
            let marks = move |(line, bit): (usize, u32)| {
                (self.0[side as usize][line] >> (bit - 4) & 0x1ff).count_ones()
            };
            self.free().filter(move |&cell| lines(cell).into_iter().any(|line| marks(line) >= least))
        }

        fn free(&self) -> impl Iterator<Item = usize> {
            (0..CELLS).filter(|&cell| {
                let (row, bit) = lines(cell)[0];
                (self.0[0][row] | self.0[1][row]) >> bit & 1 == 0
            })
        }

        fn with(mut self, side: Side, cell: usize) -> Sketch {
            for (line, bit) in lines(cell) {
                self.0[side as usize][line] |= 1 << bit;
            }
            self
        }
    }
}
