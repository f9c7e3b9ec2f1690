//! What `parlor doctor` makes of each broken network.

use parlor_simulations::lan::{Finished, Lan};

/// Runs the doctor on host 0, beside a node on host 1.
fn examine(fault: impl FnOnce(&Lan), arguments: &[&str], status: i32, says: &[&str]) {
    let Some(lan) = Lan::new(2) else { return };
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
    assert_eq!(stdout.contains("sudo ufw allow 27275/tcp"), status == 1, "{stdout}");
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
    examine(Lan::block_multicast, &["--peer", "10.77.0.2"], 1, &["Multicast is blocked on this network"]);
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
