//! What a large replica costs: at the start, in memory, and for each new result.

use std::io::{Read, Write};
use std::time::{Duration, Instant};

use parlor_simulations::lan::{Machine, converge, parlor, until};
use parlor_storage::store::snapshot;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::figures::{judge, note, spread, time, under};
use crate::moves::timed_match;
use crate::replicas;

const SIZES: [usize; 3] = [10_000, 100_000, 1_000_000];
const STARTS: usize = 11;
const LOADS: usize = 5;
const LOAD_GOAL: Duration = Duration::from_secs(1);

/// Runs the game in a pseudo-terminal, until its home screen offers to register.
fn time_to_home(machine: &Machine) -> Duration {
    let size = PtySize { rows: 24, cols: 80, ..PtySize::default() };
    let terminal = native_pty_system().openpty(size).expect("there are pseudo-terminals");
    let mut command = CommandBuilder::new(parlor());
    command.args(["--offline", "--lang", "en"]);
    command.env("PARLOR_DATA_DIR", machine.data());
    command.env("TERM", "xterm-256color");
    let mut output = terminal.master.try_clone_reader().expect("it can be read");
    let mut keyboard = terminal.master.take_writer().expect("it can be written");
    let (mut screen, mut buffer, start) = (vt100::Parser::default(), [0; 1 << 14], Instant::now());
    let mut game = terminal.slave.spawn_command(command).expect("the game starts");
    drop(terminal.slave);
    while !screen.screen().contents().contains("Register") {
        let Ok(len @ 1..) = output.read(&mut buffer) else {
            panic!("the game ended: {}", screen.screen().contents())
        };
        screen.process(&buffer[..len]);
        // A terminal that doesn't say what it is gets a second to say its colours.
        if buffer[..len].ends_with(b"\x1b[c") {
            keyboard.write_all(b"\x1b[?6c").expect("the game is running");
        }
    }
    let taken = start.elapsed();
    game.kill().and_then(|()| game.wait()).expect("it is our child");
    taken
}

pub(crate) fn first_screen() {
    for count in [0, SIZES[0], SIZES[2]] {
        let machine = replicas::machine(count);
        let times = Vec::from_iter((0..STARTS).map(|_| time_to_home(&machine)));
        under(&format!("first screen, {count} records"), &times, Duration::from_millis(100));
    }
}

pub(crate) fn memory() {
    for (count, goal) in [(0, 40.0), (SIZES[0], 40.0), (SIZES[2], 250.0)] {
        let machine = replicas::machine(count);
        for start in ["first start", "next start"] {
            let mut node = machine.api(&[]);
            assert_eq!(node.status()["records"], count);
            until("its snapshot is written", || count == 0 || snapshot::path(machine.data(), None).exists());
            let peak = node.process.peak_memory() as f64 / 1e6;
            let what = format!("peak memory, {count} records, {start}");
            judge(&what, format!("{peak:.1} MB"), &format!("under {goal} MB"), peak < goal);
            node.quit();
        }
    }
}

fn time_to_boards(machine: &Machine) -> Duration {
    let start = Instant::now();
    let node = machine.api(&["--offline"]);
    let taken = start.elapsed();
    node.quit();
    taken
}

fn time_to_boards_after_a_kill(machine: &Machine) -> Duration {
    let mut node = machine.api(&["--offline"]);
    node.process.signal("KILL");
    node.process.exit();
    time_to_boards(machine)
}

fn time_leaderboard(machine: &Machine) -> Duration {
    time(|| drop(machine.run(&["leaderboard"]).ok()))
}

/// The machine has no snapshot at first, which is the baseline.
fn loads(count: usize, machine: &Machine) {
    let repeat = |measure: fn(&Machine) -> Duration| [machine; LOADS].map(measure);
    note(&format!("{count}: leaderboard, no snapshot"), format!("{:.2?}", time_leaderboard(machine)));
    note(&format!("{count}: boards ready, no snapshot"), format!("{:.2?}", time_to_boards(machine)));
    under(&format!("{count}: leaderboard"), &repeat(time_leaderboard), LOAD_GOAL);
    under(&format!("{count}: boards ready"), &repeat(time_to_boards), LOAD_GOAL);
    under(&format!("{count}: boards ready after a kill"), &repeat(time_to_boards_after_a_kill), LOAD_GOAL);
}

pub(crate) fn growth() {
    for count in SIZES {
        let (here, there) = (replicas::machine(count), replicas::machine(count));
        loads(count, &here);
        let mut an = here.player("An", &[]);
        let mut binh = there.player("Binh", &["--peer", &an.address()]);
        converge([&mut an, &mut binh]);
        let last_move = |_| {
            std::mem::swap(&mut an, &mut binh);
            std::thread::sleep(Duration::from_millis(250));
            timed_match(&mut an, &mut binh)[8]
        };
        note(&format!("{count}: a new result, stored and ranked"), spread(&[0; STARTS].map(last_move)));
    }
}
