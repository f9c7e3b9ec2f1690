//! A host and its guests, whose browsers are stand-ins on 127.0.0.1.

use std::thread::sleep;
use std::time::{Duration, Instant};

use parlor_simulations::lan::Machine;
use parlor_simulations::web::{self, Guest, Table, WebHost, marked};
use serde_json::json;

use crate::figures::{beside, judge, median, note, percentile, spread, under};
use crate::moves::timed_match;

const MATCHES: usize = 50;
const GUESTS: usize = 200;
const CLASS: usize = 60;
const DRAW: [usize; 9] = [0, 4, 8, 1, 7, 6, 2, 5, 3];
/// As in the `move` row.
const THINK: Duration = Duration::from_millis(2);

fn kilobytes(bytes: usize) -> String {
    format!("{:.1} kB", bytes as f64 / 1000.0)
}

pub(crate) fn first_visit() {
    let visit = web::first_visit();
    note("from the scan to a lobby of 30", kilobytes(visit.to_lobby));
    judge(
        "and through 41 moves of caro",
        kilobytes(visit.to_result),
        "under 100 kB",
        visit.to_result < 100_000,
    );
}

/// Sends the mover's tap, and gives when.
fn tap(table: &mut Table, cell: usize) -> Instant {
    table.mover.wait("data-turn=");
    let start = Instant::now();
    table.mover.act(json!({"cell": cell}));
    table.pass_turn();
    start
}

pub(crate) fn taps() {
    let machines = [(); 3].map(|()| Machine::local());
    let mut an = machines[0].player("An", &[]);
    let mut binh = machines[1].player("Binh", &["--peer", &an.address()]);
    let host = WebHost::start(&machines[2], &[]);
    let (mut chi, mut dung) = (host.guest("Chi"), host.guest("Dung"));
    let (mut taps, mut moves) = (Vec::new(), Vec::new());
    for _ in 0..MATCHES {
        moves.extend(timed_match(&mut an, &mut binh));
        let mut table = Table::start(&mut chi, &mut dung, "tictactoe");
        for cell in DRAW {
            sleep(THINK);
            let start = tap(&mut table, cell);
            taps.push(table.mover.timed(&marked(cell)) - start);
        }
        table.mover.wait("class=\"result");
        table.waiter.wait("class=\"result");
        // A player is shown at most two challenges a second from one other.
        std::mem::swap(&mut an, &mut binh);
        std::mem::swap(&mut chi, &mut dung);
        sleep(Duration::from_millis(250));
    }
    note("move, between two nodes", spread(&moves));
    beside("from a tap to the opponent's socket", &taps, median(&moves), 1.5);
    note("a tap, 99th percentile", format!("{:.2?}", percentile(&taps, 99)));
}

/// Plays a drawn match for every two guests. The tables move in turn with that gap between them.
fn play_all(guests: &mut [Guest], gap: Duration) -> Vec<Duration> {
    let (pairs, _) = guests.as_chunks_mut();
    let mut tables =
        Vec::from_iter(pairs.iter_mut().map(|[one, other]| Table::start(one, other, "tictactoe")));
    let mut times = Vec::new();
    for cell in DRAW {
        sleep(Duration::from_millis(300));
        let mut sent = Vec::new();
        for table in &mut tables {
            sent.push(tap(table, cell));
            sleep(gap);
        }
        times
            .extend(tables.iter_mut().zip(sent).map(|(table, sent)| table.mover.timed(&marked(cell)) - sent));
    }
    for table in tables {
        table.mover.wait("class=\"result");
        table.waiter.wait("class=\"result");
    }
    times
}

pub(crate) fn many_guests() {
    let machine = Machine::local();
    let host = WebHost::start(&machine, &[]);
    let mut guests = Vec::from_iter((0..GUESTS).map(|number| host.guest(&format!("G{number}"))));
    let figure =
        |times: &[Duration]| format!("{}, 99th percentile {:.2?}", spread(times), percentile(times, 99));

    let times = Vec::from_iter((0..3).flat_map(|_| play_all(&mut guests, Duration::from_millis(5))));
    let is_met = percentile(&times, 99) < Duration::from_millis(100);
    judge("a tap, at 200 a second", figure(&times), "99th under 100ms", is_met);
    note("a tap, with 100 sent at once", figure(&play_all(&mut guests, Duration::ZERO)));
    let megabytes = host.process.peak_memory() >> 20;
    judge("the host's peak", format!("{megabytes} MB"), "under 150 MB", megabytes < 150);
}

pub(crate) fn scans() {
    let run = |_| {
        let machine = Machine::local();
        let host = WebHost::start(&machine, &[]);
        Vec::from_iter(web::scan_at_once(&host, CLASS).into_iter().map(|(_, _, time)| time))
    };
    let times = Vec::from_iter((0..5).flat_map(run));
    under("from the scan to the lobby, 60 at once", &times, Duration::from_secs(3));
}
