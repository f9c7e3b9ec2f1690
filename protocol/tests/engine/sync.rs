//! Replicas become equal, at no more cost than they must.

use parlor_protocol::engine::io::{Input, Send};
use parlor_protocol::engine::{Command, Warning};
use parlor_protocol::games::Setup;
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::limits::MAX_GOSSIP_BYTES;
use parlor_protocol::records::Verified;
use parlor_protocol::testing::{self, key, win};
use parlor_protocol::wire::Message;

use crate::net::{A, B, C, Host, Net, message};

fn wins(times: impl Iterator<Item = u32>) -> Vec<Verified> {
    let keys = [key(8), key(9)];
    times.map(|at| win([&keys[0], &keys[1]], at)).collect()
}

fn fetched(host: &Host) -> usize {
    host.messages().map(|message| if let Message::Fetch { ids, .. } = message { ids.len() } else { 0 }).sum()
}

fn reconciled(host: &Host) -> usize {
    host.messages().filter(|message| matches!(message, Message::Reconcile { .. })).count()
}

/// Hosts that hold these records and have no connection.
fn holding(records: &[&[Verified]]) -> Net {
    let mut net = Net::default();
    for records in records {
        let host = net.add(|_| {});
        net.command(host, Command::Publish(records.to_vec()));
    }
    net
}

#[test]
fn a_late_joiner_gets_a_result_whose_players_have_left() {
    let (mut net, [x, _]) = Net::after(&[0, 3, 1, 4, 2]);
    [A, B].into_iter().for_each(|host| net.kill(host));
    net.wait(100);
    let late = net.add(|_| {});
    net.connect(late, C);
    assert_eq!(net[late].engine.replica().match_board(None, false)[0].player, net[x].id());
    net.assert_converged();
}

#[test]
fn each_record_is_fetched_once_however_many_offer_it() {
    let records = wins(0..2_500);
    let mut net = holding(&[&records, &records, &records, &records, &[]]);
    net.lose(|from, _| from == 4);
    (0..4).for_each(|host| net.connect(4, host));
    net.lose_nothing();
    net.wait(60);
    assert_eq!(fetched(&net[4]), records.len());
    net.assert_converged();
}

#[test]
fn only_differences_travel_and_equal_replicas_only_compare() {
    let (mut ours, mut theirs) = (wins(0..500), wins(3..500));
    ours.extend(wins([u32::MAX].into_iter()));
    theirs.extend(wins(600..602));
    let mut net = holding(&[&ours, &theirs]);
    net.connect(A, B);
    net.wait(20);
    assert_eq!([A, B].map(|host| fetched(&net[host])), [2, 4]);
    net.assert_converged();
    let before = reconciled(&net[A]);
    net.wait(300);
    assert_eq!(reconciled(&net[A]), before);
}

#[test]
fn two_nodes_that_each_lack_something_take_turns_without_waiting() {
    let (ours, theirs) = (wins(0..2_000), wins(1..2_001));
    let mut net = holding(&[&ours, &theirs]);
    net.wait(1);
    net.connect(A, B);
    net.assert_converged();
    // The one that gave way has one frame more: its first, whose answer it ignored.
    let [one, other] = [A, B].map(|host| reconciled(&net[host]));
    assert_eq!(one.abs_diff(other), 1);
}

#[test]
fn records_cross_a_chain_of_nodes_within_seconds() {
    let mut net = holding(&[&wins(0..20), &[], &[], &[], &[]]);
    net.wait(1);
    (0..4).rev().for_each(|host| net.connect(host, host + 1));
    net.wait(1);
    net.assert_converged();
}

#[test]
fn sync_mends_what_gossip_lost() {
    let (mut net, sides) = Net::after(&[0, 3, 1, 4]);
    net.lose(|_, send| matches!(send, Send::Gossip(_)));
    net.mark(sides[0], 2);
    assert_eq!(net[C].tally(&net[sides[0]]).wins, 0);
    net.wait(16);
    net.assert_converged();
}

#[test]
fn a_record_too_large_for_gossip_arrives_as_soon() {
    let mut net = Net::of(2);
    net.wait(1);
    let run = testing::run(&net[A].key, Size::new(10).unwrap(), 45_000).sign(&net[A].key).unwrap();
    assert!(run.bytes().len() > MAX_GOSSIP_BYTES);
    net.command(A, Command::Publish(vec![run]));
    net.wait(1);
    net.assert_converged();
}

#[test]
fn a_peer_that_never_answers_does_not_hold_sync_up() {
    let records = wins(0..20);
    let mut net = holding(&[&[], &records, &records]);
    net.lose(|from, send| from == B && !matches!(message(send), Some(Message::Summary { .. })));
    [B, C].into_iter().for_each(|host| net.connect(A, host));
    net.wait(5);
    net.assert_converged();
}

#[test]
fn a_peer_that_serves_a_forgery_is_cut_and_another_serves_the_record() {
    let records = wins(0..1);
    let mut net = holding(&[&[], &records, &records]);
    let forgery = testing::unchecked(&testing::forged(&records[0])).unwrap();
    net[B].records.insert(forgery.id(), forgery);
    net.connect(A, B);
    assert!(net[A].has_cut(net[B].node) && net[A].records.is_empty());
    net.connect(A, C);
    assert_eq!(net[A].records[&records[0].id()].bytes(), records[0].bytes());
}

#[test]
fn records_of_a_later_release_are_fetched_once_and_cost_their_sender_nothing() {
    let later = |record: &Verified| record.in_next_version(&key(9)).unwrap();
    let mut net = holding(&[&[], &Vec::from_iter(wins(0..20).iter().map(later))]);
    net.connect(A, B);
    net.wait(60);
    assert_eq!((fetched(&net[A]), net[A].records.len()), (20, 0));
    let settled = reconciled(&net[A]);
    net.wait(300);
    assert_eq!(reconciled(&net[A]), settled);

    // One gossip message brings both, and then their set has changed.
    let new = wins(20..22);
    net.command(B, Command::Publish(vec![later(&new[0]), new[1].clone()]));
    net.wait(60);
    assert_eq!((fetched(&net[A]), Vec::from_iter(net[A].records.keys())), (20, vec![&new[1].id()]));
    assert!(!net[A].has_cut(net[B].node));
}

#[test]
fn a_full_replica_says_so_once_and_keeps_its_own_players_results() {
    let mut net = Net::of(1);
    net.join(|config| config.max_records = 10);
    net.command(A, Command::Publish(wins(0..50)));
    net.wait(100);
    assert_eq!((net[B].records.len(), net[B].warnings()), (10, vec![Warning::ReplicaFull]));
    let sides = net.start(A, B, Setup::TicTacToe);
    net.marks(sides, &[0, 4]);
    net.command(A, Command::Resign);
    assert_eq!((net[B].records.len(), net[B].tally(&net[B]).wins), (12, 1));
    let before = fetched(&net[B]);
    net.wait(100);
    assert_eq!(fetched(&net[B]), before);
}

#[test]
fn a_stored_record_that_was_beaten_during_the_load_leaves_the_disk() {
    let keys = [&key(8), &key(9)];
    let part =
        testing::marked(testing::terms(Setup::TicTacToe, keys, 1), keys, &[0, 3]).seal(keys[0]).unwrap();
    let mut net = holding(&[&[win(keys, 1)]]);
    net[A].records.insert(part.id(), part.clone());
    net.feed(A, Input::Loaded(vec![part]));
    assert_eq!(Vec::from_iter(net[A].records.keys().copied()), [win(keys, 1).id()]);
}
