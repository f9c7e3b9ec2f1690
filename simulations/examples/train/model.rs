//! The engine's weights as numbers that can be trained.

use parlor_node::computer::caro::engine::weights::layout::*;
use parlor_node::computer::caro::engine::weights::{NEURONS, TRAITS, UNIT, Weights};
use parlor_node::computer::caro::engine::{PATTERNS, Pattern, Shape, Threat};
use rand::{Rng, RngExt};

use crate::games::{Sample, chance};

const SHAPES: usize = Shape::ALL.len();
/// Each shape has weights that all its patterns share, so that a rare pattern learns from the others. They
/// follow those of the file, and are added in when that is written.
const SHARED_TRAITS: usize = END;
const SHARED_APPEAL: usize = SHARED_TRAITS + SHAPES * TRAITS;
const ALL: usize = SHARED_APPEAL + 4 * SHAPES;
/// A first guess at what each shape is worth, to play the first games with.
const WORTH: [f32; SHAPES] = [0.0, 0.0, 0.0, 0.05, 0.15, 0.2, 0.2, 0.5, 0.6, 0.5, 2.0, 4.0];
/// How fast a pattern's own weights fall back to the shared ones.
const DECAY: f32 = 0.05;

pub(crate) struct Model {
    weights: Vec<f32>,
    /// Adam's running means of each gradient and of its square.
    means: Vec<[f32; 2]>,
    /// Each shared weight, and a weight of the file that it is added to.
    shares: Vec<(usize, usize)>,
}

fn shares() -> Vec<(usize, usize)> {
    let mut shares = Vec::new();
    // A lone mark adds nothing, so that the size of a board doesn't matter.
    for (pattern, shapes) in
        Pattern::all().enumerate().filter(|(_, shapes)| Threat::of(*shapes) > Threat::Lone)
    {
        for shape in shapes.map(|shape| shape as usize) {
            shares.extend(
                (0..TRAITS)
                    .map(|at| (SHARED_TRAITS + shape * TRAITS + at, PATTERN_TRAITS + pattern * TRAITS + at)),
            );
            shares.extend(
                (0..4).map(|at| {
                    (SHARED_APPEAL + at * SHAPES + shape, PATTERN_APPEAL + at * PATTERNS + pattern)
                }),
            );
        }
    }
    shares
}

/// Adds the gradient of a position's error to `slopes`, and gives that error.
fn learn_score(weights: &[f32], sample: &Sample, slopes: &mut [f32]) -> f32 {
    let mut sums = [0.0; 2 * TRAITS];
    for (sums, patterns) in sums.chunks_mut(TRAITS).zip(&sample.patterns) {
        for traits in
            patterns.iter().map(|it| &weights[PATTERN_TRAITS + usize::from(*it) * TRAITS..][..TRAITS])
        {
            sums.iter_mut().zip(traits).for_each(|(sum, weight)| *sum += weight);
        }
    }
    let levels: [f32; 2 * TRAITS] =
        std::array::from_fn(|at| (sums[at] + weights[SUM_BIASES + at]).clamp(0.0, 2.0));
    let row = |sum: usize| SUMS_TO_NEURONS + sum * NEURONS..SUMS_TO_NEURONS + (sum + 1) * NEURONS;
    let mut neurons: [f32; NEURONS] = std::array::from_fn(|at| weights[NEURON_BIASES + at]);
    for (at, level) in levels.iter().enumerate() {
        neurons.iter_mut().zip(&weights[row(at)]).for_each(|(neuron, weight)| *neuron += level * weight);
    }
    let neurons = neurons.map(|neuron| neuron.max(0.0));
    let dot = |values: &[f32], weights: &[f32]| values.iter().zip(weights).map(|(a, b)| a * b).sum::<f32>();
    let error = chance(dot(&neurons, &weights[NEURONS_TO_SCORE..]) + dot(&sums, &weights[SUMS_TO_SCORE..]))
        - sample.chance;

    let back: [f32; NEURONS] =
        std::array::from_fn(|at| f32::from(neurons[at] > 0.0) * error * weights[NEURONS_TO_SCORE + at]);
    for at in 0..NEURONS {
        slopes[NEURONS_TO_SCORE + at] += error * neurons[at];
        slopes[NEURON_BIASES + at] += back[at];
    }
    let mut by_sums = [0.0; 2 * TRAITS];
    for (at, level) in levels.into_iter().enumerate() {
        let by_level = f32::from(0.0 < level && level < 2.0) * dot(&back, &weights[row(at)]);
        slopes[row(at)].iter_mut().zip(back).for_each(|(slope, back)| *slope += level * back);
        slopes[SUM_BIASES + at] += by_level;
        slopes[SUMS_TO_SCORE + at] += error * sums[at];
        by_sums[at] = by_level + error * weights[SUMS_TO_SCORE + at];
    }
    for (by_sums, patterns) in by_sums.chunks(TRAITS).zip(&sample.patterns) {
        for pattern in patterns {
            let slopes = &mut slopes[PATTERN_TRAITS + usize::from(*pattern) * TRAITS..][..TRAITS];
            slopes.iter_mut().zip(by_sums).for_each(|(slope, by_sum)| *slope += by_sum);
        }
    }
    error * error
}

