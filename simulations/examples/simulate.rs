//! Runs the seeded simulator.
//!
//! ```sh
//! cargo run --release -p parlor-simulations --example simulate -- --seeds 0..10000
//! cargo run --release -p parlor-simulations --example simulate -- --seeds 1 --nodes 1000 --storm 10
//! ```

use std::collections::BTreeMap;
use std::io::{IsTerminal, stderr};
use std::ops::Range;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use parlor_simulations::sim::{Plan, sweep};

const USAGE: &str = "usage: simulate [--seeds A..B | --seeds A] [--nodes N] [--storm SECONDS] [--trace]";

struct Options {
    seeds: Range<u64>,
    nodes: Option<usize>,
    storm: Option<Duration>,
    trace: bool,
}

fn seeds(text: &str) -> Option<Range<u64>> {
    let seeds = match text.split_once("..") {
        Some((start, end)) => start.parse().ok()?..end.parse().ok()?,
        None => text.parse().ok().map(|seed: u64| seed..seed.saturating_add(1))?,
    };
    (!seeds.is_empty()).then_some(seeds)
}

fn options(mut words: impl Iterator<Item = String>) -> Option<Options> {
    let mut options = Options { seeds: 0..200, nodes: None, storm: None, trace: false };
    while let Some(flag) = words.next() {
        match &*flag {
            "--seeds" => options.seeds = seeds(&words.next()?)?,
            "--nodes" => options.nodes = Some(words.next()?.parse().ok().filter(|nodes| *nodes >= 2)?),
            "--storm" => {
                let seconds = words.next()?.parse().ok().filter(|seconds| (1..=86_400).contains(seconds))?;
                options.storm = Some(Duration::from_secs(seconds));
            }
            "--trace" => options.trace = true,
            _ => return None,
        }
    }
    Some(options)
}

fn main() -> ExitCode {
    let Some(Options { seeds, nodes, storm, trace }) = options(std::env::args().skip(1)) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    // One large LAN takes long, and has no other sign of life.
    let progress = seeds.end - seeds.start == 1 && !trace && stderr().is_terminal();
    let plan = |seed| {
        let usual = Plan::new(seed);
        let (nodes, storm) = (nodes.unwrap_or(usual.nodes), storm.unwrap_or(usual.storm));
        Plan { nodes, storm, trace, progress, ..usual }
    };
    let (started, mut counts) = (Instant::now(), BTreeMap::<_, u64>::new());
    let (mut failed, mut simulated) = (0, Duration::ZERO);
    sweep(seeds.clone(), plan, |report| {
        if progress {
            eprintln!();
        }
        if let Some(violation) = report.violation {
            println!(
                "seed {} at {:.3?}: {:?}: {}",
                report.seed, report.elapsed, violation.rule, violation.detail
            );
            failed += 1;
        }
        simulated += report.elapsed;
        report.counts.into_iter().for_each(|(what, count)| *counts.entry(what).or_default() += count);
    });
    counts.iter().for_each(|(what, count)| println!("{count:9} {what}"));
    let (count, took) = (seeds.end - seeds.start, started.elapsed());
    println!("{failed} of {count} seeds failed; {simulated:.0?} simulated in {took:.1?}");
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
