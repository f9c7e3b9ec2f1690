//! What `parlor doctor` makes of each broken network.

use parlor_simulations::lan::{Finished, Lan, until};

/// Runs the doctor on host 0, beside a node on host 1.
fn examine(fault: impl FnOnce(&Lan), arguments: &[&str], status: i32, says: &[&str]) {
    let lan = Lan::new(2);
    fault(&lan);
    let [here, there] = [0, 1].map(|host| lan.host(host).machine());
    let serve = there.start(&["serve"]);
    serve.address();
    let Finished { status: actual, stdout, .. } = here.run(&[&["doctor"], arguments].concat());
    assert!(
        actual == Some(status) && says.iter().all(|words| stdout.contains(words)),
        "{actual:?}\n{stdout}"
    );
    assert_eq!(stdout.matches("PROBLEM").count(), status as usize, "{stdout}");
    let is_no_firewall = ["the machine is there", "no IPv6 route", "blocked on this network"]
        .iter()
        .any(|words| stdout.contains(words));
    assert_eq!(stdout.contains("sudo ufw allow 27275/tcp"), status == 1 && !is_no_firewall, "{stdout}");
}

#[test]
fn a_healthy_lan_has_no_problem() {
    examine(|_| (), &[], 0, &["10.77.0.1", "Multicast works", "10.77.0.2:27275 answers", "can connect"]);
}

#[test]
fn multicast_blocked_here() {
    examine(|lan| lan.host(0).block_multicast(), &[], 1, &["Multicast is blocked on this machine"]);
}

#[test]
fn multicast_blocked_by_the_network() {
    examine(Lan::block_discovery, &["--peer", "10.77.0.2"], 1, &["Multicast is blocked on this network"]);
}

#[test]
fn our_port_blocked() {
    examine(|lan| lan.host(0).block_inbound_tcp(), &[], 1, &["No machine connected to this one"]);
}

#[test]
fn their_port_blocked() {
    examine(|lan| lan.host(1).block_inbound_tcp(), &[], 1, &["10.77.0.2:27275 doesn't answer"]);
}

#[test]
fn no_network() {
    examine(|lan| lan.host(0).remove_interface(), &[], 1, &["on no network"]);
}

#[test]
fn only_probes_get_through() {
    examine(Lan::block_multicast, &[], 0, &["Probes get through", "10.77.0.2:27275 answers, and can relay"]);
}

#[test]
fn a_firewall_like_windows_here() {
    let says = ["Probes get through", "No machine connected to this one", "a machine that relays"];
    examine(|lan| lan.host(0).firewall_like_windows(), &[], 1, &says);
}

#[test]
fn a_port_that_nothing_listens_on() {
    examine(|_| (), &["--peer", "10.77.0.2:9"], 1, &["10.77.0.2:9 doesn't answer: the machine is there"]);
}

#[test]
fn an_ipv6_address_with_no_route_or_one_that_answers() {
    examine(|_| (), &["--peer", "2001:db8::2"], 1, &["this machine has no IPv6 route"]);
    let give_addresses = |lan: &Lan| {
        for host in [0, 1] {
            lan.host(host).configure(&format!("addr add 2001:db8::{}/64 dev eth0 nodad\n", host + 1));
        }
    };
    examine(give_addresses, &["--peer", "2001:db8::2"], 0, &["[2001:db8::2]:27275 answers"]);
}

/// Runs the doctor on host 0, which shares only the relay on host 1 with a player on host 2.
fn examine_beside_a_player(fault: impl FnOnce(&Lan), says: &str) {
    let lan = Lan::new(3);
    fault(&lan);
    let [here, wired, there] = [0, 1, 2].map(|host| lan.host(host).machine());
    let mut relay = wired.api(&[]);
    let player = there.player("An", &[]);
    relay.sees(&player.id(), "online");
    until("the player is connected", || relay.status()["peers"] == 1);
    let printed = here.run(&["doctor"]).ok();
    assert!(
        printed.contains(says) && printed.contains("Matches with them go through 10.77.0.2"),
        "{printed}"
    );
}

#[test]
fn wifi_that_keeps_clients_apart() {
    let says = "This network keeps machines apart, as guest Wi-Fi does. Out of direct reach: 10.77.0.3.";
    examine_beside_a_player(|lan| lan.isolate([0, 2]), says);
}

#[test]
fn a_player_on_another_subnet() {
    examine_beside_a_player(|lan| lan.split([2], 1), "on another network, out of direct reach: 10.88.0.3.");
}

#[test]
fn a_player_behind_a_firewall() {
    examine_beside_a_player(
        |lan| lan.host(2).firewall_like_windows(),
        "because of their firewalls: 10.77.0.3.",
    );
}
