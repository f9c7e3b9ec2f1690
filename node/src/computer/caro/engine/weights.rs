//! What the engine has learnt by playing itself: how good a position is, and how promising a move.
//!
//! Each free cell adds the traits of its pattern to each side's sums, and a small network judges the two sums.
//! `simulations/examples/train` makes `weights.bin`.

use std::sync::{Arc, LazyLock};

use super::pattern::{NUMBERS, PATTERNS, Pattern};

pub const TRAITS: usize = 16;
pub const NEURONS: usize = 16;
/// The ways that a cell can lie from an earlier move, which [`Field::cues`](super::Field::cues) tells apart.
pub const DISTANCES: usize = 36;
/// A weight of 1, as it is stored.
pub const UNIT: f32 = 256.0;
/// The score of a position whose odds of winning are e to 1.
pub const SCORE_UNIT: f32 = 200.0;

/// Where each part starts in the file, which is a row of little-endian `i16`.
pub mod layout {
    use super::{DISTANCES, NEURONS, PATTERNS, TRAITS};

    /// For each pattern.
    pub const PATTERN_TRAITS: usize = 0;
    /// For each of the mover's sums, and then the other's.
    pub const SUM_BIASES: usize = PATTERN_TRAITS + PATTERNS * TRAITS;
    pub const SUMS_TO_NEURONS: usize = SUM_BIASES + 2 * TRAITS;
    pub const SUMS_TO_SCORE: usize = SUMS_TO_NEURONS + 2 * TRAITS * NEURONS;
    /// For each neuron.
    pub const NEURON_BIASES: usize = SUMS_TO_SCORE + 2 * TRAITS;
    pub const NEURONS_TO_SCORE: usize = NEURON_BIASES + NEURONS;
    /// For a free move and then for a defence: each of the mover's patterns, and each of the other's.
    pub const PATTERN_APPEAL: usize = NEURONS_TO_SCORE + NEURONS;
    /// For each distance from the last move, and then from the one before.
    pub const DISTANCE_APPEAL: usize = PATTERN_APPEAL + 4 * PATTERNS;
    pub const END: usize = DISTANCE_APPEAL + 2 * DISTANCES;
}

/// One side's traits, added up over the free cells.
pub(super) type Sums = [i16; TRAITS];

pub struct Weights {
    /// By any number that a pattern can hold, which spares each lookup a check.
    traits: Box<[Sums; NUMBERS]>,
    /// The whole file, and room for any place in it.
    stored: Box<[i16; 1 << 16]>,
    /// The network's own, from [`layout::SUM_BIASES`] on.
    network: [f32; layout::PATTERN_APPEAL - layout::SUM_BIASES],
}

impl Weights {
    /// Those that come with Parlor.
    pub fn trained() -> Arc<Weights> {
        static TRAINED: LazyLock<Arc<Weights>> =
            LazyLock::new(|| Arc::new(Weights::read(include_bytes!("weights.bin"))));
        TRAINED.clone()
    }

    pub fn read(file: &[u8; 2 * layout::END]) -> Weights {
        let mut stored = Box::new([0; 1 << 16]);
        stored
            .iter_mut()
            .zip(file.as_chunks().0)
            .for_each(|(weight, bytes)| *weight = i16::from_le_bytes(*bytes));
        let mut traits = Box::new([Sums::default(); NUMBERS]);
        traits[..PATTERNS].copy_from_slice(stored[layout::PATTERN_TRAITS..layout::SUM_BIASES].as_chunks().0);
        Weights {
            network: std::array::from_fn(|at| f32::from(stored[layout::SUM_BIASES + at]) / UNIT),
            traits,
            stored,
        }
    }

    /// Changes a side's sums, for a cell whose pattern has changed.
    #[inline(always)]
    pub(super) fn replace(&self, sums: &mut Sums, old: Pattern, new: Pattern) {
        let (gone, come) = (&self.traits[old.number()], &self.traits[new.number()]);
        for at in 0..TRAITS {
            sums[at] = sums[at].wrapping_add(come[at].wrapping_sub(gone[at]));
        }
    }

    fn part(&self, start: usize, length: usize) -> &[f32] {
        &self.network[start - layout::SUM_BIASES..][..length]
    }

    /// For the side to move, whose sums come first.
    pub(super) fn score(&self, sums: [&Sums; 2]) -> i32 {
        let mut neurons = [0.0; NEURONS];
        neurons.copy_from_slice(self.part(layout::NEURON_BIASES, NEURONS));
        let mut parts = [0.0; TRAITS];
        for (side, sums) in sums.into_iter().enumerate() {
            let biases = self.part(layout::SUM_BIASES + side * TRAITS, TRAITS);
            let direct = self.part(layout::SUMS_TO_SCORE + side * TRAITS, TRAITS);
            let mut levels = [0.0; TRAITS];
            for at in 0..TRAITS {
                let sum = f32::from(sums[at]) / UNIT;
                levels[at] = (sum + biases[at]).clamp(0.0, 2.0);
                parts[at] += sum * direct[at];
            }
            let rows = self.part(layout::SUMS_TO_NEURONS + side * TRAITS * NEURONS, TRAITS * NEURONS);
            for (level, row) in levels.into_iter().zip(rows.as_chunks::<NEURONS>().0) {
                neurons.iter_mut().zip(row).for_each(|(neuron, weight)| *neuron += level * weight);
            }
        }
        let last = self.part(layout::NEURONS_TO_SCORE, NEURONS);
        for at in 0..NEURONS {
            parts[at % TRAITS] += neurons[at].max(0.0) * last[at];
        }
        (parts.iter().sum::<f32>() * SCORE_UNIT) as i32
    }

    /// The logarithm of how likely a move is to be the best, in [`UNIT`]s, from [`Field::cues`](super::Field::cues).
    pub(super) fn appeal(&self, cues: [u16; 4]) -> i32 {
        cues.into_iter().map(|cue| i32::from(self.stored[usize::from(cue)])).sum()
    }
}
