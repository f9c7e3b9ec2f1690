//! A hundred real nodes play through churn, kills and a partition, and then agree.
//!
//! `cargo run --release -p parlor-simulations --example crowd [NODES]`

use std::process::ExitCode;
use std::time::Instant;

use parlor_simulations::lan::{Evening, build_parlor, evening};

fn main() -> ExitCode {
    let Ok(nodes @ 4..=250) = std::env::args().nth(1).map_or(Ok(100), |nodes| nodes.parse()) else {
        eprintln!("usage: crowd [NODES]    (from 4 to 250)");
        return ExitCode::from(2);
    };
    build_parlor();
    let start = Instant::now();
    let Evening { merge, heal, matches, restarts, records, memory } =
        evening(nodes, |stage| println!("{:6.1} s  {stage}", start.elapsed().as_secs_f64()));
    println!("{nodes} nodes agree on {records} records, after {matches} matches and {restarts} restarts");
    println!("islands merged in {merge:.1?} (goal 20 s)");
    println!("after the partition, matches ended and all agreed in {heal:.1?}");
    println!("the largest node holds {:.0} MB", memory as f64 / 1e6);
    ExitCode::SUCCESS
}
