//! How long the entrants of a large arena wait for their next match.

use std::collections::BTreeMap;
use std::thread::sleep;
use std::time::{Duration, Instant};

use parlor_simulations::lan::{Api, Lan};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::figures::{judge, median, note, spread, worst};

const NODES: usize = 10;
const PLAYERS_EACH: usize = 10;
const LENGTH: Duration = Duration::from_secs(60);

/// Plays one node's players until the bell, with 0.2 to 1 s for a move. Gives each wait for a match.
fn play(node: &mut Api, seed: u64, start: Instant) -> Vec<Duration> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut free_since = BTreeMap::from_iter((0..PLAYERS_EACH).map(|number| (format!("B{number}"), start)));
    let (mut moves, mut waits) = (Vec::<(Instant, Value)>::new(), Vec::new());
    while start.elapsed() < LENGTH {
        for (_, command) in moves.extract_if(.., |(due, _)| *due <= Instant::now()) {
            node.send(command);
        }
        let Some(event) = node.next_within(Duration::from_millis(10)) else { continue };
        let name = event["as"].as_str().unwrap_or_default().to_owned();
        match event["event"].as_str() {
            Some("started") => waits.extend(free_since.remove(&name).map(|since| since.elapsed())),
            Some("ended") => _ = free_since.insert(name, Instant::now()),
            Some("turn") => {
                let board = event["board"].as_str().unwrap_or_default();
                let cell = board.match_indices('.').map(|(cell, _)| cell).choose(&mut random);
                let due = Instant::now() + Duration::from_millis(random.random_range(200..1000));
                moves.push((due, json!({"cmd": "move", "as": name, "cell": cell})));
            }
            _ => {}
        }
    }
    // Whoever still waits has waited at least that long.
    waits.extend(free_since.values().map(Instant::elapsed));
    waits
}

pub(crate) fn waits() {
    let lan = Lan::new(NODES);
    let machines = Vec::from_iter((0..NODES).map(|host| lan.host(host).machine()));
    let mut nodes = Vec::from_iter(machines.iter().map(|machine| {
        machine.api(&Vec::from_iter(machine.create_bots(PLAYERS_EACH).iter().map(String::as_str)))
    }));
    let minutes = LENGTH.as_secs_f64() / 60.0;
    nodes[0].send(json!({"cmd": "tournament.open", "as": "B0", "game": "tictactoe", "format": "arena", "minutes": minutes}));
    for node in &mut nodes {
        let id =
            node.wait_until("the opening", |event| event["open"][0].is_object()).1["open"][0]["tournament"]
                .take();
        for number in 0..PLAYERS_EACH {
            node.send(json!({"cmd": "tournament.join", "as": format!("B{number}"), "tournament": id}));
        }
    }
    nodes[0].wait_until("all the entries", |event| {
        event["open"][0]["entrants"][NODES * PLAYERS_EACH - 1].is_string()
    });
    sleep(Duration::from_secs(1));
    for node in &mut nodes {
        while node.next_within(Duration::ZERO).is_some() {}
    }
    nodes[0].send(json!({"cmd": "tournament.start", "as": "B0"}));
    let start = Instant::now();
    let waits = std::thread::scope(|scope| {
        let threads = Vec::from_iter(
            nodes.iter_mut().zip(0..).map(|(node, seed)| scope.spawn(move || play(node, seed, start))),
        );
        Vec::from_iter(threads.into_iter().flat_map(|thread| thread.join().expect("it plays")))
    });
    note("waits among 100 entrants", waits.len().to_string());
    let is_met = median(&waits) < Duration::from_secs(2) && worst(&waits) < Duration::from_secs(10);
    judge("until the next match", spread(&waits), "under 2 s, and none 10 s", is_met);
}
