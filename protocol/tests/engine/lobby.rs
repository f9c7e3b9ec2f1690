//! Who shows in the lobby, and as what.

use std::collections::BTreeMap;

use parlor_protocol::engine::io::{Judgement, Send};
use parlor_protocol::engine::{Command, Event, Refusal, Status, Warning};
use parlor_protocol::games::Setup;
use parlor_protocol::records::{Forfeit, Profile};
use parlor_protocol::testing;
use parlor_protocol::wire::Gossip;

use crate::net::{A, B, C, Net, presence_at};

fn last_gossip(net: &Net, host: usize) -> Vec<u8> {
    let gossip = |send: &Send| if let Send::Gossip(bytes) = send { Some(bytes.clone()) } else { None };
    net[host].sent.iter().rev().find_map(gossip).unwrap()
}

#[test]
fn players_appear_at_once_and_not_to_themselves() {
    let net = Net::of(2);
    let row = net[A].row(&net[B]).unwrap();
    assert_eq!((&*row.name, row.status, row.bot), ("Bình", Status::Online, false));
    assert_eq!(net[B].sees(&net[A]), Some(Status::Online));
    assert_eq!(net[A].sees(&net[A]), None);
}

#[test]
fn a_newcomer_learns_the_whole_lobby_from_one_neighbour() {
    let mut net = Net::of(2);
    net.add(|_| {});
    net.sign_in(C);
    net.connect(C, B);
    assert_eq!(net[C].sees(&net[A]), Some(Status::Online));
    assert_eq!(net[A].sees(&net[C]), Some(Status::Online));
}

#[test]
fn status_and_points_follow_a_match_and_signing_out() {
    let (mut net, [x, o]) = Net::playing(Setup::TicTacToe);
    assert_eq!([x, o].map(|host| net[C].sees(&net[host])), [Some(Status::Playing); 2]);
    net.marks([x, o], &[0, 3, 1, 4, 2]);
    net.wait(1);
    let row = net[C].row(&net[x]).unwrap();
    assert_eq!((row.status, row.points.halves), (Status::Online, 2));
    net.command(x, Command::SignOut);
    assert_eq!(net[C].sees(&net[x]), Some(Status::Offline));
    net.sign_in(x);
    assert_eq!(net[C].sees(&net[x]), Some(Status::Online));
}

#[test]
fn a_forfeit_that_comes_after_its_match_moves_the_points() {
    let mut net = Net::of(3);
    let keys = [net[A].key.clone(), net[B].key.clone()];
    let won = testing::win(keys.each_ref(), 1);
    let forfeit = Forfeit::sign(&keys[0], &testing::terms(Setup::TicTacToe, keys.each_ref(), 1));
    for (record, halves) in [(won, [2, 0]), (forfeit, [0, 2])] {
        net.command(C, Command::Publish(vec![record]));
        // Well before the next presences, which would mend the rows anyway.
        net.wait(0.5);
        assert_eq!([A, B].map(|host| net[C].row(&net[host]).unwrap().points.halves), halves);
    }
}

#[test]
fn a_full_lobby_takes_a_newcomer_only_in_place_of_one_who_has_left() {
    let mut net = Net::of(1);
    let node = net.puppet(A);
    let arrives = |net: &mut Net, number: u64| {
        let key = testing::key(100 + number);
        let profile = testing::profile(&key, "Lan", false);
        net.inject_gossip(node, A, Gossip::Presence(presence_at(node, profile.bytes()).sign(&key)).encode());
        net[A].engine.replica().profile(key.player()).is_some()
    };
    let online = |net: &Net| {
        let mut statuses = BTreeMap::new();
        for event in &net[A].events {
            if let Event::Player(row) = event {
                statuses.insert(row.id, row.status);
            }
        }
        statuses.into_values().filter(|status| *status == Status::Online).count()
    };
    // Half a second off the engine's own look for expired presences.
    net.wait(0.5);
    assert_eq!((0..2_010).filter(|number| arrives(&mut net, *number)).count(), 2_000);
    assert_eq!(online(&net), 2_000);
    net.wait(30.1);
    assert!(arrives(&mut net, 3_000));
    assert_eq!(online(&net), 1);
}

