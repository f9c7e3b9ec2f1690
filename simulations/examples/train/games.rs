//! The engine's games against itself, and the positions that it learns from.

use std::sync::Arc;

use parlor_node::computer::caro::engine::weights::{SCORE_UNIT, Weights};
use parlor_node::computer::caro::engine::{Budget, Cell, Engine, Field, Rule, Threat, Whim};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

const SIZE: usize = 15;
const LONGEST_GAME: usize = 140;
/// The share of moves that are any candidate, since a search meets such positions too.
const SLIPS: f64 = 0.04;
/// How much of a position's target is that of the next, and not its own score.
const HINDSIGHT: f32 = 0.6;

pub(crate) struct Sample {
    /// The patterns on the free cells: the mover's, and the other's.
    pub(crate) patterns: [Vec<u16>; 2],
    /// The mover's chance of winning.
    pub(crate) chance: f32,
    /// Those of each candidate, the best first.
    pub(crate) cues: Vec<[u16; 4]>,
}

pub(crate) fn chance(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// `None` for a position that the search never has to judge.
fn sample(field: &Field, best: Cell, candidates: &[Cell]) -> Option<Sample> {
    let (mover, waiter) = (field.mover(), 1 - field.mover());
    if field.can_make(waiter, Threat::Five) || field.can_make(mover, Threat::Winning) {
        return None;
    }
    let patterns = [mover, waiter].map(|side| {
        let cells = field.free().filter(|cell| field.makes(side, *cell, Threat::Quiet));
        cells.map(|cell| field.pattern(side, cell).number() as u16).collect()
    });
    let cells = [best].into_iter().chain(candidates.iter().copied().filter(|cell| *cell != best));
    Some(Sample { patterns, chance: 0.0, cues: cells.map(field.cues()).collect() })
}

/// A few marks near each other, anywhere on the board.
fn scatter(field: &mut Field, random: &mut impl Rng) {
    let (x, y) = (random.random_range(0..SIZE - 4), random.random_range(0..SIZE - 4));
    for _ in 0..random.random_range(2..8) {
        let cell = field.cell(x + random.random_range(0..5), y + random.random_range(0..5));
        cell.filter(|cell| field.is_free(*cell)).into_iter().for_each(|cell| field.play(cell));
    }
}

pub(crate) fn play(rule: Rule, weights: &Arc<Weights>, nodes: u64, random: &mut impl Rng) -> Vec<Sample> {
    let (mut field, mut engine) = (Field::new(SIZE, rule, weights.clone()), Engine::new(1 << 20));
    scatter(&mut field, random);
    let mut turns = Vec::new();
    while turns.len() < LONGEST_GAME && !field.can_make(field.mover(), Threat::Five) {
        let Some(thought) = engine.think(&mut field, Budget { nodes, deadline: None }, Whim::default())
        else {
            break;
        };
        let mut candidates = Vec::new();
        field.candidates(&mut candidates);
        let own = chance(thought.score as f32 / SCORE_UNIT);
        // Whoever is far ahead slips more often, which keeps a game worth learning from.
        let slips = random.random_bool(if (0.85..0.999).contains(&own) { 4.0 * SLIPS } else { SLIPS });
        let slip = candidates.choose(random).filter(|_| slips).copied();
        turns.push((sample(&field, thought.cell, &candidates), own, slip.is_some()));
        field.play(slip.unwrap_or(thought.cell));
    }
    let (mut samples, mut next) = (Vec::new(), None);
    for (sample, own, has_slipped) in turns.into_iter().rev() {
        let chance =
            next.filter(|_| !has_slipped).map_or(own, |next: f32| own + HINDSIGHT * (1.0 - next - own));
        next = Some(chance);
        samples.extend(sample.map(|sample| Sample { chance, ..sample }));
    }
    samples
}
