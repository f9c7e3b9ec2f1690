//! Playing from behind firewalls, through one open machine.

use std::thread::sleep;
use std::time::{Duration, Instant};

use parlor_simulations::lan::{Api, Lan};
use serde_json::json;

use crate::figures::{beside, median, note, percentile, spread, under};
use crate::lobby::{idle, machines, players, time_to_full_lobby};
use crate::moves::timed_match;

const MATCHES: usize = 50;
const CLASS: usize = 60;
const ROUNDS: usize = 11;

/// Two pairs on one LAN take turns: one that can dial each other, and one that can't.
pub(crate) fn moves() {
    let lan = Lan::new(5);
    (2..4).for_each(|host| lan.host(host).firewall_like_windows());
    let machines = machines(&lan, 5);
    let _serve = machines[4].start(&["serve"]);
    let mut all = players(&machines[..4]);
    let ([open, walled], _) = all.as_chunks_mut::<2>() else { unreachable!("there are four") };
    let (mut direct, mut relayed) = (Vec::new(), Vec::new());
    for _ in 0..MATCHES {
        for (pair, times) in [(&mut *open, &mut direct), (&mut *walled, &mut relayed)] {
            let [one, other] = pair;
            times.extend(timed_match(one, other));
            // A player is shown at most two challenges a second from one peer.
            pair.swap(0, 1);
            sleep(Duration::from_millis(125));
        }
    }
    assert_eq!([&open[0].status()["relayed"], &walled[0].status()["relayed"]], [0, 1]);
    note("direct move", spread(&direct));
    beside("relayed move", &relayed, median(&direct), 2.5);
    note("relayed move, 99th percentile", format!("{:.2?}", percentile(&relayed, 99)));
}

fn time_challenge(one: &mut Api, other: &mut Api, answer: &str) -> Duration {
    sleep(Duration::from_secs(1));
    let start = Instant::now();
    one.send(json!({"cmd": "challenge", "to": other.id(), "game": "tictactoe"}));
    let hearer = if answer == "invited" { other } else { one };
    hearer.timed(json!({"event": answer})).0 - start
}

pub(crate) fn firewalled_class() {
    let lan = Lan::new(CLASS + ROUNDS + 1);
    (1..=CLASS + ROUNDS).for_each(|host| lan.host(host).firewall_like_windows());
    let machines = machines(&lan, CLASS + ROUNDS + 1);
    let serve = machines[0].start(&["serve"]);
    let mut class = players(&machines[1..=CLASS]);

    let processes = Vec::from_iter(class.iter().map(|player| &player.process));
    let (typical, most) = idle(&processes);
    note("a firewalled player, idle", format!("median {typical:.2}%, worst {most:.2}% of a core"));
    note("the relay, idle", format!("{:.2}% of a core, {} MB", idle(&[&serve]).0, serve.memory() >> 20));

    let newcomers = machines[CLASS + 1..].iter().map(|machine| time_to_full_lobby(machine, CLASS));
    under("a firewalled newcomer sees all 60", &Vec::from_iter(newcomers), Duration::from_secs(2));

    let (couples, _) = class.as_chunks_mut();
    let (connected, cut_off) = couples.split_at_mut(ROUNDS);
    let first_challenges = connected.iter_mut().map(|[one, other]| time_challenge(one, other, "invited"));
    under("a relayed challenge arrives", &Vec::from_iter(first_challenges), Duration::from_secs(2));

    let no_path = |(round, [one, other]): (usize, &mut [Api; 2])| {
        lan.host(2 * (ROUNDS + round) + 2).unplug();
        time_challenge(one, other, "no_path")
    };
    let told = Vec::from_iter(cut_off.iter_mut().take(ROUNDS).enumerate().map(no_path));
    under("a challenger hears that there is no path", &told, Duration::from_secs(5));
}
