//! What a player is told when no path leads to another. The engine's tests hold it to 5 s.

use parlor_simulations::lan::{Api, Lan, assert_no_path, until};

fn has_peers(node: &mut Api, count: usize) {
    until("it has its peers", || node.status()["peers"] == count);
}

#[test]
fn a_neighbour_whose_cable_is_pulled() {
    let lan = Lan::new(2);
    let [first, second] = [0, 1].map(|host| lan.host(host).machine());
    let (mut an, binh) = (first.player("An", &[]), second.player("Binh", &[]));
    an.sees(&binh.id(), "online");
    lan.host(1).unplug();
    assert_no_path(&mut an, &binh, "silent", "Check the Wi-Fi or cable");
}

#[test]
fn the_only_relay_has_stopped() {
    let lan = Lan::new(3);
    lan.isolate([0, 1]);
    let [first, second, wired] = [0, 1, 2].map(|host| lan.host(host).machine());
    let serve = wired.start(&["serve"]);
    let (mut an, binh) = (first.player("An", &[]), second.player("Binh", &[]));
    an.sees(&binh.id(), "online");
    drop(serve);
    has_peers(&mut an, 0);
    assert_no_path(&mut an, &binh, "alone", "has lost all the others");
}

/// Gossip crosses any number of nodes, and a circuit only one.
#[test]
fn each_reaches_a_relay_that_the_other_cannot() {
    let lan = Lan::new(4);
    lan.isolate([0, 1]);
    lan.host(0).drop_incoming("ether saddr 02:00:00:00:00:03");
    lan.host(1).drop_incoming("ether saddr 02:00:00:00:00:02");
    let [first, second, near, far] = [0, 1, 2, 3].map(|host| lan.host(host).machine());
    let _relays = [near.start(&["serve"]), far.start(&["serve"])];
    let (mut an, binh) = (first.player("An", &[]), second.player("Binh", &[]));
    assert_no_path(&mut an, &binh, "no_relay", "Run `parlor serve` on a machine with a cable");
}
