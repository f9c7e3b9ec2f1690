//! Players who can't reach each other, and one machine that all of them can.

use parlor_simulations::lan::{Api, Host, Lan, Machine, Pair, converge, until};
use serde_json::json;

fn machines<const N: usize>(lan: &Lan) -> [Machine; N] {
    std::array::from_fn(|host| lan.host(host).machine())
}

/// A match, chat of both kinds and a spectator, all of which must go through a relay.
fn everything_works(an: &mut Api, binh: &mut Api, onlooker: &mut Api) {
    onlooker.sees(&an.id(), "online");
    let watched = an.id();
    let mut pair = Pair::start(an, binh, "tictactoe");
    pair.play(&Pair::X_WINS[..2]);
    onlooker.send(json!({"cmd": "watch", "player": watched}));
    onlooker.expect(json!({"event": "watching", "board": "X..O....."}));
    for node in [&mut *pair.x, &mut *pair.o, &mut *onlooker] {
        assert_ne!(node.status()["relayed"], 0, "{}", node.ready);
    }
    for to in ["match", "lobby"] {
        pair.x.send(json!({"cmd": "say", "text": "chào", "to": to}));
        pair.o.expect(json!({"event": "chat", "text": "chào", "to": to}));
    }
    pair.play_out();
    onlooker.expect(json!({"event": "watching", "over": true, "outcomes": ["win", "loss"]}));
    converge([an, binh, onlooker]);
}

#[test]
fn every_machine_is_firewalled_but_one_which_is_a_players() {
    let lan = Lan::new(4);
    (1..4).for_each(|host| lan.host(host).firewall_like_windows());
    let [open, first, second, third] = machines(&lan);
    // The open machine starts last, and those behind firewalls can't hear it arrive.
    let (mut an, mut binh) = (first.player("An", &[]), second.player("Binh", &[]));
    assert_eq!(an.status()["peers"], 0);
    let mut chi = open.player("Chi", &[]);
    everything_works(&mut an, &mut binh, &mut third.api(&[]));
    Pair::start(&mut chi, &mut an, "tictactoe").play_out();
}

#[test]
fn wifi_keeps_clients_apart_and_one_machine_is_wired() {
    let lan = Lan::new(4);
    lan.isolate(1..4);
    let [wired, first, second, third] = machines(&lan);
    let _serve = wired.start(&["serve"]);
    everything_works(&mut first.player("An", &[]), &mut second.player("Binh", &[]), &mut third.api(&[]));
}

/// Each subnet has more nodes than one needs for neighbours, and they have found each other first.
#[test]
fn two_subnets_are_joined_by_one_machine() {
    const EACH: usize = 9;
    let lan = Lan::new(1 + 2 * EACH);
    lan.split(1 + EACH..=2 * EACH, 0);
    let all: [Machine; 1 + 2 * EACH] = machines(&lan);
    let (mut an, mut binh) = (all[1].player("An", &[]), all[2 * EACH].player("Binh", &[]));
    let mut others = Vec::from_iter(all[2..2 * EACH].iter().map(|machine| machine.api(&[])));
    for node in [&mut an, &mut binh] {
        until("it has neighbours enough", || node.status()["peers"].as_u64() >= Some(6));
    }
    let _serve = all[0].start(&["serve"]);
    everything_works(&mut an, &mut binh, others.last_mut().expect("there are others"));
}

/// All three homes use the same addresses inside.
#[test]
fn players_behind_home_routers_meet_at_one_serve_in_a_room() {
    let lan = Lan::new(7);
    (1..4).for_each(|host| lan.put_behind_router(host, host + 3));
    let mut all: [Machine; 4] = machines(&lan);
    all.iter_mut().for_each(|machine| machine.set_secret("bí mật"));
    let _serve = all[0].start(&["serve", "--room", "10A"]);
    let join = ["--room", "10A", "--peer", "10.77.0.1"];
    everything_works(
        &mut all[1].player("An", &join),
        &mut all[2].player("Binh", &join),
        &mut all[3].api(&join),
    );
}

#[test]
fn a_relay_in_a_room_does_nothing_for_the_open_lan_or_another_room() {
    let lan = Lan::new(3);
    lan.isolate(1..3);
    let [mut wired, mut first, second] = machines(&lan);
    wired.set_secret("bí mật");
    first.set_secret("another");
    let mut relay = wired.api(&["--room", "10A"]);
    for (machine, room) in [(&first, &["--room", "10A"][..]), (&second, &[])] {
        let examined = machine.run(&[&["doctor"], room].concat());
        assert!(
            examined.stdout.contains("10.77.0.1:27275 doesn't answer as Parlor in this room"),
            "{examined:?}"
        );
    }
    assert_eq!(relay.status()["peers"], 0);
}

#[test]
fn a_match_moves_to_a_direct_path_when_one_opens_and_then_needs_no_relay() {
    let lan = Lan::new(3);
    lan.isolate(1..3);
    let [wired, first, second] = machines(&lan);
    let serve = wired.start(&["serve", "--no-mdns"]);
    let join = ["--no-mdns", "--peer", &serve.address()];
    let (mut an, mut binh) = (first.player("An", &join), second.player("Binh", &join));
    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    assert_eq!(pair.x.status()["relayed"], 1);
    lan.end_isolation();
    pair.play(&Pair::X_WINS[..2]);
    until("the path is direct", || pair.x.status()["relayed"] == 0 && pair.o.status()["relayed"] == 0);
    drop(serve);
    pair.play_out();
    assert!(an.take("interrupted").is_empty() && binh.take("interrupted").is_empty());
}

/// Starts a match through the relay on host 0, brings a second relay, and ends the first.
fn outlives_its_relay(end: impl FnOnce(&Host, &mut Api)) {
    let lan = Lan::new(4);
    (2..4).for_each(|host| lan.host(host).firewall_like_windows());
    let [one, other, first, second] = machines(&lan);
    let mut relay = one.api(&[]);
    let (mut an, mut binh) = (first.player("An", &[]), second.player("Binh", &[]));
    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    let mut spare = other.api(&[]);
    pair.play(&Pair::X_WINS[..1]);
    until("all have found the second relay", || spare.status()["peers"] == 3);
    pair.play(&Pair::X_WINS[1..2]);
    end(lan.host(0), &mut relay);
    pair.play_out();
    assert_eq!(converge([&mut an, &mut binh, &mut spare]), 3, "two profiles and the match");
}

#[test]
fn a_match_outlives_a_relay_that_is_killed() {
    outlives_its_relay(|_, relay| relay.process.signal("KILL"));
}

#[test]
fn a_match_outlives_a_relay_whose_cable_is_pulled() {
    outlives_its_relay(|host, _| host.unplug());
}

#[test]
fn a_match_waits_for_its_only_relay_to_restart_and_for_a_player_to() {
    let lan = Lan::new(3);
    (1..3).for_each(|host| lan.host(host).firewall_like_windows());
    let [open, first, second] = machines(&lan);
    let mut serve = open.start(&["serve"]);
    let (mut an, mut binh) = (first.player("An", &[]), second.player("Binh", &[]));
    let first_id = an.id();
    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    serve.signal("TERM");
    serve.exit();
    pair.o.wait("interrupted");
    let _serve = open.start(&["serve"]);
    pair.play(&Pair::X_WINS[..2]);
    pair.x.process.signal("KILL");
    pair.x.process.exit();
    let (machine, name) = if pair.x.id() == first_id { (&first, "An") } else { (&second, "Binh") };
    *pair.x = machine.api(&["--as", name]);
    assert_eq!(pair.x.wait("turn")["board"], "X..O.....");
    pair.play_out();
}
