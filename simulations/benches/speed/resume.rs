//! The time from a link or a player being back until a move gets through.

use std::thread::sleep;
use std::time::{Duration, Instant};

use parlor_simulations::lan::{Host, Lan, Machine, Pair};
use serde_json::json;

use crate::figures::under;

const ROUNDS: u32 = 5;

/// The machine, host and name of the player who is to move.
struct Victim<'a>(&'a Machine, &'a Host, &'a str);

/// `fault` breaks the match for a while longer in each round, and gives the time of its end.
fn measure(what: &str, fault: impl Fn(&mut Pair, Victim, Duration) -> Instant) {
    let round = |round: u32| {
        let lan = Lan::new(2);
        let (machines, names) = ([0, 1].map(|host| lan.host(host).machine()), ["An", "Binh"]);
        let [mut an, mut binh] = [0, 1].map(|at| machines[at].player(names[at], &[]));
        let first_id = an.id();
        let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
        pair.play(&Pair::X_WINS[..2]);
        let x = usize::from(pair.x.id() != first_id);
        // Not a whole number of seconds, so that the rounds meet the timers at different points.
        let back = fault(
            &mut pair,
            Victim(&machines[x], lan.host(x), names[x]),
            Duration::from_millis(1700) * round,
        );
        pair.x.send(json!({"cmd": "move", "cell": Pair::X_WINS[2]}));
        pair.o.timed(json!({"event": "turn", "board": "XX.O....."})).0 - back
    };
    under(what, &Vec::from_iter((0..ROUNDS).map(round)), Duration::from_secs(3));
}

pub(crate) fn after_faults() {
    measure("a cable out for 1 to 8 s", |_, Victim(_, host, _), wait| {
        host.unplug();
        sleep(Duration::from_secs(1) + wait);
        let back = Instant::now();
        host.plug();
        back
    });
    measure("a changed address", |_, Victim(_, host, _), wait| {
        sleep(wait);
        let back = Instant::now();
        host.change_ip();
        back
    });
    measure("SIGKILL, and a restart with its password", |pair, Victim(machine, _, name), wait| {
        pair.x.process.signal("KILL");
        pair.x.process.exit();
        sleep(wait);
        let back = Instant::now();
        *pair.x = machine.api(&["--as", name]);
        pair.x.wait("turn");
        back
    });
}
