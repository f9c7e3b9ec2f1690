//! Positions to start from, in which the engine finds neither side ahead.

use rand::{Rng, RngExt};

use super::engine::{Budget, Engine, Rule, Whim};
use super::{SIZE, field_after};

const MARKS: std::ops::RangeInclusive<usize> = 3..=5;
/// The marks lie in a square of this side, no nearer an edge than [`MARGIN`].
const SPREAD: usize = 5;
const MARGIN: usize = 2;
/// The nodes of each search, and the score that it may find for either side. The quick ones refuse most.
const TRIALS: [(u64, i32); 3] = [(300, 120), (3_000, 70), (20_000, 50)];

fn scattered(random: &mut impl Rng) -> Vec<u8> {
    let [left, top] = [(); 2].map(|()| random.random_range(MARGIN..=SIZE - MARGIN - SPREAD));
    let count = random.random_range(MARKS);
    let places = rand::seq::index::sample(random, SPREAD * SPREAD, count);
    places.into_iter().map(|at| ((top + at / SPREAD) * SIZE + left + at % SPREAD) as u8).collect()
}

/// The first few moves of a game, whose cells count from 0, row by row.
pub fn balanced_opening(rule: Rule, random: &mut impl Rng) -> Vec<u8> {
    loop {
        let moves = scattered(random);
        let (mut field, mut engine) = (field_after(rule, &moves), Engine::new(1 << 18));
        let mut passes = |&(nodes, most): &(u64, i32)| {
            let thought = engine.think(&mut field, Budget { nodes, deadline: None }, Whim::default());
            thought.is_some_and(|thought| thought.score.abs() <= most)
        };
        if TRIALS.iter().all(&mut passes) {
            return moves;
        }
    }
}
