//! Runs real `parlor` processes: on 127.0.0.1, or on the hosts of a sealed LAN.
//!
//! ```no_run
//! use parlor_simulations::lan::{Lan, Pair};
//!
//! let lan = Lan::new(2);
//! let (here, there) = (lan.host(0).machine(), lan.host(1).machine());
//! let (mut an, mut binh) = (here.player("An", &[]), there.player("Binh", &[]));
//! Pair::start(&mut an, &mut binh, "tictactoe").play_out();
//! ```
//!
//! Everything here panics when it can't go on, as a test should. It needs Linux with util-linux,
//! and a [`Lan`] needs iproute2 and nftables too.

mod api;
mod class;
mod crowd;
mod disk;
mod finished;
mod host;
mod machine;
mod namespace;
mod network;
mod pair;
mod process;
mod quiz;
mod redial;
#[cfg(unix)]
mod terminal;

use std::time::{Duration, Instant};

pub use api::{Api, converge};
pub use class::Class;
pub use crowd::{Evening, evening};
pub use disk::SmallDisk;
pub use finished::Finished;
pub use host::{Host, is_on_a_host};
pub use machine::{Machine, PASSWORD, build_parlor, parlor};
pub use network::Lan;
pub use pair::{Pair, assert_no_path};
pub use process::Process;
pub use quiz::Quiz;
pub use redial::lose_connection_and_chat;
#[cfg(unix)]
pub use terminal::Terminal;

/// How long anything may take. It is there only so that a broken test ends.
pub const DEADLINE: Duration = Duration::from_secs(40);
/// The same for the countdown of a match, which takes a minute.
pub const COUNTDOWN_ENDS_WITHIN: Duration = Duration::from_secs(100);

/// Asks again and again, for a state that no event announces.
#[track_caller]
pub fn until(what: &str, holds: impl FnMut() -> bool) {
    until_within(DEADLINE, what, holds);
}

/// The same with a deadline of its own.
#[track_caller]
pub fn until_within(deadline: Duration, what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < deadline, "gave up waiting until {what}");
        std::thread::sleep(
            (start.elapsed() / 20).clamp(Duration::from_millis(2), Duration::from_millis(100)),
        );
    }
}
