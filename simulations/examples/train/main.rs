//! Trains the caro engine's weights from nothing, by having it play itself under both rules.
//!
//! `cargo run --release -p parlor-simulations --example train -- GENERATIONS FILE`

mod games;
mod model;

use std::process::ExitCode;
use std::sync::Arc;
use std::thread;

use parlor_node::computer::caro::engine::Rule;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::games::Sample;
use self::model::Model;

/// Under each rule, in one generation.
const POSITIONS: usize = 12_000;
const BATCH: usize = 1_024;
/// About how many times each position is learnt from, before its generation is forgotten.
const LESSONS: usize = 16;

/// Plays each rule on a thread of its own. Later generations think for longer.
fn play(model: &Model, generation: usize, random: &mut ChaCha8Rng) -> Vec<Sample> {
    let (weights, nodes) = (Arc::new(model.for_play()), 400 + 60 * generation as u64);
    thread::scope(|scope| {
        let threads = [Rule::FREESTYLE, Rule::CARO].map(|rule| {
            let (weights, mut random) = (&weights, ChaCha8Rng::seed_from_u64(random.random()));
            scope.spawn(move || {
                let games = std::iter::repeat_with(|| games::play(rule, weights, nodes, &mut random));
                Vec::from_iter(games.flatten().take(POSITIONS))
            })
        });
        threads.into_iter().flat_map(|thread| thread.join().expect("the games end")).collect()
    })
}

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (Some(Ok(generations)), Some(file)) = (arguments.first().map(|it| it.parse()), arguments.get(1))
    else {
        eprintln!("usage: train GENERATIONS FILE");
        return ExitCode::from(2);
    };
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let (mut model, mut samples) = (Model::new(&mut random), Vec::new());
    for generation in 0..generations {
        let fresh = play(&model, generation, &mut random);
        let [score, appeal] = model.learn(&Vec::from_iter(&fresh), 0.0);
        println!(
            "generation {generation}: on new positions, its scores err by {score:.4} and its appeals by {appeal:.3}"
        );
        samples.extend(fresh);
        // The oldest are those of a much weaker engine.
        samples.drain(..2 * POSITIONS / 3);
        let steps = LESSONS * 2 * POSITIONS / BATCH;
        for step in 0..steps {
            let batch = Vec::from_iter((0..BATCH).filter_map(|_| samples.choose(&mut random)));
            model.learn(&batch, 0.003 * (1.02 - step as f32 / steps as f32));
        }
        std::fs::write(file, &model.file()[..]).expect("the file can be written");
    }
    ExitCode::SUCCESS
}
