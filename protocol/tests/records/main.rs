//! Records, and the replicas and boards that they add up to.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod boards;
mod brackets;
mod classes;
mod forks;
mod fuzz;
mod golden;
mod merging;
mod parties;
mod ratings;
mod snapshots;
mod validity;

use parlor_protocol::records::Verified;
use parlor_protocol::replica::Replica;
use proptest::test_runner::{Config, RngSeed};

fn replica<'a>(records: impl IntoIterator<Item = &'a Verified>) -> Replica {
    let mut replica = Replica::default();
    for record in records {
        replica.merge(record);
    }
    replica
}

/// The same cases on every run, so that a failure is never luck.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
