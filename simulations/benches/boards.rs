//! The leaderboard's screen with 10,000 players: from a key to its effect on a real terminal.

use std::time::{Duration, Instant};

use parlor_protocol::testing::{key, profile, win};
use parlor_simulations::lan::{Machine, Terminal, build_parlor};

const PLAYERS: u64 = 10_000;
const TRIES: usize = 30;
/// A rank near the foot of the first page.
const FIRST_PAGE: &str = " 18 Thư";

/// Presses two keys in turn, and gives the median and the longest wait for what each brings.
fn time(game: &mut Terminal, steps: [(&str, &str); 2]) -> (Duration, Duration) {
    let mut waits = Vec::from_iter(steps.iter().cycle().take(TRIES).map(|(keys, brings)| {
        game.type_in(keys);
        let pressed = Instant::now();
        game.sees(brings);
        pressed.elapsed()
    }));
    waits.sort_unstable();
    (waits[TRIES / 2], waits[TRIES - 1])
}

fn main() {
    build_parlor();
    let (machine, keys) = (Machine::local(), Vec::from_iter((0..PLAYERS).map(key)));
    let profiles = keys.iter().zip(0..).map(|(key, number)| profile(key, &format!("Thư{number}"), false));
    machine.store(profiles.chain(keys.windows(2).map(|pair| win([&pair[0], &pair[1]], 1))));
    let mut game = Terminal::start(&machine.command(&["--offline"]), &[]);
    game.sees("Leaderboard");
    game.press("b", FIRST_PAGE);
    let mut report = |what: &str, steps| {
        let (median, longest) = time(&mut game, steps);
        println!("{what:<28} median {median:>7.1?}, longest {longest:>7.1?}");
    };
    report("To the last row, and back", [("\x1b[F", "10000 Thư"), ("\x1b[H", FIRST_PAGE)]);
    report("To another board, and back", [("\x1b[D", "No results"), ("\x1b[C", FIRST_PAGE)]);
    report("Searching, and stopping", [("/x", "Nobody on this board"), ("\x1b", FIRST_PAGE)]);
}
