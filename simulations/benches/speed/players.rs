//! Many players on one node, all in matches at once.

use std::collections::HashMap;
use std::thread::sleep;
use std::time::{Duration, Instant};

use parlor_simulations::lan::{Api, Machine};
use serde_json::json;

use crate::bare::Commit;
use crate::figures::{judge, note, percentile, spread};

const PLAYERS: usize = 200;
const DRAW: [usize; 9] = [0, 4, 8, 1, 7, 6, 2, 5, 3];

/// Starts a match for every two players, and gives their names by side.
fn seat_all(node: &mut Api) -> Vec<[String; 2]> {
    let side = |table: usize| {
        let (one, other) = (format!("B{}", 2 * table), format!("B{}", 2 * table + 1));
        node.send(json!({"cmd": "challenge", "as": one, "to": other, "game": "tictactoe"}));
        let invite = node.expect(json!({"event": "invited", "as": other}))["invite"].take();
        node.send(json!({"cmd": "accept", "as": other, "invite": invite}));
        let first = node.expect(json!({"event": "started", "as": one}))["first"] == true;
        let sides = if first { [one, other] } else { [other, one] };
        node.expect(json!({"event": "turn", "as": sides[0]}));
        while node.next_within(Duration::ZERO).is_some() {}
        sides
    };
    (0..PLAYERS / 2).map(side).collect()
}

/// Plays every match to a draw. The tables move in turn with that gap between them.
fn play_all(node: &mut Api, gap: Duration) -> Vec<Duration> {
    let (tables, mut times) = (seat_all(node), Vec::new());
    for (at, cell) in DRAW.into_iter().enumerate() {
        sleep(Duration::from_millis(300));
        let mut waiting = HashMap::new();
        for sides in &tables {
            waiting.insert(sides[(at + 1) % 2].as_str(), Instant::now());
            node.send(json!({"cmd": "move", "as": sides[at % 2], "cell": cell}));
            sleep(gap);
        }
        let answer = if at + 1 == DRAW.len() { "ended" } else { "turn" };
        while !waiting.is_empty() {
            let (came, event) = node.wait_until("event", |_| true);
            let sent = event["as"]
                .as_str()
                .filter(|_| event["event"] == answer)
                .and_then(|name| waiting.remove(name));
            times.extend(sent.map(|sent| came - sent));
        }
    }
    sleep(Duration::from_secs(1));
    while node.next_within(Duration::ZERO).is_some() {}
    times
}

pub(crate) fn moves() {
    let machine = Machine::local();
    let names = machine.create_bots(PLAYERS);
    let start = Instant::now();
    let mut node = machine.api(&Vec::from_iter(names.iter().map(String::as_str)));
    note("unlocking 200 accounts", format!("{:.1?}", start.elapsed()));
    node.status();
    node.process.forget_peak_memory();

    let file = Commit::create(machine.home());
    note("bare commit", spread(&Vec::from_iter((0..100).map(|_| file.time()))));
    let times = Vec::from_iter((0..3).flat_map(|_| play_all(&mut node, Duration::from_millis(5))));
    let slowest = percentile(&times, 99);
    let figure = format!("{}, 99th percentile {slowest:.2?}", spread(&times));
    judge("a move, at 200 a second", figure, "99th under 50ms", slowest < Duration::from_millis(50));
    let times = play_all(&mut node, Duration::ZERO);
    note(
        "a move, with 100 sent at once",
        format!("{}, 99th percentile {:.2?}", spread(&times), percentile(&times, 99)),
    );
    let megabytes = node.process.peak_memory() >> 20;
    judge("the peak once signed in", format!("{megabytes} MB"), "under 100 MB", megabytes < 100);
}
