//! What is illegal, forged or undecodable changes nothing.

use parlor_protocol::engine::io::{Input, Judgement};
use parlor_protocol::limits::{MAX_GOSSIP_BYTES, MAX_MESSAGE_BYTES};
use parlor_protocol::records::RecordId;
use parlor_protocol::testing::{any_step, forged, key, win};
use parlor_protocol::wire::{Gossip, Heartbeat, Message};

use crate::net::{A, B, C, Net};

/// Checks that `send` leaves a host's disk and its player's view alone.
#[track_caller]
fn assert_ignored(net: &mut Net, host: usize, send: impl FnOnce(&mut Net)) {
    let state = |net: &Net| (net[host].events.len(), net[host].journals.clone(), net[host].records.len());
    let before = state(net);
    send(net);
    assert_eq!(state(net), before);
}

#[test]
fn an_illegal_out_of_turn_or_badly_signed_step_changes_nothing() {
    let (mut net, sides @ [x, o]) = Net::after(&[0, 3]);
    let (node, heartbeat) = (net[x].node, net[x].last_heartbeat());
    let send = |net: &mut Net, signer: usize, step: &[u8], count| {
        let step = Some(any_step(net[o].transcript().unwrap(), &net[signer].key, step));
        net.inject(node, o, &Message::Heartbeat(Heartbeat { count, step, ..heartbeat.clone() }));
    };
    assert_ignored(&mut net, o, |net| {
        [&[0][..], &[3], &[9], &[], &[1, 2]].iter().for_each(|illegal| send(net, x, illegal, 3));
        [o, C].into_iter().for_each(|signer| send(net, signer, &[1], 3));
        [0, 2, 4, usize::MAX].into_iter().for_each(|count| send(net, x, &[1], count));
    });
    send(&mut net, x, &[1], 3);
    assert_eq!(net[o].board(), "XX.O.....");
    assert_ignored(&mut net, o, |net| [x, o].into_iter().for_each(|signer| send(net, signer, &[2], 4)));
    net.marks(sides, &[1, 4, 2]);
    assert_eq!(net[C].tally(&net[x]).wins, 1);
}

#[test]
fn a_third_node_can_neither_end_a_match_nor_take_a_seat() {
    let (mut net, [x, o]) = Net::after(&[0, 3]);
    let heartbeat = Heartbeat { over: true, ..net[x].last_heartbeat() };
    net.kill(x);
    net.wait(3);
    let puppet = net.puppet(o);
    assert_ignored(&mut net, o, |net| {
        net.inject(puppet, o, &Message::Stranger { match_id: heartbeat.match_id });
        net.inject(puppet, o, &Message::Heartbeat(heartbeat));
    });
}

#[test]
fn publishing_part_of_a_live_match_does_not_end_it() {
    let (mut net, sides @ [x, o]) = Net::after(&[0, 3]);
    let part = net[x].transcript().unwrap().seal(&key(9)).unwrap();
    let puppet = net.puppet(C);
    net.inject_gossip(puppet, C, Gossip::Records(vec![part.bytes().to_vec().into()]).encode());
    assert!(net[o].records.contains_key(&part.id()));
    net.marks(sides, &[1, 4, 2]);
    let tally = net[C].tally(&net[x]);
    assert_eq!((tally.wins, tally.unfinished), (1, 0));
}

#[test]
fn undecodable_and_oversized_input_changes_nothing() {
    let (mut net, [_, o]) = Net::after(&[0, 3]);
    let puppet = net.puppet(o);
    let ids = vec![RecordId([0; 32]); MAX_MESSAGE_BYTES / 32];
    let record = win([&key(8), &key(9)], 1).bytes().to_vec();
    let records = vec![record.clone().into(); MAX_GOSSIP_BYTES / record.len() + 1];
    let oversized = [Gossip::Records(records).encode(), Message::Fetch { request: 1, ids }.encode()];
    let answered = net[o].messages().count();
    assert_ignored(&mut net, o, |net| {
        for bytes in [vec![], vec![0xff; 9], vec![0x81; 5000], record].into_iter().chain(oversized) {
            net.feed(o, Input::Message(puppet, bytes.clone()));
            assert_eq!(net.inject_gossip(puppet, o, bytes), Judgement::Ignore);
        }
    });
    assert_eq!(net[o].messages().count(), answered);
}

#[test]
fn a_forged_record_is_neither_stored_nor_forwarded_nor_held_against_the_true_one() {
    let (mut net, record) = (Net::of(2), win([&key(8), &key(9)], 1));
    let gossip = |bytes: Vec<u8>| Gossip::Records(vec![bytes.into()]).encode();
    let forger = net.puppet(A);
    assert_eq!(net.inject_gossip(forger, A, gossip(forged(&record))), Judgement::Reject);
    assert!(net[A].has_cut(forger));
    assert_eq!([A, B].map(|host| net[host].records.len()), [2, 2]);
    let honest = net.puppet(A);
    assert_eq!(net.inject_gossip(honest, A, gossip(record.bytes().to_vec())), Judgement::Forward);
    assert_eq!(net[B].records[&record.id()].bytes(), record.bytes());
}
