//! Matches that outlast a fault in the network.

use parlor_simulations::lan::{Api, Host, Lan, Pair, lose_connection_and_chat, until};
use serde_json::json;

/// Plays two moves, lets `fault` loose on X's host, and plays the rest.
fn survives(walled: bool, fault: impl FnOnce(&Host, &mut Pair)) {
    let lan = Lan::new(2);
    let [first, second] = [0, 1].map(|host| lan.host(host).machine());
    let (mut an, mut binh) = (first.player("An", &[]), second.player("Binh", &[]));
    let first_id = an.id();
    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    pair.play(&Pair::X_WINS[..2]);
    let x = usize::from(pair.x.id() != first_id);
    if walled {
        lan.host(x).block_inbound_tcp();
    }
    fault(lan.host(x), &mut pair);
    let winner = pair.play_out().x.id();
    let top = &second.board(&[])[0];
    assert!(top["id"] == winner && top["points"] == 1 && top["unfinished"] == 0, "{top}");
}

fn resumes(node: &mut Api) {
    node.expect(json!({"event": "started", "resumed": true}));
}

#[test]
fn a_pulled_cable_starts_a_countdown_and_the_match_resumes() {
    survives(false, |host, pair| {
        host.unplug();
        for node in [&mut *pair.x, &mut *pair.o] {
            let left = node.wait("interrupted")["ms"].as_u64().unwrap();
            assert!((1..=60_000).contains(&left), "{left}");
        }
        host.plug();
        resumes(pair.x);
        resumes(pair.o);
    });
}

#[test]
fn a_match_follows_a_player_to_a_new_address() {
    survives(false, |host, _| host.change_ip());
}

#[test]
fn a_node_lets_go_of_the_connections_of_an_address_that_it_lost() {
    let lan = Lan::new(3);
    let machines = [0, 1, 2].map(|host| lan.host(host).machine());
    // With no player and no record nothing is ever sent, so no timeout can do it instead.
    let _dialled = machines[0].api(&["--no-mdns"]);
    let mut node = machines[1].api(&["--no-mdns", "--peer", "10.77.0.1"]);
    let _dialling = machines[2].api(&["--no-mdns", "--peer", "10.77.0.2"]);
    until("both are connected", || node.status()["peers"] == 2);
    lan.partition([1]);
    lan.host(1).change_ip();
    until("neither is", || node.status()["peers"] == 0);
}

#[test]
fn a_match_follows_a_player_whose_port_is_blocked_to_a_new_address() {
    survives(true, |host, _| host.change_ip());
}

#[test]
fn a_match_outlasts_a_sleeping_machine() {
    survives(false, |_, pair| {
        pair.x.process.signal("STOP");
        pair.o.wait("interrupted");
        pair.x.process.signal("CONT");
        resumes(pair.o);
    });
}

#[test]
fn a_player_who_restarts_on_another_host_resumes_by_discovery() {
    let lan = Lan::new(3);
    let [first, second, spare] = [0, 1, 2].map(|host| lan.host(host).machine());
    let (mut an, mut binh) = (first.player("An", &[]), second.player("Binh", &[]));
    let first_id = an.id();
    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    pair.play(&Pair::X_WINS[..2]);
    pair.x.process.signal("KILL");
    pair.x.process.exit();
    pair.o.wait("interrupted");
    let (machine, name) = if pair.x.id() == first_id { (&first, "An") } else { (&second, "Binh") };
    spare.clone_from(machine);
    *pair.x = spare.api(&["--as", name]);
    assert_eq!(pair.x.wait("turn")["board"], "X..O.....");
    resumes(pair.o);
    pair.play_out();
}

#[test]
fn gossip_flows_both_ways_after_one_side_loses_a_connection_that_the_other_holds() {
    let lan = Lan::new(2);
    lose_connection_and_chat(&lan, &lan.host(0).machine());
}
