//! IPv6, whom a node serves, and which of its addresses it shows first.

use std::net::SocketAddr;

use parlor_simulations::lan::{Host, Lan, Pair, until};

fn give_ipv6(host: &Host, address: &str) {
    host.configure(&format!("addr add {address}/64 dev eth0 nodad\n"));
}

fn take_ipv4(host: &Host) {
    host.configure(&format!("addr del {}/16 dev eth0\n", host.ip()));
}

#[test]
fn an_ipv6_address_can_be_joined_with_or_without_its_zone() {
    let lan = Lan::new(2);
    give_ipv6(lan.host(0), "2001:db8::1");
    give_ipv6(lan.host(1), "2001:db8::2");
    let [first, second] = [0, 1].map(|host| lan.host(host).machine());
    let mut an = first.player("An", &["--no-mdns"]);
    assert_eq!([&an.ready["listen"][0], &an.ready["listen"][1]], ["10.77.0.1:27275", "[2001:db8::1]:27275"]);
    second.create_bot("Binh");
    let index = lan.host(1).run(&["ip", "-o", "link", "show", "eth0"]);
    let zoned = format!("[fe80::ff:fe00:0%{}]:27275", index.split(':').next().unwrap());
    for address in ["2001:db8::1", "[2001:db8::1]:27275", "fe80::ff:fe00:0", &zoned] {
        let mut binh = second.api(&["--as", "Binh", "--no-mdns", "--peer", address]);
        Pair::start(&mut binh, &mut an, "tictactoe").play_out();
        binh.quit();
    }
}

#[test]
fn with_only_link_local_ipv6_firewalled_players_find_a_relay_and_play() {
    let lan = Lan::new(3);
    (0..3).for_each(|host| take_ipv4(lan.host(host)));
    (0..2).for_each(|host| lan.host(host).firewall_like_windows());
    let [first, second, open] = [0, 1, 2].map(|host| lan.host(host).machine());
    let _serve = open.start(&["serve"]);
    let (mut an, mut binh) = (first.player("An", &[]), second.player("Binh", &[]));
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
    assert_eq!(an.status()["relayed"], 1);
}

/// Two machines on different networks, each with an address and its prefix, and a route to the other.
fn far_machine_is_refused_unless_asked_for(addresses: [(&str, u8); 2], route: &str, anywhere: &str) {
    let lan = Lan::new(2);
    for (host, (address, prefix)) in addresses.into_iter().enumerate() {
        take_ipv4(lan.host(host));
        let flags = if address.contains(':') { "nodad" } else { "" };
        lan.host(host).configure(&format!(
            "addr add {address}/{prefix} dev eth0 {flags}\nroute add {route} dev eth0\n"
        ));
    }
    let [mut here, mut far] = [0, 1].map(|host| lan.host(host).machine());
    here.set_secret("bí mật");
    far.set_secret("bí mật");
    // Port 9 takes no connection, so the far machine is the one that dials.
    let far_address = SocketAddr::new(addresses[1].0.parse().expect("it is an address"), 9).to_string();
    for (arguments, room, says) in [
        (&[][..], &[][..], "refuses public addresses from other networks"),
        (&["--listen", anywhere], &[], "answers, and can relay"),
        (&["--peer", &far_address], &[], "answers, and can relay"),
        (&[], &["--room", "10A"], "answers, and can relay"),
    ] {
        let node = here.api(&[&["--no-mdns"], arguments, room].concat());
        let examined = far.run(&[&["doctor", "--no-mdns", "--peer", addresses[0].0], room].concat());
        assert!(examined.stdout.contains(says), "{arguments:?} {examined:?}");
        node.quit();
    }
}

#[test]
fn global_ipv6_from_another_network_is_refused_unless_asked_for_or_in_a_room() {
    let addresses = [("2001:db8:1::1", 64), ("2001:db8:2::2", 64)];
    far_machine_is_refused_unless_asked_for(addresses, "2001:db8::/32", "[::]:27275");
}

#[test]
fn public_ipv4_from_another_network_is_refused_unless_asked_for_or_in_a_room() {
    let addresses = [("203.0.113.1", 25), ("203.0.113.129", 25)];
    far_machine_is_refused_unless_asked_for(addresses, "203.0.113.0/24", "0.0.0.0:27275");
}

#[test]
fn the_address_that_neighbours_can_reach_comes_first_and_discovery_uses_it() {
    let lan = Lan::new(2);
    // Linux lists adapters by index, so the real one is made the last. The VPN has the default route.
    lan.host(0).configure(
        "link add name Ethernet2 index 90 address 0a:00:27:00:00:05 type veth peer name box index 91
         link add name tun0 index 92 type veth peer name tunnel index 93
         addr add 192.168.56.1/24 dev Ethernet2
         addr add 10.8.0.2/24 dev tun0
         link set Ethernet2 up\nlink set box up\nlink set tun0 up\nlink set tunnel up
         route replace default dev tun0
         addr del 10.77.0.1/16 dev eth0
         link add link eth0 name wlan0 index 99 up type macvlan
         addr add 10.77.0.1/16 dev wlan0\n",
    );
    lan.host(0).firewall_like_windows();
    let [laptop, other] = [0, 1].map(|host| lan.host(host).machine());
    let (_serve, mut node) = (other.start(&["serve"]), laptop.api(&[]));
    let listed = Vec::from_iter((0..3).map(|at| node.ready["listen"][at].as_str().unwrap().to_owned()));
    assert_eq!(listed, ["10.77.0.1:27275", "10.8.0.2:27275", "192.168.56.1:27275"]);
    until("it has found the other", || node.status()["peers"] == 1);
}
