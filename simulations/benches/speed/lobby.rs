//! Many nodes on a sealed LAN: joining them, idling among them, and what a result costs each.

use std::collections::BTreeSet;
use std::thread::sleep;
use std::time::{Duration, Instant};

use parlor_simulations::lan::{Api, Lan, Machine, Pair, Process, converge};
use serde_json::json;

use crate::bare;
use crate::figures::{judge, median, note, spread as summary, under};

const ROUNDS: usize = 11;
/// Long enough for gossip to settle on its neighbours, and for spare connections to close.
const SETTLE: Duration = Duration::from_secs(15);
/// Several rounds of presences and of summaries.
const IDLE: Duration = Duration::from_secs(60);
const RENEWAL: Duration = Duration::from_millis(10_500);
const BETWEEN: Duration = Duration::from_secs(1);

pub(crate) fn machines(lan: &Lan, count: usize) -> Vec<Machine> {
    (0..count).map(|host| lan.host(host).machine()).collect()
}

pub(crate) fn players(machines: &[Machine]) -> Vec<Api> {
    let mut players =
        Vec::from_iter((0..).zip(machines).map(|(n, machine)| machine.player(&format!("P{n}"), &[])));
    converge(&mut players);
    sleep(SETTLE);
    players
}

fn bare_nodes(machines: &[Machine]) -> Vec<Process> {
    let start = |machine| {
        sleep(Duration::from_millis(100));
        bare::start(machine)
    };
    let nodes = machines.iter().map(start).collect();
    sleep(SETTLE);
    nodes
}

/// Each process's share of one core, in per cent: the median and the largest.
pub(crate) fn idle(processes: &[&Process]) -> (f64, f64) {
    let (before, start) =
        (Vec::from_iter(processes.iter().map(|process| process.cpu_time())), Instant::now());
    sleep(IDLE);
    let used =
        Vec::from_iter(processes.iter().zip(before).map(|(process, before)| process.cpu_time() - before));
    let share = |used: Duration| 100.0 * used.div_duration_f64(start.elapsed());
    (share(median(&used)), share(crate::figures::worst(&used)))
}

/// From starting a node until it has shown that many players online.
pub(crate) fn time_to_full_lobby(machine: &Machine, players: usize) -> Duration {
    sleep(BETWEEN);
    let (start, mut seen) = (Instant::now(), BTreeSet::new());
    let mut node = machine.api(&[]);
    let full = node.wait_until("full lobby", |event| {
        seen.extend((event["status"] == "online").then(|| event["id"].to_string()));
        seen.len() == players
    });
    full.0 - start
}

pub(crate) fn newcomer_and_idle() {
    const LOBBY: usize = 30;
    let lan = Lan::new(LOBBY + ROUNDS);
    let machines = machines(&lan, LOBBY + ROUNDS);
    let (residents, newcomers) = machines.split_at(LOBBY);

    let mut nodes = bare_nodes(residents);
    let (typical, most) = idle(&Vec::from_iter(&nodes));
    note("bare node, idle", format!("median {typical:.2}%, worst {most:.2}% of a core"));
    let mut said = 0..;
    let first_gossip = |machine| {
        sleep(BETWEEN);
        let (start, node) = (Instant::now(), bare::start(machine));
        // Gossip has no history, so somebody must be talking.
        let heard = said.by_ref().take(3000).find_map(|n| {
            nodes[0].write(format!("{n}\n").as_bytes());
            node.line_within(Duration::from_millis(10)).ok()
        });
        heard.expect("a bare node hears gossip").0 - start
    };
    note("bare node's first gossip", summary(&Vec::from_iter(newcomers.iter().map(first_gossip))));
    drop(nodes);

    let players = players(residents);
    let (typical, most) = idle(&Vec::from_iter(players.iter().map(|player| &player.process)));
    let figure = format!("median {typical:.2}%, worst {most:.2}% of a core");
    judge("idle in a lobby of 30", figure, "under 0.5%", most < 0.5);
    let full_lobby = |machine| time_to_full_lobby(machine, LOBBY);
    under(
        "a newcomer sees all 30",
        &Vec::from_iter(newcomers.iter().map(full_lobby)),
        Duration::from_secs(1),
    );
}

/// The processor time that a typical one of these spends on each of `count` things, beyond idling.
fn cost_of_each(onlookers: &[&Process], count: usize, mut cause: impl FnMut(usize)) -> Duration {
    // Presences are renewed in bursts, so both spans are as long as a whole round of them.
    let gap = RENEWAL / count as u32;
    let mut spend = |acts: bool| {
        let before = Vec::from_iter(onlookers.iter().map(|process| process.cpu_time()));
        for at in 0..count {
            if acts {
                cause(at);
            }
            sleep(gap);
        }
        Vec::from_iter(onlookers.iter().zip(before).map(|(process, before)| process.cpu_time() - before))
    };
    let (busy, idle) = (spend(true), spend(false));
    median(&Vec::from_iter(busy.iter().zip(idle).map(|(busy, idle)| busy.saturating_sub(idle))))
        / count as u32
}

pub(crate) fn cost_of_a_result() {
    const NODES: usize = 64;
    const RESULTS: usize = 20;
    let lan = Lan::new(NODES);
    let machines = machines(&lan, NODES);

    let mut nodes = bare_nodes(&machines);
    let (speakers, onlookers) = nodes.split_at_mut(2 * RESULTS);
    let say = |at: usize| speakers[2 * at].write(format!("{} {at}\n", bare::RESULT).as_bytes());
    let bare = cost_of_each(&Vec::from_iter(onlookers.iter()), RESULTS, say);
    for node in onlookers.iter() {
        (0..RESULTS).for_each(|_| drop(node.line()));
    }
    note("a bare node forwards, checks and commits", format!("{bare:.2?}"));
    drop(nodes);

    let mut all = players(&machines);
    let (players, onlookers) = all.split_at_mut(2 * RESULTS);
    let (couples, _) = players.as_chunks_mut();
    let mut pairs =
        Vec::from_iter(couples.iter_mut().map(|[one, other]| Pair::start(one, other, "tictactoe")));
    for pair in &mut pairs {
        pair.play(&Pair::X_WINS[..3]);
    }
    // Starting took a while, and each last move must come within its clock.
    for pair in &mut pairs {
        pair.play(&Pair::X_WINS[3..4]);
    }
    sleep(BETWEEN);
    let win = |at: usize| pairs[at].x.send(json!({"cmd": "move", "cell": Pair::X_WINS[4]}));
    let ours = cost_of_each(&Vec::from_iter(onlookers.iter().map(|node| &node.process)), RESULTS, win);
    assert_eq!(converge(&mut all), (NODES + RESULTS) as u64);
    let ratio = ours.div_duration_f64(bare);
    judge("one result costs a node of 64", format!("{ours:.2?}, {ratio:.2}x"), "at most 2x", ratio <= 2.0);
}
