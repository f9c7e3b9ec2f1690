//! The time from a move's command to the opponent's event.

use std::time::{Duration, Instant};

use parlor_simulations::lan::{Api, Machine, Pair};
use serde_json::json;

use crate::bare::{Commit, RoundTrip};
use crate::figures::{beside, median, note, percentile, spread};

const MATCHES: usize = 50;
/// Lets the last move's acknowledgements pass, as a player's thinking would.
const THINK: Duration = Duration::from_millis(2);

/// Plays a drawn match, and gives the time of each of its nine moves. The last ends the match.
pub(crate) fn timed_match(one: &mut Api, other: &mut Api) -> Vec<Duration> {
    let Pair { mut x, mut o, .. } = Pair::start(one, other, "tictactoe");
    let mut times = Vec::new();
    for cell in [0, 4, 8, 1, 7, 6, 2, 5, 3] {
        std::thread::sleep(THINK);
        let start = Instant::now();
        x.send(json!({"cmd": "move", "cell": cell}));
        times.push(o.timed(json!({"event": if cell == 3 { "ended" } else { "turn" }})).0 - start);
        (x, o) = (o, x);
    }
    assert_eq!(o.outcome(), "draw");
    times
}

pub(crate) fn latency() {
    let (here, there) = (Machine::local(), Machine::local());
    let mut an = here.player("An", &[]);
    let mut binh = there.player("Binh", &["--peer", &an.address()]);
    let (mut link, files) = (RoundTrip::connect(), [here.home(), there.home()].map(Commit::create));
    let (mut ours, mut trips, mut commits, mut bare) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for _ in 0..MATCHES {
        ours.extend(timed_match(&mut an, &mut binh));
        for _ in 0..9 {
            std::thread::sleep(THINK);
            let (first, trip, second) = (files[0].time(), link.time(), files[1].time());
            bare.push(first + trip + second);
            trips.push(trip);
            commits.extend([first, second]);
        }
        // A player is shown at most two challenges a second from one peer.
        std::mem::swap(&mut an, &mut binh);
        std::thread::sleep(Duration::from_millis(250));
    }
    note("bare round trip", spread(&trips));
    note("bare commit", spread(&commits));
    note("bare round trip and two commits", spread(&bare));
    beside("move", &ours, median(&bare), 1.5);
    note("move, 99th percentile", format!("{:.2?}", percentile(&ours, 99)));
}
