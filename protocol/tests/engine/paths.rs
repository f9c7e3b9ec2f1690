//! Relayed peers, and what a player is told when there is no path at all.

use parlor_protocol::engine::io::{Input, Path, Send};
use parlor_protocol::engine::{Command, Event, Obstacle, Reason, Refusal};
use parlor_protocol::games::Setup;
use parlor_protocol::wire::{Relay, Route};
use parlor_protocol::{NodeId, PlayerId};

use crate::net::{A, B, C, Host, Net};

fn obstacles(host: &Host) -> Vec<Obstacle> {
    let told = host.events.iter().filter_map(|event| match event {
        Event::NoPath(no_path) => Some(no_path.obstacle),
        _ => None,
    });
    told.collect()
}

fn set_route(net: &mut Net, host: usize, relay: Option<NodeId>, refused: bool) {
    let relays = Vec::from_iter(relay.map(|node| Relay { node, address: None }));
    net.feed(host, Input::Route(Route { relays, open: true, refused }));
    net.wait(1);
}

/// Has A challenge a player, lets `meanwhile` loose, and requires this answer within 5 s.
#[track_caller]
fn assert_told(net: &mut Net, player: PlayerId, meanwhile: impl FnOnce(&mut Net), obstacle: Obstacle) {
    net.command(A, Command::Challenge(player, Setup::TicTacToe));
    meanwhile(net);
    net.wait(4);
    assert_eq!(net[A].reasons(), []);
    net.wait(0.9);
    assert_eq!((net[A].reasons(), obstacles(&net[A])), (vec![Reason::Unreachable], vec![obstacle]));
}

#[test]
fn what_either_side_knows_of_its_neighbours_names_the_obstacle() {
    let elsewhere = Some(NodeId([9; 32]));
    for host in [A, B] {
        for (relay, refused, obstacle) in
            [(elsewhere, false, Obstacle::NoRelay), (None, true, Obstacle::RelayRefuses)]
        {
            let mut net = Net::apart([true; 2]);
            set_route(&mut net, host, relay, refused);
            let player = net[B].id();
            assert_told(&mut net, player, |_| {}, obstacle);
        }
    }
}

#[test]
fn a_shared_relay_that_gives_no_circuit_is_full_or_has_lost_them() {
    for refuses in [false, true] {
        let mut net = Net::apart([true; 2]);
        let (player, node, relay) = (net[B].id(), net[B].node, net[C].node);
        set_route(&mut net, B, Some(relay), false);
        match refuses {
            true => assert_told(
                &mut net,
                player,
                |net| net.feed(A, Input::RelayRefused(node)),
                Obstacle::RelayRefuses,
            ),
            false => assert_told(&mut net, player, |_| {}, Obstacle::Silent),
        }
    }
}

#[test]
fn a_connection_that_only_looks_alive_is_found_out() {
    let mut net = Net::of(2);
    net[B].unplugged = true;
    let player = net[B].id();
    assert_told(&mut net, player, |_| {}, Obstacle::Silent);
    assert_eq!(net[A].engine.peer_count(), 0);
}

#[test]
fn a_machine_that_has_lost_everyone_says_so() {
    let mut net = Net::apart([true; 2]);
    net.kill(C);
    let player = net[B].id();
    assert_told(&mut net, player, |_| {}, Obstacle::Alone);
}

#[test]
fn a_challenge_that_has_arrived_outlasts_a_lost_link() {
    let mut net = Net::of(2);
    net.challenge(A, B, Setup::TicTacToe);
    net[B].unplugged = true;
    net.wait(29);
    assert_eq!(net[A].reasons(), []);
    net.wait(2);
    assert_eq!((net[A].reasons(), obstacles(&net[A])), (vec![Reason::Lapsed], vec![]));
}

#[test]
fn a_spectator_with_no_path_is_told_within_five_seconds() {
    let mut net = Net::apart([true; 2]);
    net.command(A, Command::Watch(Some(net[B].id())));
    net.wait(4.9);
    assert_eq!((net[A].refusals(), obstacles(&net[A])), (vec![Refusal::NotPlaying], vec![Obstacle::NoRelay]));
}

#[test]
fn a_relayed_peer_gets_no_lobby_and_no_sync_and_is_dialled_directly_now_and_then() {
    let mut net = Net::apart([true; 2]);
    let node = net[B].node;
    net[A].sent.clear();
    net.feed(A, Input::Connected(node, Path::Relayed));
    net.wait(40);
    let dials = net[A].sent.iter().filter(|send| matches!(send, Send::Reach(to, _) if *to == node)).count();
    let messages = |net: &Net| {
        net[A].sent.iter().filter(|send| matches!(send, Send::Direct(to, _) if *to == node)).count()
    };
    assert_eq!((dials, messages(&net), net[A].engine.relayed_count()), (3, 0, 1));
    net.feed(A, Input::Connected(node, Path::Direct));
    assert_eq!((messages(&net), net[A].engine.relayed_count()), (2, 0));
}

#[test]
fn a_new_relay_is_announced_within_a_second_and_a_lost_one_is_not() {
    let mut net = Net::apart([true; 2]);
    let relay = net[C].node;
    set_route(&mut net, A, Some(relay), false);
    let named = |net: &Net| net[A].presences().last().map(|presence| presence.route.relays);
    assert_eq!(named(&net), Some(vec![Relay { node: relay, address: None }]));
    set_route(&mut net, A, None, false);
    assert_eq!(named(&net).map(|relays| relays.len()), Some(1));
}
