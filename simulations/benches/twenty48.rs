//! How fast 2048 replays, and how fast, punctual and strong its hint is. Everything runs on one core.
//!
//! `cargo bench --workspace --bench twenty48 [-- replay|speed|latency|strength]`

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use parlor_node::computer::hint;
use parlor_protocol::games::twenty48::{Direction, Grid, Moves, Play, Size};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Latency goes first, so that its first hint is the one that builds the tables.
const PARTS: [(&str, fn()); 4] =
    [("latency", latency), ("replay", replay), ("speed", speed), ("strength", strength)];

fn main() -> ExitCode {
    let arguments = std::env::args().skip(1);
    let wanted: Vec<String> = arguments.filter(|word| word != "--bench").collect();
    let known = PARTS.map(|(name, _)| name);
    if let Some(word) = wanted.iter().find(|word| !known.contains(&word.as_str())) {
        eprintln!("There is no part {word:?}: try {}.", known.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, run) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
    ExitCode::SUCCESS
}

fn latency() {
    for size in Size::all() {
        let grids = [played_boards(size), scattered_boards(size)].concat();
        let waits = grids.into_iter().map(|grid| {
            let start = Instant::now();
            black_box(hint::suggest(&grid, hint::BUDGET));
            start.elapsed()
        });
        let worst = waits.max().unwrap_or_default().as_secs_f64() * 1e3;
        let what = format!("worst hint latency, {0}x{0}", size.get());
        report(&what, &format!("{worst:.1} ms"), "100", worst <= 100.0);
    }
}

fn replay() {
    for (side, goal) in [(4, 5.0), (10, 1.0)] {
        let size = Size::new(side).expect("the side is from 4 to 10");
        // Many different games, or the branch predictor would learn them by heart.
        let games: Vec<_> = (0..200).map(|game| random_game(size, game)).collect();
        let (start, mut steps) = (Instant::now(), 0);
        while start.elapsed() < Duration::from_secs(2) {
            for (game, moves) in (0..).zip(&games) {
                let play = black_box(Play::replay(size, seed(game), moves));
                steps += play.expect("the game was played from this seed").steps() as u64;
            }
        }
        report_rate(&format!("replay, {side}x{side}"), steps, start, goal);
    }
}

fn speed() {
    let grids = played_boards(Size::CLASSIC);
    let start = Instant::now();
    let advice = grids.iter().flat_map(|grid| hint::advise(grid, hint::BUDGET));
    let tried = advice.map(|advice| advice.moves_tried).sum();
    report_rate("search, 4x4", tried, start, 45.0);
}

fn strength() {
    const GAMES: u8 = 50;
    const BUDGET: Duration = Duration::from_millis(2);
    let (start, mut steps) = (Instant::now(), 0);
    let mut highest = Vec::new();
    for game in 0..GAMES {
        let mut play = Play::new(Size::CLASSIC, seed(game));
        while play.grid().highest() < 8192
            && let Some(direction) = hint::suggest(play.grid(), BUDGET)
        {
            play.step(direction).expect("a hint is a legal move");
        }
        let tile = play.grid().highest();
        eprintln!("game {} of {GAMES} reached {tile}", game + 1);
        steps += play.steps() as u32;
        highest.push(tile);
    }
    for (tile, goal) in [(2048, 49), (8192, 30)] {
        let games = highest.iter().filter(|&&best| best >= tile).count();
        let what = format!("games that reach {tile}");
        let figure = format!("{games} of {GAMES}");
        report(&what, &figure, &goal.to_string(), games >= goal);
    }
    let mean = (start.elapsed() / steps).as_secs_f64() * 1e3;
    let figure = format!("{mean:.2} ms");
    report("mean time a move", &figure, "2", mean <= 2.0);
}

fn seed(game: u8) -> [u8; 32] {
    [game; 32]
}

/// Random moves, until the board is stuck or 5,000 have been tried.
fn random_game(size: Size, game: u8) -> Moves {
    let mut random = ChaCha8Rng::seed_from_u64(game.into());
    let mut play = Play::new(size, seed(game));
    let tries = (0..5000).map(|_| Direction::ALL[random.next_u32() as usize % 4]);
    tries.filter(|&to| play.step(to).is_some()).collect()
}

/// Twenty boards spread over a random game. No hint chooses them, so the tables stay unbuilt.
fn played_boards(size: Size) -> Vec<Grid> {
    let mut play = Play::new(size, seed(0));
    let mut game = vec![*play.grid()];
    for direction in random_game(size, 0).iter() {
        play.step(direction);
        game.push(*play.grid());
    }
    (0..20).map(|part| game[part * game.len() / 20]).collect()
}

/// Ten boards, from nearly empty to full, with tiles of any size.
fn scattered_boards(size: Size) -> Vec<Grid> {
    let mut random = ChaCha8Rng::seed_from_u64(size.get().into());
    let scatter = |tenths| {
        let mut grid = *Play::new(size, seed(0)).grid();
        for cell in 0..grid.exponents().len() {
            if random.next_u32() % 10 < tenths {
                grid.set_exponent(cell, (1 + random.next_u32() % Grid::MAX_TILE.ilog2()) as u8);
            }
        }
        grid
    };
    (1..=10).map(scatter).collect()
}

fn report_rate(what: &str, moves: u64, start: Instant, goal: f64) {
    let millions = moves as f64 / start.elapsed().as_secs_f64() / 1e6;
    let figure = format!("{millions:.1} million moves/s");
    report(what, &figure, &goal.to_string(), millions > goal);
}

fn report(what: &str, figure: &str, goal: &str, met: bool) {
    let verdict = if met { "met" } else { "MISSED" };
    println!("{what:<28}{figure:>22}   goal {goal:<5}{verdict}");
}
