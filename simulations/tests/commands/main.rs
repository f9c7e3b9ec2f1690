//! The subcommands and the JSON API, run as real processes on 127.0.0.1.

#![cfg(target_os = "linux")]

mod accounts;
mod addresses;
mod api;
mod arenas;
mod bots;
mod classes;
mod damage;
mod drives;
mod endings;
mod engines;
mod false_relay;
mod flood;
mod formats;
mod formats_of_classes;
mod formats_of_endings;
mod many;
mod names;
mod options;
mod parties;
mod promises;
mod questions;
mod reading;
mod records;
mod relay;
mod roaming;
mod roll;
mod sheets;
mod snapshots;
mod teach;
mod tournaments;
mod twenty48;
mod vanishing;

use parlor_protocol::records::Verified;
use parlor_protocol::testing::{key, profile, win};
use parlor_simulations::lan::{Api, Machine};

/// An and Binh, connected, each on a machine of their own.
fn two_players() -> ([Machine; 2], Api, Api) {
    let machines = [Machine::local(), Machine::local()];
    let an = machines[0].player("An", &[]);
    let binh = machines[1].player("Binh", &["--peer", &an.address()]);
    (machines, an, binh)
}

/// The profiles of people called `P0`, `P1` and so on, and a win for each over all later ones.
fn league(players: u64) -> Vec<Verified> {
    let profiles = (0..players).map(|n| profile(&key(n), &format!("P{n}"), false));
    let wins = (0..players).flat_map(|a| (a + 1..players).map(move |b| win([&key(a), &key(b)], 1)));
    profiles.chain(wins).collect()
}

/// Later releases may add fields, and change none.
#[track_caller]
fn assert_covers(now: &serde_json::Value, frozen: &serde_json::Value) {
    use serde_json::Value::{Array, Object};
    match (now, frozen) {
        (Object(_), Object(fields)) => fields.iter().for_each(|(key, old)| assert_covers(&now[key], old)),
        (Array(new), Array(old)) if new.len() == old.len() => {
            new.iter().zip(old).for_each(|(new, old)| assert_covers(new, old));
        }
        _ => assert_eq!(now, frozen),
    }
}

/// A machine's digest, read by a node of its own.
fn digest(machine: &Machine) -> serde_json::Value {
    let mut node = machine.api(&["--offline"]);
    let digest = node.status()["digest"].take();
    node.quit();
    digest
}