#[test]
fn an_idle_player_stays_and_a_silent_one_expires() {
    let mut net = Net::of(2);
    net.wait(300);
    assert_eq!(net[A].events.iter().filter(|event| matches!(event, Event::Player(_))).count(), 1);
    net[B].unplugged = true;
    net.wait(19);
    assert_eq!(net[A].sees(&net[B]), Some(Status::Online));
    net.wait(12);
    assert_eq!(net[A].sees(&net[B]), Some(Status::Offline));
}

#[test]
fn presences_that_start_evenly_spread_come_together_and_no_oftener() {
    let mut net = Net::default();
    for _ in 0..6 {
        net.join(|_| {});
        net.wait(2.1);
    }
    net.wait(30);
    let sent = |net: &Net| net.hosts.iter().map(|host| host.presences().count()).sum::<usize>();
    let bursts = (0..1300).filter_map(|_| {
        let before = sent(&net);
        net.wait(0.1);
        Some(sent(&net) - before).filter(|burst| *burst > 0)
    });
    let bursts = Vec::from_iter(bursts);
    assert!((55..=65).contains(&bursts.iter().sum::<usize>()) && bursts.len() <= 31, "{bursts:?}");
}

#[test]
fn a_replayed_presence_neither_keeps_nor_revives_a_player() {
    let mut net = Net::of(2);
    let older = last_gossip(&net, B);
    net.wait(14);
    let newer = last_gossip(&net, B);
    assert_ne!(older, newer);
    net.kill(B);
    let puppet = net.puppet(A);
    for _ in 0..31 {
        net.inject_gossip(puppet, A, newer.clone());
        net.wait(1);
    }
    assert_eq!(net[A].sees(&net[B]), Some(Status::Offline));
    assert_eq!(net.inject_gossip(puppet, A, older), Judgement::Ignore);
    net.inject_gossip(puppet, A, newer);
    assert_eq!(net[A].sees(&net[B]), Some(Status::Offline));
}

#[test]
fn a_presence_under_another_key_or_with_a_forged_profile_cuts_its_bearer() {
    let (victim, forger) = (testing::key(8), testing::key(9));
    let profile = testing::profile(&victim, "Victim", false);
    for (profile, key) in [(profile.bytes().to_vec(), &forger), (testing::forged(&profile), &victim)] {
        let mut net = Net::of(1);
        let node = net.puppet(A);
        let gossip = Gossip::Presence(presence_at(node, &profile).sign(key)).encode();
        assert_eq!(net.inject_gossip(node, A, gossip), Judgement::Reject);
        assert!(net[A].has_cut(node));
        assert_eq!(net[A].engine.replica().profile(victim.player()), None);
    }
}

#[test]
fn one_account_on_two_machines_is_one_row_and_both_are_warned() {
    let mut net = Net::of(2);
    net.add(|_| {});
    (net[C].key, net[C].profile) = (net[B].key.clone(), net[B].profile.clone());
    net.connect(C, A);
    net.sign_in(C);
    net.wait(25);
    assert_eq!([B, C].map(|host| net[host].warnings()), [[Warning::SignedInTwice]; 2]);
    net.command(C, Command::SignOut);
    assert_eq!(net[A].sees(&net[B]), Some(Status::Online));
    net.start(A, B, Setup::TicTacToe);
}

#[test]
fn a_quick_restart_is_not_taken_for_a_second_machine() {
    let mut net = Net::of(2);
    net.kill(B);
    net.wait(1);
    net.restart(B);
    net.sign_in(B);
    net.start(A, B, Setup::TicTacToe);
    net.wait(25);
    assert_eq!(net[B].warnings(), []);
}

#[test]
fn a_deleted_account_leaves_the_lobby() {
    let mut net = Net::of(2);
    net.command(B, Command::Publish(vec![Profile::sign(&net[B].key, 2, None)]));
    net.wait(11);
    assert_eq!(net[A].events.iter().filter(|event| **event == Event::PlayerDeleted(net[B].id())).count(), 1);
    assert_eq!(net[B].warnings(), [Warning::AccountDeleted]);
    net.challenge(A, B, Setup::TicTacToe);
    assert_eq!(net[A].refusals(), [Refusal::NotOnline]);
}

#[test]
fn nobody_signs_in_under_another_profile() {
    let mut net = Net::of(2);
    net.command(A, Command::SignIn(net[A].key.clone(), net[B].profile.clone()));
    assert_eq!(net[A].refusals(), [Refusal::WrongProfile]);
    assert_eq!(net[B].sees(&net[A]), Some(Status::Online));
}
