//! How strong and how quick the computer's caro is. Everything runs on one core.
//!
//! `cargo bench --workspace --bench caro [-- levels|wins]`
//! `cargo bench --workspace --bench caro -- freestyle|caro ENGINE [FIRST_OPENING OPENINGS]`

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use parlor_node::computer::caro::engine::{Rule, Threat};
use parlor_node::computer::caro::{Brain, Gomocup, SIZE, balanced_opening, field_after};
use parlor_node::computer::{Level, choose};
use parlor_protocol::games::caro::Board;
use parlor_protocol::games::marks::Marks;
use parlor_protocol::games::{Position, Side, Verdict};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use self::solver::Sketch;

type Part = fn(&mut Stopwatch);

const PARTS: [(&str, Part); 2] = [("levels", levels), ("wins", wins)];
const RULES: [(&str, Rule); 2] = [("freestyle", Rule::FREESTYLE), ("caro", Rule::CARO)];
const MOVE_TIME: Duration = Duration::from_millis(100);
/// Each is played twice, with sides swapped.
const OPENINGS: u64 = 100;

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [rule, engine, range @ ..] = &wanted[..]
        && let Some((_, rule)) = RULES.into_iter().find(|(name, _)| name == rule)
    {
        let number = |at: usize, usual| range.get(at).map_or(usual, |it| it.parse().expect("it is a number"));
        rival(rule, Path::new(engine), number(0, 0)..number(0, 0) + number(1, OPENINGS));
        return ExitCode::SUCCESS;
    }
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
}

fn opening(rule: Rule, seed: u64) -> Vec<u8> {
    balanced_opening(rule, &mut ChaCha8Rng::seed_from_u64(seed))
}

/// From the halves of a point that each game gave.
fn summary(halves: &[usize]) -> (f64, String) {
    let count = |wanted| halves.iter().filter(|half| **half == wanted).count();
    let share = 50.0 * halves.iter().sum::<usize>() as f64 / halves.len() as f64;
    (share, format!("{share:.1}%: +{} ={} -{}", count(2), count(1), count(0)))
}

fn levels(watch: &mut Stopwatch) {
    let openings = Vec::from_iter((0..OPENINGS).map(|seed| opening(Rule::CARO, seed)));
    for pair in Level::ALL.windows(2) {
        let mut play = |game: usize| {
            let (mut board, mut random) = (Board::default(), ChaCha8Rng::seed_from_u64(game as u64));
            openings[game / 2].iter().for_each(|cell| board.play((*cell).into()).expect("it is free"));
            let player = |side: Side| (side as usize + game) % 2;
            while board.verdict().is_none() {
                let level = pair[player(board.turn())];
                watch.play(&mut board, level, &mut random);
            }
            if let Some(Verdict::Won(side)) = board.verdict() { 2 * player(side) } else { 1 }
        };
        let (share, figure) = summary(&Vec::from_iter((0..2 * openings.len()).map(&mut play)));
        report(
            &format!("{} against {}", pair[1].name(), pair[0].name()),
            &figure,
            "65-85",
            (65.0..=85.0).contains(&share),
        );
    }
}

/// What `parlor engine` answers with, to a board of those moves.
fn own_move(ours: &mut Gomocup, moves: &[u8]) -> usize {
    ours.take("BOARD");
    for (at, cell) in moves.iter().map(|cell| usize::from(*cell)).enumerate() {
        ours.take(&format!("{},{},{}", cell % SIZE, cell / SIZE, 1 + (moves.len() - at) % 2));
    }
    let answer = ours.take("DONE").expect("it answers");
    let place =
        answer.split_once(',').and_then(|(x, y)| x.parse::<usize>().ok().zip(y.parse::<usize>().ok()));
    place.map(|(x, y)| y * SIZE + x).expect("it is a move")
}

/// Plays any Gomocup engine. A fault of that engine ends the run, so that none counts as a win.
fn rival(rule: Rule, engine: &Path, openings: Range<u64>) {
    let mut theirs = Brain::start(engine, rule).expect("it is an engine");
    let mut times = [Duration::ZERO; 2];
    let mut play = |game: u64| {
        let (mut moves, mut ours) = (opening(rule, game / 2), Gomocup::default());
        ours.take(if rule == Rule::CARO { "INFO rule 8" } else { "INFO rule 0" });
        ours.take(&format!("INFO timeout_turn {}", MOVE_TIME.as_millis()));
        ours.take(&format!("START {SIZE}"));
        while moves.len() < SIZE * SIZE {
            let (is_ours, start) = ((moves.len() as u64 + game).is_multiple_of(2), Instant::now());
            let cell = if is_ours {
                own_move(&mut ours, &moves)
            } else {
                theirs.choose(&moves, MOVE_TIME).expect("it moves")
            };
            times[usize::from(!is_ours)] += start.elapsed();
            let field = field_after(rule, &moves);
            if field
                .cell(cell % SIZE, cell / SIZE)
                .is_some_and(|cell| field.makes(field.mover(), cell, Threat::Five))
            {
                return 2 * usize::from(is_ours);
            }
            moves.push(cell as u8);
        }
        1
    };
    let (_, figure) = summary(&Vec::from_iter((2 * openings.start..2 * openings.end).map(&mut play)));
    println!("{figure}, thinking for {:.0?} against {:.0?}", times[0], times[1]);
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

/// Whether `perfect` wins with no more than that many fours, against every way of stopping them.
fn converts(watch: &mut Stopwatch, mut board: Board, fours: u8, random: &mut ChaCha8Rng) -> bool {
    let side = board.turn();
    watch.play(&mut board, Level::Perfect, random);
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
    println!("{what:<34}{figure:>22}   goal {goal:<6}{verdict}");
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
