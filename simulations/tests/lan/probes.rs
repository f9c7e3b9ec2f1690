//! Discovery where mDNS fails, and what a probe gets back.

use std::net::{SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use parlor_node::network::discovery::packet::{GROUP_V4, Kind, PORT, Packet};
use parlor_protocol::NodeId;
use parlor_simulations::lan::{Api, Host, Lan, is_on_a_host, until};

/// Probes sent on a sealed LAN that get no answer in this time get none.
const SILENCE: Duration = Duration::from_millis(500);

fn finds_someone(node: &mut Api) {
    until("it has found the other", || node.status()["peers"] == 1);
}

fn no_ipv6(host: &Host) {
    host.run(&["sh", "-c", "echo 1 > /proc/sys/net/ipv6/conf/all/disable_ipv6"]);
}

#[test]
fn broadcast_or_multicast_alone_finds_a_node_through_a_firewall() {
    for block in [Lan::block_multicast, Lan::block_broadcast] {
        let lan = Lan::new(2);
        block(&lan);
        no_ipv6(lan.host(0));
        lan.host(0).firewall_like_windows();
        let [walled, open] = [0, 1].map(|host| lan.host(host).machine());
        let _serve = open.start(&["serve"]);
        finds_someone(&mut walled.api(&[]));
    }
}

#[test]
fn an_adapter_that_comes_goes_and_comes_again_is_probed_each_time() {
    let lan = Lan::new(2);
    no_ipv6(lan.host(0));
    lan.host(0).configure("addr flush dev eth0\n");
    lan.host(0).firewall_like_windows();
    let [laptop, open] = [0, 1].map(|host| lan.host(host).machine());
    let (_serve, mut node) = (open.start(&["serve"]), laptop.api(&[]));
    for _ in 0..2 {
        lan.host(0)
            .configure("link add link eth0 name usb0 up type macvlan\naddr add 10.77.0.1/16 dev usb0\n");
        finds_someone(&mut node);
        lan.host(0).configure("link del usb0\n");
        until("it has lost the other", || node.status()["peers"] == 0);
    }
}

/// `ss --kill` makes a socket's next read fail, as a packet too long for its buffer does on Windows.
#[test]
fn each_kind_of_discovery_survives_an_error_on_its_sockets() {
    for (block_the_other_kind, port) in
        [(Host::block_probes as fn(&Host), ":5353"), (Host::block_mdns, ":27275")]
    {
        let lan = Lan::new(2);
        // The second host can't be dialled, and hears nothing but answers to its own questions.
        (0..2).for_each(|host| block_the_other_kind(lan.host(host)));
        lan.host(1).block_inbound_tcp();
        lan.host(1).drop_incoming("udp dport 27275");
        let [first, second] = [0, 1].map(|host| lan.host(host).machine());
        let _node = first.api(&[]);
        until("the socket is killed", || {
            !lan.host(0).run(&["ss", "--kill", "-Hua", "sport", port]).is_empty()
        });
        finds_someone(&mut second.api(&[]));
    }
}

fn probe() -> Vec<u8> {
    Packet {
        kind: Kind::Probe,
        bridge: false,
        protocol: parlor_protocol::PROTOCOL,
        port: 9,
        node: NodeId([7; 32]),
    }
    .encode()
}

fn socket_at(ip: &str) -> UdpSocket {
    let socket = UdpSocket::bind((ip, 0)).expect("the host has that address");
    socket
        .set_broadcast(true)
        .and_then(|()| socket.set_read_timeout(Some(SILENCE)))
        .expect("it takes options");
    socket
}

/// Sends a datagram, and gives all that comes back.
fn answers(socket: &UdpSocket, datagram: &[u8], to: impl Into<SocketAddr>) -> Vec<(SocketAddr, Vec<u8>)> {
    socket.send_to(datagram, to.into()).expect("the LAN takes it");
    received(socket)
}

fn received(socket: &UdpSocket) -> Vec<(SocketAddr, Vec<u8>)> {
    let mut buffer = [0; 1500];
    let next = || socket.recv_from(&mut buffer).ok().map(|(length, from)| (from, buffer[..length].to_vec()));
    std::iter::from_fn(next).collect()
}

/// Sends a probe, and gives all that comes back, however slow the first answer is.
fn awaited_answers(socket: &UdpSocket, to: impl Into<SocketAddr>) -> Vec<(SocketAddr, Vec<u8>)> {
    let mut got = answers(socket, &probe(), to);
    until("the probe is answered", || {
        got.extend(received(socket));
        !got.is_empty()
    });
    got
}

/// Runs on host 0, beside a node in a room on host 1 and one with no discovery on host 2.
fn check_answers() {
    let (near, everyone, node) = (socket_at("10.77.0.1"), ([10, 77, 255, 255], PORT), ([10, 77, 0, 2], PORT));
    until("the node answers", || !answers(&near, &probe(), everyone).is_empty());

    let got = awaited_answers(&near, everyone);
    let [(from, answer)] = &got[..] else { panic!("not one answer: {got:?}") };
    let packet = Packet::decode(answer).expect("it is a packet");
    assert_eq!((*from, packet.kind, packet.port), (node.into(), Kind::Answer, 27275));
    assert_eq!((answer.len(), packet.encode()), (probe().len(), answer.clone()), "it says no more than that");

    assert_eq!(answers(&socket_at("10.99.0.1"), &probe(), node), [], "another link is answered");
    assert_eq!(answers(&near, &probe()[..41], node), [], "a short probe gets a longer answer");
    assert_eq!(answers(&near, answer, node), [], "an answer is answered");
    assert_eq!(answers(&near, &probe(), ([10, 77, 0, 3], PORT)), [], "--no-mdns answers");

    for to in [SocketAddr::from(everyone), ([224, 0, 0, 251], 5353).into()] {
        assert_eq!(answers(&near, &[0xff; 60_000], to), []);
    }
    assert_eq!(awaited_answers(&near, (GROUP_V4, PORT)).len(), 1);

    let start = Instant::now();
    (0..2000).for_each(|_| _ = near.send_to(&probe(), SocketAddr::from(node)));
    let answered = answers(&near, &probe(), node).len() as u128;
    assert!((1..=1 + start.elapsed().as_millis() / 100).contains(&answered), "{answered} answers");
}

#[test]
fn only_a_whole_probe_from_the_same_link_is_answered_and_seldom_and_in_no_more_bytes() {
    if is_on_a_host() {
        return check_answers();
    }
    let lan = Lan::new(3);
    lan.host(0).configure("addr add 10.99.0.1/16 dev eth0\n");
    let [mut member, silent] = [1, 2].map(|host| lan.host(host).machine());
    member.set_secret("bí mật");
    let _nodes = [member.api(&["--room", "10A"]), silent.api(&["--no-mdns"])];
    lan.host(0).run_this_test();
    assert_eq!(lan.host(2).run(&["ss", "-Hua"]), "", "--no-mdns opens no UDP socket");
}
