//! Finding each other, and the results of those who were there before.

use parlor_simulations::lan::{Lan, Pair, converge, until};
use serde_json::json;

#[test]
fn two_hosts_play_and_a_later_one_gets_the_result_from_a_keeper() {
    let lan = Lan::new(4);
    let [first, second, keeper, late] = [0, 1, 2, 3].map(|host| lan.host(host).machine());
    let serve = keeper.start(&["serve"]);
    assert_eq!(serve.address(), "10.77.0.3:27275");
    let (mut an, mut binh) = (first.player("An", &[]), second.player("Bình", &[]));
    let winner = Pair::start(&mut an, &mut binh, "tictactoe").play_out().x.id();
    converge([&mut an, &mut binh]);
    let (board, digest) = (first.board(&[]), an.status()["digest"].take());
    assert!(board.len() == 2 && board[0]["id"] == winner && board[0]["points"] == 1, "{board:?}");
    until("the keeper has the result", || keeper.board(&[]) == board);
    an.quit();
    binh.quit();

    let mut newcomer = late.api(&[]);
    until("the newcomer has it too", || newcomer.status()["digest"] == digest);
    newcomer.quit();
    assert_eq!(late.board(&[]), board);
}

#[test]
fn with_one_port_blocked_either_side_can_challenge() {
    let lan = Lan::new(2);
    lan.host(0).block_inbound_tcp();
    let [walled, open] = [0, 1].map(|host| lan.host(host).machine());
    let (mut an, mut binh) = (walled.player("An", &[]), open.player("Binh", &[]));
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
    Pair::start(&mut binh, &mut an, "tictactoe").play_out();
}

#[test]
fn with_one_port_blocked_players_who_share_only_a_third_node_can_play() {
    for challenger in [0, 1] {
        let lan = Lan::new(3);
        lan.host(0).block_inbound_tcp();
        let [walled, open, hub] = [0, 1, 2].map(|host| lan.host(host).machine());
        let serve = hub.start(&["serve", "--no-mdns"]);
        let through_hub = ["--no-mdns", "--peer", &serve.address()];
        let mut players = [walled.player("An", &through_hub), open.player("Binh", &through_hub)];
        players.swap(0, challenger);
        let [one, other] = &mut players;
        one.sees(&other.id(), "online");
        assert_eq!(one.status()["peers"], 1);
        Pair::start(one, other, "tictactoe").play_out();
        until("the direct path has won", || {
            let status = one.status();
            status["peers"] == 2 && status["relayed"] == 0
        });
    }
}

#[test]
fn without_discovery_one_address_opens_the_whole_lobby() {
    let lan = Lan::new(3);
    lan.block_discovery();
    let [first, second, third] = [0, 1, 2].map(|host| lan.host(host).machine());
    let mut an = first.player("An", &[]);
    let mut binh = second.player("Binh", &["--peer", "10.77.0.1"]);
    binh.sees(&an.id(), "online");
    let mut chi = third.player("Chi", &[]);
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
    assert_eq!(chi.status()["peers"], 0);
    chi.quit();
    let mut chi = third.api(&["--as", "Chi", "--peer", "10.77.0.1:27275"]);
    Pair::start(&mut chi, &mut binh, "tictactoe").play_out();
}

#[test]
fn two_nodes_on_one_machine_need_no_network() {
    let lan = Lan::new(1);
    lan.host(0).remove_interface();
    let [first, second] = [0, 0].map(|host| lan.host(host).machine());
    let (mut an, mut binh) = (first.player("An", &[]), second.player("Binh", &[]));
    assert_eq!(an.address(), "127.0.0.1:27275");
    assert_ne!(binh.address(), an.address());
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
    an.quit();
    let mut an = first.api(&["--as", "An"]);
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
}

#[test]
fn a_node_that_starts_with_its_cable_out_is_found_when_it_is_plugged_in() {
    let lan = Lan::new(2);
    lan.host(0).unplug();
    let [first, second] = [0, 1].map(|host| lan.host(host).machine());
    let (mut an, mut binh) = (first.player("An", &[]), second.player("Binh", &[]));
    assert_eq!(an.status()["peers"], 0);
    lan.host(0).plug();
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
}

#[test]
fn cloned_disks_find_each_other_warn_and_agree() {
    let lan = Lan::new(3);
    let [original, clone, third] = [0, 1, 2].map(|host| lan.host(host).machine());
    original.create_bot("An");
    clone.clone_from(&original);
    let (mut an, mut twin) = (original.api(&["--as", "An"]), clone.api(&["--as", "An"]));
    for node in [&mut an, &mut twin] {
        assert!(node.wait("warning")["message"].to_string().contains("another machine"));
    }
    let mut binh = third.player("Binh", &[]);
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
    Pair::start(&mut twin, &mut binh, "tictactoe").play_out();
    converge([&mut an, &mut twin, &mut binh]);
    let board = clone.board(&[]);
    let count = |row: &serde_json::Value, column| row[column].as_u64().unwrap();
    assert_eq!(Vec::from_iter(board.iter().map(|row| count(row, "wins") + count(row, "losses"))), [2, 2]);
    clone.run(&["verify"]).ok();
}

#[test]
fn islands_that_formed_apart_merge_and_tell_namesakes_apart() {
    let lan = Lan::new(4);
    lan.partition([2, 3]);
    let machines = [0, 1, 2, 3].map(|host| lan.host(host).machine());
    let [mut lan1, mut an, mut lan2, mut binh] =
        [(0, "Lan"), (1, "An"), (2, "Lan"), (3, "Binh")].map(|(at, name)| machines[at].player(name, &[]));
    Pair::start(&mut lan1, &mut an, "tictactoe").play_out();
    Pair::start(&mut lan2, &mut binh, "tictactoe").play_out();
    assert_ne!(an.status()["digest"], binh.status()["digest"]);
    lan.heal();
    converge([&mut lan1, &mut an, &mut lan2, &mut binh]);
    let board = machines[0].board(&[]);
    assert_eq!(board, machines[3].board(&[]));
    let namesakes = Vec::from_iter(board.iter().filter(|row| row["name"].to_string().contains("Lan#")));
    assert!(board.len() == 4 && namesakes[0]["name"] != namesakes[1]["name"], "{board:?}");
    an.sees(&lan2.id(), "online");
    let refusal = an.ask(json!({"cmd": "challenge", "to": "lan", "game": "tictactoe"}), "error");
    assert!(refusal["message"].to_string().contains("more than one"));
    Pair::start(&mut an, &mut lan2, "tictactoe").play_out();
}