/// The same for the chance that it gives the best move.
fn learn_appeal(weights: &[f32], sample: &Sample, slopes: &mut [f32]) -> f32 {
    // In a lost position any move is as good as another.
    if sample.chance < 0.02 {
        return 0.0;
    }
    let appeal =
        |cues: &[u16; 4]| cues.iter().map(|cue| weights[usize::from(*cue)]).sum::<f32>().min(60.0).exp();
    let odds = Vec::from_iter(sample.cues.iter().map(appeal));
    let total: f32 = odds.iter().sum();
    for (at, (cues, odds)) in sample.cues.iter().zip(&odds).enumerate() {
        cues.iter().for_each(|cue| slopes[usize::from(*cue)] += odds / total - f32::from(at == 0));
    }
    -(odds[0] / total).ln()
}

impl Model {
    pub(crate) fn new(random: &mut impl Rng) -> Model {
        let mut weights = vec![0.0; ALL];
        weights[SUM_BIASES..SUMS_TO_NEURONS].fill(0.3);
        weights[SUMS_TO_NEURONS..SUMS_TO_SCORE].fill_with(|| random.random_range(-0.25..0.25));
        weights[NEURONS_TO_SCORE..PATTERN_APPEAL].fill_with(|| random.random_range(-0.1..0.1));
        for (shape, worth) in WORTH.into_iter().enumerate() {
            weights[SHARED_TRAITS + shape * TRAITS..][..TRAITS]
                .fill_with(|| random.random_range(-0.1..0.2) * worth);
            weights[SHARED_TRAITS + shape * TRAITS] = 0.3 * worth;
            (0..4).for_each(|at| weights[SHARED_APPEAL + at * SHAPES + shape] = [4.0, 3.0][at % 2] * worth);
        }
        (weights[SUMS_TO_SCORE], weights[SUMS_TO_SCORE + TRAITS]) = (1.0, -0.8);
        Model { weights, means: vec![[0.0, 1e-4]; ALL], shares: shares() }
    }

    fn whole(&self) -> Vec<f32> {
        let mut whole = self.weights[..END].to_vec();
        self.shares.iter().for_each(|(shared, own)| whole[*own] += self.weights[*shared]);
        whole
    }

    pub(crate) fn file(&self) -> Box<[u8; 2 * END]> {
        let bytes =
            self.whole().into_iter().flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes());
        Box::from_iter(bytes).try_into().expect("it has that length")
    }

    pub(crate) fn for_play(&self) -> Weights {
        Weights::read(&self.file())
    }

    /// Takes one step of Adam. Gives the mean errors of the scores and of the appeals.
    pub(crate) fn learn(&mut self, batch: &[&Sample], rate: f32) -> [f32; 2] {
        let (whole, mut slopes, count) = (self.whole(), vec![0.0; ALL], batch.len() as f32);
        let score: f32 = batch.iter().map(|sample| learn_score(&whole, sample, &mut slopes)).sum();
        let appeal: f32 = batch.iter().map(|sample| learn_appeal(&whole, sample, &mut slopes)).sum();
        self.shares.iter().for_each(|(shared, own)| slopes[*shared] += slopes[*own]);
        for (at, (weight, [mean, square])) in self.weights.iter_mut().zip(&mut self.means).enumerate() {
            let slope = slopes[at] / count;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope + 1e-20 - *square);
            let (pace, decay) = match at {
                ..SUM_BIASES => (0.5, DECAY),
                PATTERN_APPEAL..END => (4.0, DECAY / 4.0),
                SHARED_APPEAL.. => (4.0, 0.0),
                SHARED_TRAITS.. => (0.2, 0.0),
                _ => (1.0, 0.0),
            };
            *weight -= rate * pace * (*mean / (square.sqrt() + 1e-4) + decay * *weight);
        }
        [score / count, appeal / count]
    }
}
